// What the review says of the game on the table, and the moves that it marks.

import { canPlayFromHere } from "../actions/reviewing.js";
import { answerTo, judgementQuestion, standingOf } from "../questions.js";
import { split } from "../rulebook/cards.js";
import { tableOf } from "../rulebook/game.js";
import { isWon } from "../rulebook/table.js";
import { whereLost, whoseFault } from "../words/coach.js";
import { t } from "../words/language.js";
import { moveInASentence, sentence, sentences } from "../words/words.js";
import { button } from "./coach-notices.js";

/**
 * @import { Review } from "../actions/reviewing.js"
 * @import { State } from "../state.js"
 * @import { Source } from "./notices.js"
 */

/**
 * How many moves of the reviewed game kept the win, if it was lost.
 * @param {State} state
 * @param {Review} review
 */
export function turningPoint(state, { reviewed, winFrom }) {
  const standing = standingOf(state, reviewed);
  return standing?.verdict === "unwinnable" && winFrom === null ? standing.kept : null;
}

/**
 * The move that lost and one that would have won, while the table is just before them.
 * @param {State} state
 * @param {Review} review
 */
export function turningMoves(state, review) {
  const { reviewed, game } = review;
  const standing = standingOf(state, reviewed);
  if (game.played !== turningPoint(state, review) || !standing?.exact) return null;
  return { losing: reviewed.line[game.played] ?? "", winning: split(standing.win)[0] ?? "" };
}

/**
 * @param {State} state
 * @param {Review} review
 */
function words(state, review) {
  const { reviewed, winFrom } = review;
  const standing = standingOf(state, reviewed);
  if (winFrom === 0) return t("This is one way to win, from the start.");
  if (winFrom) return t("This is one way to win, from move {number}.", { number: winFrom });
  if (isWon(tableOf(reviewed)))
    return reviewed.wonAt ? t("You won this game.") : t("This game was won.");
  if (!standing) return state.failure || state.late ? "" : t("Looking through the game…");
  if (standing.verdict === "unknown")
    return t("We could not tell whether this game can still be won.");
  if (standing.verdict === "winnable") return t("No move has lost this game: it can still be won.");
  const { winning } = turningMoves(state, review) ?? {};
  const question = judgementQuestion(state, reviewed);
  const judgement = question && answerTo(state, question);
  return sentences(
    standing.kept === null && !standing.exact && t("The game is lost."),
    whereLost(standing, reviewed.line),
    winning && sentence(t("{move} would have won", { move: moveInASentence(winning) })),
    winning && judgement && whoseFault(judgement, winning),
  );
}

/** @type {Source} */
export function findings(state) {
  const { mode } = state;
  if (mode.kind !== "review") return null;
  const { reviewed, game, winFrom } = mode;
  const kept = turningPoint(state, mode);
  const isHopeless = kept === null && standingOf(state, reviewed)?.verdict === "unwinnable";
  // A loss that was rewound is no longer in the line.
  const line = `${reviewed.line.join(" ")} `;
  const earlier = reviewed.losses?.filter((loss) => loss && !line.startsWith(`${loss} `)).at(-1);
  const buttons = [
    kept === game.played && canPlayFromHere(state) && button(t("Play from here"), "play-from-here"),
    kept !== null && kept !== game.played && button(t("Losing move"), "seek", { to: kept }),
    winFrom === null && !isHopeless && button(t("Show me"), "show-win"),
    winFrom !== null && button(t("My moves"), "show-own-moves", { to: winFrom }),
    winFrom === null && earlier && button(t("Earlier mistake"), "review", { moves: earlier }),
  ];
  return {
    name: "review",
    text: words(state, mode),
    buttons: buttons.flatMap((each) => each || []),
  };
}
