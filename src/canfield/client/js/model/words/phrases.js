// The engine's words, in the page's language. coach/phrases.py makes them.

import { isTranslated, tp } from "./language.js";
import { cardLabel } from "./words.js";

/** @import { CodedPhrase, Said } from "../answers.js" */

/**
 * @param {string} english what the engine said
 * @param {CodedPhrase | null} [phrase] the same, as a code and its values
 */
export const said = (english, phrase) => (phrase && translated(phrase)) || english;

/** @param {Said} clause */
export const remark = ({ words, phrase }) => said(words, phrase);

/**
 * @param {CodedPhrase} phrase
 * @returns {string} nothing if the catalogue lacks any part, as it may that of a newer server
 */
function translated({ code, values }) {
  if (!isTranslated(code)) return "";
  const words = Object.entries(values).map(([name, value]) => [name, written(name, value)]);
  return words.some(([, value]) => value === "") ? "" : tp(code, code, Object.fromEntries(words));
}

/**
 * @param {string} name
 * @param {CodedPhrase["values"][string]} value
 */
function written(name, value) {
  if (typeof value === "object") return translated(value);
  return name.endsWith("card") ? cardLabel(String(value)) : value;
}
