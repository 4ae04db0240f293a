// The review, and "Show a win". Both run a line of moves on the table, in place of the player's game.

import { standingOf } from "../questions.js";
import { isOwnWin } from "../record/game-record.js";
import { cardOf, split } from "../rulebook/cards.js";
import { movesOf, tableIfLegal, tableOf, withMovesAhead } from "../rulebook/game.js";
import { isWon } from "../rulebook/table.js";
import { choosing, entering, gameById, saying, shownGame, showsAll } from "../state.js";
import { t } from "../words/language.js";
import { leaveMode, takeUp } from "./opening.js";
import { rewindTo } from "./playing.js";

/**
 * @typedef {{ reviewed: GameRecord, game: GameRecord } & typeof UNTOUCHED} Review
 *   `reviewed` is as it was played, to the end of its line. `game` is that, or a win that leaves it.
 */

const UNTOUCHED = {
  kind: /** @type {const} */ ("review"),
  /** The move after which the win that is shown begins. */
  winFrom: /** @type {number | null} */ (null),
  /** Where a win is being looked for. */
  wantsWinFrom: /** @type {number | null} */ (null),
  /** Where the better line pauses, for it has played the last card that the cause names. */
  pointAt: /** @type {number | null} */ (null),
  isPlaying: false,
  showsAll: false,
  /** It still opens at the losing move, once that is known. */
  isUntouched: true,
};

/**
 * Go through any game, with the moves that were undone, for the one that lost may be among them.
 * @type {Act<{ id?: string, moves?: string }>} `moves` are reviewed in place of the game's own
 */
export function review(state, { id = shownGame(state).id, moves }) {
  const own = gameById(state, id) ?? state.game;
  const line = moves === undefined ? own.line : split(moves);
  const reviewed = { ...own, line, played: line.length };
  const end = tableIfLegal(reviewed);
  if (!end) return takeUp(state, { id });
  const game = { ...reviewed, played: isWon(end) ? 0 : Math.min(own.played, line.length) };
  // What a review shows would help in any game of that deal that is still to be won.
  const helped = (/** @type {GameRecord} */ it) =>
    it.deal !== own.deal || it.helped || isOwnWin(it) ? it : { ...it, helped: true };
  const games = new Map([...state.games].map(([id, it]) => [id, helped(it)]));
  const asking = { ...state, games, game: helped(state.game), failure: null };
  return entering(choosing(asking, { usesCoach: true }), { ...UNTOUCHED, reviewed, game });
}

/** @type {Act<(review: Review) => Partial<Review>>} */
function changing(state, change) {
  const { mode } = state;
  if (mode.kind !== "review") return state;
  return { ...state, message: null, mode: { ...mode, isUntouched: false, ...change(mode) } };
}

/** @type {Act<{ to?: number, by?: number, playsOn?: boolean }>} */
export const seek = (state, { to, by = 0, playsOn = false }) =>
  changing(state, ({ game, pointAt }) => {
    const played = Math.max(0, Math.min(game.line.length, (to ?? game.played) + by));
    const isPlaying = playsOn && played < game.line.length && played !== pointAt;
    return { game: { ...game, played }, isPlaying };
  });

/** @param {State} state */
export const playOrPause = (state) =>
  changing(state, ({ game, isPlaying }) => ({
    game: game.played < game.line.length ? game : { ...game, played: 0 },
    isPlaying: !isPlaying && game.line.length > 0,
  }));

/** @param {State} state whether the reviewed game has nothing left to hide */
export function isOver(state) {
  if (state.mode.kind !== "review") return false;
  const { reviewed } = state.mode;
  return isWon(tableOf(reviewed)) || standingOf(state, reviewed)?.verdict === "unwinnable";
}

/** @param {State} state turn every card face up, with the stock on its map, or back again */
export const showAll = (state) => ({
  ...changing(state, ({ showsAll }) => ({ showsAll: !showsAll })),
  plan: showsAll(state) ? null : [],
});

/** @param {State} state play a win from the position shown or, in a lost game, the better line */
export function showWin(state) {
  const { mode, game } = state;
  const reviewing =
    mode.kind === "review" ? state : review(state, { moves: movesOf(game).join(" ") });
  return changing({ ...reviewing, failure: null }, ({ game, reviewed }) => ({
    wantsWinFrom: isWon(tableOf(game))
      ? 0
      : (standingOf(state, reviewed)?.verdict === "unwinnable" ? reviewed : game).played,
    isPlaying: false,
  }));
}

/** @type {Act} go back from a win that is being shown to where it left the game as it was played */
export const showOwnMoves = (state) =>
  changing(state, ({ reviewed, winFrom }) => {
    const game = { ...reviewed, played: winFrom ?? 0 };
    return { game, winFrom: null, pointAt: null, isPlaying: false };
  });

/** @param {State} state whether the moves shown are how the player's own, unfinished game began */
export function canPlayFromHere({ mode, game }) {
  if (mode.kind !== "review" || mode.game.id !== game.id || isWon(tableOf(game))) return false;
  return `${movesOf(mode.game)}` === `${movesOf(game).slice(0, mode.game.played)}`;
}

/** @param {State} state */
export const playFromHere = (state) =>
  state.mode.kind === "review" ? rewindTo(leaveMode(state), state.mode.game.played) : state;

/**
 * Act on what has been found out about the reviewed game.
 * @type {Act}
 */
export function takeInFindings(state) {
  const { mode } = state;
  if (mode.kind !== "review") return state;
  const { reviewed, wantsWinFrom, isUntouched } = mode;
  const standing = standingOf(state, reviewed, wantsWinFrom ?? reviewed.played);
  if (!standing) return state;
  const { verdict, kept, win, why } = standing;
  if (wantsWinFrom === null)
    return isUntouched && verdict === "unwinnable" ? seek(state, { to: kept ?? 0 }) : state;
  const found = changing(state, () => ({ wantsWinFrom: null }));
  if (kept === null) return saying(found, t("No win was found."));
  const game = withMovesAhead({ ...reviewed, played: kept }, split(win));
  const needed = split(win).findIndex((move) => cardOf(move) === why?.cards.at(-1));
  const pointAt = needed < 0 ? null : kept + needed + 1;
  return changing(found, () => ({ game, winFrom: kept, pointAt, isPlaying: true }));
}
