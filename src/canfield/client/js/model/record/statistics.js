// What games add up to. Each list is of what counts of them, the latest first.

import { addDays, dateAt, daysBetween, today } from "./days.js";
import { firstWinFirst, isOwn, isUnaided, isWin } from "./game-record.js";

/** @typedef {{ date: string, zone: number }} Day */

/** Moving the clock this far forward, as at the date line, can skip a whole date. */
const LEAP_MINUTES = 12 * 60;
/** Two places on Earth can be this many dates apart. */
const MOST_DAYS_AHEAD = 2;

/** @param {GameRecord} game the player's own, and not of a deal that they had won already */
export const counts = (game) => isOwn(game) && !game.isRepeat;

/**
 * The games of the statistics. The one on the table is no loss yet.
 * @param {GameRecord[]} games
 * @param {string} onTable
 * @param {number} since the moment at which the statistics were last reset
 */
export const countedGames = (games, onTable, since = 0) =>
  games.filter(
    (game) => counts(game) && game.movedAt >= since && (isWin(game) || game.id !== onTable),
  );

/**
 * The records among `wins`, which are Infinity if there are none.
 * @param {GameRecord[]} wins
 */
export function bests(wins) {
  const least = (/** @type {"elapsed" | "played"} */ field) =>
    wins.reduce((best, win) => Math.min(best, win[field]), Infinity);
  return { wins: wins.length, elapsed: least("elapsed"), played: least("played") };
}

/** @param {GameRecord[]} games */
export function tally(games) {
  let [streak, longest] = [0, 0];
  for (const game of [...games].reverse()) {
    streak = isWin(game) ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  const wins = games.filter(isWin);
  const unaided = bests(wins.filter(isUnaided));
  const helped = bests(wins.filter((win) => !isUnaided(win)));
  return { played: games.length, won: wins.length, streak, longest, unaided, helped };
}

/**
 * Whether it is a daily, won on its day or the next by the player's calendar of the time.
 * @param {GameRecord} game
 */
export const isOnTime = ({ date, wonAt, zone }) =>
  date !== null && wonAt !== null && daysBetween(date, dateAt(wonAt, zone)) <= 1;

/**
 * A day's result is its first win. No replay changes it.
 * @param {GameRecord[]} tries
 */
export const dayResult = (tries) => tries.filter(isWin).sort(firstWinFirst)[0];

/**
 * @param {Day} last
 * @param {Day} next
 */
const follows = (last, next) =>
  daysBetween(last.date, next.date) <= (next.zone - last.zone >= LEAP_MINUTES ? 2 : 1);

/**
 * The streak of daily challenges, by the rule in docs/record.md.
 * @param {GameRecord[]} games
 * @param {{ now: number, zone: number }} [time] only `current` and `savable` depend on it
 */
export function dailyStreak(games, time = { now: 0, zone: 0 }) {
  const now = { date: today(time), zone: time.zone };
  const wins = /** @type {Day[]} */ (games.filter(isOnTime)).reverse();
  wins.sort((a, b) => Number(a.date > b.date) - Number(a.date < b.date));
  /** @type {Map<string, number>} the days in a row that end on each date */
  const upTo = new Map();
  let [run, best, current] = [0, 0, 0];
  for (const [index, win] of wins.entries()) {
    const last = wins[index - 1];
    if (last?.date !== win.date) run = last && follows(last, win) ? run + 1 : 1;
    upTo.set(win.date, run);
    best = Math.max(best, run);
    if (daysBetween(now.date, win.date) <= MOST_DAYS_AHEAD) current = follows(win, now) ? run : 0;
  }
  const beforeYesterday = upTo.get(addDays(now.date, -2)) ?? 0;
  const isBroken = !upTo.has(addDays(now.date, -1)) && current <= Number(upTo.has(now.date));
  // `savable` is the run that a win of yesterday's challenge would still keep going.
  return { current, best, upTo, savable: isBroken ? beforeYesterday : 0 };
}
