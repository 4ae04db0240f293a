// Why a move was refused, in a player's words. No reason gives away where a hidden card lies.

import { filled, t } from "../words/language.js";
import { cardLabel, rankName } from "../words/words.js";
import { isRed, rankAbove, rankOf, suitOf } from "./cards.js";
import { nextHome, obstacleTo, placeOf } from "./moves.js";
import { topOf } from "./table.js";

/**
 * @param {Table} table
 * @param {string} move
 * @returns {string | null} a clause, or null if the move is legal
 */
export function refusalOf(table, move) {
  const obstacle = obstacleTo(table, move);
  if (!obstacle) return null;
  if (obstacle === "won") return t("the game is won, so no move is left to make");
  if (obstacle === "no-turn") return aboutTheStock(table);
  const [next, wanted] = [nextHome(table, suitOf(move)), rankAbove(rankOf(move))];
  const words = {
    "no-such-column": t("there is no column {column}: these rules have {columns}"),
    "no-taking-back": t("the {card} is on a foundation, and these rules take no card back"),
    "not-free": t(
      "the {card} is not free: only the top of the reserve, the top of the waste and the cards in the columns can move",
    ),
    "already-there": t("the {card} is there already"),
    covered: t("the {card} is covered, and a foundation takes one card at a time"),
    "not-next":
      rankOf(next) === table.baseRank
        ? t("the {card} must wait: its foundation starts with the {next_card}")
        : t("the {card} must wait: its foundation takes the {next_card} next"),
    "only-waste": topOf(table, "reserve")
      ? t("column {column} is empty, and takes only the top card of the waste or the reserve")
      : t("column {column} is empty, and takes only the top card of the waste"),
    "part-of-column":
      table.rules.move === "column"
        ? t("the {card} is part of a column, and only a whole column moves")
        : t(
            "the {card} is part of a column, and only a whole column moves, or its last card alone",
          ),
    "no-fit": aboutBuilding(table, move, wanted),
  }[obstacle];
  return filled(words, {
    card: cardLabel(move),
    column: move.slice(-1),
    columns: table.rules.columns ?? "",
    next_card: cardLabel(next),
    rank: rankName(wanted),
    needed_card: cardLabel(wanted + suitOf(move)),
    last_card: cardLabel(topOf(table, placeOf(table, move)) ?? ""),
  });
}

/** @param {Table} table */
function aboutTheStock(table) {
  if (topOf(table, "stock")) return t("the stock still has cards: turn them all before a redeal");
  if (!topOf(table, "waste")) return t("the stock and the waste are both empty");
  return table.redeals === 0
    ? t("the stock is empty, and that was the last pass that these rules allow")
    : t("the stock is empty: redeal to turn the waste over");
}

/** @type {(table: Table, card: string, wantedRank: string) => string} */
function aboutBuilding({ rules, baseRank }, card, wantedRank) {
  if (rules.wrap === "cut" && wantedRank === baseRank)
    return t(
      "the {card} goes on no card: under these rules nothing is built on the base rank, {rank}",
    );
  if (rules.build === "suit")
    return t("the {card} needs the {needed_card}, and column {column} ends in the {last_card}");
  if (rules.build === "any")
    return t("the {card} needs any {rank}, and column {column} ends in the {last_card}");
  return isRed(card)
    ? t("the {card} needs a black {rank}, and column {column} ends in the {last_card}")
    : t("the {card} needs a red {rank}, and column {column} ends in the {last_card}");
}
