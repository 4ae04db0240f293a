import { isRed } from "../model/rulebook/cards.js";
import { placeName } from "../model/words/piles.js";
import { cardLabel } from "../model/words/words.js";
import {
  deckPicture,
  element,
  paced,
  setAttribute,
  showInPicture,
  wantsMotion,
} from "../ui/dom.js";

/** @typedef {{ from: Point, delay: number, layer: number }} Flight */

const NOWHERE = { x: 0, y: 0 };
const FLIGHT_MS = 280;
const EASING = "cubic-bezier(0.25, 0.75, 0.3, 1)";

/**
 * One card on the screen. While it lies face down, nothing in the page says which it is.
 * It has one picture, which is always the right one, so what shows never waits on an animation.
 */
export class CardView {
  #picture = element("div", "face", deckPicture(null));
  element = element("div", "card", this.#picture);
  /** @type {Animation | null} */
  #flight = null;
  /** @type {CardPlace | null} */
  place = null;
  /** @type {Point | null} where the player holds it */
  held = null;

  /** Where it is in this very frame. */
  get point() {
    const { origin = NOWHERE } = this.place ?? {};
    if (this.#flight?.playState !== "running") return this.held ?? this.place ?? origin;
    const { translate } = getComputedStyle(this.element);
    const [x = 0, y = 0] = translate.split(" ").map(Number.parseFloat);
    return { x: origin.x + x, y: origin.y + y };
  }

  /**
   * @param {CardPlace} place
   * @param {Flight} [flight]
   */
  lay(place, flight) {
    const { card, faceUp, buried, fold, strip } = place;
    const turnsUp = faceUp && !this.place?.faceUp;
    const { pile, x, y } = this.place ?? {};
    const stays = pile === place.pile && x === place.x && y === place.y && !this.held;
    this.place = place;
    if (!stays || !flight) this.hold(null);

    const shows = faceUp && !buried;
    const isButton = shows && place.liftable;
    setAttribute(this.element, "data-card", shows ? card : null);
    setAttribute(this.element, "role", isButton ? "button" : shows ? "img" : null);
    setAttribute(this.element, "aria-label", shows ? placeName(place) : null);
    setAttribute(this.element, "tabindex", isButton ? String(this.element.tabIndex) : null);
    setAttribute(this.element, "data-fold", fold?.first === place.below ? `+${fold.count}` : null);
    // Assistive tools press the middle of a box, so the box is only the part that shows.
    this.element.style.height = strip === null ? "" : `${strip}px`;
    this.element.classList.toggle("folded", fold !== null);
    this.element.classList.toggle("buried", buried);
    // The deck is a file of its own. Until it has come, a card shows its index as text.
    setAttribute(this.#picture, "data-index", shows ? cardLabel(card) : null);
    this.#picture.classList.toggle("red", shows && isRed(card));
    // A picture is hundreds of strokes, so only those that can come into sight are drawn.
    const isSeen = !fold && (!place.deep || place.pile === "reserve");
    showInPicture(this.#picture, isSeen ? `card-${faceUp ? card : "back"}` : null);

    if (!flight || !wantsMotion()) return;
    const { from, delay, layer } = flight;
    /** @type {KeyframeAnimationOptions} */
    const timing = { delay: paced(delay), duration: paced(FLIGHT_MS), easing: EASING };
    timing.fill = "backwards";
    if (turnsUp) this.element.animate({ scale: ["0.5 1", "1 1"] }, timing);
    if (stays || (from.x === place.x && from.y === place.y)) return;
    const translate = [this.#offsetOf(from), this.#offsetOf(place)];
    // A card that is dealt or drawn waits its turn under the stock.
    const zIndex = [turnsUp ? -1 : layer, layer];
    this.#flight = this.element.animate({ translate, zIndex }, timing);
  }

  /** @param {Point | null} point where the player holds it, or null to let it lie in its place */
  hold(point) {
    this.#flight?.cancel();
    this.held = point;
    this.element.classList.toggle("held", point !== null);
    this.element.style.translate = this.#offsetOf(point ?? this.place ?? NOWHERE);
  }

  /** Say no. */
  shake() {
    const sways = ["0", "-6%", "5%", "-3%", "0"].map((sway) => `translateX(${sway})`);
    if (wantsMotion()) this.element.animate({ transform: sways }, 300);
  }

  /** @param {Point} point */
  #offsetOf({ x, y }) {
    const { origin = NOWHERE } = this.place ?? {};
    return `${x - origin.x}px ${y - origin.y}px`;
  }
}
