// The table is one stop for Tab. The cursor is the card or empty place that stands for it.

import { cardsIn, isSpread } from "../model/rulebook/table.js";
import { find } from "../ui/dom.js";

/** How much further a pile seems for lying to one side of the way that an arrow points. */
const ASIDE = 3;

export class Cursor {
  /** @type {Aim} */
  aim = { pile: "stock", card: null };
  /** @type {HTMLElement | null} */
  #stop = null;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    /** @type {Element | null} */
    let focused = null;
    document.addEventListener("focusin", ({ target }) => {
      focused = /** @type {Element} */ (target);
      const aim = board.aimOf(target);
      if (aim) this.settle(aim);
    });
    // When the button that has the focus goes away with its notice or dialog, the table takes it.
    new MutationObserver(() => {
      const isLost = focused && !board.aimOf(focused) && focused.getClientRects().length === 0;
      if (isLost && board.scene.takesInput) this.moveTo(this.aim);
    }).observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["hidden", "open"],
    });
  }

  get hasFocus() {
    return this.board.aimOf(document.activeElement) !== null;
  }

  /**
   * Stand there, and leave the focus where it is.
   * @param {Aim} aim without a card, or with one that is not to be had, it is the pile's top
   * @returns {HTMLElement}
   */
  settle({ pile, card }) {
    const { board } = this;
    const { table } = board.scene;
    if (!board.layout.zones.has(pile)) return this.settle({ pile: "stock", card: null });
    const cards = pile === "stock" ? [] : cardsIn(table, pile);
    const at = card && isSpread(table, pile) && cards.includes(card) ? card : cards.at(-1);
    this.aim = { pile, card: at ?? null };
    if (this.#stop?.hasAttribute("tabindex")) this.#stop.tabIndex = -1;
    this.#stop = at ? board.view(at).element : find(".place", board.pileElement(pile));
    this.#stop.tabIndex = 0;
    return this.#stop;
  }

  /** @param {{ pile: Pile, card?: string | null }} aim */
  moveTo({ pile, card = null }) {
    if (card && this.board.view(card).place?.fold) this.board.reveal(card);
    this.settle({ pile, card }).focus({ preventScroll: true });
  }

  /**
   * Go one card up or down a spread pile, or else to the next pile that lies that way on the screen.
   * @param {Point} way
   * @param {boolean} byPiles
   */
  step(way, byPiles) {
    if (!this.hasFocus) return this.moveTo(this.aim);
    const { pile, card } = this.aim;
    const { scene, layout } = this.board;
    const cards = isSpread(scene.table, pile) && !byPiles ? cardsIn(scene.table, pile) : [];
    const next = way.y && card && cards[cards.indexOf(card) + way.y];
    if (next) return this.moveTo({ pile, card: next });

    const from = /** @type {Point} */ (layout.piles.get(pile));
    const [nearest] = [...layout.piles]
      .map(([pile, { x, y }]) => ({
        pile,
        ahead: (x - from.x) * way.x + (y - from.y) * way.y,
        aside: Math.abs((x - from.x) * way.y + (y - from.y) * way.x),
      }))
      .filter(({ pile, ahead }) => ahead > layout.size.width / 2 && layout.zones.has(pile))
      .sort((a, b) => a.ahead + ASIDE * a.aside - b.ahead - ASIDE * b.aside);
    if (nearest) this.moveTo(nearest);
  }
}
