// Cards and moves are the text of their notation, such as `7H` and `7H-F`.

const RANKS = "A23456789TJQK";
export const SUITS = [..."CDHS"];
export const DECK = SUITS.flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const CARD_MOVES = DECK.flatMap((card) => [..."123456F"].map((place) => `${card}-${place}`));
export const MOVES = ["draw", "redeal", ...CARD_MOVES];

/** @param {string} card */
export const rankOf = (card) => card.charAt(0);

/** @param {string} card */
export const suitOf = (card) => card.charAt(1);

/** @param {string} card */
export const isRed = (card) => "DH".includes(suitOf(card));

/**
 * The ranks go round: the Ace follows the King.
 * @param {string} rank
 */
export const rankAbove = (rank, steps = 1) => RANKS.charAt((RANKS.indexOf(rank) + steps) % 13);

/**
 * @param {string} move
 * @returns {string | null} null for a draw or a redeal
 */
export const cardOf = (move) => (move.includes("-") ? move.slice(0, 2) : null);

/** @param {string} [words] cards or moves, as we write them */
export const split = (words) => (words ? words.split(" ") : []);

/**
 * The order of the cards. docs/notation.md has the shuffle, which is driven by SplitMix64.
 * @param {string} deal a number or a line, as we write them
 */
export function cardsOf(deal) {
  if (deal.includes(" ")) return split(deal);
  const wrapped = (/** @type {bigint} */ number) => BigInt.asUintN(64, number);
  const cards = [...DECK];
  let state = BigInt(deal);
  for (let last = cards.length - 1; last > 0; last -= 1) {
    state = wrapped(state + 0x9e3779b97f4a7c15n);
    let mixed = wrapped((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = wrapped((mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    const other = Number((mixed ^ (mixed >> 31n)) % BigInt(last + 1));
    cards[last] = cards.splice(other, 1, /** @type {string} */ (cards[last])).join();
  }
  return cards;
}
