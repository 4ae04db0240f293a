// The record of one game, and the one rule by which two copies of it merge.

import { movesOf } from "../rulebook/game.js";

/**
 * @import { Verdict } from "../answers.js"
 *
 * @typedef {object} Identity
 * @property {string} id
 * @property {string} deal
 * @property {string} rules
 * @property {"new" | "daily" | "link" | "number"} origin
 *
 * @typedef {object} Particulars what only some games have
 * @property {string} [basis] the preset from which the player mixed the rules, for their name
 * @property {number} [toBeat] the moves in which a friend won, if it came as a challenge
 * @property {true} [isRepeat] the player had won this deal before, so it is in no statistic
 * @property {{ from: number, to: number } | null} [rewound] the rewind that one Redo takes back
 * @property {string[]} [losses] the moves to each position that the player has been told is lost
 * @property {boolean} [isPaused]
 * @property {number} [sureAt] since when the rest would play itself, which is the moment of its win
 * @property {GameRecord | null} win the record as it stood at its first win
 *
 * @typedef {Identity & Particulars & ReturnType<typeof untouched>} GameRecord one try at a deal
 */

/** @param {{ now: number, zone: number }} time moments are in milliseconds since 1970 */
const untouched = ({ now, zone }) => ({
  date: /** @type {string | null} */ (null), // A daily's.
  verdict: /** @type {Verdict | null} */ (null), // The deal's, once the solver has been asked.
  grade: /** @type {Grade | null} */ (null),
  par: /** @type {number | null} */ (null),
  scored: false, // Whether casino scoring applies.
  restarted: false,
  previous: /** @type {string | null} */ (null), // The game that Go back leads to.
  given: /** @type {string[]} */ ([]), // The moves that came with a link.
  line: /** @type {string[]} */ ([]), // Every move, those undone too.
  played: 0, // How many of them are on the table.
  joined: /** @type {number[]} */ ([]), // The moves that Undo takes back with the one before.
  begun: false, // Whether the player has made a move of their own.
  home: 0,
  hints: 0,
  undos: 0,
  helped: false,
  elapsed: 0,
  startedAt: now,
  movedAt: now, // The last move. It only ever rises, whatever the clock does.
  zone, // The minutes by which the player's clock was then ahead of UTC.
  touchedAt: 0, // When it was last on the table here. It too only rises.
  wonAt: /** @type {number | null} */ (null),
});

/** @type {Grade[]} */
export const GRADES = ["easy", "medium", "hard", "expert"];

/**
 * @param {Identity & Partial<GameRecord>} fields
 * @param {Moment} moment
 * @returns {GameRecord}
 */
export const newRecord = (fields, moment) => ({ ...untouched(moment), win: null, ...fields });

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
  const later = theirs.movedAt - ours.movedAt || theirs.touchedAt - ours.touchedAt;
  const isTheirs = (later || byText(ours, theirs, TABLE)) > 0;
  return isTheirs ? withGainsOf(theirs, ours) : withGainsOf(ours, theirs);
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

/** @type {(a: GameRecord, b: GameRecord) => number} */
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
