// Where the piles stand, and how large a card can be. There are three shapes:
//
//     across                    down                     rail
//     stock waste░░ F F F F     stock   waste F F F F    reserve F F F F
//     reserve       C C C C     reserve   ░   C C C C    waste   C C C C
//                                                        stock
//
// On an upright screen they are turned round, so that the stock is by the right thumb.
// Lengths are in pixels, from the top left of the table.

import { columnsOf, FOUNDATIONS, isSpread } from "../model/rulebook/table.js";

/**
 * @typedef {ReturnType<typeof measure>} Measures
 * @typedef {ReturnType<typeof across>} Plan
 */

const CARD_HEIGHT = 1.4;
const WIDEST_CARD = 220;
/** The corner that shows a card's rank and suit in each deck, in card widths. */
const INDEX = { usual: { x: 0.62, y: 0.28 }, large: { x: 0.92, y: 0.44 } };
/** It leaves 16 in sight, under the edge of the next card. */
const LEAST_STRIP = 17;
/** A table is narrower than this only under zoom, which makes each pixel larger. */
const ZOOMED_IN = 220;
/** Cards shrink until a column of 13 needs no fold, but no further than is comfortable. */
const HEIGHT_FOR_13 = 6.95;
const COMFORTABLE_CARD = 64;
const MOST_ABREAST = 7;
/** A plainer table is worth cards that are this much of the largest. */
const NEARLY = 0.95;
/** In ems: what a caption needs besides its pile's name, and for the passes on one line. */
const CAPTION = { margin: 0.3, count: 2, passes: 9 };
/**
 * What the coach is left on an upright screen, in rems. Columns always leave a short notice its
 * room, so as not to jump, and fold for a taller one. The other piles never move, so they leave
 * room for the tallest, or on a crowded table for a usual one. A review has its graph there too,
 * and with all the cards face up, the stock.
 */
const COACH = { short: 7.75, usual: 10, tallest: 14.5, review: 18, allCards: 21 };

/** @param {Room} room */
const floorOf = (room) => room.height - (room.isUpright ? COACH.short * room.rem : 0);

/**
 * The sizes of things, with cards of this `width`.
 * @param {number} width
 * @param {number} abreast how many cards of an open reserve lie in a row
 * @param {boolean} isTight whether a count goes under its pile's name, and not beside it
 * @param {Table} table
 * @param {Room} room
 */
function measure(width, abreast, isTight, table, room) {
  const height = Math.round(width * CARD_HEIGHT);
  const index = room.largePrint ? INDEX.large : INDEX.usual;
  const corner = {
    x: Math.ceil(index.x * width),
    y: Math.max(room.width < ZOOMED_IN ? 0 : LEAST_STRIP, Math.ceil(index.y * width)),
  };
  const gap = Math.round(width * (room.isUpright ? 0.07 : 0.11));
  const text = Math.max((13 / 16) * room.rem, 0.125 * width);
  const lane = Math.max(
    width + gap,
    (room.name + (isTight ? CAPTION.margin : CAPTION.count)) * text,
  );
  const line = 1.2 * text;
  const caption = line * (isTight ? 2 : 1) + gap + 8;
  const passes = table.redeals === Infinity ? 0 : line * (lane < CAPTION.passes * text ? 2 : 1);
  const rows = Math.ceil(openCards(table, room) / abreast);
  const reserve = {
    width: lane + (abreast - 1) * corner.x,
    height: height + (rows - 1) * corner.y + caption,
  };
  const stock = { width: lane, height: height + caption + passes };
  const fanned = Number(table.rules.draw) - 1;
  const row = Math.max(4, columnsOf(table).length) * (width + gap);
  const parts = { lane, reserve, stock, caption, row };
  return { width, height, corner, gap, text, abreast, isTight, fanned, ...parts };
}

/**
 * How many of the reserve's cards need room to show.
 * @param {Table} table
 * @param {Room} room
 */
const openCards = (table, room) =>
  room.showsAll || isSpread(table, "reserve") ? Math.max(1, Number(table.rules.reserve)) : 1;

/**
 * Each shape gives the boxes of the three piles, and where the rows begin.
 * @param {Measures} size
 */
function across({ width, height, corner, gap, lane, reserve, stock, caption, fanned, row }) {
  const waste = { x: lane, y: 0, width: lane + fanned * corner.x, height: height + caption };
  // A fifth and a sixth column stand under the waste.
  const end = Math.max(lane + waste.width + 4 * (width + gap), reserve.width + row) + 2 * gap;
  return {
    stock: { x: 0, y: 0, ...stock },
    waste,
    reserve: { x: 0, y: stock.height, ...reserve },
    rows: { x: end - row, y: waste.height },
    fan: { x: corner.x, y: 0 },
  };
}

/** @type {(size: Measures) => Plan} */
function down({ height, corner, gap, text, lane, reserve, stock, caption, fanned }) {
  return {
    stock: { x: 0, y: 0, ...stock },
    waste: { x: reserve.width, y: 0, width: lane, height: height + fanned * corner.y + caption },
    reserve: { x: 0, y: stock.height, ...reserve },
    rows: { x: reserve.width + lane + gap, y: height + 1.2 * text + gap + 4 },
    fan: { x: 0, y: corner.y },
  };
}

/** @type {(size: Measures) => Plan} */
function rail(size) {
  const { waste, rows, fan } = down(size);
  const x = (size.reserve.width - size.lane) / 2;
  return {
    reserve: { x: 0, y: 0, ...size.reserve },
    waste: { ...waste, x, y: size.reserve.height },
    stock: { x, y: size.reserve.height + waste.height, ...size.stock },
    rows: { ...rows, x: size.reserve.width + size.gap },
    fan,
  };
}

/**
 * The largest cards that a shape has room for.
 * @param {(size: Measures) => Plan} shape
 * @param {number} abreast
 * @param {Table} table
 * @param {Room} room
 */
function fit(shape, abreast, table, room) {
  const widest = Math.min(WIDEST_CARD, Math.max(COMFORTABLE_CARD, floorOf(room) / HEIGHT_FOR_13));
  const isCrowded = openCards(table, room) > 1 || columnsOf(table).length > 4;
  const rems = isCrowded ? COACH.usual : room.takesInput ? COACH.tallest : COACH.review;
  const wanted = room.showsAll ? COACH.allCards : rems;
  const share = room.showsAll ? 0.5 : 0.44;
  const forCoach = room.isUpright ? Math.min(wanted * room.rem, share * room.height) : 0;
  for (let width = Math.floor(widest); ; width -= 1) {
    const size = measure(width, abreast, shape === down, table, room);
    const plan = shape(size);
    const top = size.gap + 6;
    // Folded as far as it can be, a column shows two cards and two folds above its last card.
    const column = plan.rows.y + 5 * size.corner.y + size.height + size.gap;
    const piles = [plan.stock, plan.waste, plan.reserve].map(({ y, height }) => y + height);
    const needs = { x: plan.rows.x + size.row, y: top + Math.max(column, ...piles) };
    const fits = needs.x + size.gap <= room.width && needs.y + forCoach <= room.height;
    if (fits || width <= 1) return { size, plan, needs, top };
  }
}

/**
 * The first of `fits` whose cards are nearly the largest, or at least `enough`.
 * @param {ReturnType<typeof fit>[]} fits
 */
function plainest(fits, enough = Infinity) {
  const least = Math.min(enough, NEARLY * Math.max(...fits.map(({ size }) => size.width)));
  return /** @type {ReturnType<typeof fit>} */ (fits.find(({ size }) => size.width >= least));
}

/**
 * @param {Table} table
 * @param {Room} room
 */
export function arrange(table, room) {
  const counts = [...Array(Math.min(MOST_ABREAST, openCards(table, room))).keys()];
  const fits = [room.isUpright ? rail : across, down].map((shape) =>
    plainest(counts.map((count) => fit(shape, count + 1, table, room))),
  );
  const { size, plan, needs, top } = plainest(fits, 0.8 * COMFORTABLE_CARD);
  const pitch = size.width + size.gap;
  const margin = (room.width - needs.x) / 2;

  /** A mirror moves whole boxes. Within each, things keep their order. @param {Box} box */
  const placed = ({ x, y, width, height }) => {
    const left = room.mirrored === room.isUpright ? margin + x : room.width - margin - x - width;
    return { x: left, y: top + y, width, height };
  };
  /** @type {(piles: Pile[], x: number, y: number) => [Pile, Box][]} */
  const inRow = (piles, x, y) => {
    const row = placed({ x, y, width: piles.length * pitch, height: size.height });
    return piles.map((pile, index) => [pile, { ...row, x: row.x + index * pitch, width: pitch }]);
  };
  const columns = columnsOf(table);
  /** @type {[Pile, Box][]} */
  const boxes = [
    ["stock", placed(plan.stock)],
    ["waste", placed(plan.waste)],
    ["reserve", placed(plan.reserve)],
    ...inRow(FOUNDATIONS, needs.x - 4 * pitch, 0),
    ...inRow(columns, plan.rows.x + (size.row - columns.length * pitch) / 2, plan.rows.y),
  ];
  const shade = placed({ x: -margin, y: 0, width: margin + plan.rows.x - size.gap / 2, height: 0 });
  if (!room.isUpright) shade.width = 0;
  return { size, shade, fan: plan.fan, boxes: new Map(boxes), foot: needs.y, floor: floorOf(room) };
}
