// A game, told in a link or in a few words. `page` is the game's own address.

import { readRules, tryToRead, writeRules } from "../rulebook/notation.js";
import { t, tn } from "../words/language.js";
import { gameName } from "../words/rules.js";
import { dateLabel, dotted, gradeName, movesLabel, timeLabel } from "../words/words.js";
import { isUnaided, isWin } from "./game-record.js";
import { dailyStreak, isOnTime } from "./statistics.js";

/**
 * @param {string} page
 * @param {Pick<GameRecord, "deal" | "rules" | "basis" | "date">} game
 * @param {string[]} [moves] without them, a daily's link is by date, so that a friend's win counts
 */
export function linkTo(page, { deal, rules, basis, date }, moves = []) {
  if (date && moves.length === 0) return `${page}?daily=${date}`;
  const query = new URLSearchParams();
  // Written from their basis, a mix has the same name for the friend.
  const spelt = basis && tryToRead(() => writeRules(readRules(rules).rules, basis));
  if (rules !== "classic") query.set("rules", spelt || rules);
  // After the rules, so that a link that is cut short among them is no link to another game.
  query.set("deal", deal);
  if (moves.length > 0) query.set("moves", moves.join());
  return `${page}?${query}`.replaceAll("%2C", ",").replaceAll("%3D", "=");
}

/** @param {string} typed as people write it: "Deal 1,729", "#1729", or else a deal of cards */
export function dealIn(typed) {
  const digits = typed.trim().match(/^\p{L}*[\s#]*(\d[\d\s,.']*)$/u)?.[1];
  return digits?.replace(/[\s,.'](?=\d{3})/g, "") ?? typed.trim();
}

/** @param {{ grade: string | null, par: number | null }} game */
export const challengeLabel = ({ grade, par }) =>
  dotted(gradeName(grade), par !== null && t("Par {par}", { par }));

/** @param {GameRecord} game */
export function outcomeLabel(game) {
  if (!isWin(game)) return t("{home} of 52 cards", { home: game.home });
  if (game.given.length > 0) return t("Finished from a link");
  return isUnaided(game) ? t("Won with no help") : t("Won with help");
}

/** @param {GameRecord} game */
export function parLabel({ played, par }) {
  if (par === null) return null;
  if (played === par) return t("level with par ({par})", { par });
  const values = { gap: Math.abs(played - par), par };
  return played > par ? t("{gap} over par ({par})", values) : t("{gap} under par ({par})", values);
}

/** @param {number} count */
export const hintsLabel = (count) => tn("{count} hint", "{count} hints", count);

/** @param {number} count */
export const undosLabel = (count) => tn("{count} undo", "{count} undos", count);

/** @param {number} days */
export const streakLabel = (days) => tn("{count} day in a row", "{count} days in a row", days);

/** @param {GameRecord} game */
function title({ deal, date }) {
  if (date) return t("Canfield daily, {date}", { date: dateLabel(date) });
  return /^\d+$/.test(deal)
    ? t("Canfield deal {number}", { number: deal })
    : t("Canfield custom deal");
}

/**
 * A win, to be passed on as a challenge. It names no card and no move.
 * @param {string} page
 * @param {GameRecord} win
 * @param {GameRecord[]} games all the player's
 */
export function resultText(page, win, games) {
  const { rules, date, grade, hints, undos } = win;
  const tries = games.filter(
    (it) => it.deal === win.deal && it.begun && it.startedAt < win.startedAt,
  );
  const streak = (date && isOnTime(win) && dailyStreak(games).upTo.get(date)) || 0;
  return [
    dotted(title(win), gradeName(grade), rules !== "classic" && gameName(win)),
    dotted(
      t("{won} in {time}", { won: outcomeLabel(win), time: timeLabel(win.elapsed) }),
      hints > 0 && hintsLabel(hints),
      undos > 0 && undosLabel(undos),
      tries.length > 0 && t("try {number}", { number: tries.length + 1 }),
    ),
    dotted(movesLabel(win.played), parLabel(win)),
    streak > 1 && `★ ${streakLabel(streak)}`,
    t("Can you win it in fewer moves?"),
    `${linkTo(page, win)}&beat=${win.played}`,
  ]
    .filter(Boolean)
    .join("\n");
}
