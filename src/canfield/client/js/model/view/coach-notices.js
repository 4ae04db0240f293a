// The notices about how the game on the table stands.

import { deadEndOf, finishOf } from "../aids/endings.js";
import { hintOf, openQuestion, standingOf } from "../questions.js";
import { knownLoss } from "../record/game-record.js";
import { cardOf } from "../rulebook/cards.js";
import { tableOf } from "../rulebook/game.js";
import { failureWords, nudgeWords, remark, whereLost } from "../words/coach.js";
import { t } from "../words/language.js";
import { moveLabel, sentence, sentences } from "../words/words.js";

/**
 * @param {string} label
 * @param {string} type of its action
 */
export const button = (label, type, details = {}) => ({ label, action: { type, ...details } });

/** @param {string} name the notice stays away under this name, for the rest of the game */
export const dismissal = (name) => ({ type: "dismiss", name });

/** @param {State} state */
function waysOut({ game }) {
  const wasWinnable = game.played > 0 && game.verdict !== "unwinnable" && knownLoss(game) !== "";
  const back = wasWinnable ? [button(t("Rewind"), "rewind"), button(t("Review"), "review")] : [];
  return [...back, button(t("Deal another"), "new")];
}

/**
 * The coach is never silent: it says that its answer is on the way, or why there is none.
 * @type {Source}
 */
export function aboutTheCoach(state) {
  const question = openQuestion(state);
  const { failure, engine } = state;
  if (!question || question.name === "verdict") return null;
  if (failure) {
    const buttons = [button(t("Try again"), "try-again")];
    return { name: "coach", text: failureWords(failure), buttons, dismissal: dismissal("coach") };
  }
  if (!question.isAwaited || state.late !== question.key) return null;
  // The graph shows its own progress.
  if (question.name === "graph" && !engine.waitingFor) return null;
  const isDealing = question.name === "deal";
  const text = {
    download: t("The coach is on its way. It is downloaded only once."),
    start: t("The coach is starting…"),
    server: t("The server is busy. Trying again…"),
    search: isDealing ? t("Looking for a deal that can be won…") : t("The coach is thinking…"),
  }[engine.waitingFor ?? "search"];
  const isForReview = state.mode.kind === "review" && !isDealing;
  const cancel = button(t("Cancel"), isForReview ? "leave-mode" : "cancel");
  const buttons = isDealing ? [button(t("Any shuffle"), "any-shuffle"), cancel] : [cancel];
  return {
    name: "coach",
    text,
    progress: engine.waitingFor === "download" ? engine.share : null,
    buttons,
    suggestsNone: true,
  };
}

/** @type {Source} */
export function hint(state) {
  const answer = hintOf(state);
  if (!answer) return null;
  const { move, reason, phrase, verdict, plan, trap, trapWhy } = answer;
  if (move && state.asked?.isNudge) {
    const buttons = [button(t("Show the move"), "hint", { isByKey: true })];
    return { name: "nudge", text: nudgeWords(tableOf(state.game), move), buttons };
  }
  const title = move ? (cardOf(move) ? `${moveLabel(move)}.` : t("Tap the stock.")) : "";
  // The reason itself says when the hint is a guess, or a fair one, and how to turn the stock.
  const isPlanEnough = plan && verdict === "winnable" && cardOf(move ?? "");
  const text = sentences(
    !isPlanEnough && sentence(remark({ words: reason, phrase })),
    plan && sentence(remark(plan)),
  );
  const warning = trap && trapWhy && { move: moveLabel(trap), why: remark(trapWhy) };
  return { name: "hint", title, text, more: warning && t("{move} would lose: {why}.", warning) };
}

/** @type {Source} */
export function standing(state) {
  const answer = state.asked && state.asked.about !== "hint" && standingOf(state, state.game);
  if (!answer) return null;
  if (answer.verdict === "unwinnable") {
    // `loss` tells of it, but not that there is nowhere to rewind to.
    const isStranded = state.asked?.about === "rewind" && !answer.exact;
    return isStranded && { name: "rewind", text: whereLost(answer, state.game.line) };
  }
  return answer.verdict === "unknown"
    ? { name: "standing", text: t("We could not tell whether this game can still be won.") }
    : {
        name: "standing",
        text: t("Yes, this game can still be won."),
        buttons: [button(t("Nudge"), "nudge"), button(t("Show a win"), "show-win")],
      };
}

/** @param {State} state what the coach said of the loss that the game was just rewound from */
export function rewoundFrom(state) {
  const { rewound, played } = state.game;
  const answer = rewound?.to === played && standingOf(state, state.game, rewound.from);
  return answer && answer.kept === played ? answer : null;
}

/** @type {Source} */
export function rewound(state) {
  const answer = rewoundFrom(state);
  if (!answer) return null;
  return {
    name: "standing",
    text: sentences(answer.why && sentence(remark(answer.why)), whereLost(answer, state.game.line)),
    task: t("From here you can win."),
    buttons: [button(t("Show a win"), "show-win"), button(t("Review"), "review")],
  };
}

/** @type {Source} */
export function loss(state) {
  const { game } = state;
  const lost = game.verdict === "unwinnable" ? "" : knownLoss(game);
  if (lost === undefined) return null;
  const text = lost
    ? t("This game can no longer be won.")
    : t("This deal cannot be won, however it is played.");
  return {
    name: "standing",
    text,
    buttons: waysOut(state),
    dismissal: dismissal(`loss ${game.undos}`),
  };
}

/** @type {Source} */
export function deadEnd(state) {
  const kind = deadEndOf(tableOf(state.game));
  if (!kind) return null;
  const text =
    kind === "no-moves"
      ? t("No more moves: no card can ever move again.")
      : t("No more moves that help: cards can only go back and forth.");
  return { name: "dead-end", text, buttons: waysOut(state) };
}

/** @type {Source} */
export const finish = ({ game, isFinishing }) =>
  !isFinishing &&
  finishOf(tableOf(game)).length > 0 && {
    name: "finish",
    text: t("You are sure to win."),
    buttons: [button(t("Finish"), "finish")],
  };
