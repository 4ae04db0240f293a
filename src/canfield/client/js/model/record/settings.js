// The player's choices. To add one, give it a default here.

import { Emitter } from "../emitter.js";
import { GRADES } from "./game-record.js";
import { read, storage, write } from "./storage.js";

const DEFAULTS = {
  /** The rules of the next new game. */
  rules: "classic",
  /** The grade of the next new game. */
  grade: /** @type {import("../engine/answers.js").Grade} */ ("easy"),
  /** Deal any shuffle, and not only those that are proved winnable. */
  anyShuffle: false,
  casinoScoring: false,
  autoHome: false,
  /** Hints use only the cards that the player has seen. */
  fairHints: false,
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
  /** The keys of the unreadable records that the player has been told of, with spaces between. */
  toldUnreadable: "",
  /** Whether the player has been told that Safari may erase the record. */
  toldOfSafari: false,
  /** Each of these is said once: that the game works offline, and the offers that lead to it. */
  toldOfOffline: false,
  offeredDownload: false,
  offeredInstall: false,
};

/** @type {Record<string, unknown[]>} Only the engine can check `rules`. */
const ALLOWED = {
  grade: GRADES,
  theme: ["green", "blue", "wine", "light", "dark", "contrast"],
  back: ["demon", "red", "blue", "black"],
  motion: ["slow", "normal", "fast", "off"],
};
const ABOUT_THIS_BROWSER = [
  "toldUnreadable",
  "toldOfSafari",
  "toldOfOffline",
  "offeredDownload",
  "offeredInstall",
];

/** @typedef {typeof DEFAULTS} Choices */

const KEY = "settings";
/** @type {import("./storage.js").Format<Record<string, unknown>>} */
const FORMAT = { version: 1, encode: (choices) => choices, decode: (data) => data };

/**
 * @param {string} name
 * @param {unknown} value
 */
const isUsable = (name, value) =>
  typeof value === typeof DEFAULTS[/** @type {keyof Choices} */ (name)] &&
  (ALLOWED[name]?.includes(value) ?? true);

/**
 * Sort out those of `choices` that can go from one browser to another.
 * @param {Record<string, unknown>} choices
 * @returns {{ usable: Partial<Choices>, unusable: string[] }}
 */
export function portable(choices) {
  const names = Object.keys(DEFAULTS).filter(
    (name) => name in choices && !ABOUT_THIS_BROWSER.includes(name),
  );
  const usable = names.filter((name) => isUsable(name, choices[name]));
  return {
    usable: Object.fromEntries(usable.map((name) => [name, choices[name]])),
    unusable: names.filter((name) => !usable.includes(name)),
  };
}

/** @typedef {{ change: null }} Events */

/** @extends {Emitter<Events>} */
class Settings extends Emitter {
  /** @type {Record<string, unknown> | null} */
  #stored = null;

  constructor() {
    super();
    storage.on("changedElsewhere", (key) => key === KEY && this.#changed());
  }

  /**
   * @template {keyof Choices} Name
   * @param {Name} name
   * @returns {Choices[Name]}
   */
  get(name) {
    this.#stored ??= read(KEY, FORMAT) ?? {};
    const value = /** @type {Choices[Name]} */ (this.#stored[name]);
    return isUsable(name, value) ? value : DEFAULTS[name];
  }

  /** The choices that the player has made, to take elsewhere. */
  get chosen() {
    return portable(read(KEY, FORMAT) ?? {}).usable;
  }

  /** @param {Partial<Choices>} choices */
  set(choices) {
    write(KEY, FORMAT, { ...read(KEY, FORMAT), ...choices });
    this.#changed();
  }

  #changed() {
    this.#stored = null;
    this.emit("change", null);
  }
}

export const settings = new Settings();
