// The game in words: what each move changed, and the whole table on request.

import { cardOf } from "../model/rulebook/cards.js";
import { tableOf } from "../model/rulebook/game.js";
import {
  cardsAtHome,
  cardsIn,
  columnsOf,
  FOUNDATIONS,
  isColumn,
  isSpread,
  pileOf,
} from "../model/rulebook/table.js";
import { shownGame } from "../model/state.js";
import { stepBetween } from "../model/view/scene.js";
import { shownName } from "../model/view/status.js";
import { listed, t, tn } from "../model/words/language.js";
import { pileName, runName, stockName } from "../model/words/piles.js";
import { gameName } from "../model/words/rules.js";
import { cardName, movesLabel, rankName, sentence } from "../model/words/words.js";
import { announce } from "../ui/announcer.js";

/** Moves that follow one another faster than this are told together. */
const BREATH_MS = 150;
const MOST_TOLD = 6;

/** @param {(string | false)[]} parts */
const told = (parts) => parts.flatMap((part) => (part ? sentence(part) : [])).join(" ");

/**
 * The cards whose faces show: a column from first to last, and any other pile from its top.
 * @param {Table} table
 * @param {Pile} pile
 * @param {number} [most] cards to name, but in a column
 */
function describe(table, pile, most = 3) {
  const cards = cardsIn(table, pile).map(cardName);
  if (pile === "stock") return stockName(table);
  if (isColumn(pile) || !cards.length) return holding(pileName(pile), cards.join(", "));
  const showing = pile === "waste" ? table.fanned : isSpread(table, pile) ? cards.length : 1;
  const under = cards.slice(-Math.min(most, Math.max(1, showing)), -1).reverse();
  const parts = [
    cards.at(-1),
    // Translators: follows the name of a pile's top card. {cards} lie under it.
    under.length > 0 && t("over {cards}", { cards: listed(under) }),
    pile === "reserve" && tn("{count} left", "{count} left", cards.length),
  ];
  return holding(pileName(pile), parts.filter(Boolean).join(", "));
}

/**
 * @param {string} pile
 * @param {string} cards
 */
const holding = (pile, cards) => t("{pile}: {cards}", { pile, cards: cards || t("empty") });

/** @param {Table} table */
const progress = (table) => t("{home} of 52 at home", { home: cardsAtHome(table).length });

/** @param {Table} table */
function readTable(table) {
  const tops = FOUNDATIONS.flatMap((pile) => cardsIn(table, pile).slice(-1)).map(cardName);
  return told([
    `${t("base rank {rank}", { rank: rankName(table.baseRank) })}, ${progress(table)}`,
    holding(t("Foundations"), listed(tops)),
    .../** @type {Pile[]} */ (["reserve", ...columnsOf(table), "waste", "stock"]).map((pile) =>
      describe(table, pile, Infinity),
    ),
  ]);
}

/**
 * @param {string} move
 * @param {Table} before
 * @param {Table} after
 */
function tellMove(move, before, after) {
  const card = cardOf(move);
  const left = cardsIn(after, "stock").length;
  if (move === "redeal") return told([t("redealt"), stockName(after)]);
  if (!card) return told([describe(after, "waste"), left === 0 && stockName(after)]);

  const [source, target] = [pileOf(before, card), pileOf(after, card)];
  const bared = cardsIn(after, source).at(-1);
  const refill = bared && pileOf(before, bared) !== source;
  const end = bared && isColumn(source) && { pile: pileName(source), card: cardName(bared) };
  return told([
    FOUNDATIONS.includes(target)
      ? `${t("{card} to its foundation", { card: cardName(card) })}, ${progress(after)}`
      : t("{card} to {pile}", { card: runName(before, card), pile: pileName(target) }),
    end
      ? refill
        ? t("{pile} refills with {card}", end)
        : t("{pile} ends in {card}", end)
      : describe(after, source),
    Boolean(refill) && describe(after, pileOf(before, /** @type {string} */ (bared))),
  ]);
}

/** @param {string[]} moves */
function undone(moves) {
  const card = cardOf(moves[0] ?? "");
  if (moves.length > 1) return tn("undid {count} move", "undid {count} moves", moves.length);
  if (card) return t("undid the move of {card}", { card: cardName(card) });
  return moves[0] === "draw" ? t("undid the draw") : t("undid the redeal");
}

/**
 * Moves that were undone, by the piles that they changed.
 * @param {string[]} moves
 * @param {Table} before
 * @param {Table} after
 */
function tellUndo(moves, before, after) {
  const piles = /** @type {Pile[]} */ ([...columnsOf(after), "reserve", "waste"]);
  return told([
    undone(moves),
    ...piles.map(
      (pile) => describe(after, pile) !== describe(before, pile) && describe(after, pile),
    ),
    progress(after) !== progress(before) && progress(after),
  ]);
}

/** @param {App} app */
export function mount(app) {
  /** @type {string[]} */
  let untold = [];
  let timer = 0;

  function speak() {
    const summary = told([movesLabel(untold.length), progress(tableOf(shownGame(app.state)))]);
    if (untold.length > 0)
      announce(untold.length > MOST_TOLD ? `${summary} ${untold.at(-1)}` : untold.join(" "));
    untold = [];
  }

  app.watch((state, before, { type }) => {
    const [game, was] = [shownGame(state), shownGame(before)];
    const [table, step] = [tableOf(game), stepBetween(before, state)];
    if (type === "read-table") announce(readTable(table));
    if (state.mode.kind === "review" || step?.moves.length === 0) return;
    if (!step) {
      untold = [];
      const name = told([game.rules !== "classic" && gameName(game), shownName(state)]);
      return announce(`${name} ${readTable(table)}`);
    }
    const { moves, isBack } = step;
    const tableAt = (/** @type {number} */ count) =>
      tableOf({ ...game, played: was.played + count });
    const tell = (/** @type {string} */ move, /** @type {number} */ at) =>
      told([
        type === "redo" && at === 0 && t("redone"),
        tellMove(move, tableAt(at), tableAt(at + 1)),
      ]);
    untold.push(...(isBack ? [tellUndo(moves, tableOf(was), table)] : moves.map(tell)));
    clearTimeout(timer);
    timer = setTimeout(speak, BREATH_MS);
  });
}
