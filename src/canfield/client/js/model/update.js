// The one way in which the state changes. It is pure: `app` gives it the time and the dice.

import { answered, ask, failed, takeInAnswers } from "./actions/coaching.js";
import {
  deleteGame,
  gamesRead,
  restoreGame,
  settingsRead,
  storageFailed,
} from "./actions/keeping.js";
import {
  arrive,
  daily,
  dealAnyShuffle,
  fileFailed,
  goBack,
  leaveMode,
  lesson,
  newGame,
  openDeal,
  openWhenReady,
  restart,
  takeUp,
} from "./actions/opening.js";
import {
  advance,
  finish,
  put,
  redo,
  relax,
  tap,
  turn,
  turnTo,
  undoMove,
} from "./actions/playing.js";
import {
  isOver,
  playFromHere,
  playOrPause,
  review,
  seek,
  showAll,
  showOwnMoves,
  showWin,
  takeInFindings,
} from "./actions/reviewing.js";
import { addTraining, puzzle, takeInTraining } from "./actions/training.js";
import { outcomeOf } from "./puzzles.js";
import { undoGoesBack } from "./record/switching.js";
import { tableOf } from "./rulebook/game.js";
import { cardsAtHome, isWon } from "./rulebook/table.js";
import { choosing, isClockRunning, isPractice, noting, saying, shownGame } from "./state.js";
import { t } from "./words/language.js";
import { rankName } from "./words/words.js";

/** @import { Moment } from "./state.js" */

/** A longer gap between ticks means that the device was asleep. */
const LONGEST_TICK_MS = 5000;

/** Each is also the command that opens it. */
const DIALOGS = "menu rules choose-game share statistics history calendar settings keys".split(" ");

/**
 * By the type of the action. A control's `data-command` is such a type.
 * @type {Record<string, Act<any>>}
 */
const ACTIONS = {
  turn,
  tap,
  put,
  undo: (state) => (goesBack(state) ? goBack(state) : undoMove(state)),
  redo,
  finish,
  advance,
  relax,
  pause: (state) => ({ ...noting(state, { isPaused: true }), dialog: null }),
  "explain-home": explainHome,
  "stock-map": (state) => ({ ...state, plan: state.plan ? null : [] }),
  "read-table": (state) => state,
  plan: (state, { plan }) => ({ ...state, plan }),
  "turn-to": turnTo,

  arrive,
  new: newGame,
  daily,
  restart,
  "take-up": takeUp,
  "go-back": goBack,
  "open-deal": openDeal,
  "any-shuffle": dealAnyShuffle,
  lesson,
  puzzle,
  "leave-mode": leaveMode,

  hint: (state) => ask(state, "hint", state.settings.nudgesFirst && state.asked?.about !== "hint"),
  nudge: (state) => ask(state, "hint", true),
  "can-win": (state) => ask(state, "standing"),
  rewind: (state) => ask(state, "rewind"),
  "try-again": (state) => ({ ...state, failure: null }),
  cancel: (state) => ({ ...state, asked: null, opening: null }),
  answered,
  failed,

  review,
  seek,
  "play-or-pause": playOrPause,
  "show-win": showWin,
  "show-all": showAll,
  "show-own-moves": showOwnMoves,
  "play-from-here": playFromHere,

  choose: (state, { choices }) => choosing(state, choices),
  "delete-game": deleteGame,
  "restore-game": restoreGame,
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
  "games-read": gamesRead,
  "training-read": addTraining,
  "settings-read": settingsRead,
  "storage-failed": storageFailed,
  "file-read": (state, { name, data }) => ({ ...state, files: { ...state.files, [name]: data } }),
  "file-failed": fileFailed,
  offline: (state, { offline }) => ({ ...state, offline }),
  engine: (state, { engine }) => ({ ...state, engine }),
  late: (state, { key }) => ({ ...state, late: key }),
  "archive-late": (state) => ({ ...state, isArchiveAwaited: false }),
  browser: (state, { eraser, canInstall }) => ({ ...state, eraser, canInstall }),
  visibility: (state, { isHidden }) => ({ ...state, isHidden }),
};

/** @param {State} state */
const goesBack = ({ mode, game, games }) => mode.kind === "play" && undoGoesBack(game, games);

/** @param {State} state */
function explainHome(state) {
  const table = tableOf(shownGame(state));
  return saying(
    state,
    t(
      "In this game, each foundation starts with the {rank} and builds up in suit. You have {home} of the 52 cards there. Get them all there to win.",
      { rank: rankName(table.baseRank), home: cardsAtHome(table).length },
    ),
  );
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
  switch (type) {
    case "undo":
      return (
        isPlayed && (played > (kind === "puzzle" ? mode.puzzle.start.played : 0) || goesBack(state))
      );
    case "redo":
      return isPlayed && played < line.length;
    case "turn":
    case "turn-to":
    case "tap":
    case "put":
      return isPlayed && !outcome;
    case "hint":
      return isPlayed && outcome !== "solved";
    case "pause":
      return kind === "play" && !isWon(tableOf(state.game));
    case "can-win":
      return kind === "play";
    case "show-all":
      return isOver(state);
    case "share":
    case "review":
      return Boolean(id) || !isPractice(state);
    case "restart":
      return Boolean(id) || line.length > 0;
    default:
      return true;
  }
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
  return takeInTraining(takeInFindings(takeInAnswers(openWhenReady(act(now, action)))));
}
