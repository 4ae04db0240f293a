// The player's choices. To add one, give it a default here.

import { readRules, tryToRead } from "../rulebook/notation.js";
import { GRADES } from "./game-record.js";

const PORTABLE = {
  /** The rules of the next new game. */
  rules: "classic",
  /** The preset from which the player mixed them. */
  basis: "",
  /** The grade of the next new game. */
  grade: /** @type {Grade} */ ("easy"),
  /** Deal any shuffle, and not only those that are proved winnable. */
  anyShuffle: false,
  casinoScoring: false,
  autoHome: false,
  /** Hints use only the cards that the player has seen. */
  fairHints: false,
  /** Hint tells only the pile, until it is pressed again. */
  nudgesFirst: false,
  warnOnLoss: false,
  /** A language's tag, or nothing for the browser's own. choose-language.js reads it. */
  language: "",
  /** look.js reads this and the next four before any module. */
  theme: "green",
  back: "demon",
  motion: "normal",
  largePrint: false,
  colourBlind: false,
  leftHanded: false,
  hideClock: false,
  sounds: false,
  tapThenPlace: false,
  letterKeys: true,
  welcomed: false,
  /** The moment at which the statistics were last reset. Earlier games stay in the history. */
  statisticsSince: 0,
};

/** These are about one browser, so they are neither exported nor imported. */
const LOCAL = {
  /** Whether the player has asked the coach before, and so is likely to again. */
  usesCoach: false,
  /** The keys of the unreadable records that the player has been told of, with spaces between. */
  toldUnreadable: "",
  /** Whether the player has been told that Safari may erase the record. */
  toldOfSafari: false,
  /** Whether to fetch the engine for offline play, though the browser asks sites to save data. */
  wantsOffline: false,
  offeredInstall: false,
};

const DEFAULTS = { ...PORTABLE, ...LOCAL };
/** @type {Record<string, unknown[]>} */
const ALLOWED = {
  grade: GRADES,
  theme: ["green", "blue", "wine", "light", "dark", "contrast"],
  back: ["demon", "red", "blue", "black"],
  motion: ["slow", "normal", "fast", "off"],
};

/** @typedef {typeof DEFAULTS} Choices */

/**
 * Those of `chosen` that can be right.
 * @param {Record<string, unknown>} chosen as it is stored, which may hold anything
 * @param {object} [among] by default, only those that can go from one browser to another
 * @returns {Partial<Choices>}
 */
export function usable(chosen, among = PORTABLE) {
  const entries = Object.entries(among).flatMap(([name, usual]) => {
    const value = chosen[name];
    const isAllowed = typeof value === typeof usual && (ALLOWED[name]?.includes(value) ?? true);
    const isRight = isAllowed && (name !== "rules" || tryToRead(() => readRules(String(value))));
    return isRight ? [[name, value]] : [];
  });
  return Object.fromEntries(entries);
}

/** @param {Record<string, unknown>} chosen */
export const settingsFrom = (chosen) => ({ ...DEFAULTS, ...usable(chosen, DEFAULTS) });
