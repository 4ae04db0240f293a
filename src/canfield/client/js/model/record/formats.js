// How a game's record is written down and read back. docs/record.md describes the formats.
// Earlier releases read them too, so a field may be added, but none may change.

import { DECK, MOVES, split } from "../rulebook/cards.js";
import { movesOf } from "../rulebook/game.js";
import { isDate } from "./days.js";
import { counting, GRADES, hasOwnMoves } from "./game-record.js";

/**
 * @template Value
 * @typedef {object} Format
 * @property {number} version
 * @property {(value: Value) => object} encode
 * @property {(data: any) => Value} decode throws if the data is damaged
 */

/** @typedef {(value: any) => boolean} Check */

/** Its message is the name of the first field that is missing or cannot be right. */
export class Flaw extends Error {}

/** @type {(text: string, at: number) => number} three of its letters tell any move from the rest */
const codeAt = (text, at) =>
  (text.charCodeAt(at) << 14) | (text.charCodeAt(at + 1) << 7) | text.charCodeAt(at + 3);
const BY_CODE = new Map(MOVES.map((move) => [codeAt(move, 0), move]));

/**
 * Like `split`, but it makes no new strings, of which a long history would need a million.
 * @param {string} text that has passed `isMoves`
 */
function movesIn(text) {
  const moves = [];
  for (let at = 0; at < text.length; ) {
    const move = /** @type {string} */ (BY_CODE.get(codeAt(text, at)));
    moves.push(move);
    at += move.length + 1;
  }
  return moves;
}

/** @type {Check} */
export const isText = (value) => typeof value === "string" && value.length <= 1e6;
/** @type {(pattern: RegExp) => Check} */
const written = (pattern) => (value) => isText(value) && pattern.test(value);
/** @type {(least: number, most: number) => Check} */
const between = (least, most) => (n) => Number.isInteger(n) && n >= least && n <= most;
/** @type {(values: unknown[]) => Check} */
const oneOf = (values) => (value) => values.includes(value);

const isCount = between(0, 1e9);
export const isMoment = between(0, Date.UTC(9999, 0));
const MOVE = "(?:draw|redeal|[A2-9TJQK][CDHS]-[1-6F])";
export const isMoves = written(new RegExp(`^(?:${MOVE}(?: ${MOVE})*)?$`));
const isName = written(/^[a-z-]{1,40}$/);
const isNumber = written(/^[1-9]\d*$/);
/** @type {Check} */
const isCards = (deal) => isText(deal) && `${split(deal).sort()}` === `${[...DECK].sort()}`;
/** @type {Check} */
export const isDeal = (deal) => (isNumber(deal) ? Number.isSafeInteger(+deal) : isCards(deal));

/**
 * Whether the moves are legal is for the rulebook to say, when the game is opened.
 * @type {[string, Check][]}
 */
const CHECKS = Object.entries({
  id: written(/^[0-9a-z]{1,40}$/),
  deal: isDeal,
  rules: written(/^[0-9A-Za-z,=-]{1,200}$/),
  origin: oneOf(["new", "daily", "link", "number"]),
  date: (date) => date === null || isDate(date),
  grade: oneOf([null, ...GRADES]),
  par: (par) => par === null || isCount(par),
  scored: oneOf([true, false]),
  outcome: oneOf(["seen", "begun", "won"]),
  given: isMoves,
  moves: isMoves,
  played: isCount,
  home: between(0, 52),
  hints: isCount,
  undos: isCount,
  helped: oneOf([true, false]),
  elapsed: isMoment,
  startedAt: isMoment,
  endedAt: isMoment,
  zone: between(-1440, 1440),
  // Earlier releases wrote none of these.
  basis: (basis) => basis === undefined || isName(basis),
  isRepeat: oneOf([undefined, true]),
  losses: (losses) => losses === undefined || (Array.isArray(losses) && losses.every(isMoves)),
});

/** @type {Format<GameRecord>} in the archive and in exports: what counts, with no undo history */
export const SHORT = {
  version: 1,

  encode(record) {
    const game = counting(record);
    const fields = {
      ...game,
      outcome: game.wonAt ? "won" : game.begun ? "begun" : "seen",
      given: game.given.join(" "),
      moves: movesOf(game).join(" "),
      endedAt: game.movedAt,
    };
    return Object.fromEntries(CHECKS.map(([name]) => [name, Reflect.get(fields, name)]));
  },

  decode(data) {
    for (const [name, check] of CHECKS) if (!check(data?.[name])) throw new Flaw(name);
    const { id, deal, rules, origin, date, grade, par, scored, outcome, played, home } = data;
    const { hints, undos, helped, elapsed, startedAt, endedAt, zone } = data;
    const line = movesIn(data.moves);
    if (line.length !== played) throw new Flaw("played");
    if ((outcome === "won") !== (home === 52)) throw new Flaw("home");
    // biome-ignore format: one literal is far quicker than spreads, and a long history has thousands
    return {
      id, deal, rules, origin, date, verdict: null, grade, par, scored, restarted: false,
      previous: null, given: split(data.given), line, played, joined: [], home,
      begun: outcome !== "seen", hints, undos, helped, elapsed, startedAt, movedAt: endedAt, zone,
      touchedAt: 0, wonAt: outcome === "won" ? endedAt || 1 : null, win: null,
      basis: data.basis, isRepeat: data.isRepeat, losses: data.losses,
    };
  },
};

/** @type {Format<GameRecord>} in which the recent games are kept */
export const FULL = {
  version: 1,

  encode: (game) => ({ ...game, win: game.win && SHORT.encode(game.win) }),

  decode({ version, ...game }) {
    if (![game.line, game.joined, game.given].every(Array.isArray)) throw new Flaw("line");
    if (![game.movedAt, game.touchedAt].every(Number.isFinite)) throw new Flaw("movedAt");
    SHORT.decode(SHORT.encode({ ...game, win: null }));
    const win = game.win ? SHORT.decode(game.win) : null;
    return { ...game, begun: game.begun === true || hasOwnMoves(game), win };
  },
};
