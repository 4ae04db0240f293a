// Why a move was refused, in a player's words. No reason gives away where a hidden card lies.

import { t, tp } from "../words/language.js";
import { cardLabel, rankName } from "../words/words.js";
import { cardOf, isRed, rankAbove, rankOf, suitOf } from "./cards.js";
import { nextHome, obstacleTo, placeOf } from "./moves.js";
import { topOf } from "./table.js";

/** @import { Table } from "./table.js" */

/**
 * @param {Table} table
 * @param {string} move
 * @returns {string | null} a clause, or null if the move is legal
 */
export function refusalOf(table, move) {
  const moved = cardOf(move) ?? "";
  const values = { card: cardLabel(moved), column: Number(move.at(-1)) };
  switch (obstacleTo(table, move)) {
    case null:
      return null;
    case "won":
      return tp("refusal.won", "the game is won, so no move is left to make");
    case "no-turn":
      return aboutTheStock(table);
    case "no-such-column":
      return tp(
        "refusal.no-such-column",
        "there is no column {column}: these rules have {columns}",
        {
          ...values,
          columns: Number(table.rules.columns),
        },
      );
    case "no-taking-back":
      return tp(
        "refusal.no-taking-back",
        "the {card} is on a foundation, and these rules take no card back",
        values,
      );
    case "not-free":
      return tp(
        "refusal.not-free",
        "the {card} is not free: only the top of the reserve, the top of the waste and the cards in the columns can move",
        values,
      );
    case "already-there":
      return t("the {card} is there already", values);
    case "covered":
      return tp(
        "refusal.covered",
        "the {card} is covered, and a foundation takes one card at a time",
        values,
      );
    case "not-next":
      return aboutTheFoundation(table, moved);
    case "only-waste":
      return topOf(table, "reserve")
        ? tp(
            "refusal.only-waste-or-reserve",
            "column {column} is empty, and takes only the top card of the waste or the reserve",
            values,
          )
        : tp(
            "refusal.only-waste",
            "column {column} is empty, and takes only the top card of the waste",
            values,
          );
    case "part-of-column":
      return table.rules.move === "column"
        ? tp(
            "refusal.only-whole-column",
            "the {card} is part of a column, and only a whole column moves",
            values,
          )
        : tp(
            "refusal.only-whole-column-or-card",
            "the {card} is part of a column, and only a whole column moves, or its last card alone",
            values,
          );
    case "no-fit":
      return aboutBuilding(table, move);
  }
}

/** @param {Table} table */
function aboutTheStock(table) {
  if (topOf(table, "stock"))
    return tp(
      "refusal.stock-has-cards",
      "the stock still has cards: turn them all before a redeal",
    );
  if (!topOf(table, "waste"))
    return tp("refusal.nothing-to-turn", "the stock and the waste are both empty");
  return table.redeals === 0
    ? tp(
        "refusal.last-pass",
        "the stock is empty, and that was the last pass that these rules allow",
      )
    : tp("refusal.stock-empty", "the stock is empty: redeal to turn the waste over");
}

/**
 * @param {Table} table
 * @param {string} moved
 */
function aboutTheFoundation(table, moved) {
  const next = nextHome(table, suitOf(moved));
  const values = { card: cardLabel(moved), base_card: cardLabel(next), next_card: cardLabel(next) };
  return rankOf(next) === table.baseRank
    ? tp(
        "refusal.not-first",
        "the {card} must wait: its foundation starts with the {base_card}",
        values,
      )
    : tp(
        "refusal.not-next",
        "the {card} must wait: its foundation takes the {next_card} next",
        values,
      );
}

/**
 * @param {Table} table
 * @param {string} move
 */
function aboutBuilding(table, move) {
  const { rules, baseRank } = table;
  const wanted = rankAbove(rankOf(move));
  const values = {
    card: cardLabel(move),
    rank: rankName(wanted),
    needed_card: cardLabel(wanted + suitOf(move)),
    column: Number(move.at(-1)),
    last_card: cardLabel(topOf(table, placeOf(table, move)) ?? ""),
  };
  if (rules.wrap === "cut" && wanted === baseRank)
    return tp(
      "refusal.base-rank",
      "the {card} goes on no card: under these rules nothing is built on the base rank, {rank}",
      values,
    );
  if (rules.build === "suit")
    return tp(
      "refusal.needs-card",
      "the {card} needs the {needed_card}, and column {column} ends in the {last_card}",
      values,
    );
  if (rules.build === "any")
    return tp(
      "refusal.needs-rank",
      "the {card} needs any {rank}, and column {column} ends in the {last_card}",
      values,
    );
  return isRed(move)
    ? tp(
        "refusal.needs-black",
        "the {card} needs a black {rank}, and column {column} ends in the {last_card}",
        values,
      )
    : tp(
        "refusal.needs-red",
        "the {card} needs a red {rank}, and column {column} ends in the {last_card}",
        values,
      );
}
