// Every way to put a game on the table. record/switching.js decides, and this carries it out.

import { dailyOf, dealsOf, fileFor, nearestGrade } from "../catalogue.js";
import { LESSON_DEAL } from "../lesson.js";
import { puzzleFile } from "../puzzles.js";
import { answerTo, dealQuestion } from "../questions.js";
import { toBeatIn } from "../record/challenge.js";
import { isDate, today } from "../record/days.js";
import { newRecord } from "../record/game-record.js";
import { dailyStep, offersWayBack, previousOf } from "../record/switching.js";
import { tableOf } from "../rulebook/game.js";
import {
  readDeal,
  readMoves,
  readRules,
  tryToRead,
  Unreadable,
  writeRules,
} from "../rulebook/notation.js";
import { isWon } from "../rulebook/table.js";
import { allGames, choosing, entering, gameById, isPractice, saying, shownGame } from "../state.js";
import { failureWords } from "../words/coach.js";
import { t } from "../words/language.js";
import { dateLabel, sentences } from "../words/words.js";
import { finishedIfSure } from "./playing.js";
import { openPuzzle, puzzle, retryPuzzle } from "./training.js";

/**
 * @import { Dailies } from "../catalogue.js"
 * @import { NextPuzzle } from "./training.js"
 *
 * @typedef {{ kind: "new", rules: string, basis?: string, grade: Grade, anyShuffle: boolean, seed: number }} NewGame
 * @typedef {{ kind: "daily", date: string, press: "daily" | "link" | "play", toBeat?: number }} Daily
 * @typedef {NewGame | Daily | NextPuzzle} Opening it is wanted until the player asks for another, or plays on
 */

/** Numbers of up to nine digits are still easy to pass on. */
const SHUFFLES = 999_999_999;
/** A player may tap a card or two before they see that it is another game. */
const MOVES_TO_GO_BACK = 5;
/** Of a link to a game. */
const PARTS = ["daily", "rules", "deal", "moves"];

/**
 * @param {State} state
 * @param {GameRecord} record
 * @param {Way} way
 * @returns {State}
 */
function putOnTable(state, record, way) {
  const left = state.game.id === record.id ? state.game : finishedIfSure(state);
  const games = left.id ? new Map(state.games).set(left.id, left) : state.games;
  tableOf(record); // One that cannot be replayed is `Unreadable`, and goes no further.
  const game = { ...record, previous: previousOf(way, left, record, games) };
  const fresh = {
    ...entering(state, { kind: "play" }),
    game,
    games,
    justOpened: way,
    wayBackLasts: offersWayBack(way, game, games) ? MOVES_TO_GO_BACK : 0,
    dismissed: [],
  };
  if (left !== state.game)
    return saying(fresh, t("Your last game only needed finishing, so it counts as a win."));
  // What went wrong on the way in is still to be said.
  return state.mode.kind === "arriving" ? { ...fresh, message: state.message } : fresh;
}

/** @type {Act<Pick<GameRecord, "deal" | "rules" | "origin"> & Partial<GameRecord>>} */
function begin(state, fields) {
  const id = state.dice.map((number) => number.toString(36)).join("");
  return putOnTable(state, newRecord({ id, ...fields }, state), "on");
}

/**
 * Rules as they are stored, with the preset that they were mixed from if that is not in them.
 * @param {Rules} rules
 * @param {string} preset
 */
function ruledBy(rules, preset) {
  const spelt = writeRules(rules);
  const isOtherMix = spelt.includes(",") && !spelt.startsWith(`${preset},`);
  return { rules: spelt, basis: (isOtherMix && preset) || undefined };
}

/** @param {State} state */
const chosenRules = ({ settings }) => ruledBy(readRules(settings.rules).rules, settings.basis);

/**
 * Deal as the player has chosen, or as they choose now.
 * @type {Act<{ choices?: Partial<Choices> }>}
 */
export function newGame(state, { choices = {} }) {
  const chosen = choosing(state, choices);
  const { grade, anyShuffle } = chosen.settings;
  const { rules, basis } = chosenRules(chosen);
  const seed = state.dice[0] ?? 0;
  const opening = /** @type {const} */ ({ kind: "new", rules, basis, grade, anyShuffle, seed });
  return { ...chosen, opening, failure: null, dialog: null };
}

/** @type {Act<Partial<Daily>>} */
export const daily = (state, { date = today(state), press = "daily", toBeat }) => ({
  ...state,
  opening: { kind: "daily", date, press, toBeat },
  dialog: null,
});

/** @param {State} state the file that the wanted game is waiting for */
export function missingFile({ opening, files, training }) {
  const ifMissing = (/** @type {keyof DealFiles} */ name) => (files[name] ? null : name);
  if (opening?.kind === "puzzle") return ifMissing(puzzleFile(training, opening.date));
  if (opening?.kind === "daily") return ifMissing("dailies");
  const isListed = opening && !opening.anyShuffle && nearestGrade(opening.rules, "easy");
  return isListed ? ifMissing(fileFor(opening.rules)) : null;
}

/**
 * Open the game that is wanted, if all that it needs has come.
 * @type {Act}
 */
export function openWhenReady(state) {
  const { opening } = state;
  if (!opening || state.isArchiveAwaited || missingFile(state)) return state;
  if (opening.kind === "puzzle") return openPuzzle(state, opening);
  return opening.kind === "daily" ? openDaily(state, opening) : deal(state, opening);
}

/** @type {Act<NewGame>} */
function deal(state, { rules, basis, grade: wanted, anyShuffle, seed }) {
  const fields = { rules, basis, origin: /** @type {const} */ ("new") };
  const grade = !anyShuffle && nearestGrade(rules, wanted);
  if (grade) {
    const had = new Set(allGames(state).flatMap((game) => (game.rules === rules ? game.deal : [])));
    const all = dealsOf(state.files, rules, grade);
    const fresh = all.filter((number) => !had.has(number));
    const deals = fresh.length > 0 ? fresh : all;
    const deal = deals[seed % deals.length] ?? "";
    return begin(state, { ...fields, deal, grade, verdict: "winnable" });
  }
  const question = dealQuestion(state);
  const found = question && answerTo(state, question);
  // A first game does not wait for the coach.
  if (question && !found && !state.failure && state.mode.kind !== "arriving") return state;
  const shuffle = String(1 + (seed % SHUFFLES));
  const dealt = begin(state, { ...fields, deal: shuffle, verdict: "unknown", ...found });
  if (!question || found?.verdict === "winnable") return dealt;
  const words = t("No deal was proved winnable, so this is a plain shuffle.");
  return saying(dealt, sentences(state.failure && failureWords(state.failure), words));
}

/** @type {Act<Daily>} */
function openDaily(state, { date, press, toBeat }) {
  const tries = allGames(state).filter((game) => game.date === date);
  const step = dailyStep(press, tries, isPractice(state) ? null : state.game.id);
  if (step === "calendar") return { ...state, opening: null, dialog: "calendar" };
  if (step !== "deal") return takeUp(state, { id: step.id, toBeat });
  const challenge = dailyOf(/** @type {Dailies} */ (state.files.dailies), date);
  const fields = { ...challenge, rules: "classic", date, toBeat };
  return begin(state, { ...fields, origin: "daily", verdict: "winnable" });
}

/**
 * Stop waiting for the wanted game, and deal a plain shuffle under its rules.
 * @type {Act}
 */
export const dealAnyShuffle = (state) =>
  state.opening?.kind === "new"
    ? { ...state, opening: { ...state.opening, anyShuffle: true } }
    : state;

/** @type {Act<{ name: string }>} */
export function fileFailed(state, { name }) {
  if (name !== missingFile(state)) return state;
  const words = t("The list of deals did not load. Check your connection, or reload the page.");
  const told = saying(state, words);
  if (state.mode.kind !== "arriving") return { ...told, opening: null };
  return state.opening?.kind === "new" ? dealAnyShuffle(told) : resume(told);
}

/**
 * Go on with a saved game.
 * @type {Act<{ id: string | null, way?: Way, toBeat?: number, keepsDialog?: boolean }>}
 */
export function takeUp(state, { id, way = "on", toBeat, keepsDialog }) {
  const saved = gameById(state, id);
  if (!saved) return state;
  function refuse(/** @type {Unreadable} */ { message: cause }) {
    const words = t("Your saved game cannot be opened, and has been left as it is: {cause}.", {
      cause,
    });
    const told = saying({ ...state, opening: null, dialog: null }, words);
    return state.mode.kind === "arriving" ? newGame(told, {}) : told;
  }
  const open = () => putOnTable(state, toBeat ? { ...saved, toBeat } : saved, way);
  return tryToRead(() => ({ ...open(), dialog: keepsDialog ? state.dialog : null }), refuse);
}

/** @param {State} state */
export const goBack = (state) => takeUp(state, { id: state.game.previous, way: "back" });

/**
 * Try a deal again, as a game of its own.
 * @type {Act<{ id?: string }>}
 */
export function restart(state, { id = shownGame(state).id }) {
  if (id === "lesson") return lesson(state);
  if (id.startsWith("puzzle ")) return retryPuzzle(state);
  const game = gameById(state, id) ?? state.game;
  const { deal, rules, basis, origin, date, verdict, grade, par, helped, toBeat } = game;
  const fields = { deal, rules, basis, origin, date, verdict, grade, par, helped, toBeat };
  return tryToRead(() => begin(state, { ...fields, restarted: true })) ?? takeUp(state, { id });
}

/** @type {Act<{ deal: string }>} one that has been read */
export const openDeal = (state, { deal }) =>
  begin(state, { deal, ...chosenRules(state), origin: "number" });

/** @type {Act} */
export function lesson(state) {
  const fields = { id: "lesson", deal: LESSON_DEAL, rules: "classic" };
  const game = newRecord({ ...fields, origin: "number" }, state);
  return entering(choosing(state, { welcomed: true }), { kind: "lesson", game });
}

/**
 * Go back from a lesson, a review or a puzzle to the player's own game. A first visit has none yet.
 * @type {Act}
 */
export const leaveMode = (state) =>
  state.game.id
    ? entering(state, { kind: "play" })
    : newGame(entering(state, { kind: "arriving" }), {});

/** @param {State} state */
const resume = (state) =>
  state.game.id ? putOnTable(state, state.game, "reload") : newGame(state, {});

/**
 * What the page opens with: its link, or else the saved game, or else a new one.
 * @type {Act<{ query: string, saved: string | undefined }>}
 */
export function arrive(state, { query, saved }) {
  const { game, message } = takeUp(state, { id: saved ?? null, way: "reload" });
  const waiting = { ...state, game, message };
  const parts = new URLSearchParams(query);
  function refuse(/** @type {Unreadable} */ { message: cause, isCut }) {
    const text =
      isCut || /(…|\.\.\.)$/.test([...parts].join())
        ? t(
            "This link has been cut short, as chat programs can do. Ask for it again, or copy all of it.",
          )
        : t("This link cannot be opened: {cause}.", { cause });
    return resume({ ...waiting, message: { name: "arrival", text } });
  }
  return tryToRead(() => openLink(waiting, parts), refuse);
}

/** @type {Act<URLSearchParams>} */
function openLink(state, query) {
  const [date, toBeat] = [query.get("daily"), toBeatIn(query)];
  if (query.has("lesson")) return lesson(state);
  if (query.has("puzzle")) return puzzle(state, { isDaily: query.get("puzzle") === "daily" });
  if (date !== null) {
    if (!isDate(date)) {
      const cause = t("a daily challenge needs a date, written as 2026-03-01");
      throw new Unreadable(cause, /^(\d{0,4}|\d{4}-\d{0,2}|\d{4}-\d\d-\d?)$/.test(date));
    }
    if (date > today(state)) {
      const day = { date: dateLabel(date) };
      throw new Unreadable(t("the challenge of {date} opens at your own midnight", day));
    }
    return daily(state, { date, press: "link", toBeat });
  }
  const [last = "", value] = [...query].at(-1) ?? [];
  const endsInAName = !value && PARTS.some((part) => part.startsWith(last) && part !== last);
  if (last && endsInAName) throw new Unreadable("", true);
  if (!PARTS.some((part) => query.has(part))) return resume(state);
  const deal = readDeal(query.get("deal") ?? "");
  const { rules, preset } = readRules(query.get("rules") ?? "");
  const line = readMoves(query.get("moves") ?? "");
  const game = { deal, ...ruledBy(rules, preset), line, played: line.length };
  // The moves of a friend's win are the ones to beat.
  const friends = isWon(tableOf(game)) ? line.length : toBeat;
  const begun = begin(state, { ...game, origin: "link", given: line, toBeat: friends });
  return query.has("map") ? { ...begun, plan: [] } : begun;
}
