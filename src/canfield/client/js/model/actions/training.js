// Setting puzzles, and keeping the record of them and of the player's mistakes.

import { outcomeOf, puzzleFrom, puzzleOf, wayOn } from "../puzzles.js";
import { graphOf, judgementOf, standingOf } from "../questions.js";
import { today } from "../record/days.js";
import { newRecord } from "../record/game-record.js";
import { dueMistake, mergeTraining } from "../record/training.js";
import { tableOf } from "../rulebook/game.js";
import { entering, saying } from "../state.js";
import { nudgeWords, remark } from "../words/coach.js";
import { sentence } from "../words/words.js";

/** @typedef {{ kind: "puzzle", date?: string }} NextPuzzle */

/** @type {Act<{ isDaily?: boolean }>} */
export const puzzle = (state, { isDaily }) => ({
  ...state,
  opening: { kind: "puzzle", date: isDaily ? today(state) : undefined },
  dialog: null,
});

/**
 * The stock has been seen, so its map is open.
 * @type {Act<NextPuzzle>}
 */
export function openPuzzle(state, { date }) {
  const { training, files, now } = state;
  const mistake = !date && dueMistake(training, now);
  const puzzle = mistake ? puzzleOf(mistake) : puzzleFrom(files, training, date);
  const game = newRecord({ id: `puzzle ${puzzle.name}`, origin: "number", ...puzzle.start }, state);
  const opened = entering(state, { kind: "puzzle", puzzle, game, wasSolved: null, isShown: false });
  return { ...opened, plan: [] };
}

/** @type {Act} */
export function retryPuzzle(state) {
  const { mode } = state;
  if (mode.kind !== "puzzle") return state;
  const game = { ...mode.game, ...mode.puzzle.start };
  return { ...entering(state, { ...mode, game, isShown: false }), plan: state.plan && [] };
}

/**
 * Light each move of a solution: from here if one is known, and else from the start.
 * @type {Act<{ isNudge: boolean }>}
 */
export function showSolution(state, { isNudge }) {
  const { mode } = state;
  const move = mode.kind === "puzzle" && !outcomeOf(mode) && wayOn(mode)[0];
  if (move && isNudge && !mode.isShown) {
    const asked = { about: /** @type {const} */ ("hint"), isAnswered: true };
    return { ...saying(state, nudgeWords(tableOf(mode.game), move)), asked };
  }
  const from = move ? state : retryPuzzle(state);
  return from.mode.kind === "puzzle"
    ? { ...from, message: null, mode: { ...from.mode, isShown: true } }
    : from;
}

/** @type {Act<{ training: Partial<Training> }>} from storage, an import, or the table */
export const addTraining = (state, { training }) => ({
  ...state,
  training: mergeTraining(state.training, training),
});

/**
 * Record how the first go at a puzzle ended, and any mistake that a review has found.
 * @type {Act}
 */
export function takeInTraining(state) {
  const { mode, now } = state;
  if (mode.kind === "review")
    return addTraining(state, { training: { mistakes: mistakesIn(state, mode.reviewed) } });
  if (mode.kind !== "puzzle" || mode.wasSolved !== null) return state;
  const outcome = mode.isShown || state.asked ? "failed" : outcomeOf(mode);
  if (!outcome) return state;
  const isSolved = outcome === "solved";
  const training = { tries: [{ puzzle: mode.puzzle.name, at: now, isSolved }] };
  return addTraining({ ...state, mode: { ...mode, wasSolved: isSolved } }, { training });
}

/**
 * Those among the player's own moves, and not among a link's.
 * @param {State} state
 * @param {GameRecord} game
 */
function mistakesIn(state, game) {
  const { id, deal, rules, line, given } = game;
  const { answer, played = 0 } = judgementOf(state, game) ?? {};
  const found = graphOf(state, game).points.filter(({ mistake }) => mistake);
  const losing =
    answer?.blame === "mistake"
      ? [{ played, good: answer.good, why: standingOf(state, game)?.why }]
      : [];
  return [...found, ...losing].flatMap(({ played, good, why }) => {
    const moves = line.slice(0, played).join(" ");
    if (moves === given.slice(0, played).join(" ")) return [];
    const told = { good: good.join(" "), why: why ? sentence(remark(why)) : "" };
    return { id: `${id} ${played} ${line[played - 1]}`, deal, rules, moves, ...told };
  });
}
