// What the coach has found, in words that claim no more than was proved.

import { t, tn } from "./language.js";
import { moveInASentence, sentence, sentences } from "./words.js";

/**
 * @import { JudgementAnswer, StandingAnswer } from "../answers.js"
 * @import { Failure } from "../state.js"
 */

/** @param {Failure} failure */
export const failureWords = ({ failure, error = "" }) =>
  ({
    unsupported: t("The coach needs WebAssembly, which this browser lacks or has switched off."),
    memory: t("There is not enough memory for the coach. Close some tabs or apps."),
    crashed: t("The coach has crashed on this device. Close some tabs or apps."),
    broken: t("The coach’s files are missing, blocked or damaged."),
    offline: t("The coach cannot be reached. Check your connection."),
    refused: sentence(t("the coach cannot help here: {cause}", { cause: error })),
  })[failure];

/**
 * Where a lost game was lost.
 * @param {StandingAnswer} standing
 * @param {string[]} line
 */
export function whereLost({ kept, exact }, line) {
  if (kept === null) {
    return exact
      ? t("This deal could never be won, however it was played.")
      : t("We could not tell whether this deal could ever be won.");
  }
  if (exact)
    return t("Move {number}, {move}, lost it.", {
      number: kept + 1,
      move: moveInASentence(line[kept] ?? ""),
    });
  const last = kept
    ? t("It could still be won after move {number}.", { number: kept })
    : t("It could be won at the start.");
  return `${last} ${t("Which move lost it is not known.")}`;
}

/**
 * @param {JudgementAnswer} judgement
 * @param {string} winning the move that would have won, which is the only better one to be named
 * @returns {string} the blame, and the grounds for it
 */
export function whoseFault({ blame, hidden, rival, orders, moveWins, rivalWins }, winning) {
  if (blame === "unknown") return t("It is not known whether that was a mistake or bad luck.");
  const verdict = {
    mistake: t("A mistake."),
    "bad-luck": t("Bad luck."),
    "too-close": t("A close call."),
  }[blame];
  if (hidden < 2) return sentences(verdict, t("You could have known where every card was."));
  const move = rival === winning ? moveInASentence(winning) : t("the safest other move");
  return sentences(
    verdict,
    t("To judge it, we tried {times} other orders of the hidden cards.", { times: orders }),
    moveWins
      ? tn(
          "After your move, {count} of those games could be won.",
          "After your move, {count} of those games could be won.",
          moveWins,
        )
      : t("After your move, none of those games could be won."),
    rival &&
      (rivalWins
        ? tn("After {move}, {count} could.", "After {move}, {count} could.", rivalWins, { move })
        : t("After {move}, none could.", { move })),
  );
}
