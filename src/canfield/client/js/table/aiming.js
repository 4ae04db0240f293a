// What a finger or a dropped card is aimed at. It goes by where cards belong, so that a card in
// flight is never in the way.

import { isColumn, isFoundation } from "../model/rulebook/table.js";

/** @typedef {{ pile: Pile, card: string | null }} Aim */

// In card widths.
const FINGER_SLACK = 0.12;
/** How far from a legal place the middle of a card may be dropped, on bare felt. */
const NEAR_MISS = 0.9;
/** How much nearer a legal place counts than a neighbour that would refuse the card. */
const BENEFIT_OF_DOUBT = 0.25;

/** @param {Pile} pile */
export const takesCards = (pile) => isColumn(pile) || isFoundation(pile);

/**
 * The pile at `point`, and the card there if its face shows.
 * @param {Layout} layout
 * @param {Point} point
 */
export function aimAt({ cards, zones, size }, point) {
  const { width, height } = size;
  const showing = [...cards.values()].filter((it) => it.strip !== 0 && !it.buried).reverse();
  for (const slack of [0, FINGER_SLACK * width]) {
    const hit = showing.find(({ x, y }) => distance(point, { x, y, width, height }) <= slack);
    if (hit) return { pile: hit.pile, card: hit.faceUp ? hit.card : null };
  }
  const pile = pileAt(zones, point);
  return pile ? { pile, card: null } : null;
}

/**
 * The pile that a card from `source` was dropped on, legal or not, or null if it was put back.
 * @param {Layout} layout
 * @param {{ middle: Point, finger: Point }} drop the middle is the card's
 * @param {Pile} source
 * @param {Pile[]} legal
 */
export function landing({ zones, felt, size }, { middle, finger }, source, legal) {
  if (distance(finger, felt) > 0) return null;
  const under = pileAt(zones, middle) ?? pileAt(zones, finger);
  if (under === source) return null;
  if (under && !takesCards(under)) return under;

  const [nearest] = [...zones]
    .map(([pile, zone]) => {
      // Any foundation stands for the right one.
      const place = legal.find((it) => it === pile || [it, pile].every(isFoundation));
      return { place, away: distance(middle, zone) / size.width - (place ? BENEFIT_OF_DOUBT : 0) };
    })
    .sort((a, b) => a.away - b.away);
  const isNear = nearest && nearest.away + BENEFIT_OF_DOUBT <= NEAR_MISS;
  return (isNear && nearest.place) || under || null;
}

/** @type {(zones: Layout["zones"], point: Point) => Pile | undefined} */
const pileAt = (zones, point) => [...zones].find(([, zone]) => distance(point, zone) === 0)?.[0];

/**
 * @param {Point} point
 * @param {Box} box
 */
function distance({ x, y }, box) {
  return Math.hypot(
    Math.max(box.x - x, 0, x - box.x - box.width),
    Math.max(box.y - y, 0, y - box.y - box.height),
  );
}
