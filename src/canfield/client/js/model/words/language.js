// Whole messages in the page's language. The English in the code is each one's key in the
// catalogues. Call these from within a function: a module knows no language while it loads.

import { facts } from "../facts.js";

/** @typedef {Record<string, string | number>} Values a number is written as the language does */

/**
 * A message with a code of its own: the engine's, or one whose English could mean two things.
 * @param {string} code
 * @param {string} english
 * @param {Values} [values]
 */
export function tp(code, english, values = {}) {
  const found = isTranslated(code) ? facts.messages[code] : english;
  const form = () => new Intl.PluralRules(facts.language).select(Number(values.count));
  const words = typeof found === "object" ? found[form()] : found;
  return filled(words ?? english, values);
}

/**
 * `words`, with each value in the place of its `{name}`. Any other name is left for later.
 * @param {string} words
 * @param {Values} values
 */
export const filled = (words, values) =>
  words.replace(/\{(\w+)\}/g, (all, name) => values[name]?.toLocaleString(facts.language) ?? all);

/**
 * @param {string} english with `{names}` for the values
 * @param {Values} [values]
 */
export const t = (english, values = {}) => tp(english, english, values);

/**
 * The form that goes with `{count}`.
 * @param {string} one
 * @param {string} other
 * @param {number} count
 * @param {Values} [values]
 */
export const tn = (one, other, count, values = {}) =>
  tp(one, count === 1 ? one : other, { ...values, count });

/** @param {string} code */
export const isTranslated = (code) => Object.hasOwn(facts.messages, code);

/**
 * @param {string[]} items
 * @param {Intl.ListFormatType} [type] a disjunction is joined by "or"
 */
export const listed = (items, type = "conjunction") =>
  new Intl.ListFormat(facts.language, { type }).format(items);

/** @param {number} share from 0 to 1 */
export const percent = (share) => share.toLocaleString(facts.language, { style: "percent" });

/** @type {(number: number, style?: "percent") => string} */
export const signed = (number, style) =>
  number.toLocaleString(facts.language, { style, signDisplay: "exceptZero" }).replace("-", "−");
