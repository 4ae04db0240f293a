// The record of one game, and the one rule by which two copies of it merge.

import { zoneNow } from "./days.js";

/**
 * @import { Grade, Verdict } from "../engine/answers.js"
 *
 * @typedef {object} GameRecord one try at a deal. Moments are in milliseconds since 1970.
 * @property {string} id
 * @property {string} deal
 * @property {string} rules
 * @property {"new" | "daily" | "link" | "number"} origin
 * @property {string | null} date a daily's
 * @property {Verdict | null} verdict the deal's, or null until the solver has been asked
 * @property {Grade | null} grade
 * @property {number | null} par
 * @property {number} [toBeat] the moves in which a friend won, if it came as a challenge
 * @property {boolean} scored whether casino scoring applies
 * @property {boolean} restarted
 * @property {string | null} previous the game that Go back leads to
 * @property {string[]} given the moves that came with a link
 * @property {string[]} line every move, those undone too
 * @property {number} played how many of them are on the table
 * @property {number[]} joined the moves that Undo takes back with the one before
 * @property {{ from: number, to: number } | null} [rewound] the rewind that one Redo takes back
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
 * @property {number | null} wonAt
 * @property {GameRecord | null} win the record as it stood at its first win
 */

export const GRADES = ["easy", "medium", "hard", "expert"];

/**
 * @param {Pick<GameRecord, "deal" | "rules" | "origin"> & Partial<GameRecord>} fields
 * @returns {GameRecord}
 */
export const newRecord = (fields) => ({
  // Not `randomUUID`, which a phone that joins over plain HTTP does not have.
  id: Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join(""),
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
  startedAt: Date.now(),
  movedAt: Date.now(),
  zone: zoneNow(),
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
export const movesOf = ({ line, played }) => line.slice(0, played).join(" ");

/** @param {GameRecord} game */
export const isWin = ({ wonAt }) => Boolean(wonAt);

/** @param {GameRecord} game */
export const isInProgress = ({ begun, wonAt }) => begun && !wonAt;

/** @param {GameRecord} game */
export const isUnaided = ({ helped, hints, undos }) => !helped && hints + undos === 0;

/** @param {GameRecord} game begun from the deal itself, and not from somebody's position */
export const isOwn = ({ begun, given }) => begun && given.length === 0;

/**
 * `game`, won by `moves`. That was certain from its last move, so the win is dated then.
 * @param {GameRecord} game
 * @param {string[]} moves
 * @returns {GameRecord}
 */
export function finished(game, moves) {
  const { played } = game;
  const joined = [
    ...game.joined.filter((index) => index < played),
    ...moves.map((_, index) => played + index).slice(1),
  ];
  const line = [...game.line.slice(0, played), ...moves];
  const [movedAt, wonAt] = [game.movedAt + 1, game.movedAt];
  return { ...game, line, played: line.length, joined, rewound: null, home: 52, movedAt, wonAt };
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
  const [win = null] = [ours, theirs].filter(isWin).map(counting).sort(firstWinFirst);
  return {
    ...(latestFirst(ours, theirs) > 0 ? theirs : ours),
    begun: ours.begun || theirs.begun,
    helped: ours.helped || theirs.helped,
    hints: Math.max(ours.hints, theirs.hints),
    undos: Math.max(ours.undos, theirs.undos),
    elapsed: Math.max(ours.elapsed, theirs.elapsed),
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
