// What the table is given to draw, and how it came from the state before.

import { litMove } from "../actions/playing.js";
import { lessonAt } from "../lesson.js";
import { moveShown, wayOn } from "../puzzles.js";
import { hintOf } from "../questions.js";
import { remembered } from "../remembered.js";
import { tableOf } from "../rulebook/game.js";
import { legalMoves } from "../rulebook/moves.js";
import { cardsIn, columnsOf, topOf } from "../rulebook/table.js";
import { shownGame, showsAll } from "../state.js";
import { rewoundFrom } from "./coach-notices.js";
import { findingsOf } from "./review-notices.js";

const legalMovesOf = remembered(legalMoves);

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

/**
 * @param {State} before
 * @param {State} state
 * @returns {"deal" | "move" | "still"}
 */
function motionBetween(before, state) {
  const step = stepBetween(before, state);
  if (step) return state.mode.kind === "review" && step.moves.length > 1 ? "still" : "move";
  const isDealt = state.justOpened === "on" || state.mode.kind === "lesson";
  return isDealt && shownGame(state).line.length === 0 ? "deal" : "still";
}

/** @param {State} state the cards that the coach is speaking of, wherever they lie */
export function namedCards(state) {
  const { mode, asked } = state;
  if (mode.kind === "puzzle")
    return moveShown(mode) ? wayOn(mode).map((move) => move.slice(0, 2)) : [];
  const { turning, cause } = findingsOf(state);
  if (turning) return cause?.cards ?? [];
  return (!asked?.isNudge && hintOf(state)?.plan?.cards) || [];
}

/**
 * @param {State} before
 * @param {State} state
 */
export function sceneOf(before, state) {
  const { mode, settings, refused } = state;
  const game = shownGame(state);
  const table = tableOf(game);
  const { turning } = findingsOf(state);
  const isRewound = mode.kind === "play" && !litMove(state) && rewoundFrom(state)?.exact;
  const pointedOut = mode.kind === "lesson" && lessonAt(game.played).pointedOut;
  const { pile, trap } = hintOf(state) ?? {};
  const isNudge = state.asked?.isNudge;
  const inSight = [
    topOf(table, "reserve"),
    ...columnsOf(table).flatMap((it) => cardsIn(table, it)),
  ];
  return {
    table,
    motion: motionBetween(before, state),
    legal: legalMovesOf(table),
    takesInput: mode.kind !== "review",
    hinted: turning?.winning ?? litMove(state) ?? null,
    losing:
      turning?.losing ?? ((!isNudge && trap) || (isRewound && game.line[game.played]) || null),
    pointedOut: {
      cards: pointedOut ? [pointedOut] : namedCards(state).filter((card) => inSight.includes(card)),
      piles: isNudge && pile ? [/** @type {Pile} */ (pile)] : [],
    },
    refused: refused?.card ? refused : null,
    showsAll: showsAll(state),
    settings,
  };
}
