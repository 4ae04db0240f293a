// The status bar.

import { shownGame } from "../model/state.js";
import { statusOf, verdictOf } from "../model/view/status.js";
import { timeLabel } from "../model/words/words.js";
import { showFigures } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";

/** @param {Record<string, string>} words */
const show = (words) => showFigures(document.body, words, "data-status");

/** @param {App} app */
export function mount(app) {
  app.subscribe((state) => show({ time: timeLabel(shownGame(state).elapsed) }));
  app.watch((state) => {
    show(statusOf(state));
    find('[data-status="verdict"]').dataset.verdict = verdictOf(state);
    document.body.classList.toggle("clock-hidden", state.settings.hideClock);
  });
}
