// The page's one state. Only `update` makes a new one, and all that is shown is derived from it.

import { counting, newRecord } from "./record/game-record.js";
import { settingsFrom } from "./record/settings.js";
import { NO_TRAINING } from "./record/training.js";
import { tableOf } from "./rulebook/game.js";
import { isWon } from "./rulebook/table.js";

/**
 * @import { Opening } from "./actions/opening.js"
 *
 * @typedef {{ type: string } & Record<string, any>} Action update.js has a function for each type
 *
 * @typedef {object} Moment what `app` reads from the world for each action, to keep `update` pure
 * @property {number} now
 * @property {number} zone the minutes by which the player's clock is ahead of UTC
 * @property {number} uptime a clock that is never set back
 * @property {number[]} dice three random numbers of 32 bits
 *
 * @typedef {{ kind: "arriving" } | { kind: "play" } | { kind: "lesson", game: GameRecord } | Review | Puzzling} Mode
 *   A mode with a `game` shows that, while the player's own waits.
 *
 * @typedef {object} Notice
 * @property {string} name
 * @property {string} [title]
 * @property {string} text
 * @property {string} [task] it stands out, after the text
 * @property {string | false} [more] a second paragraph
 * @property {number | null} [progress] from 0 to 1, or null if it is not known
 * @property {{ label: string, action: Action, isPressed?: boolean }[]} [buttons]
 * @property {boolean} [suggestsNone] else its first button stands out
 * @property {Action} [dismissal] what its close button does, if it has one
 *
 * @typedef {object} Failure why the coach gave no answer
 * @property {"unsupported" | "memory" | "broken" | "crashed" | "offline" | "refused"} failure
 * @property {string} [error]
 *
 * @typedef {{ about: "hint" | "standing" | "rewind", isAnswered: boolean, isNudge?: boolean }} Asked
 *   A nudge is a hint of which only the pile is told.
 * @typedef {{ isAtHand: boolean, waitingFor: "download" | "start" | "server" | null, share: number | null }} Engine
 *   whether asking costs this device nothing new, why an answer is late, and the download from 0 to 1
 * @typedef {ReturnType<typeof firstState>} State
 */

/**
 * @param {Moment} moment
 * @param {Record<string, unknown>} chosen the settings that the player has chosen
 */
export const firstState = (moment, chosen) => ({
  ...moment,
  mode: /** @type {Mode} */ ({ kind: "arriving" }),
  /** The player's own. Until the first arrives, it has no `id`. */
  game: newRecord({ id: "", deal: "1", rules: "classic", origin: "new" }, moment),
  /** @type {Map<string, GameRecord>} the record, in which `game` may be behind */
  games: new Map(),
  training: NO_TRAINING,
  chosen,
  /** Those, and the defaults for the rest. */
  settings: settingsFrom(chosen),
  /** @type {DealFiles} */
  files: {},
  /** @type {Opening | null} a game that is wanted, and is waiting for something */
  opening: null,
  /** @type {string | null} the one that is open */
  dialog: null,
  /** @type {string[] | null} the cards chosen on the stock map, if that is open */
  plan: null,
  /** @type {string[]} the notices that were closed in this game */
  dismissed: [],
  /** For how many more moves Go back is offered. */
  wayBackLasts: 0,
  ...ABOUT_ONE_TABLE,

  /** @type {Map<string, any>} the coach's answers, by their questions */
  said: new Map(),
  /** The last proved hint's. */
  lastWin: { played: 0, moves: "" },
  /** @type {string | null} the question that is keeping the player waiting */
  late: null,
  failure: /** @type {Failure | null} */ (null),
  engine: /** @type {Engine} */ ({ isAtHand: false, waitingFor: null, share: null }),

  isArchiveAwaited: true,
  /** @type {Map<string, Trouble>} of the browser's storage, by each one's kind and key */
  troubles: new Map(),
  eraser: /** @type {"ios" | "safari" | null} */ (null),
  canInstall: false,
  isHidden: false,
  offline: /** @type {"fetching" | "ready" | "waiting" | "failed" | null} */ (null),
});

/** These last until the table changes. */
export const ABOUT_ONE_TABLE = {
  justOpened: /** @type {Way | null} */ (null),
  isFinishing: false,
  /** @type {Notice | null} the answer to what the player last did */
  message: null,
  refused: /** @type {{ card: string } | null} */ (null),
  asked: /** @type {Asked | null} */ (null),
};

/** @param {State} state */
export const shownGame = ({ mode, game }) => ("game" in mode ? mode.game : game);

/** @param {State} state whether the game that is shown is no part of the record */
export const isPractice = ({ mode }) => mode.kind === "lesson" || mode.kind === "puzzle";

/** @param {State} state whether every card lies face up */
export const showsAll = ({ mode }) => mode.kind === "review" && mode.showsAll;

/**
 * A game of the record, as it stands now.
 * @param {State} state
 * @param {string | null} [id]
 */
export const gameById = ({ game, games }, id) => (id === game.id ? game : games.get(id ?? ""));

/** @type {Act<Mode>} put something else on the table, and leave all that was about the last */
export const entering = (state, mode) => ({
  ...state,
  ...ABOUT_ONE_TABLE,
  mode,
  opening: null,
  dialog: null,
  plan: null,
});

/** @type {Act<Partial<GameRecord>>} record something about the player's game, other than its moves */
export const noting = (state, fields) => ({ ...state, game: { ...state.game, ...fields } });

/** @type {Act<Partial<Choices>>} */
export function choosing(state, choices) {
  if (Object.entries(choices).every(([name, value]) => state.chosen[name] === value)) return state;
  const chosen = { ...state.chosen, ...choices };
  return { ...state, chosen, settings: settingsFrom(chosen) };
}

/**
 * @param {State} state
 * @param {string} text
 * @param {Notice["buttons"]} [buttons]
 * @returns {State}
 */
export const saying = (state, text, buttons) => ({
  ...state,
  message: { name: "message", text, buttons },
});

/** @param {State} state what counts of each game, the latest first */
export const allGames = ({ games, game }) =>
  [...(game.id ? new Map(games).set(game.id, game) : games).values()]
    .map(counting)
    .sort((a, b) => b.movedAt - a.movedAt || (a.id < b.id ? -1 : 1));

/** @param {State} state a pause is part of the game's record, so that it outlasts a reload */
export const openDialog = ({ dialog, mode, game }) =>
  dialog ?? (mode.kind === "play" && game.isPaused ? "pause" : null);

/** @param {State} state it runs from the first move to the win, while the player is at the table */
export const isClockRunning = ({ mode, game, isHidden, dialog }) =>
  mode.kind === "play" &&
  game.begun &&
  !(game.isPaused || isHidden || dialog === "statistics" || isWon(tableOf(game)));
