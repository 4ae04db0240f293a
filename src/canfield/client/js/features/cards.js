// Keeps the table showing the state's scene, and passes on what the player does with the cards.

import { isPractice } from "../model/state.js";
import { sceneOf, stepBetween } from "../model/view/scene.js";
import { createTable } from "../table/table.js";

/** @param {App} app */
export function mount(app) {
  /** @type {ReturnType<typeof createTable>} */
  let table;
  app.watch((state, before, { type, isByKey }) => {
    document.body.dataset.mode = state.mode.kind;
    const scene = sceneOf(before, state);
    table ??= createTable(scene, (deed) => app.dispatch(deed));
    table.show(scene);
    // So that Enter plays what is lit, whichever button was pressed last.
    const isSet =
      isPractice(state) && (["restart", "hint"].includes(type) || !stepBetween(before, state));
    const leadsToCards = ["lesson", "turn-to", "nudge"].includes(type);
    if ((type === "hint" && isByKey) || leadsToCards || isSet) table.focus();
  });
}
