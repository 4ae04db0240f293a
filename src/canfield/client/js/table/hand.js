// What the player does with the cards, by any means: a tap, or a move in two steps.

import { cardOf } from "../model/rulebook/cards.js";
import { placeOf } from "../model/rulebook/moves.js";
import { cardsIn, isColumn, pileOf, runFrom } from "../model/rulebook/table.js";
import { listed, t } from "../model/words/language.js";
import { pileName, runName } from "../model/words/piles.js";
import { cardName } from "../model/words/words.js";
import { announce } from "../ui/announcer.js";
import { takesCards } from "./aiming.js";

export class Hand {
  /**
   * The card in hand. With `anyOfPile`, another card of its pile may go in its stead.
   * @type {{ card: string, pile: Pile, anyOfPile: boolean } | null}
   */
  picked = null;

  /**
   * @param {Board} board
   * @param {import("./table.js").Report} report
   */
  constructor(board, report) {
    this.board = board;
    this.report = report;
  }

  /**
   * The cards that come up with `card`, or none if a hand cannot get hold of it.
   * @param {string} card
   */
  liftedWith(card) {
    const { table } = this.board.scene;
    const run = runFrom(table, card);
    return run.length === 1 || isColumn(pileOf(table, card)) ? run : [];
  }

  /** @param {string} card */
  placesFor(card) {
    const { table, legal } = this.board.scene;
    return legal.filter((move) => cardOf(move) === card).map((move) => placeOf(table, move));
  }

  /**
   * The card that the hint would move, if `card` is one of those that it lights.
   * @param {string | null} card
   */
  hintedWith(card) {
    const { table, hinted } = this.board.scene;
    const first = cardOf(hinted ?? "");
    return first && card && runFrom(table, first).includes(card) ? first : null;
  }

  /** @param {string} card */
  tap(card) {
    this.forget();
    this.report({ type: "tap", card: this.hintedWith(card) ?? card });
  }

  /**
   * What a tap does, or anything that stands for one: a move in one step, or either of the two.
   * @param {Aim} aim
   * @param {boolean} inTwoSteps
   */
  activate({ pile, card }, inTwoSteps) {
    if (pile === "stock") this.report({ type: "turn" });
    else if (this.picked && this.picked.pile !== pile && takesCards(pile)) this.putOn(pile);
    else if (!card || card === this.picked?.card) this.putDown();
    else if (this.picked || inTwoSteps) this.pick(card);
    else this.tap(card);
  }

  /** @param {string} card */
  pick(card, anyOfPile = false) {
    const cards = this.liftedWith(card);
    // A tap on such a card says why it cannot move.
    if (cards.length === 0) return this.tap(card);
    const { table } = this.board.scene;
    this.forget();
    this.picked = { card, pile: pileOf(table, card), anyOfPile };
    const others = this.#alternatives().filter((each) => this.placesFor(each).length > 0);
    this.board.view(card).element.setAttribute("aria-pressed", "true");
    this.board.mark("picked", { cards });
    this.board.mark("legal-place", {
      piles: [card, ...others].flatMap((it) => this.placesFor(it)),
    });

    const whereTo = (/** @type {string} */ each) =>
      listed(this.placesFor(each).map(pileName), "disjunction");
    const sentences = [
      t("Picked up {card}.", { card: runName(table, card) }),
      whereTo(card) ? t("It can go to {piles}.", { piles: whereTo(card) }) : t("It has no move."),
      ...others.map((each) =>
        t("{card} can go to {piles}.", { card: cardName(each), piles: whereTo(each) }),
      ),
    ];
    announce(sentences.join(" "));
  }

  /** @param {Pile} pile a column, or any foundation */
  putOn(pile) {
    if (!this.picked) return;
    const { card } = this.picked;
    const others = isColumn(pile) ? this.#alternatives() : [];
    const fitting = [card, ...others].find((each) => this.placesFor(each).includes(pile));
    this.forget();
    this.report({ type: "put", card: fitting ?? card, pile });
  }

  putDown() {
    if (this.picked) announce(t("Put down {card}.", { card: cardName(this.picked.card) }));
    this.forget();
  }

  forget() {
    if (!this.picked) return;
    this.board.view(this.picked.card).element.removeAttribute("aria-pressed");
    this.board.mark("picked");
    this.board.mark("legal-place");
    this.picked = null;
  }

  #alternatives() {
    if (!this.picked?.anyOfPile) return [];
    const { card, pile } = this.picked;
    return cardsIn(this.board.scene.table, pile).filter((each) => each !== card);
  }
}
