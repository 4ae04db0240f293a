// What the review says of the game on the table, and the moves that it marks.

import { canPlayFromHere } from "../actions/reviewing.js";
import { judgementOf, standingOf } from "../questions.js";
import { split } from "../rulebook/cards.js";
import { tableOf } from "../rulebook/game.js";
import { isWon } from "../rulebook/table.js";
import { gameById } from "../state.js";
import { whereLost, whoseFault } from "../words/coach.js";
import { t } from "../words/language.js";
import { remark } from "../words/phrases.js";
import { moveInASentence, sentence, sentences } from "../words/words.js";
import { button } from "./coach-notices.js";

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
 * Why the game was lost. Unseen cards are named only while they all lie face up.
 * @param {State} state
 * @param {Review} review
 */
export const causeOf = (state, { reviewed, showsAll }) =>
  standingOf(state, reviewed)?.[showsAll ? "whyFaceUp" : "why"];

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
  if (standing.kept === null && standing.why) return "";
  const { winning } = turningMoves(state, review) ?? {};
  const judgement = judgementOf(state, reviewed)?.answer;
  return sentences(
    standing.kept === null && !standing.exact && t("The game is lost."),
    whereLost(standing, reviewed.line),
    winning && t("Better: {move}.", { move: moveInASentence(winning) }),
    winning && judgement && whoseFault(judgement),
  );
}

/**
 * A loss that was rewound is no longer in the game's line. This button goes back through each of
 * those, and from the first to the game itself.
 * @param {State} state
 * @param {Review} review
 */
function toOtherLine(state, { reviewed }) {
  const { line, losses = [] } = gameById(state, reviewed.id) ?? state.game;
  const rewound = losses.filter((loss) => loss && !`${line.join(" ")} `.startsWith(`${loss} `));
  const at = rewound.indexOf(reviewed.line.join(" "));
  if (at === 0) return button(t("My moves"), "review");
  const moves = rewound.at(Math.max(at, 0) - 1);
  return moves ? button(t("Earlier mistake"), "review", { moves }) : null;
}

/** @type {Source} */
export function findings(state) {
  const { mode } = state;
  if (mode.kind !== "review") return null;
  const { reviewed, game, winFrom } = mode;
  const kept = turningPoint(state, mode);
  // Elsewhere in the game it would speak of cards that lie otherwise.
  const cause = (kept ?? game.played) === game.played && causeOf(state, mode);
  const isLost = standingOf(state, reviewed)?.verdict === "unwinnable";
  const buttons =
    winFrom === null
      ? [
          kept !== null && button(t("Better line"), "show-win"),
          !isLost && button(t("Show me"), "show-win"),
          kept === game.played &&
            canPlayFromHere(state) &&
            button(t("Play from here"), "play-from-here"),
          kept !== null && kept !== game.played && button(t("Losing move"), "seek", { to: kept }),
          toOtherLine(state, mode),
        ]
      : [button(t("My moves"), "show-own-moves", { to: winFrom })];
  return {
    name: "review",
    title: cause ? sentence(remark(cause)) : "",
    text: words(state, mode),
    buttons: buttons.flatMap((each) => each || []),
  };
}
