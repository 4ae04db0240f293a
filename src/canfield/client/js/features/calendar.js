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
function show(sheet, state, chosen) {
  const [days, month, now] = [find(".days", sheet), chosen.slice(0, 8), today(state)];
  const dailies = allGames(state).filter(({ date, begun }) => date && begun);
  const medal = monthMedal(dailies, chosen);
  const cells = Array.from({ length: medal.days }, (_, index) => {
    const value = addDays(`${month}01`, index);
    const { cell, name: ariaLabel } = dayCell("label", value, String(index + 1), dailies);
    const input = element("input", { type: "radio", name: "day", value, ariaLabel });
    Object.assign(input, { checked: value === chosen, disabled: value > now });
    if (value === now) input.ariaCurrent = "date";
    cell.prepend(input);
    return cell;
  });
  // The weekdays are in the order of this language's week, and numbered as `Date` does.
  const first = find(`[data-day="${new Date(`${month}01`).getUTCDay()}"]`, sheet);
  const column = [...find(".weekdays", sheet).children].indexOf(first) + 1;
  cells[0]?.style.setProperty("grid-column", String(column));
  const hadFocus = days.matches(":focus-within");
  days.replaceChildren(...cells);
  if (hadFocus) find(":checked", days).focus();
  find('[data-action="later"]', sheet).toggleAttribute("disabled", month >= now.slice(0, 8));

  const { current, best, savable } = dailyStreak(dailies, state);
  const tries = dailies.filter(({ date }) => date === chosen);
  const win = dayResult(tries);
  const daily = tries[0] ?? (state.files.dailies && dailyOf(state.files.dailies, chosen));
  const day = `${dateLabel(chosen, { weekday: "short" })} ${dayLabel(chosen, now)}`;
  const unwon = tries.length > 0 ? t("Not won yet") : t("Not played yet");
  showFigures(sheet, {
    day: dotted(day, daily && challengeLabel(daily)),
    outcome: win
      ? dotted(outcomeLabel(win), movesLabel(win.played), timeLabel(win.elapsed))
      : unwon,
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
  onAction(sheet, "challenge", () => win && challenge(sheet, win, state)).hidden = !win;
  find('[data-action="play"]', sheet).textContent = win ? t("Play again") : t("Play");
}

/** @param {App} app */
export function mount(app) {
  /** @type {string | null} null for today, so that it follows midnight */
  let picked = null;
  const chosen = () => (picked && picked < today(app.state) ? picked : today(app.state));

  function draw() {
    if (!sheet.open) {
      picked = null;
      app.store.load();
    }
    show(sheet, app.state, chosen());
  }
  const sheet = dialog(app, "calendar", draw, (it) => [it.games, it.files, today(it)]);

  /** @param {string} date */
  function choose(date) {
    picked = date < today(app.state) ? date : null;
    draw();
    say(sheet);
  }

  /** @param {number} months */
  function turn(months) {
    const [first, now] = [new Date(`${chosen().slice(0, 8)}01`), today(app.state)];
    first.setUTCMonth(first.getUTCMonth() + months);
    const date = first.toJSON().slice(0, 10);
    choose(date.slice(0, 8) < now.slice(0, 8) ? date : now);
    // The button that was pressed has just been disabled, and would drop the focus.
    if (!picked) find(".days :checked", sheet).focus();
  }

  const play = (/** @type {string} */ date) => app.dispatch({ type: "daily", date, press: "play" });
  sheet.addEventListener("change", ({ target }) =>
    choose(/** @type {HTMLInputElement} */ (target).value),
  );
  onAction(sheet, "earlier", () => turn(-1));
  onAction(sheet, "later", () => turn(1));
  onAction(sheet, "play", () => play(chosen()));
  onAction(sheet, "rescue", () => play(addDays(today(app.state), -1)));
}
