// What the review says of the game on the table, and the moves that it marks.

import { canPlayFromHere } from "../actions/reviewing.js";
import { graphOf, judgementOf, standingOf } from "../questions.js";
import { cardOf, split } from "../rulebook/cards.js";
import { tableOf } from "../rulebook/game.js";
import { isWon } from "../rulebook/table.js";
import { gameById } from "../state.js";
import { remark, whereLost, whoseFault } from "../words/coach.js";
import { t } from "../words/language.js";
import { cardLabel, moveInASentence, sentence, sentences } from "../words/words.js";
import { button } from "./coach-notices.js";

/**
 * What is known of the game under review, if there is one. If it was lost, `kept` is how many moves
 * kept the win. While the table is just before the move that lost, `turning` has that move and one
 * that would have won. The `cause` names unseen cards only while they all lie face up.
 * @param {State} state
 */
export function findingsOf(state) {
  if (state.mode.kind !== "review") return {};
  const { reviewed, game, winFrom, showsAll } = state.mode;
  const standing = standingOf(state, reviewed);
  const kept = standing?.verdict === "unwinnable" && winFrom === null ? standing.kept : null;
  const moves = { losing: reviewed.line[game.played], winning: split(standing?.win)[0] };
  const turning = game.played === kept && standing?.exact ? moves : undefined;
  const isNear = kept !== null && (game.played === kept || game.played === kept + 1);
  return { standing, kept, isNear, turning, cause: standing?.[showsAll ? "whyFaceUp" : "why"] };
}

/**
 * @param {State} state
 * @param {Review} review
 */
function words(state, { reviewed, game, winFrom, pointAt }) {
  const { standing, turning } = findingsOf(state);
  if (game.played === pointAt)
    return t("The {card} has now been played. Press Play for the rest of the win.", {
      card: cardLabel(cardOf(game.line[pointAt - 1] ?? "") ?? ""),
    });
  if (winFrom === 0) return t("This is one way to win, from the start.");
  if (winFrom) return t("This is one way to win, from move {number}.", { number: winFrom });
  if (isWon(tableOf(reviewed)))
    return reviewed.wonAt ? t("You won this game.") : t("This game was won.");
  if (!standing) return state.failure || state.late ? "" : t("Looking through the game…");
  if (standing.verdict === "unknown")
    return t("We could not tell whether this game can still be won.");
  if (standing.verdict === "winnable") return t("No move has lost this game: it can still be won.");
  if (standing.kept === null && standing.why) return "";
  const judgement = judgementOf(state, reviewed)?.answer;
  return sentences(
    standing.kept === null && !standing.exact && t("The game is lost."),
    whereLost(standing, reviewed.line),
    turning && judgement && whoseFault(judgement),
    turning?.winning && t("Better: {move}.", { move: moveInASentence(turning.winning) }),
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
  const { standing, kept = null, isNear, cause } = findingsOf(state);
  const isThere = kept === game.played;
  const buttons =
    winFrom === null
      ? [
          kept !== null && button(t("Better line"), "show-win"),
          standing?.verdict !== "unwinnable" && button(t("Show a win"), "show-win"),
          isThere && canPlayFromHere(state) && button(t("Play from here"), "play-from-here"),
          kept !== null && !isThere && button(t("Losing move"), "seek", { to: kept }),
          toOtherLine(state, mode),
        ]
      : [button(t("My moves"), "show-own-moves")];
  const offered = buttons.flatMap((each) => each || []);
  const notice = { name: "review", text: words(state, mode), buttons: offered };
  const titled = (/** @type {typeof cause | null} */ why) => ({
    ...notice,
    title: why ? sentence(remark(why)) : "",
  });
  if (winFrom !== null) return notice;
  // Elsewhere in the game the cause would speak of cards that lie otherwise.
  if ((isNear || kept === null) && cause) return titled(cause);
  const mark = graphOf(state, reviewed).points.find(
    (it) => it.mistake && it.played === game.played,
  );
  if (!mark) return notice;
  const isTooLate = kept !== null && game.played > kept + 1;
  const text = isTooLate ? t("The game was lost already, but you could not know that.") : "";
  // The better line is that of the losing move, and would seem to be this one's.
  return { ...titled(mark.why), text, buttons: kept === null || isNear ? offered : [] };
}
