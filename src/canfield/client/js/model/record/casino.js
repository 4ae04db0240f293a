// Casino scoring. No balance is stored: it is worked out from the record of games, so it cannot
// drift from them, and nothing is ever paid twice.

import { signed, t } from "../words/language.js";
import { counting } from "./game-record.js";

const STAKE = 52;
const PRIZE = 5;

/**
 * Why `game` may not be scored, if it may not: the player could know how to win its deal.
 * @param {GameRecord} game
 * @param {GameRecord[]} games
 */
export function whyUnscored(game, games) {
  const isKnown = games.some((it) => it.begun && it.deal === game.deal && it.id !== game.id);
  if (game.restarted || isKnown) return t("Only a first try scores");
  return ["new", "daily"].includes(game.origin) ? null : t("Only new deals score");
}

/** @param {GameRecord} game its stake is paid with the first move, and a win stays won */
const winnings = (game) => (game.scored && game.begun ? PRIZE * counting(game).home - STAKE : 0);

/**
 * @param {GameRecord} game
 * @param {GameRecord[]} games
 */
export function scoreWords(game, games) {
  if (game.scored && game.begun) return t("Score {points}", { points: signed(winnings(game)) });
  const next = game.begun
    ? t("Scoring starts next game")
    : t("This deal costs {points}", { points: STAKE });
  return whyUnscored(game, games) ?? next;
}

/**
 * @param {GameRecord[]} games
 * @param {number} since the moment at which the statistics were last reset
 */
export function balanceWords(games, since) {
  const sum = games.reduce((sum, game) => sum + (game.movedAt >= since ? winnings(game) : 0), 0);
  return t("Balance {points}", { points: signed(sum) });
}
