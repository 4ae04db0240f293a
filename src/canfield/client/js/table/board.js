// Drawing: it puts a scene's cards on the screen, and knows nothing of input.

import { cardsIn, pilesOf, topOf } from "../model/rulebook/table.js";
import { find } from "../ui/dom.js";
import { CardView } from "./card-view.js";
import { flightsBetween, flightsOfADeal } from "./flights.js";
import { layOut } from "./layout.js";
import { createPile, drawPile, longestName } from "./pile-view.js";

/** @typedef {{ cards?: string[], piles?: Pile[] }} Marked */

const HELD_LAYER = 200;

export class Board {
  element = find("#table");
  /** @type {string | null} the card that no fold may hide */
  revealed = null;
  /** @type {Map<Pile, HTMLElement>} */
  #piles = new Map();
  /** @type {Map<string, CardView>} */
  #views = new Map();
  #longestName = longestName();

  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.room = this.measureRoom();
    this.layout = layOut(scene.table, this.room);
  }

  measureRoom() {
    const { width, height, left, right, bottom } = this.element.getBoundingClientRect();
    const coach = find("#coach").getBoundingClientRect();
    const isUpright = coach.left < right - 1 && coach.right > left + 1;
    const { settings, showsAll, takesInput } = this.scene;
    return {
      width,
      height,
      rem: Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
      name: this.#longestName, // The width of the longest name of a pile, in ems.
      isUpright, // Whether the coach is on the lower felt, and not beside the table.
      covered: isUpright ? Math.max(0, bottom - coach.top) : 0, // How much of that felt it takes.
      mirrored: settings.leftHanded,
      largePrint: settings.largePrint,
      showsAll,
      takesInput,
    };
  }

  /** @param {Scene["motion"]} motion */
  draw(motion) {
    const before = this.layout;
    const layout = layOut(this.scene.table, this.room, this.revealed);
    const isMove = motion === "move" && before.size.width === layout.size.width;
    let flights = isMove ? flightsBetween(before, layout, (card) => this.view(card).point) : null;
    if (motion === "deal") {
      flights = flightsOfADeal(layout);
      for (const view of this.#views.values()) view.place = null;
    }
    this.layout = layout;
    this.#drawPiles();
    for (const place of layout.cards.values())
      this.view(place.card).lay(place, flights?.get(place.card));
  }

  /**
   * Open the fold that `card` is in, if any, and keep it in sight until the table changes.
   * @param {string} card
   */
  reveal(card) {
    this.revealed = card;
    this.draw("move");
  }

  /** @param {string} card */
  view(card) {
    const view = this.#views.get(card) ?? new CardView();
    this.#views.set(card, view);
    return view;
  }

  /** @param {Pile} pile */
  pileElement(pile) {
    const element = this.#piles.get(pile) ?? find("#piles").appendChild(createPile(pile));
    this.#piles.set(pile, element);
    return element;
  }

  /**
   * The pile that an element is in, and the card that it is.
   * @param {EventTarget | null} target
   */
  aimOf(target) {
    if (!(target instanceof Element)) return null;
    const pile = [...this.#piles].find(([, element]) => element.contains(target))?.[0];
    const card = target.closest("[data-card]")?.getAttribute("data-card") ?? null;
    return pile ? { pile, card } : null;
  }

  /**
   * Give the class `name` to these cards and to the tops of these piles, and to nothing else.
   * @param {string} name
   * @param {Marked} [what]
   */
  mark(name, { cards = [], piles = [] } = {}) {
    const tops = piles.map((pile) => {
      const top = topOf(this.scene.table, pile);
      return top ? this.view(top).element : this.#piles.get(pile);
    });
    const wanted = [...cards.map((card) => this.view(card).element), ...tops];
    for (const each of [...this.element.querySelectorAll(`.${name}`), ...wanted]) {
      each?.classList.toggle(name, wanted.includes(/** @type {HTMLElement} */ (each)));
    }
  }

  /**
   * Hold a run of cards, spread as it lay, with its first at `corner`.
   * @param {string[]} cards
   * @param {Point} corner
   */
  hold(cards, corner) {
    const views = cards.map((card) => this.view(card));
    const top = views[0]?.place?.y ?? 0;
    for (const view of views) view.hold({ x: corner.x, y: corner.y + (view.place?.y ?? 0) - top });
  }

  /** Send back the cards that the player still holds. */
  putBack() {
    for (const place of this.layout.cards.values()) {
      const view = this.view(place.card);
      if (view.held)
        view.lay(place, { from: view.held, delay: 0, layer: HELD_LAYER + place.below });
    }
  }

  #drawPiles() {
    const { table } = this.scene;
    const { size, shade, foot } = this.layout;
    const lengths = {
      "--card-width": size.width,
      "--card-height": size.height,
      "--caption-size": size.text,
      "--lane": size.lane,
      "--shade-left": shade.x,
      "--shade-width": shade.width,
      "--coach-room": this.room.height - foot,
    };
    this.element.classList.toggle("tight", size.isTight);
    const { style } = find(".game");
    for (const [name, length] of Object.entries(lengths)) style.setProperty(name, `${length}px`);

    for (const pile of pilesOf(table)) {
      const element = this.pileElement(pile);
      drawPile(element, pile, table, this.layout);
      // Only cards that are out of place are touched, for the others would lose their focus.
      const holder = find(".cards", element);
      cardsIn(table, pile).forEach((card, index) => {
        const [child, there] = [this.view(card).element, holder.children[index] ?? null];
        if (there !== child) holder.insertBefore(child, there);
      });
    }
    for (const [pile, element] of this.#piles) {
      if (table.piles[pile]) continue;
      element.remove();
      this.#piles.delete(pile);
    }
  }
}
