// The record: what storage and other tabs tell of it, and what the player takes out of it.

import { merge, withGainsOf } from "../record/game-record.js";
import { settingsFrom } from "../record/settings.js";
import { tableOf } from "../rulebook/game.js";
import { tryToRead, Unreadable } from "../rulebook/notation.js";
import { ABOUT_ONE_TABLE } from "../state.js";

/**
 * Take in games from storage. The one on the table follows a copy that was played on elsewhere.
 * @param {State} state
 * @param {{ games: GameRecord[], areAll?: boolean }} action with `areAll`, any other was deleted
 * @returns {State}
 */
export function gamesRead(state, { games: read, areAll = false }) {
  const games = new Map(areAll ? [] : state.games);
  for (const game of read) games.set(game.id, merge(game, games.get(game.id)));
  const troubles = state.troubles.filter(({ trouble }) => trouble !== "silent");
  const known = areAll
    ? { ...state, games, troubles, isArchiveAwaited: false }
    : { ...state, games };
  const theirs = games.get(state.game.id);
  if (!theirs) return known;
  const isLater = theirs.movedAt > state.game.movedAt;
  if (!isLater || tryToRead(() => tableOf(theirs)) instanceof Unreadable)
    return { ...known, game: withGainsOf(state.game, theirs) };
  return { ...known, ...ABOUT_ONE_TABLE, game: withGainsOf(theirs, state.game) };
}

/**
 * @param {State} state
 * @param {{ chosen: Record<string, unknown> }} action
 * @returns {State}
 */
export const settingsRead = (state, { chosen }) => ({
  ...state,
  chosen,
  settings: settingsFrom(chosen),
});

/**
 * @param {State} state
 * @param {State["troubles"][number]} action
 * @returns {State}
 */
export function storageFailed(state, { trouble, key }) {
  const isKnown = state.troubles.some((each) => each.trouble === trouble && each.key === key);
  return isKnown ? state : { ...state, troubles: [...state.troubles, { trouble, key }] };
}

/**
 * @param {State} state
 * @param {{ id: string }} action any game but the one on the table
 * @returns {State}
 */
export const deleteGame = (state, { id }) => ({
  ...state,
  games: new Map([...state.games].filter(([other]) => other !== id || id === state.game.id)),
});

/**
 * @param {State} state
 * @param {{ game: GameRecord }} action one that was deleted
 * @returns {State}
 */
export const restoreGame = (state, { game }) => ({
  ...state,
  games: new Map(state.games).set(game.id, game),
});
