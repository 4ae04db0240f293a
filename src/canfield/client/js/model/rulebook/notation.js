// Reading deals, rules and moves as people type them, and writing them as Python's `game` does.

import { facts } from "../facts.js";
import { listed, t } from "../words/language.js";
import { DECK, MOVES, SUITS } from "./cards.js";

const WORD = /[^\s,;"'[\]‘’“”„«»\u200b]+/g;
const LONGEST_QUOTE = 24;

/** Its message says what is wrong. `isCut` if all that is wrong is that the end is missing. */
export class Unreadable extends Error {
  /** @param {string} cause */
  constructor(cause, isCut = false) {
    super(cause);
    this.isCut = isCut;
  }
}

/** @param {string} text */
const wordsOf = (text) => [...(text.replace(/\ufe0e|\ufe0f/g, "").match(WORD) ?? [])];

/** @param {string} text */
const quoted = (text) =>
  `‘${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}’`;

/** @param {string} word `10♦` and `td` give `TD` */
const asWritten = (word) =>
  word
    .toUpperCase()
    .replace(/^10/, "T")
    .replace(/[♣♦♥♠♧♢♡♤]/, (symbol) => SUITS["♣♦♥♠♧♢♡♤".indexOf(symbol) % 4] ?? "")
    .replace(/^(DRAW|REDEAL)$/, (turn) => turn.toLowerCase());

/**
 * @param {string} word
 * @param {string[]} wholes
 */
const beginsOneOf = (word, wholes) =>
  wholes.some((whole) => whole.toLowerCase().startsWith(word.toLowerCase()));

/** @param {string} text a deal number or a deal line */
export function readDeal(text) {
  const words = wordsOf(text);
  const number = words.length === 1 && words[0]?.match(/^([+-]?\d+)(\.00?)?$/)?.[1];
  if (number && Number(number) > 0 && Number.isSafeInteger(Number(number)))
    return String(Number(number));
  if (number) {
    const last = String(Number.MAX_SAFE_INTEGER);
    throw new Unreadable(t("a deal number is a whole number from 1 to {last}", { last }));
  }
  const cards = words.map(asWritten);
  const stray = cards.findIndex((card) => !DECK.includes(card));
  if (cards.length === 0 || stray >= 0) {
    throw new Unreadable(
      t(
        "{text} is not a deal: give a deal number, such as 1729, or 52 cards with spaces between them",
        { text: quoted(words[stray] ?? "") },
      ),
      stray === cards.length - 1 && beginsOneOf(cards[stray] ?? "", DECK),
    );
  }
  const twice = cards.find((card, index) => cards.indexOf(card) < index);
  if (twice) throw new Unreadable(t("{text} appears twice", { text: twice }));
  if (cards.length === DECK.length) return cards.join(" ");
  throw new Unreadable(
    t("a deal has 52 cards, and this one has {size}", { size: cards.length }),
    true,
  );
}

/** @param {string} text moves, whether or not they are legal */
export function readMoves(text) {
  const joined = text.replace(/\s*(->|[-\u2010-\u2015\u2212→])\s*/g, "-");
  return wordsOf(joined).map((word, index, words) => {
    const move = asWritten(word);
    if (MOVES.includes(move)) return move;
    throw new Unreadable(
      t("move {number}, {text}, is not written as a move, such as 7H-F, QS-3 or draw", {
        number: index + 1,
        text: quoted(word),
      }),
      index === words.length - 1 && beginsOneOf(move, MOVES),
    );
  });
}

/**
 * @param {string} text a preset, which may be left out, and then options
 * @returns {{ rules: Rules, preset: string }}
 */
export function readRules(text) {
  const words = wordsOf(text.toLowerCase().replace(/\s*=\s*/g, "="));
  const named = words.filter((word) => !word.includes("=")); // "Thirteen Up" is two words.
  const isWhole = Object.hasOwn(facts.names, named.join("-"));
  const name = words.splice(0, isWhole ? named.length : Number(words[0] === named[0])).join("-");
  const presets = Object.keys(facts.presets);
  const preset = Object.hasOwn(facts.names, name) ? facts.names[name] : !name && "classic";
  if (!preset) {
    const values = { text: quoted(name), choices: listed(presets, "disjunction") };
    throw new Unreadable(
      t("{text} is not a preset: choose {choices}", values),
      words.length === 0 && beginsOneOf(name, presets),
    );
  }
  /** @type {Rules} */
  const changes = {};
  for (const word of words) {
    const [option, value] = readOption(word, word === words.at(-1));
    if ((changes[option] ?? value) !== value) {
      throw new Unreadable(t("{option} is given twice, with different values", { option }));
    }
    changes[option] = value;
  }
  return { rules: { ...facts.presets[preset], ...changes }, preset };
}

/**
 * @param {string} word such as `passes=2`
 * @param {boolean} isLast
 * @returns {[string, string]}
 */
function readOption(word, isLast) {
  const [, name, text = ""] = word.match(/^(.*?)=(.*)$/) ?? [];
  const option = facts.options.find((each) => each.name === name);
  const named = Object.keys(option?.words ?? {}).find((value) =>
    [value.toLowerCase(), value.replace("T", "10")].includes(text),
  );
  const [least = 0, most = -1] = option?.counts ?? [];
  const isCount = /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
  if (option && (named || isCount)) return [option.name, named ?? String(Number(text))];
  const all = facts.options.flatMap(({ name, words }) =>
    Object.keys(words).map((value) => `${name}=${value}`),
  );
  throw new Unreadable(
    t("{text} is not one of the rules that a game can have", { text: quoted(word) }),
    isLast && beginsOneOf(word, all),
  );
}

/**
 * The names of the options on which `rules` differ from a preset.
 * @param {Rules} rules
 * @param {string} preset
 */
export const differences = (rules, preset) =>
  facts.options.flatMap(({ name }) => (rules[name] === facts.presets[preset]?.[name] ? [] : name));

/**
 * The rules that the first release could write keep its presets, for statistics are keyed by them.
 * @param {Rules} rules
 */
function nearestPreset(rules) {
  const { first, presets } = facts;
  const isOld = differences(rules, "classic").every((name) => first.options.includes(name));
  return (isOld ? first.presets : Object.keys(presets)).reduce((nearest, preset) =>
    differences(rules, preset).length < differences(rules, nearest).length ? preset : nearest,
  );
}

/**
 * @param {Rules} rules
 * @param {string} [preset] what is stored is always written from the nearest
 */
export const writeRules = (rules, preset = nearestPreset(rules)) =>
  [preset, ...differences(rules, preset).map((name) => `${name}=${rules[name]}`)].join();

/**
 * What `read` gives or, if that is unreadable, what `otherwise` does.
 * @template Value
 * @template [Other=undefined]
 * @param {() => Value} read
 * @param {(error: Unreadable) => Other} [otherwise]
 */
export function tryToRead(read, otherwise) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return /** @type {Other} */ (otherwise?.(error));
    throw error;
  }
}
