// What the player has done in the trainer. It is only ever added to, so two copies merge by union,
// and the level and the dates of the next repeats are derived from it. See docs/record.md.

import { split } from "../rulebook/cards.js";
import { tableIfLegal } from "../rulebook/game.js";
import { DAY_MS } from "./days.js";
import { Flaw, isDeal, isMoment, isMoves, isText } from "./formats.js";

/**
 * @typedef {object} Try how the first go at a puzzle ended, each time that it was set
 * @property {string} puzzle its number, or a daily's date, or a mistake's `id`
 * @property {number} at
 * @property {boolean} isSolved
 *
 * @typedef {object} Mistake a position of the player's own
 * @property {string} id
 * @property {string} deal
 * @property {string} rules
 * @property {string} moves those that led to it, and then the mistake itself
 * @property {string} good the best move and those nearly as good
 * @property {string} [why] what it spoilt, as the player was told
 *
 * @typedef {{ tries: Try[], mistakes: Mistake[] }} Training
 */

export const LEVELS = 5;
const SOLVED_FOR_A_LEVEL = 2;
/** Each time that a mistake is put right, it stays away this many times as long. */
const GROWTH = 3;

/** @type {Training} */
export const NO_TRAINING = { tries: [], mistakes: [] };

/** @param {Try} each */
const isTry = ({ puzzle, at, isSolved }) =>
  isText(puzzle) && isMoment(at) && typeof isSolved === "boolean";

/** @param {Mistake} each whether its moves are legal is for the rulebook to say, when it is set */
const isMistake = ({ id, deal, rules, moves, good, why = "" }) =>
  isText(id) &&
  isDeal(deal) &&
  isText(rules) &&
  typeof why === "string" &&
  [moves, good].every((it) => it && isMoves(it));

/** @type {Format<Training>} */
export const TRAINING = {
  version: 1,
  encode: (training) => training,
  decode({ tries, mistakes }) {
    if (!tries.every(isTry) || !mistakes.every(isMistake)) throw new Flaw("training");
    return { tries, mistakes };
  },
};

/**
 * `ours` with all that `theirs` has. It is the same object if that is nothing new.
 * @param {Training} ours
 * @param {Partial<Training>} theirs
 */
export function mergeTraining(ours, { tries = [], mistakes = [] }) {
  /** @type {<Item>(items: Item[], key: (item: Item) => string) => Item[]} */
  const unique = (items, key) => [...new Map(items.map((item) => [key(item), item])).values()];
  const merged = {
    tries: unique([...ours.tries, ...tries], (it) => it.at + it.puzzle).sort((a, b) => a.at - b.at),
    mistakes: unique([...ours.mistakes, ...mistakes], ({ id }) => id),
  };
  const isSame =
    merged.tries.length === ours.tries.length && merged.mistakes.length === ours.mistakes.length;
  return isSame ? ours : merged;
}

/**
 * @param {Training} training
 * @param {string} name of a puzzle
 */
export const triesAt = ({ tries }, name) => tries.filter(({ puzzle }) => puzzle === name);

/** @param {Training} training two puzzles solved are a level up, and one failed is a level down */
export function levelOf({ tries }) {
  let points = 0;
  for (const { isSolved } of tries.filter(({ puzzle }) => /^\d+$/.test(puzzle))) {
    points += isSolved ? 1 : -SOLVED_FOR_A_LEVEL;
    points = Math.max(0, Math.min(points, LEVELS * SOLVED_FOR_A_LEVEL - 1));
  }
  return 1 + Math.floor(points / SOLVED_FOR_A_LEVEL);
}

/**
 * For how many days a mistake stays away after the last of these tries.
 * @param {Try[]} tries
 */
export const daysAway = (tries) =>
  tries.reduce((days, { isSolved }) => (isSolved ? days * GROWTH : 1), 1);

/** @param {Mistake} mistake */
export const gameBefore = ({ deal, rules, moves }) => {
  const line = split(moves).slice(0, -1);
  return { deal, rules, line, played: line.length };
};

/**
 * A mistake whose time has come. A new one's comes at once.
 * @param {Training} training
 * @param {number} now
 */
export const dueMistake = (training, now) =>
  training.mistakes.find((mistake) => {
    const tries = triesAt(training, mistake.id);
    const isDue = now >= (tries.at(-1)?.at ?? -Infinity) + daysAway(tries) * DAY_MS;
    return isDue && tableIfLegal(gameBefore(mistake));
  });
