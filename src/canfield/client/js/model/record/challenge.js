// A friend's challenge. It is only a number of moves in a deal's link, so it shows no way to win.

import { t, tn } from "../words/language.js";

/** Four cards at most begin on the foundations, and each of the rest takes a move. */
const FEWEST_MOVES = 48;

/**
 * The moves to beat. Anything that no win could have taken is ignored.
 * @param {URLSearchParams} query
 */
export function toBeatIn(query) {
  const beat = query.get("beat") ?? "";
  const isPossible = /^\d{1,4}$/.test(beat) && Number(beat) >= FEWEST_MOVES;
  return isPossible && !query.get("moves") ? Number(beat) : undefined;
}

/** @param {number} toBeat */
export const challengeWords = (toBeat) =>
  t("A friend won this deal in {moves} moves. Can you win it in fewer?", { moves: toBeat });

/**
 * @param {number} played
 * @param {number} toBeat
 */
export function outcomeWords(played, toBeat) {
  const [gap, theirs] = [Math.abs(played - toBeat), { moves: toBeat }];
  if (played === toBeat) return t("A tie: your friend also took {moves} moves.", theirs);
  return played < toBeat
    ? tn(
        "You beat your friend’s {moves} moves by {count} move!",
        "You beat your friend’s {moves} moves by {count} moves!",
        gap,
        theirs,
      )
    : tn(
        "Your friend took {moves} moves, which is {count} move fewer.",
        "Your friend took {moves} moves, which is {count} moves fewer.",
        gap,
        theirs,
      );
}
