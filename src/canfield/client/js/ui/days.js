// One day of the daily challenge, as the calendar and the summary of a win both draw it.

import { isWin } from "../model/record/game-record.js";
import { isOnTime } from "../model/record/statistics.js";
import { t } from "../model/words/language.js";
import { dateLabel, dotted } from "../model/words/words.js";
import { element } from "./dom.js";

const MARKS = { won: "★", "won late": "✓", begun: "•" };

/**
 * @param {"label" | "li"} tag
 * @param {string} date
 * @param {string} text
 * @param {GameRecord[]} games
 * @returns the day, and its `name` for a screen reader
 */
export function dayCell(tag, date, text, games) {
  const tries = games.filter((game) => game.date === date && game.begun);
  const won = tries.some(isOnTime) ? "won" : tries.some(isWin) && "won late";
  const state = won || (tries.length > 0 && "begun");
  const face = element("span", "", text, element("small", "", state ? MARKS[state] : ""));
  face.ariaHidden = "true";
  const cell = element(tag, "day", face);
  if (state) cell.dataset.state = state;
  const words = state && { won: t("won"), "won late": t("won late"), begun: t("begun") }[state];
  return { cell, name: dotted(dateLabel(date, { dateStyle: "full" }), words) };
}
