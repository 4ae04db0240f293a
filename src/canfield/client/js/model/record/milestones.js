// What a player has achieved, and what to try next. Nothing here is stored: it is all worked out
// from the record, so past games count, and so do imported ones.

import { facts } from "../facts.js";
import { t } from "../words/language.js";
import { GRADES, isOwnWin, isUnaided } from "./game-record.js";
import { counts, dailyStreak, tally } from "./statistics.js";

/** With help, it takes this many wins of a grade before the next is suggested. */
const WINS_TO_MOVE_UP = 3;

/** @param {unknown[]} things */
const distinct = (things) => new Set(things).size;

/**
 * A day counts whenever it was won, so any month's medal can still be earned.
 * @param {GameRecord[]} games
 * @param {string} date any day of the month
 */
export function monthMedal(games, date) {
  const dates = games.filter(isOwnWin).map((game) => game.date);
  const won = distinct(dates.filter((each) => each?.startsWith(date.slice(0, 8))));
  const days = new Date(Date.UTC(+date.slice(0, 4), +date.slice(5, 7), 0)).getUTCDate();
  /** @type {{ medal: "bronze" | "silver" | "gold", needed: number }[]} */
  const medals = [
    { medal: "bronze", needed: 10 },
    { medal: "silver", needed: 20 },
    { medal: "gold", needed: days },
  ];
  const medal = medals.filter(({ needed }) => won >= needed).at(-1)?.medal;
  return { won, days, medal, next: medals.find(({ needed }) => won < needed) };
}

/**
 * Always the same ones, in the same order.
 * @param {GameRecord[]} games the latest first
 */
export function milestones(games) {
  const wins = games.filter(isOwnWin);
  const unaided = wins.filter(isUnaided);
  const named = wins.map(({ rules }) => rules).filter((rules) => !rules.includes(","));
  const expert = unaided.filter(({ grade }) => grade === "expert");
  /** @type {[string, number, number][]} */
  const all = [
    [t("Win a game with no help"), unaided.length, 1],
    [t("Win an Expert deal with no help"), expert.length, 1],
    [t("Win 10 games in a row"), tally(games.filter(counts)).longest, 10],
    [t("Win the daily challenge 7 days in a row"), dailyStreak(games).best, 7],
    [t("Win 5 different games of the family"), distinct(named), 5],
    [t("Win 100 different deals"), distinct(wins.map(({ deal }) => deal)), 100],
  ];
  return all.map(([label, count, needed]) => ({
    label,
    count,
    needed,
    isReached: count >= needed,
  }));
}

/**
 * What `win` added to the games before it.
 * @param {GameRecord} win
 * @param {GameRecord[]} games
 */
export function earnedBy(win, games) {
  const before = games.filter(({ id, movedAt }) => id !== win.id && movedAt <= win.movedAt);
  const after = [win, ...before];
  const had = milestones(before);
  const [old, medal] = [before, after].map((it) => win.date && monthMedal(it, win.date).medal);
  return {
    reached: milestones(after).filter(({ isReached }, at) => isReached && !had[at]?.isReached),
    medal: (medal !== old && medal) || null,
  };
}

/**
 * The natural thing to try after `win`, besides more of the same.
 * @param {GameRecord} win
 * @param {GameRecord[]} games
 * @param {string} date today's
 * @returns {Grade | "calendar" | "daily" | "choose-game"} a harder grade, or else a command
 */
export function nextAfter(win, games, date) {
  const wins = games.filter(isOwnWin);
  const isDailyWon = wins.some((game) => game.date === date);
  if (win.date) return isDailyWon ? "calendar" : "daily";
  const winsAt = (/** @type {unknown} */ grade) =>
    wins.filter((game) => game.rules === win.rules && game.grade === grade).length;
  const harder = win.grade && facts.grades[win.rules]?.[GRADES.indexOf(win.grade) + 1];
  const isReady = isUnaided(win) || winsAt(win.grade) >= WINS_TO_MOVE_UP;
  if (harder && isReady && winsAt(harder) === 0) return harder;
  return isDailyWon ? "choose-game" : "daily";
}
