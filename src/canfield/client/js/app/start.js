// Sets the effects going, and opens the first game.

import { askTheCoach } from "./coach.js";
import { fetchDeals } from "./deals.js";
import { keepSaved } from "./saving.js";

const TICK_MS = 250;

/** @param {App} app `update` adds the time to the game while the state says that the clock runs */
function runClock(app) {
  const follow = (isHidden = document.hidden) => app.dispatch({ type: "news", isHidden });
  setInterval(() => app.dispatch({ type: "tick" }), TICK_MS);
  document.addEventListener("visibilitychange", () => follow());
  addEventListener("pageshow", () => follow());
  addEventListener("pagehide", () => follow(true));
  follow();
}

/** @param {App} app */
export function start(app) {
  for (const effect of [keepSaved, askTheCoach, fetchDeals, runClock]) effect(app);
  // From here on a reload resumes this tab's own game, and does not open a link afresh.
  app.watch(({ game, mode }, before) => {
    const daily = mode.kind === "puzzle" && mode.puzzle.date ? "=daily" : "";
    const query = mode.kind === "puzzle" ? `?puzzle${daily}` : "";
    if (game.id !== before.game.id || before.mode.kind === "arriving" || query !== location.search)
      history.replaceState({ game: game.id }, "", location.pathname + query);
  });
  const recent = app.store.recentGames();
  const saved = recent.find(({ id }) => id === history.state?.game) ?? recent[0];
  app.dispatch({ type: "arrive", query: location.search, saved: saved?.id });
}
