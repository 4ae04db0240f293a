// The record of one game, and the one rule by which two copies of it merge.

import { movesOf } from "../rulebook/game.js";

/**
 * @import { Verdict } from "../answers.js"
 *
 * @typedef {object} GameRecord one try at a deal. Moments are in milliseconds since 1970.
 * @property {string} id
 * @property {string} deal
 * @property {string} rules
 * @property {string} [basis] the preset from which the player mixed them, for their name
 * @property {"new" | "daily" | "link" | "number"} origin
 * @property {string | null} date a daily's
 * @property {Verdict | null} verdict the deal's, or null until the solver has been asked
 * @property {Grade | null} grade
 * @property {number | null} par
 * @property {number} [toBeat] the moves in which a friend won, if it came as a challenge
 * @property {boolean} scored whether casino scoring applies
 * @property {boolean} restarted
 * @property {true} [isRepeat] the player had won this deal before, so it is in no statistic
 * @property {string | null} previous the game that Go back leads to
 * @property {string[]} given the moves that came with a link
 * @property {string[]} line every move, those undone too
 * @property {number} played how many of them are on the table
 * @property {number[]} joined the moves that Undo takes back with the one before
 * @property {{ from: number, to: number } | null} [rewound] the rewind that one Redo takes back
 * @property {string[]} [losses] the moves to each position that the player has been told is lost
 * @property {boolean} [isPaused]
 * @property {boolean} begun whether the player has made a move of their own
 * @property {number} home
 * @property {number} hints
 * @property {number} undos
 * @property {boolean} helped
 * @property {number} elapsed
 * @property {number} startedAt
 * @property {number} movedAt the last move; it only ever rises, whatever the clock does
 * @property {number} zone the minutes by which the player's clock was then ahead of UTC
 * @property {number} touchedAt when it was last on the table here; it too only rises
 * @property {number} [sureAt] since when the rest would play itself, which is the moment of its win
 * @property {number | null} wonAt
 * @property {GameRecord | null} win the record as it stood at its first win
 */

/** @type {Grade[]} */
export const GRADES = ["easy", "medium", "hard", "expert"];

/**
 * @param {Pick<GameRecord, "id" | "deal" | "rules" | "origin"> & Partial<GameRecord>} fields
 * @param {{ now: number, zone: number }} time
 * @returns {GameRecord}
 */
export const newRecord = (fields, { now, zone }) => ({
  date: null,
  verdict: null,
  grade: null,
  par: null,
  scored: false,
  restarted: false,
  previous: null,
  given: [],
  line: [],
  played: 0,
  joined: [],
  begun: false,
  home: 0,
  hints: 0,
  undos: 0,
  helped: false,
  elapsed: 0,
  startedAt: now,
  movedAt: now,
  zone,
  touchedAt: 0,
  wonAt: null,
  win: null,
  ...fields,
});

/**
 * A win stands as it first was, whatever is undone or played afterwards.
 * @param {GameRecord} game
 * @returns {GameRecord} what counts of it
 */
export function counting(game) {
  const { win, wonAt, movedAt } = game;
  return win ?? (wonAt && wonAt !== movedAt ? { ...game, home: 52, movedAt: wonAt } : game);
}

/** @param {Pick<GameRecord, "line" | "given" | "wonAt">} game */
export const hasOwnMoves = ({ line, given, wonAt }) => Boolean(wonAt) || `${line}` !== `${given}`;

/** @param {GameRecord} game */
export const isWin = ({ wonAt }) => Boolean(wonAt);

/** @param {GameRecord} game */
export const isInProgress = ({ begun, wonAt }) => begun && !wonAt;

/** @param {GameRecord} game */
export const isUnaided = ({ helped, hints, undos }) => !helped && hints + undos === 0;

/** @param {GameRecord} game begun from the deal itself, and not from somebody's position */
export const isOwn = ({ begun, given }) => begun && given.length === 0;

/** @param {GameRecord} game */
export const isOwnWin = (game) => isOwn(game) && isWin(game);

/** @param {GameRecord} game a deal that was only seen matters only if it could be dealt again */
export const isWorthKeeping = ({ begun, grade }) => begun || grade !== null;

/**
 * The loss that the player has been told of, and has not gone back from.
 * @param {GameRecord} game
 */
export function knownLoss(game) {
  const moves = `${movesOf(game).join(" ")} `;
  return game.losses?.find((loss) => moves.startsWith(loss && `${loss} `));
}

/**
 * The first win stands, the table is that of the latest move, and no help or time is forgotten.
 * Tabs, the archive and imports all merge so, in any order and any number of times.
 * @param {GameRecord} ours
 * @param {GameRecord | null} [theirs]
 * @returns {GameRecord}
 */
export function merge(ours, theirs) {
  if (!theirs) return ours.wonAt && !ours.win ? { ...ours, win: counting(ours) } : ours;
  return latestFirst(ours, theirs) > 0 ? withGainsOf(theirs, ours) : withGainsOf(ours, theirs);
}

/**
 * `game` as it stands, with any win, help or time that another copy has.
 * @param {GameRecord} game
 * @param {GameRecord} other
 * @returns {GameRecord}
 */
export function withGainsOf(game, other) {
  const [win = null] = [game, other].filter(isWin).map(counting).sort(firstWinFirst);
  return {
    ...game,
    begun: game.begun || other.begun,
    helped: game.helped || other.helped,
    hints: Math.max(game.hints, other.hints),
    undos: Math.max(game.undos, other.undos),
    elapsed: Math.max(game.elapsed, other.elapsed),
    wonAt: win?.wonAt ?? null,
    win,
  };
}

/** @typedef {(a: GameRecord, b: GameRecord) => number} Order */

/** @type {Order} */
const latestFirst = (a, b) =>
  b.movedAt - a.movedAt || b.touchedAt - a.touchedAt || byText(a, b, TABLE);

/** @type {Order} */
export const firstWinFirst = (a, b) =>
  a.movedAt - b.movedAt || byText(a, b, [...TABLE, "hints", "undos", "helped", "elapsed"]);

const TABLE = ["rules", "grade", "scored", "line", "played", "zone"];

/**
 * Settles a tie the same way wherever it arises.
 * @param {GameRecord} a
 * @param {GameRecord} b
 * @param {string[]} fields
 */
function byText(a, b, fields) {
  const [ours, theirs] = [JSON.stringify(a, fields), JSON.stringify(b, fields)];
  return Number(ours < theirs) - Number(ours > theirs);
}
