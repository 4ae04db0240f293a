// What the coach should be asked just now, and what it has said. Its answers are kept by position,
// so one that comes late is never taken for another's.

import { deadEndOf, finishOf } from "./aids/endings.js";
import { fileFor, nearestGrade } from "./catalogue.js";
import { facts } from "./facts.js";
import { knownLoss } from "./record/game-record.js";
import { split } from "./rulebook/cards.js";
import { movesOf, tableOf } from "./rulebook/game.js";
import { isWon } from "./rulebook/table.js";

/** @import { Answers } from "./answers.js" */

/**
 * @template {keyof Answers} [Name=keyof Answers]
 * @typedef {object} Question
 * @property {Name} name
 * @property {object} body
 * @property {string} key the same for questions that have the same answer
 */

/**
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {Game} game
 * @param {object} [more]
 * @returns {Question<Name>}
 */
export function about(name, game, more) {
  const body = { deal: game.deal, rules: game.rules, moves: movesOf(game).join(" "), ...more };
  return { name, body, key: `${name} ${Object.values(body)}` };
}

/**
 * @template {keyof Answers} Name
 * @param {State} state
 * @param {Question<Name>} question
 * @returns {Answers[Name] | undefined}
 */
export const answerTo = (state, question) => state.said.get(question.key);

/**
 * @param {State} state
 * @param {Game} game
 */
export const standingOf = (state, game, played = game.played) =>
  answerTo(state, about("standing", { ...game, played }));

/** @param {State} state the engine keeps to what is left of the last hint's win, if that still wins */
export function hintQuestion({ game, settings, lastWin }) {
  const question = about("hint", game, { fair: settings.fairHints });
  const since = game.played - lastWin.played;
  const win = since < 0 ? "" : split(lastWin.moves).slice(since).join(" ");
  return { ...question, body: { ...question.body, win } };
}

/** @param {State} state the hint or the nudge that the player has asked for, once it has come */
export const hintOf = (state) =>
  state.asked?.about === "hint" ? answerTo(state, hintQuestion(state)) : undefined;

/**
 * The graph of `game` as far as it has been worked out, and the question that takes it further.
 * @param {State} state
 * @param {Game} game
 */
export function graphOf(state, game) {
  const points = [];
  for (let start = game.played > 0 ? 0 : null; start !== null; ) {
    const question = about("graph", game, { start });
    const answer = answerTo(state, question);
    if (!answer) return { points, question };
    points.push(...answer.points);
    start = answer.next;
  }
  return { points, question: null };
}

/**
 * Whose fault the move was that lost `game`, once it is known which that is.
 * @param {State} state
 * @param {Game} game
 */
export function judgementOf(state, game) {
  const { verdict, kept = null, exact } = standingOf(state, game) ?? {};
  if (verdict !== "unwinnable" || !exact || kept === null) return null;
  const question = about("judgement", { ...game, played: kept }, { move: game.line[kept] });
  return { question, answer: answerTo(state, question), played: kept + 1 };
}

/**
 * Under house rules, only a search can find a deal that can be won.
 * @param {State} state
 * @returns {Question<"deal"> | null}
 */
export function dealQuestion({ opening }) {
  if (opening?.kind !== "new" || opening.anyShuffle) return null;
  const { rules, grade, seed } = opening;
  return nearestGrade(rules, grade)
    ? null
    : { name: "deal", body: { rules, seed }, key: `deal ${seed}` };
}

/**
 * The questions whose answers the player is waiting for, in order.
 * @param {State} state
 */
function awaited(state) {
  const { mode, game, asked } = state;
  if (mode.kind === "review") {
    const { reviewed, winFrom, wantsWinFrom } = mode;
    return [
      wantsWinFrom === null ? null : about("standing", { ...reviewed, played: wantsWinFrom }),
      isWon(tableOf(reviewed)) ? null : about("standing", reviewed),
      judgementOf(state, reviewed)?.question ?? null,
      winFrom === null ? graphOf(state, reviewed).question : null,
    ];
  }
  if (asked?.about === "hint") return [hintQuestion(state)];
  return asked ? [about("standing", game)] : [];
}

/**
 * The questions that the page puts by itself.
 * @param {State} state
 */
function unasked(state) {
  const { game, settings, engine, files } = state;
  if (state.mode.kind !== "play") return [];
  const warns = settings.warnOnLoss && game.played > 0 && !state.justOpened;
  const table = tableOf(game);
  const isPlain = isWon(table) || finishOf(table).length > 0 || deadEndOf(table);
  // The catalogue may know the deal. Nobody has looked into a plain shuffle, and that would spoil it.
  const isLookedUp = !facts.grades[game.rules] || (files[fileFor(game.rules)] && files.dailies);
  const wantsVerdict = !game.verdict && game.origin !== "new" && engine.isAtHand && isLookedUp;
  return [
    warns && !isPlain && knownLoss(game) === undefined && about("standing", game),
    Boolean(wantsVerdict) && about("verdict", { ...game, played: 0 }),
  ];
}

/**
 * @param {State} state
 * @returns {(Question & { isAwaited: boolean }) | null} the first that has no answer yet
 */
export function openQuestion(state) {
  const first = (/** @type {(Question | null | false)[]} */ questions) =>
    questions.find((question) => question && !state.said.has(question.key));
  const urgent = first([dealQuestion(state), ...awaited(state)]);
  const question = urgent || first(unasked(state));
  return question ? { ...question, isAwaited: Boolean(urgent) } : null;
}
