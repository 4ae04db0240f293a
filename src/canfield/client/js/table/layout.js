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
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height
 * @property {number} rem the browser's text size
 * @property {number} name the width of the longest name of a pile, in ems
 * @property {boolean} isUpright whether the coach is on the lower felt, and not beside the table
 * @property {number} covered how much of the lower felt the coach now takes
 * @property {boolean} mirrored
 * @property {boolean} largePrint
 * @property {boolean} showsAll
 *
 * @typedef {object} CardPlace
 * @property {string} card
 * @property {Pile} pile
 * @property {number} x
 * @property {number} y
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
 * @typedef {object} Layout
 * @property {Measures} size
 * @property {Box} shade behind the stock, the waste and the reserve
 * @property {Box} felt all that the coach leaves
 * @property {number} foot below this, the coach may take what it needs
 * @property {Map<Pile, Point>} piles
 * @property {Map<Pile, Box>} zones the felt that belongs to each pile, but for a spent reserve
 * @property {Map<string, CardPlace>} cards pile by pile, from the bottom to the top
 */

const DEEP = 3;
/** In card widths: how far a short column opens out, to make each card a target for a finger. */
const WIDEST_STRIP = 0.46;

/**
 * @param {Table} table
 * @param {Room} room
 * @param {string | null} [revealed] a card that no fold may hide
 * @returns {Layout}
 */
export function layOut(table, room, revealed = null) {
  const { size, shade, fan, boxes, foot, floor } = arrange(table, room);
  const felt = { x: 0, y: 0, width: room.width, height: room.height - room.covered };
  const end = Math.max(foot, Math.min(felt.height, floor));
  /** @type {Layout} */
  const layout = { size, shade, felt, foot, piles: new Map(), zones: new Map(), cards: new Map() };

  for (const [pile, box] of boxes) {
    const cards = cardsIn(table, pile);
    const inset = (isColumn(pile) || isFoundation(pile) ? size.gap : size.lane - size.width) / 2;
    const origin = { x: Math.round(box.x + inset), y: Math.round(box.y) };
    const spread = isSpread(table, pile) || (pile === "reserve" && room.showsAll);
    const showing = spread ? cards.length : pile === "waste" ? Math.max(1, table.fanned) : 1;
    const firstShown = cards.length - showing;
    const offsets = isColumn(pile)
      ? inColumn(cards.length, size, end - origin.y, cards.indexOf(revealed ?? ""))
      : cards.map((_, index) => {
          if (pile === "waste") return inFan(Math.max(0, index - firstShown), fan);
          return spread ? inRows(index, cards.length, size) : inStack(index, pile, size);
        });
    cards.forEach((card, index) => {
      const { x, y, ...more } = /** @type {Offset} */ (offsets[index]);
      const covering = cards.length - 1 - index;
      layout.cards.set(card, {
        card,
        pile,
        x: Math.round(origin.x + x),
        y: Math.round(origin.y + y),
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
 * @returns {Offset[]}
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

/**
 * An open reserve is read like a page, and its cards stay where they are as it shrinks.
 * @param {number} index
 * @param {number} count
 * @param {Measures} size
 * @returns {Offset}
 */
const inRows = (index, count, { abreast, corner }) => ({
  x: (index % abreast) * corner.x,
  y: Math.floor(index / abreast) * corner.y,
  strip: index < count - 1 ? corner.y : null,
});

/** @type {(steps: number, fan: Point) => Offset} */
const inFan = (steps, fan) => ({ x: steps * fan.x, y: steps * fan.y });

/**
 * Each card lies a little higher than the last, so that a stack shows its size.
 * @param {number} index
 * @param {Pile} pile
 * @param {Measures} size
 * @returns {Offset}
 */
function inStack(index, pile, { width }) {
  const dealt = pile === "stock" ? 34 : pile === "reserve" ? 13 : Infinity;
  return { x: 0, y: -Math.min(1, index / dealt) * 0.06 * width };
}
