// The summary of a won game. It is not modal, so that New game, Daily and Undo act at one press.

import { outcomeWords } from "../model/record/challenge.js";
import { addDays, today } from "../model/record/days.js";
import { counting, isOwn, isUnaided, isWin } from "../model/record/game-record.js";
import { earnedBy, nextAfter } from "../model/record/milestones.js";
import { parLabel, streakLabel } from "../model/record/sharing.js";
import { bests, countedGames, dailyStreak } from "../model/record/statistics.js";
import { allGames, openDialog } from "../model/state.js";
import { statusOf } from "../model/view/status.js";
import { t } from "../model/words/language.js";
import { gameName } from "../model/words/rules.js";
import {
  capitalised,
  dateLabel,
  dotted,
  gameLabel,
  gradeName,
  sentences,
  timeLabel,
} from "../model/words/words.js";
import { dayCell } from "../ui/days.js";
import { onAction, say, showFigures } from "../ui/dialogs.js";
import { element, find, wantsMotion } from "../ui/dom.js";
import { challenge } from "../ui/sharing.js";

/** Even with no motion it waits, or the tap that won would go on to press one of its buttons. */
const DELAY_MS = { still: 300, celebrated: 1400 };

/** @param {State} state the name under which this win's summary is dismissed, if it is wanted */
function wantedSummary(state) {
  const { mode, game, dismissed } = state;
  const name = `win ${game.id} ${game.movedAt}`;
  const isWanted = mode.kind === "play" && game.wonAt && game.home === 52 && !openDialog(state);
  return isWanted && !dismissed.includes(name) ? name : null;
}

/**
 * @param {State} state
 * @returns {[string, Action]} one thing to try, besides another game like this
 */
function suggestion(state) {
  const { rules, basis = "" } = state.game;
  const next = nextAfter(counting(state.game), allGames(state), today(state));
  if (next === "daily") return [t("Play today’s daily deal"), { type: next }];
  if (next === "calendar") return [t("See your calendar"), { type: next }];
  if (next === "choose-game") return [t("Try a different game"), { type: next }];
  const label = {
    easy: "",
    medium: t("Try a Medium deal"),
    hard: t("Try a Hard deal"),
    expert: t("Try an Expert deal"),
  };
  return [label[next], { type: "new", choices: { grade: next, anyShuffle: false, rules, basis } }];
}

/** @type {(win: GameRecord, games: GameRecord[]) => string} */
function achievements(win, games) {
  const { reached, medal } = earnedBy(win, games);
  return sentences(
    ...reached.map(({ label }) => t("Milestone reached: {milestone}.", { milestone: label })),
    medal &&
      {
        bronze: t("That earns the month’s bronze medal!"),
        silver: t("That earns the month’s silver medal!"),
        gold: t("You have won every day of the month: a gold medal!"),
      }[medal],
  );
}

/**
 * How the win stands against the player's others of the same rules and grade, and as aided.
 * @type {(state: State, games: GameRecord[]) => string}
 */
function standing({ game, settings }, games) {
  const win = counting(game);
  if (!isOwn(win))
    return t("You began part-way through, from a link, so it is not in your statistics.");
  if (win.isRepeat)
    return t("You had won this deal before, so it is not in your statistics again.");
  if (game.undos > win.undos) return t("Only this game’s first win counts.");
  const alike = countedGames(games, win.id, settings.statisticsSince)
    .filter((it) => isWin(it) && it.id !== win.id && isUnaided(it) === isUnaided(win))
    .filter((it) => it.rules === win.rules && it.grade === win.grade);
  const best = bests(alike);
  if (best.wins === 0) return "";
  return sentences(
    win.elapsed < best.elapsed
      ? t("Your best time!")
      : t("Your best time is {time}.", { time: timeLabel(best.elapsed) }),
    win.played < best.played
      ? t("Your shortest win!")
      : t("Your shortest win took {moves} moves.", { moves: best.played }),
  );
}

/**
 * The seven days up to today, or up to the daily's own if it is older than those.
 * @type {(date: string, now: string, games: GameRecord[]) => HTMLElement[]}
 */
function week(date, now, games) {
  const last = date < addDays(now, -6) ? date : now;
  return [-6, -5, -4, -3, -2, -1, 0].map((days) => {
    const day = addDays(last, days);
    const { cell, name } = dayCell("li", day, dateLabel(day, { weekday: "narrow" }), games);
    cell.append(element("b", "visually-hidden", name));
    return cell;
  });
}

/** @type {(sheet: HTMLElement, app: App) => void} */
function show(sheet, app) {
  const [{ state }, { game }] = [app, app.state];
  const [win, games, { score, balance }] = [counting(game), allGames(state), statusOf(state)];
  const streak = game.date ? dailyStreak(games, state).current : 0;
  const help = isOwn(win) && (isUnaided(win) ? t("no help") : t("with help"));
  const isHelped = isOwn(win) && !isUnaided(win);
  showFigures(sheet, {
    game: dotted(gameName(win), gameLabel(win, today(state)), gradeName(win.grade), help),
    help: isHelped ? t("With help means that you used Undo or asked the coach.") : "",
    time: timeLabel(win.elapsed),
    moves: win.played,
    hints: win.hints,
    undos: win.undos,
    friend: game.toBeat ? outcomeWords(win.played, game.toBeat) : "",
    earned: isOwn(win) ? achievements(win, games) : "",
    par: capitalised(dotted(parLabel(win), streak > 0 && streakLabel(streak))),
    bests: standing(state, games),
    score: dotted(score, balance),
  });
  find(".week", sheet).replaceChildren(...(game.date ? week(game.date, today(state), games) : []));
  const [label, next] = suggestion(state);
  onAction(sheet, "next", () => app.dispatch(next)).textContent = label;
  onAction(sheet, "challenge", () => challenge(sheet, win, state)).hidden = !isOwn(win);
}

/** @param {App} app */
export function mount(app) {
  const sheet = /** @type {HTMLDialogElement} */ (find("#win"));
  const dismiss = () =>
    sheet.open && app.dispatch({ type: "dismiss", name: wantedSummary(app.state) });
  let timer = 0;

  app.watch((state, before) => {
    const name = wantedSummary(state);
    if (name && (name !== wantedSummary(before) || state.games !== before.games)) show(sheet, app);
    if (name === wantedSummary(before)) return;
    clearTimeout(timer);
    sheet.close();
    say(sheet);
    const isFresh = state.game.id === before.game.id && before.game.home < 52;
    const delay = !isFresh ? 0 : wantsMotion() ? DELAY_MS.celebrated : DELAY_MS.still;
    if (name) timer = setTimeout(() => sheet.show(), delay);
  });

  find("[data-close]", sheet).addEventListener("click", dismiss);
  addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
  addEventListener("click", (event) => event.composedPath().includes(sheet) || dismiss(), true);
}
