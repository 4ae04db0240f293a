// Stores whatever the player changes, and brings in what other tabs do.

import { isClockRunning } from "../model/state.js";

/** Play does not wait longer than this for an archive that is slow to open. */
const PATIENCE_MS = 1000;

/** @type {(now: object, before: object) => [string, unknown][]} */
const changes = (now, before) =>
  Object.entries(now).filter(([name, value]) => value !== Reflect.get(before, name));

/** @param {App} app */
export function keepSaved(app) {
  const { store } = app;
  app.subscribe((state, before, { type }) => {
    if (state.chosen !== before.chosen && type !== "settings-read")
      store.choose(Object.fromEntries(changes(state.chosen, before.chosen)));
    if (state.training !== before.training) store.train(state.training);
    if (type !== "games-read") saveOthers(app, state, before);
    else if (state.game.id === before.game.id) return;
    saveGame(app, state, before);
    // Some browsers ask the player, so this waits until there is something to keep.
    const isOver =
      state.game.id === before.game.id ? state.game.wonAt !== before.game.wonAt : before.game.begun;
    if (isOver) navigator.storage?.persist?.().catch(() => false);
  });

  addEventListener("storage", ({ key }) => key && store.hear(key));
  // A page that the browser has kept frozen has heard nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && store.hear());
  document.addEventListener("visibilitychange", () => document.hidden || store.load());
  store.hear();
  store.load();
  setTimeout(() => app.dispatch({ type: "news", isArchiveAwaited: false }), PATIENCE_MS);
}

/** @type {(app: App, state: State, before: State) => void} */
function saveGame({ store }, state, before) {
  const { game, games } = state;
  if (!game.id) return;
  if (game.id !== before.game.id) {
    const left = games.get(before.game.id);
    if (left) store.keep(left);
    return void store.bringToFront(game);
  }
  // The time is saved with any other change, and whenever the clock stops.
  const hasStopped = isClockRunning(before) && !isClockRunning(state);
  if (hasStopped || changes(game, before.game).some(([name]) => name !== "elapsed"))
    store.keep(game, 0);
}

/** @type {(app: App, state: State, before: State) => void} */
function saveOthers({ store }, { games }, before) {
  if (games === before.games) return;
  for (const id of before.games.keys()) if (!games.has(id)) store.forget(id);
  for (const [id, game] of games) {
    if (game !== before.games.get(id) && id !== before.game.id) store.keep(game);
  }
}
