// Keeps the table showing the state's scene, and passes on what the player does with the cards.

import { shownGame } from "../model/state.js";
import { sceneOf, stepBetween } from "../model/view/scene.js";
import { createTable } from "../table/table.js";
import { wantsMotion } from "../ui/dom.js";

/** The last card lands before the others leave. */
const LANDING_MS = 300;

/** @param {App} app */
export function mount(app) {
  const table = createTable((deed) => app.dispatch(deed));
  app.watch((state, before, { type, isByKey }) => {
    document.body.dataset.mode = state.mode.kind;
    table.show(sceneOf(before, state));
    // So that Enter plays what is lit, whichever button was pressed last.
    const isSet =
      ["puzzle", "lesson"].includes(state.mode.kind) &&
      (type === "restart" || type === "hint" || !stepBetween(before, state));
    const leadsToCards = ["lesson", "turn-to", "nudge"].includes(type);
    if ((type === "hint" && isByKey) || leadsToCards || isSet) table.focus();
    const { line, played, home } = shownGame(state);
    const hasJustWon =
      state.mode.kind === "play" && home === 52 && stepBetween(before, state)?.moves.length;
    if (!hasJustWon || !wantsMotion()) return;
    const isStillWon = () =>
      shownGame(app.state).line === line && shownGame(app.state).played === played;
    setTimeout(() => isStillWon() && table.celebrate(), LANDING_MS);
  });
}
