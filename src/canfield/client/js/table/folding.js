// A column that is too long for the table folds its middle away. It is one run, so its two ends
// tell what lies between them.

/**
 * @typedef {object} Fold
 * @property {number} first the first card in it, counted from the head of the column
 * @property {number} count
 * @property {number} next the card to reveal, so as to show the nearest part of this fold
 */

/**
 * The folds that fit a column into `length`: none, one, or one on each side of the revealed card.
 * @param {number} count of cards
 * @param {{ length: number, strip: number, fold: number }} sizes `length` is above the last card
 * @param {number} revealed a card that must show, or -1
 * @returns {Fold[]}
 */
export function foldsOf(count, { length, strip, fold }, revealed) {
  // However little room there is, the first card, the last and the revealed one can show.
  const showing = (/** @type {number} */ folds) =>
    1 + Math.floor(Math.max(length - folds * fold, (4 - folds) * strip) / strip);
  if (count <= showing(0)) return [];
  const ends = Math.max(1, Math.floor(showing(2) / 5));
  const between = showing(2) - 2 * ends;
  const half = Math.floor((between - 1) / 2);
  /** @type {(first: number, end: number, isAbove: boolean) => Fold[]} above what shows, or below */
  function folded(first, end, isAbove) {
    const next = isAbove ? Math.max(first, end - between + half) : Math.min(end - 1, first + half);
    return end > first ? [{ first, count: end - first, next }] : [];
  }

  const run = showing(1) - ends;
  if (revealed < ends || revealed >= count - run) return folded(ends, count - run, true);
  if (revealed < run) return folded(run, count - ends, false);
  const top = revealed - half;
  return [...folded(ends, top, true), ...folded(top + between, count - ends, false)];
}
