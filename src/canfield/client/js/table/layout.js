// A pure function from a table and the room for it to the place of every card, in pixels.

import { cardsIn, isColumn, isFoundation, isSpread } from "../model/rulebook/table.js";
import { arrange } from "./arrangement.js";
import { foldsOf } from "./folding.js";

/**
 * @import { Measures } from "./arrangement.js"
 *
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { width: number, height: number }} Box
 *
 * @typedef {ReturnType<Board["measureRoom"]>} Room
 *
 * @typedef {object} CardPlace
 * @property {string} card
 * @property {Pile} pile
 * @property {number} x
 * @property {number} y
 * @property {Point} origin the corner of its pile
 * @property {number} below how many cards lie under it
 * @property {number} covering how many lie on it
 * @property {number | null} strip how much of its height shows, if it is covered in a spread pile
 * @property {import("./folding.js").Fold | null} fold the one that it is in, whose first card draws it
 * @property {boolean} liftable
 * @property {boolean} faceUp
 * @property {boolean} buried under another card, with no more than an edge showing
 * @property {boolean} deep so far under others that no move can bare its picture
 *
 * @typedef {Point & Partial<CardPlace>} Offset of a card from the corner of its pile
 *
 * @typedef {ReturnType<typeof layOut>} Layout
 */

const DEEP = 3;
/** In card widths: how far a short column opens out, to make each card a target for a finger. */
const WIDEST_STRIP = 0.46;

/**
 * @param {Table} table
 * @param {Room} room
 * @param {string | null} [revealed] a card that no fold may hide
 */
export function layOut(table, room, revealed = null) {
  const { size, shade, fan, boxes, foot, floor } = arrange(table, room);
  const felt = { x: 0, y: 0, width: room.width, height: room.height - room.covered };
  const end = Math.max(foot, Math.min(felt.height, floor));
  const layout = {
    size,
    shade, // Behind the stock, the waste and the reserve.
    felt, // All that the coach leaves.
    foot, // Below this, the coach may take what it needs.
    piles: /** @type {Map<Pile, Point>} */ (new Map()),
    zones: /** @type {Map<Pile, Box>} */ (new Map()), // Each pile's felt. A spent reserve has none.
    cards: /** @type {Map<string, CardPlace>} */ (new Map()), // Pile by pile, from the bottom up.
  };

  for (const [pile, box] of boxes) {
    const cards = cardsIn(table, pile);
    const inset = (isColumn(pile) || isFoundation(pile) ? size.gap : size.lane - size.width) / 2;
    const origin = { x: Math.round(box.x + inset), y: Math.round(box.y) };
    const spread = isSpread(table, pile) || (pile === "reserve" && room.showsAll);
    const showing = spread ? cards.length : pile === "waste" ? Math.max(1, table.fanned) : 1;
    const firstShown = cards.length - showing;
    // Each card of a stack lies a little higher than the last, so that it shows its size.
    const dealt = pile === "stock" ? 34 : pile === "reserve" ? 13 : Infinity;
    const offsets = isColumn(pile)
      ? inColumn(cards.length, size, end - origin.y, cards.indexOf(revealed ?? ""))
      : cards.map((_, index) => {
          const steps = Math.max(0, index - firstShown);
          if (pile === "waste") return { x: steps * fan.x, y: steps * fan.y };
          if (!spread) return { x: 0, y: -Math.min(1, index / dealt) * 0.06 * size.width };
          // An open reserve is read like a page, and its cards stay where they are as it shrinks.
          const { abreast, corner } = size;
          const strip = index < cards.length - 1 ? corner.y : null;
          return {
            x: (index % abreast) * corner.x,
            y: Math.floor(index / abreast) * corner.y,
            strip,
          };
        });
    cards.forEach((card, index) => {
      const { x, y, ...more } = /** @type {Offset} */ (offsets[index]);
      const covering = cards.length - 1 - index;
      layout.cards.set(card, {
        card,
        pile,
        x: Math.round(origin.x + x),
        y: Math.round(origin.y + y),
        origin,
        below: index,
        covering,
        strip: null,
        fold: null,
        liftable: spread || !covering,
        faceUp: pile !== "stock" && !(pile === "reserve" && index < firstShown),
        buried: index < firstShown,
        deep: index < firstShown - DEEP,
        ...more,
      });
    });
    layout.piles.set(pile, origin);
    if (isColumn(pile)) layout.zones.set(pile, { ...box, height: felt.height - box.y });
    else if (pile !== "reserve" || cards.length > 0) layout.zones.set(pile, box);
  }
  return layout;
}

/**
 * @param {number} count
 * @param {Measures} size
 * @param {number} room from the head of the column down
 * @param {number} revealed
 */
function inColumn(count, { width, height, corner, gap }, room, revealed) {
  const length = room - height - gap;
  const share = Math.min(WIDEST_STRIP * width, length / Math.max(1, count - 1));
  const step = Math.max(corner.y, Math.floor(share));
  const band = Math.floor(1.5 * corner.y);
  const folds = foldsOf(count, { length, strip: corner.y, fold: band }, revealed);
  let y = 0;
  return Array.from({ length: count }, (_, index) => {
    const fold = folds.find(({ first, count }) => index >= first && index < first + count) ?? null;
    const strip = !fold ? step : index === fold.first ? band : 0;
    y += strip;
    return { x: 0, y: y - strip, fold, strip: index < count - 1 ? strip : null };
  });
}
