// When each card sets off, so that the eye can follow one thing at a time.

import { takesCards } from "./aiming.js";

const DRAW_GAP_MS = 45;
const REFILL_WAIT_MS = 140;
const DEAL_GAP_MS = 22;
// The layers in which cards fly, above those that lie still.
const LOW_LAYER = 10;
const HIGH_LAYER = 100;

/**
 * The flights from one layout to the next.
 * @param {Layout} before
 * @param {Layout} after
 * @param {(card: string) => Point} pointOf where a card is now
 */
export function flightsBetween(before, after, pointOf) {
  const places = [...after.cards.values()];
  const sourceOf = (/** @type {CardPlace} */ place) => before.cards.get(place.card)?.pile;
  const drawn = places.filter((place) => sourceOf(place) === "stock" && place.pile === "waste");
  const leftColumns = places.filter((place) => sourceOf(place) !== place.pile).map(sourceOf);

  return new Map(
    places.map((place, index) => {
      const source = sourceOf(place);
      const isRefill = source === "reserve" && leftColumns.includes(place.pile);
      const turn = drawn.length <= 3 ? Math.max(0, drawn.indexOf(place)) : 0;
      const delay = isRefill ? REFILL_WAIT_MS : turn * DRAW_GAP_MS;
      // A card that only shifts within its pile stays under those that lie on it.
      const layer = source === place.pile ? 0 : (isRefill ? LOW_LAYER : HIGH_LAYER) + index;
      return [place.card, { from: pointOf(place.card), delay, layer }];
    }),
  );
}

/**
 * The flights of a deal, from the stock: the reserve, the base card, and then the columns.
 * @param {Layout} layout
 */
export function flightsOfADeal(layout) {
  const from = /** @type {Point} */ (layout.piles.get("stock"));
  const dealt = [...layout.cards.values()].filter((place) => place.pile !== "stock");
  let delay = 0;
  return new Map(
    dealt.map((place, index) => {
      delay += DEAL_GAP_MS * (takesCards(place.pile) ? 3 : 1);
      return [place.card, { from, delay, layer: HIGH_LAYER + index }];
    }),
  );
}
