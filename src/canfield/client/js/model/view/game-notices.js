// The notices that come with a game, and those about the browser that keeps it.

import { facts } from "../facts.js";
import { lessonAt } from "../lesson.js";
import { challengeWords } from "../record/challenge.js";
import { isWin } from "../record/game-record.js";
import { dailyStreak } from "../record/statistics.js";
import { split } from "../rulebook/cards.js";
import { tableOf } from "../rulebook/game.js";
import { isWon } from "../rulebook/table.js";
import { allGames, shownGame } from "../state.js";
import { t, tn } from "../words/language.js";
import { buildingWords, goalWords, stockWords } from "../words/rules.js";
import { causeOf, effectOf, erasureWarning } from "../words/storage.js";
import { gradeName, sentence, sentences } from "../words/words.js";
import { button, dismissal } from "./coach-notices.js";

/** With no win among them, fewer games than this are not worth a warning. */
const GAMES_TO_LOSE = 3;

/** @param {Partial<Choices>} choices */
const choice = (choices) => ({ type: "choose", choices });

/** @type {Source} */
export const setAside = ({ wayBackLasts, game, games }) =>
  wayBackLasts > 0 &&
  games.has(game.previous ?? "") && {
    name: "set-aside",
    text: t("Your last game is saved."),
    buttons: [button(t("Go back"), "go-back")],
  };

/** @type {Source} */
export function welcome({ settings, game }) {
  // A position from a link may need all the room, so this waits for a fresh deal.
  if (settings.welcomed || game.given.length > 0) return null;
  const table = tableOf(game);
  return {
    name: "welcome",
    text: sentences(
      goalWords(table),
      buildingWords(table),
      stockWords(table),
      t("Tap a card to play it."),
    ),
    buttons: [
      button(t("Learn to play"), "lesson"),
      { label: t("Got it"), action: choice({ welcomed: true }) },
    ],
  };
}

/** @type {Source} */
export function guide(state) {
  const { title, text, task, move } = lessonAt(shownGame(state).played);
  const buttons = [button(move ? t("Skip") : t("Play"), "leave-mode")];
  return { name: "lesson", title, text, task, buttons, suggestsNone: Boolean(move) };
}

/** @type {Source} New game's offer of the other grades and games, which goes with the first move */
export function grades({ justOpened, game, settings }) {
  if (!settings.welcomed && !game.previous) return null; // A first game has the welcome.
  if (justOpened !== "on" || game.origin !== "new" || game.restarted || game.begun) return null;
  const others = (game.grade && facts.grades[game.rules]) || [];
  const buttons = others.map((grade) => ({
    label: gradeName(grade),
    action: grade === game.grade ? dismissal("grades") : { type: "new", choices: { grade } },
    isPressed: grade === game.grade,
  }));
  return {
    name: "grades",
    text: "",
    buttons: [...buttons, button(t("Other games"), "choose-game")],
    suggestsNone: true,
  };
}

/** @type {Source} */
export function dailyPar(state) {
  const { date, begun, toBeat, par } = state.game;
  if (!date || begun || toBeat) return null;
  const { current } = dailyStreak(allGames(state), state);
  const text = sentences(
    par !== null && t("Par is {par} moves: the shortest win that we found.", { par }),
    current > 0 && tn("Your streak is {count} day.", "Your streak is {count} days.", current),
  );
  return { name: "daily", text, buttons: [button(t("Calendar"), "calendar")] };
}

/** @type {Source} */
export const challenge = ({ justOpened, game: { toBeat, wonAt } }) =>
  justOpened && toBeat && !wonAt ? { name: "challenge", text: challengeWords(toBeat) } : null;

/** @type {Source} */
export const friendsWin = ({ game }) =>
  !game.wonAt &&
  isWon(tableOf(game)) && {
    name: "friends-win",
    text: challengeWords(game.played),
    buttons: [button(t("Play this deal"), "restart"), button(t("Watch their game"), "review")],
  };

/** @type {Source} */
export function storage({ troubles, settings, dismissed }) {
  const told = split(settings.toldUnreadable);
  const untold = [...troubles].filter(
    ([it, kind]) => !told.includes(it) && !dismissed.includes(kind),
  );
  const trouble = untold[0]?.[1];
  if (!trouble) return null;
  // What cannot be read stays so, and is told once for good.
  const subjects = untold.flatMap(([it, kind]) => (kind === trouble ? it : []));
  const forGood = choice({ toldUnreadable: [...told, ...subjects].join(" ") });
  return {
    name: "storage",
    text: sentences(sentence(causeOf(trouble)), effectOf(trouble)),
    dismissal: ["damaged", "newer"].includes(trouble) ? forGood : dismissal(trouble),
  };
}

/** @type {Source} */
export function erasure(state) {
  const { eraser, settings, game } = state;
  const isInMidGame = game.played > 0 && !isWon(tableOf(game));
  if (!eraser || settings.toldOfSafari || isInMidGame) return null;
  if (eraser === "ios" && settings.offeredInstall) return null;
  const begun = allGames(state).filter((game) => game.begun);
  if (begun.length < GAMES_TO_LOSE && !begun.some(isWin)) return null;
  // On an iPhone the cure is the Home Screen, so the warning and the offer are one notice.
  const [text, cure] =
    eraser === "ios"
      ? [
          t(
            "Add the game to your Home Screen? This browser may erase your record if you stay away for 7 days.",
          ),
          button(t("Show me how"), "install"),
        ]
      : [erasureWarning(eraser), button(t("Export"), "statistics")];
  return { name: "safari", text, buttons: [cure], dismissal: choice({ toldOfSafari: true }) };
}

/** @type {Source} */
export const install = ({ canInstall, eraser, settings, offline, game }) =>
  canInstall &&
  eraser !== "ios" &&
  !settings.offeredInstall &&
  offline === "ready" &&
  isWin(game) && {
    name: "install",
    text: t("Install the game, to open it like an app?"),
    buttons: [button(t("Install"), "install")],
    dismissal: choice({ offeredInstall: true }),
  };
