// What the coach has found, in words that claim no more than was proved.

import { sourceOf } from "../rulebook/table.js";
import { isTranslated, t, tp } from "./language.js";
import { pileName } from "./piles.js";
import { cardLabel, moveInASentence, sentence, sentences } from "./words.js";

/** @import { CodedPhrase, JudgementAnswer, Said, StandingAnswer } from "../answers.js" */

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

/** @type {(table: Table, move: string) => string} */
export const nudgeWords = (table, move) =>
  t("There is a good move. Look here: {pile}.", { pile: pileName(sourceOf(table, move)) });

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

/** @param {JudgementAnswer} judgement the blame, and the grounds for it */
export function whoseFault({ blame, hidden }) {
  if (blame === "unknown") return t("It is not known whether that was a mistake or bad luck.");
  const verdict = {
    mistake: t("A mistake."),
    "bad-luck": t("Bad luck."),
    "too-close": t("A close call."),
  }[blame];
  if (hidden < 2) return sentences(verdict, t("You could have known where every card was."));
  const grounds = {
    mistake: t("The cards you had seen pointed to another move."),
    "bad-luck": t("The cards you had seen gave no warning, so the graph does not show it."),
    "too-close": t("By the cards you had seen, another move may have been better."),
  }[blame];
  return sentences(verdict, grounds);
}

/** @param {Omit<Said, "cards">} clause the engine's, in the page's language. coach/phrases.py makes it. */
export const remark = ({ words, phrase }) => translated(phrase) || words;

/**
 * @param {CodedPhrase} phrase
 * @returns {string} nothing if the catalogue lacks any part, as it may that of a newer server
 */
function translated({ code, values }) {
  if (!isTranslated(code)) return "";
  const words = Object.entries(values).map(([name, value]) => {
    if (typeof value === "object") return [name, translated(value)];
    return [name, name.endsWith("card") ? cardLabel(String(value)) : value];
  });
  return words.some(([, value]) => value === "") ? "" : tp(code, code, Object.fromEntries(words));
}
