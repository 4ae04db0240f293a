// The calendar of daily challenges.

import { dailyOf } from "../model/catalogue.js";
import { addDays, today } from "../model/record/days.js";
import { isWin } from "../model/record/game-record.js";
import { monthMedal } from "../model/record/milestones.js";
import { challengeLabel, outcomeLabel } from "../model/record/sharing.js";
import { dailyStreak, dayResult } from "../model/record/statistics.js";
import { allGames } from "../model/state.js";
import { t, tn } from "../model/words/language.js";
import {
  dateLabel,
  dayLabel,
  dotted,
  movesLabel,
  sentences,
  timeLabel,
} from "../model/words/words.js";
import { dayCell } from "../ui/days.js";
import { dialog, onAction, say, showFigures } from "../ui/dialogs.js";
import { element, find } from "../ui/dom.js";
import { challenge } from "../ui/sharing.js";

/** @param {State} state */
const dailiesIn = (state) => allGames(state).filter(({ date, begun }) => date && begun);

/** @param {ReturnType<typeof monthMedal>} month */
function medalWords({ won, days, medal, next }) {
  const more = (next?.needed ?? 0) - won;
  return sentences(
    medal &&
      { bronze: t("Bronze medal."), silver: t("Silver medal."), gold: t("Gold medal!") }[medal],
    t("{won} of {days} days won.", { won, days }),
    next &&
      {
        bronze: tn(
          "Win {count} more day for a bronze medal.",
          "Win {count} more days for a bronze medal.",
          more,
        ),
        silver: tn("Win {count} more day for silver.", "Win {count} more days for silver.", more),
        gold: tn("Win {count} more day for gold.", "Win {count} more days for gold.", more),
      }[next.medal],
  );
}

/**
 * @param {HTMLElement} sheet
 * @param {State} state
 * @param {string} chosen
 */
function showMonth(sheet, state, chosen) {
  const [days, dailies, now] = [find(".days", sheet), dailiesIn(state), today(state)];
  const month = chosen.slice(0, 8);
  const dates = Array.from({ length: 31 }, (_, index) => addDays(`${month}01`, index));
  const cells = dates
    .filter((date) => date.startsWith(month))
    .map((date) => {
      const { cell, name } = dayCell("label", date, String(Number(date.slice(8))), dailies);
      const input = Object.assign(element("input", ""), {
        type: "radio",
        name: "day",
        value: date,
      });
      Object.assign(input, { checked: date === chosen, disabled: date > now, ariaLabel: name });
      if (date === now) input.ariaCurrent = "date";
      cell.prepend(input);
      return cell;
    });
  // The days as `Date` numbers them, in the order of this language's week.
  const week = [...find(".weekdays", sheet).children].map((day) =>
    Number(day.getAttribute("data-day")),
  );
  cells[0]?.style.setProperty(
    "grid-column",
    String(week.indexOf(new Date(`${month}01`).getUTCDay()) + 1),
  );
  const hadFocus = days.matches(":focus-within");
  days.replaceChildren(...cells);
  if (hadFocus) find(":checked", days).focus();
  find('[data-action="later"]', sheet).toggleAttribute("disabled", month >= now.slice(0, 8));

  const { current, best, savable } = dailyStreak(dailies, state);
  const medal = monthMedal(dailies, chosen);
  showFigures(sheet, {
    current,
    best,
    won: new Set(dailies.filter(isWin).map(({ date }) => date)).size,
    month: dateLabel(chosen, { month: "long", year: "numeric" }),
    savable: tn(
      "Win yesterday’s challenge to save your streak of {count} day",
      "Win yesterday’s challenge to save your streak of {count} days",
      savable,
    ),
    medal: medalWords(medal),
  });
  find(".rescue", sheet).hidden = savable === 0;
  find(".medal", sheet).dataset.medal = medal.medal ?? "none";
}

/**
 * @param {HTMLElement} sheet
 * @param {State} state
 * @param {string} date
 */
function showDay(sheet, state, date) {
  const tries = dailiesIn(state).filter((game) => game.date === date);
  const win = dayResult(tries);
  const daily = tries[0] ?? (state.files.dailies && dailyOf(state.files.dailies, date));
  const day = `${dateLabel(date, { weekday: "short" })} ${dayLabel(date, today(state))}`;
  const unwon = tries.length > 0 ? t("Not won yet") : t("Not played yet");
  showFigures(sheet, {
    day: dotted(day, daily && challengeLabel(daily)),
    outcome: win
      ? dotted(outcomeLabel(win), movesLabel(win.played), timeLabel(win.elapsed))
      : unwon,
  });
  find('[data-action="challenge"]', sheet).hidden = !win;
  find('[data-action="play"]', sheet).textContent = win ? t("Play again") : t("Play");
}

/** @param {App} app */
export function mount(app) {
  let [chosen, drawnFrom] = ["", app.state];
  const sheet = dialog(app, "calendar", (state, opening) => {
    const [now, then] = [today(state), today(drawnFrom)];
    if (opening) app.store.load();
    if (opening || chosen === then || chosen > now) chosen = now;
    if (opening || now !== then || state.games !== drawnFrom.games) showMonth(sheet, state, chosen);
    showDay(sheet, state, chosen);
    drawnFrom = state;
  });

  /** @param {string} date */
  function choose(date) {
    const isAnotherMonth = date.slice(0, 8) !== chosen.slice(0, 8);
    chosen = date;
    if (isAnotherMonth) showMonth(sheet, app.state, chosen);
    showDay(sheet, app.state, chosen);
    say(sheet);
  }

  /** @param {number} months */
  function turn(months) {
    const [first, now] = [new Date(`${chosen.slice(0, 8)}01`), today(app.state)];
    first.setUTCMonth(first.getUTCMonth() + months);
    const date = first.toJSON().slice(0, 10);
    choose(date.slice(0, 8) < now.slice(0, 8) ? date : now);
    // The button that was pressed has just been disabled, and would drop the focus.
    if (chosen === now) find(".days :checked", sheet).focus();
  }

  const play = (/** @type {string} */ date) => app.dispatch({ type: "daily", date, press: "play" });
  sheet.addEventListener("change", ({ target }) =>
    choose(/** @type {HTMLInputElement} */ (target).value),
  );
  onAction(sheet, "earlier", () => turn(-1));
  onAction(sheet, "later", () => turn(1));
  onAction(sheet, "play", () => play(chosen));
  onAction(sheet, "rescue", () => play(addDays(today(app.state), -1)));
  onAction(sheet, "challenge", () => {
    const win = dayResult(dailiesIn(app.state).filter(({ date }) => date === chosen));
    if (win) challenge(sheet, win, app.state);
  });
}
