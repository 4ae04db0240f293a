// What the table is given to draw, and how it came from the state before.

import { litMove } from "../actions/playing.js";
import { lessonAt } from "../lesson.js";
import { moveShown, wayOn } from "../puzzles.js";
import { hintOf } from "../questions.js";
import { tableOf } from "../rulebook/game.js";
import { legalMoves } from "../rulebook/moves.js";
import { isColumn, isWon, pileOf, sourceOf, topOf } from "../rulebook/table.js";
import { shownGame, showsAll } from "../state.js";
import { rewoundFrom } from "./coach-notices.js";
import { findingsOf } from "./review-notices.js";

/**
 * The moves by which the shown game went forward or back, unless it is another game.
 * @param {State} before
 * @param {State} state
 */
export function stepBetween(before, state) {
  const [was, game] = [shownGame(before), shownGame(state)];
  if (was.id !== game.id || before.mode.kind !== state.mode.kind) return null;
  const isBack = game.played < was.played;
  const moves = isBack
    ? was.line.slice(game.played, was.played)
    : game.line.slice(was.played, game.played);
  return { moves, isBack };
}

/** @param {State} state the cards that the coach is speaking of, wherever they lie */
export function namedCards(state) {
  const { mode, asked } = state;
  if (mode.kind === "puzzle")
    return moveShown(mode) ? wayOn(mode).map((move) => move.slice(0, 2)) : [];
  const { turning, cause } = findingsOf(state);
  if (turning) return cause?.cards ?? [];
  if (mode.kind === "review" && mode.game.played === mode.pointAt)
    return cause?.cards.slice(-1) ?? [];
  return (!asked?.isNudge && hintOf(state)?.plan?.cards) || [];
}

/**
 * @param {State} before
 * @param {State} state
 * @returns {Scene}
 */
export function sceneOf(before, state) {
  const { mode, settings, refused } = state;
  const game = shownGame(state);
  const table = tableOf(game);
  const { turning } = findingsOf(state);
  const isRewound = mode.kind === "play" && !litMove(state) && rewoundFrom(state)?.exact;
  const pointedOut = mode.kind === "lesson" && lessonAt(game.played).pointedOut;
  const { move, trap } = hintOf(state) ?? {};
  const isNudge = state.asked?.isNudge;
  const isInSight = (/** @type {string} */ card) =>
    card === topOf(table, "reserve") || isColumn(pileOf(table, card));
  const step = stepBetween(before, state);
  const isMove = step && (mode.kind !== "review" || step.moves.length <= 1);
  const isDealt = (state.justOpened === "on" || mode.kind === "lesson") && game.line.length === 0;
  return {
    table,
    motion: isMove ? "move" : !step && isDealt ? "deal" : "still",
    celebrates: mode.kind === "play" && Boolean(step) && isWon(table),
    legal: legalMoves(table),
    takesInput: mode.kind !== "review",
    hinted: turning?.winning ?? litMove(state) ?? null,
    losing:
      turning?.losing ?? ((!isNudge && trap) || (isRewound && game.line[game.played]) || null),
    pointedOut: {
      cards: pointedOut ? [pointedOut] : namedCards(state).filter(isInSight),
      piles: isNudge && move ? [sourceOf(table, move)] : [],
    },
    refused: refused?.card ? refused : null,
    showsAll: showsAll(state),
    settings,
  };
}
