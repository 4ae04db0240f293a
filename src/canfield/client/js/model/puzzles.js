// Puzzles: which comes next, and how a go at one stands. docs/coach.md describes their file.

import { wayToFree } from "./aids/freeing.js";
import { talonOf, turnsTo } from "./aids/stock.js";
import { facts } from "./facts.js";
import { daysBetween } from "./record/days.js";
import { gameBefore, LEVELS, levelOf } from "./record/training.js";
import { cardOf, split } from "./rulebook/cards.js";
import { movesOf, tableOf, withMovesAhead } from "./rulebook/game.js";
import { legalMoves, play } from "./rulebook/moves.js";
import { arrangementOf, cardsAtHome, cardsIn } from "./rulebook/table.js";

/**
 * @typedef {[done: number, move: string, code: string, ...cards: string[]]} Trap
 * @typedef {[level: number, deal: number, played: string, solution: string, traps: Trap[]]} Row
 *
 * @typedef {object} Puzzle
 * @property {string} name by which the record knows it
 * @property {Game} start
 * @property {string[]} solution the moves of its cards or, for a mistake, any one of the good moves
 * @property {Trap[]} traps
 * @property {number} [level] a mistake has none
 * @property {string} [date] a daily's
 * @property {string} [why] what was wrong with a mistake
 *
 * @typedef {Pick<Puzzling, "puzzle" | "game">} Go
 *
 * @typedef {object} Puzzling
 * @property {"puzzle"} kind
 * @property {Puzzle} puzzle
 * @property {GameRecord} game
 * @property {boolean | null} wasSolved at the first go, once that has ended
 * @property {boolean} isShown whether each next move is lit
 */

const FIRST_LOOK = [...Array(12).fill("draw"), "redeal"];
const IN_A_FILE = 100;

/**
 * The puzzle of `date`, or else the least tried at the player's level. The levels take turns in
 * the list. The dailies go through it from its start, so the others come from its end.
 * @param {Training} training
 * @param {string} [date]
 */
function puzzleNumber(training, date) {
  const { puzzles, firstDay } = facts;
  if (date) return ((daysBetween(firstDay, date) % puzzles) + puzzles) % puzzles;
  const tries = Array(puzzles / LEVELS).fill(0);
  const first = levelOf(training) - 1;
  for (const { puzzle } of training.tries) {
    const at = (Number(puzzle) - first) / LEVELS;
    if (at in tries) tries[at] += 1;
  }
  return first + LEVELS * tries.lastIndexOf(Math.min(...tries));
}

/** @type {(training: Training, date?: string) => `puzzles-${number}`} */
export const puzzleFile = (training, date) =>
  `puzzles-${Math.floor(puzzleNumber(training, date) / IN_A_FILE) * IN_A_FILE}`;

/**
 * @param {DealFiles} files which have its own
 * @param {Training} training
 * @param {string} [date] if it is set as a daily
 */
export function puzzleFrom(files, training, date) {
  const number = puzzleNumber(training, date);
  const row = files[puzzleFile(training, date)]?.[number % IN_A_FILE];
  const [level, deal, played, solution, traps] = /** @type {Row} */ (row);
  let start = { deal: String(deal), rules: "classic", line: FIRST_LOOK, played: FIRST_LOOK.length };
  for (const move of split(played)) {
    const moves = [...(turnsTo(tableOf(start), cardOf(move)) ?? []), move];
    start = { ...withMovesAhead(start, moves), played: start.played + moves.length };
  }
  return { name: date ?? String(number), start, solution: split(solution), traps, level, date };
}

/** @param {import("./record/training.js").Mistake} mistake */
export const puzzleOf = (mistake) => ({
  name: mistake.id,
  start: gameBefore(mistake),
  solution: split(mistake.good),
  traps: [],
  why: mistake.why,
});

/** @param {Go} puzzling */
export const movesTried = ({ puzzle, game }) => movesOf(game).slice(puzzle.start.played);

/**
 * How many cards the player has played as the solution does, and the other cards since.
 * @param {Go} puzzling
 */
function progressOf(puzzling) {
  const played = movesTried(puzzling).filter(cardOf);
  const done = [...played, ""].findIndex((move, at) => move !== puzzling.puzzle.solution[at]);
  return { done, strayed: played.slice(done) };
}

/** @param {Puzzling} puzzling the known wrong move that has just been made, if one has */
export function trapOf(puzzling) {
  const { done, strayed } = progressOf(puzzling);
  return puzzling.puzzle.traps.find(([after, move]) => after === done && move === `${strayed}`);
}

/**
 * Whether `move` would be no answer to a mistake, right or wrong, for it can go straight back.
 * `coach/judging.py` leaves such moves out of the good ones.
 * @param {Go} puzzling
 * @param {string} move
 */
export function decidesNothing({ puzzle, game }, move) {
  if (puzzle.level || !cardOf(move) || puzzle.solution.includes(move)) return false;
  const layout = (/** @type {Table} */ it) => `${arrangementOf(it)} ${cardsAtHome(it).length}`;
  const [before, after] = [layout(tableOf(game)), play(tableOf(game), move)];
  return legalMoves(after).some((back) => cardOf(back) && layout(play(after, back)) === before);
}

/**
 * Any play that frees the card solves a puzzle, and none fails until it is proved to.
 * @param {Puzzling} puzzling
 */
export function outcomeOf(puzzling) {
  const { puzzle, game } = puzzling;
  const [first] = movesTried(puzzling);
  if (!first) return null;
  if (!puzzle.level) return puzzle.solution.includes(first) ? "solved" : "failed";
  const left = (/** @type {Game} */ it) => cardsIn(tableOf(it), "reserve").length;
  if (left(game) < left(puzzle.start)) return "solved";
  return trapOf(puzzling) || wayToFree(tableOf(game)) === "none" ? "failed" : null;
}

/**
 * The moves of cards that solve the puzzle from here, if any are known.
 * @param {Go} puzzling one that is not solved yet
 */
export function wayOn(puzzling) {
  const { puzzle, game } = puzzling;
  if (!puzzle.level) return puzzle.solution.slice(0, 1);
  const [{ done, strayed }, table] = [progressOf(puzzling), tableOf(game)];
  const rest = puzzle.solution.slice(done);
  // A turn of the stock may have put the solution's next card of it out of reach.
  const first = rest.map(cardOf).find((card) => card && talonOf(table).cards.includes(card));
  const canFollow = strayed.length === 0 && (!first || turnsTo(table, first));
  const way = canFollow ? rest : wayToFree(table);
  return typeof way === "string" ? [] : way;
}

/** @param {Puzzling} puzzling the move that is lit, while the solution is being shown */
export function moveShown(puzzling) {
  const [move] = puzzling.isShown && !outcomeOf(puzzling) ? wayOn(puzzling) : [];
  return move && (turnsTo(tableOf(puzzling.game), cardOf(move))?.[0] ?? move);
}
