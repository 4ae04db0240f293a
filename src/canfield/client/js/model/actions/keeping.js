// The record: what storage and other tabs tell of it, and what the player takes out of it.

import { merge, withGainsOf } from "../record/game-record.js";
import { tableIfLegal } from "../rulebook/game.js";
import { ABOUT_ONE_TABLE } from "../state.js";

/**
 * Take in games from storage. The one on the table follows a copy that was played on elsewhere.
 * @type {Act<{ games: GameRecord[], areAll?: boolean }>} with `areAll`, any other was deleted
 */
export function gamesRead(state, { games: read, areAll = false }) {
  const games = new Map(areAll ? [] : state.games);
  for (const game of read) games.set(game.id, merge(game, games.get(game.id)));
  const troubles = new Map([...state.troubles].filter(([, trouble]) => trouble !== "silent"));
  const known = { ...state, games, ...(areAll && { troubles, isArchiveAwaited: false }) };
  const theirs = games.get(state.game.id);
  if (!theirs) return known;
  if (theirs.movedAt <= state.game.movedAt || !tableIfLegal(theirs))
    return { ...known, game: withGainsOf(state.game, theirs) };
  return { ...known, ...ABOUT_ONE_TABLE, game: withGainsOf(theirs, state.game) };
}

/** @type {Act<{ trouble: Trouble, key: string }>} */
export const storageFailed = (state, { trouble, key }) => ({
  ...state,
  troubles: new Map(state.troubles).set(`${trouble}:${key}`, trouble),
});

/** @type {Act<{ id: string }>} of any game but the one on the table */
export const deleteGame = (state, { id }) => ({
  ...state,
  games: new Map([...state.games].filter(([other]) => other !== id || id === state.game.id)),
});

/** @type {Act<{ game: GameRecord }>} one that was deleted */
export const restoreGame = (state, { game }) => ({
  ...state,
  games: new Map(state.games).set(game.id, game),
});
