// Asking the coach, and what its answers do to the game.

import { gradeOf } from "../catalogue.js";
import { lessonAt } from "../lesson.js";
import { about, answerTo, hintQuestion, standingOf } from "../questions.js";
import { knownLoss } from "../record/game-record.js";
import { movesOf, tableOf } from "../rulebook/game.js";
import { isWon } from "../rulebook/table.js";
import { choosing, noting, saying } from "../state.js";
import { t } from "../words/language.js";
import { rewindTo } from "./playing.js";
import { showSolution } from "./training.js";

const MOST_ANSWERS_KEPT = 300;
const MOST_LOSSES_KEPT = 5;

/** @type {Act<Omit<import("../state.js").Asked, "isAnswered">>} */
export function ask(state, { about, isNudge = false }) {
  const { mode, game, asked } = state;
  if (mode.kind === "lesson") return saying(state, lessonAt(mode.game.played).task);
  if (mode.kind === "puzzle") return showSolution(state, { isNudge });
  if (isWon(tableOf(game))) return saying(state, t("You have won this game."));
  // To press again is not to have a second hint.
  const isAnswered = asked?.about === about && asked.isAnswered;
  const cleared = { ...state, message: null, failure: null, dismissed: [] };
  return choosing({ ...cleared, asked: { about, isAnswered, isNudge } }, { usesCoach: true });
}

/** @type {Act<{ key: string, answer: unknown }>} */
export const answered = (state, { key, answer }) => ({
  ...state,
  said: new Map([...state.said].slice(-MOST_ANSWERS_KEPT)).set(key, answer),
});

/**
 * Nothing more is asked until the player wants it.
 * @type {Act<Failure>}
 */
export const failed = (state, { failure, error }) => ({
  ...state,
  failure: { failure, error },
  dismissed: state.dismissed.filter((name) => name !== "coach"),
});

/** @type {Act} on what has been found out about the player's game */
export const takeInAnswers = (state) =>
  state.mode.kind === "play" ? takeStanding(takeHint(takeVerdict(state))) : state;

/** @param {State} state */
function takeVerdict(state) {
  const { game } = state;
  if (game.verdict) return state;
  const grade = gradeOf(state.files, game);
  if (grade) return noting(state, { grade, verdict: "winnable" });
  const answer = answerTo(state, about("verdict", { ...game, played: 0 }));
  return answer ? noting(state, { verdict: answer.verdict }) : state;
}

/** @type {Act} */
function takeHint(state) {
  const { asked, game, lastWin } = state;
  const hint = asked?.about === "hint" && !asked.isAnswered && answerTo(state, hintQuestion(state));
  if (!hint) return state;
  if (hint.verdict === "unwinnable")
    return { ...state, asked: { about: "standing", isAnswered: false } };
  return {
    ...(hint.move ? noting(state, { hints: game.hints + 1, helped: true }) : state),
    asked: { ...asked, isAnswered: true },
    lastWin: hint.win ? { played: game.played, moves: hint.win } : lastWin,
  };
}

/** @type {Act} */
function takeStanding(state) {
  const { asked, game, settings } = state;
  const isAsked = asked && asked.about !== "hint" && !asked.isAnswered;
  const standing = (isAsked || settings.warnOnLoss) && standingOf(state, game);
  if (!standing) return state;
  const isNews = standing.verdict === "unwinnable" && knownLoss(game) === undefined;
  if (!isAsked && !isNews) return state;

  const { kept, exact } = standing;
  const lostAt = exact ? (kept ?? -1) + 1 : game.played;
  const loss = movesOf({ ...game, played: lostAt }).join(" ");
  const told = noting(state, {
    // Before the first move it says no more than the status bar does.
    helped: game.helped || game.played > 0,
    losses: isNews ? [...(game.losses ?? []), loss].slice(-MOST_LOSSES_KEPT) : game.losses,
  });
  if (!isAsked) return told;
  if (asked.about === "rewind" && kept !== null && kept < game.played) return rewindTo(told, kept);
  return { ...told, asked: { ...asked, isAnswered: true } };
}
