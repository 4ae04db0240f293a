// The status bar.

import { shownGame } from "../model/state.js";
import { statusOf, verdictOf } from "../model/view/status.js";
import { timeLabel } from "../model/words/words.js";
import { find } from "../ui/dom.js";

/**
 * @param {string} name
 * @param {string} text
 */
function show(name, text) {
  const box = find(`[data-status="${name}"]`);
  if (box.textContent !== text) box.textContent = text;
}

/** @param {App} app */
export function mount(app) {
  app.subscribe((state) => show("time", timeLabel(shownGame(state).elapsed)));
  app.watch((state) => {
    for (const [name, text] of Object.entries(statusOf(state))) show(name, text);
    find('[data-status="verdict"]').dataset.verdict = verdictOf(state);
    document.body.classList.toggle("clock-hidden", state.settings.hideClock);
  });
}
