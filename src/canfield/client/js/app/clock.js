// Lets time pass. `update` adds it to the game for as long as the state says that the clock runs.

const TICK_MS = 250;

/** @param {App} app */
export function runClock(app) {
  const follow = (isHidden = document.hidden) => app.dispatch({ type: "visibility", isHidden });
  setInterval(() => app.dispatch({ type: "tick" }), TICK_MS);
  document.addEventListener("visibilitychange", () => follow());
  addEventListener("pageshow", () => follow());
  addEventListener("pagehide", () => follow(true));
  follow();
}
