// The one way in which the state changes. It is pure: `app` gives it the time and the dice.

import * as coaching from "./actions/coaching.js";
import * as keeping from "./actions/keeping.js";
import * as opening from "./actions/opening.js";
import * as playing from "./actions/playing.js";
import * as reviewing from "./actions/reviewing.js";
import * as training from "./actions/training.js";
import { outcomeOf } from "./puzzles.js";
import { settingsFrom } from "./record/settings.js";
import { undoGoesBack } from "./record/switching.js";
import { tableOf } from "./rulebook/game.js";
import { cardsAtHome, isWon } from "./rulebook/table.js";
import { choosing, isClockRunning, isPractice, noting, saying, shownGame } from "./state.js";
import { t } from "./words/language.js";
import { rankName } from "./words/words.js";

/** A longer gap between ticks means that the device was asleep. */
const LONGEST_TICK_MS = 5000;

/** Each is also the command that opens it. */
const DIALOGS = "menu rules choose-game share statistics history calendar settings keys".split(" ");

/**
 * By the type of the action. A control's `data-command` is such a type.
 * @type {Record<string, Act<any>>}
 */
const ACTIONS = {
  turn: playing.turn,
  tap: playing.tap,
  put: playing.put,
  undo: (state) => (goesBack(state) ? opening.goBack(state) : playing.step(state, -1)),
  redo: (state) => playing.step(state, 1),
  finish: playing.finish,
  advance: playing.advance,
  relax: playing.relax,
  pause: (state) => ({ ...noting(state, { isPaused: true }), dialog: null }),
  "explain-home": explainHome,
  "stock-map": (state) => ({ ...state, plan: state.plan ? null : [] }),
  "read-table": (state) => state,
  plan: (state, { plan }) => ({ ...state, plan }),
  "turn-to": playing.turnTo,

  arrive: opening.arrive,
  new: opening.newGame,
  daily: opening.daily,
  restart: opening.restart,
  "take-up": opening.takeUp,
  "go-back": opening.goBack,
  "open-deal": opening.openDeal,
  "any-shuffle": opening.dealAnyShuffle,
  lesson: opening.lesson,
  puzzle: training.puzzle,
  "leave-mode": opening.leaveMode,

  hint(state) {
    const isNudge = state.settings.nudgesFirst && state.asked?.about !== "hint";
    return coaching.ask(state, { about: "hint", isNudge });
  },
  nudge: (state) => coaching.ask(state, { about: "hint", isNudge: true }),
  "can-win": (state) => coaching.ask(state, { about: "standing" }),
  rewind: (state) => coaching.ask(state, { about: "rewind" }),
  "try-again": (state) => ({ ...state, failure: null }),
  cancel: (state) => ({ ...state, asked: null, opening: null }),
  answered: coaching.answered,
  failed: coaching.failed,

  review: reviewing.review,
  seek: reviewing.seek,
  "play-or-pause": reviewing.playOrPause,
  "show-win": reviewing.showWin,
  "show-all": reviewing.showAll,
  "show-own-moves": reviewing.showOwnMoves,
  "play-from-here": reviewing.playFromHere,

  choose: (state, { choices }) => choosing(state, choices),
  "delete-game": keeping.deleteGame,
  "restore-game": keeping.restoreGame,
  install: (state) => ({
    ...choosing(state, { offeredInstall: true }),
    // An iPhone has no prompt for a page to open, so the player is shown the steps.
    dialog: state.eraser === "ios" ? "install" : null,
  }),
  dismiss: (state, { name }) => ({ ...state, dismissed: [...state.dismissed, name] }),
  "close-dialog": (state) =>
    state.dialog ? { ...state, dialog: null } : noting(state, { isPaused: false }),
  ...Object.fromEntries(DIALOGS.map((dialog) => [dialog, (state) => ({ ...state, dialog })])),

  // News from the world outside.
  tick: (state) => state,
  "games-read": keeping.gamesRead,
  "training-read": training.addTraining,
  "settings-read": (state, { chosen }) => ({ ...state, chosen, settings: settingsFrom(chosen) }),
  "storage-failed": keeping.storageFailed,
  "file-read": (state, { name, data }) => ({ ...state, files: { ...state.files, [name]: data } }),
  "file-failed": opening.fileFailed,
  /** The parts of the state that only mirror something outside it. */
  news: (state, { type, ...parts }) => ({ ...state, ...parts }),
};

/** @param {State} state */
const goesBack = ({ mode, game, games }) => mode.kind === "play" && undoGoesBack(game, games);

/** @param {State} state */
function explainHome(state) {
  const table = tableOf(shownGame(state));
  const words = t(
    "In this game, each foundation starts with the {rank} and builds up in suit. You have {home} of the 52 cards there. Get them all there to win.",
    { rank: rankName(table.baseRank), home: cardsAtHome(table).length },
  );
  return saying(state, words);
}

/**
 * Whether a command can be given just now. None acts on a game that is out of sight, unless it
 * names that game.
 * @param {State} state
 * @param {Action} action
 */
export function isAllowed(state, { type, id }) {
  const { mode } = state;
  const { kind } = mode;
  const { played, line } = shownGame(state);
  const isPlayed = kind === "play" || isPractice(state);
  const outcome = kind === "puzzle" && outcomeOf(mode);
  const first = kind === "puzzle" ? mode.puzzle.start.played : 0;
  if (["turn", "turn-to", "tap", "put"].includes(type)) return isPlayed && !outcome;
  if (type === "undo") return isPlayed && (played > first || goesBack(state));
  if (type === "redo") return isPlayed && played < line.length;
  if (type === "hint") return isPlayed && outcome !== "solved";
  if (type === "pause") return kind === "play" && !isWon(tableOf(state.game));
  if (type === "can-win") return kind === "play";
  if (type === "show-all") return reviewing.isOver(state);
  if (type === "share" || type === "review") return Boolean(id) || !isPractice(state);
  return type !== "restart" || Boolean(id) || line.length > 0;
}

/**
 * @param {State} state
 * @param {Action} action
 * @param {Moment} moment
 * @returns {State}
 */
export function update(state, action, moment) {
  const act = ACTIONS[action.type];
  if (!act) throw new Error(`there is no action ${action.type}`);
  const gap = Math.min(moment.uptime - state.uptime, LONGEST_TICK_MS);
  const timed = isClockRunning(state)
    ? noting(state, { elapsed: state.game.elapsed + gap })
    : state;
  const now = { ...timed, ...moment };
  if (action.type === "tick" || !isAllowed(now, action)) return now;
  // Any action may bring the last thing that something else was waiting for.
  return training.takeInTraining(
    reviewing.takeInFindings(coaching.takeInAnswers(opening.openWhenReady(act(now, action)))),
  );
}
