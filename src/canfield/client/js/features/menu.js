// The More menu, whose entries are listed in dialogs/menu.html, and its smallest dialogs.

import { tableOf } from "../model/rulebook/game.js";
import { shownGame } from "../model/state.js";
import { shownName } from "../model/view/status.js";
import { percent, t } from "../model/words/language.js";
import { gameName, rulesInWords } from "../model/words/rules.js";
import { dotted } from "../model/words/words.js";
import { dialog, onAction, showFigures } from "../ui/dialogs.js";
import { element, find } from "../ui/dom.js";

/** @param {State} state */
function offlineWords({ offline, engine }) {
  const megabytes = Number(document.documentElement.dataset.engine);
  const words = {
    ready: t("Ready to play offline."),
    fetching: t("Getting ready to play offline: {share}.", { share: percent(engine.share ?? 0) }),
    waiting: t("Playing offline takes a download of {megabytes} MB.", { megabytes }),
    failed: t("Not ready to play offline yet."),
  };
  return offline ? words[offline] : "";
}

/** @param {App} app */
export function mount(app) {
  function draw(/** @type {State} */ state) {
    const game = dotted(shownName(state), gameName(shownGame(state)));
    showFigures(menu, { game, offline: offlineWords(state) });
    download.hidden = state.offline !== "waiting";
  }
  const menu = dialog(app, "menu", draw, (state) => [offlineWords(state), shownName(state)]);
  const download = onAction(menu, "download", () =>
    app.dispatch({ type: "choose", choices: { wantsOffline: true } }),
  );

  const rules = dialog(app, "rules", (state) => {
    const game = shownGame(state);
    showFigures(rules, { game: gameName(game) });
    const paragraphs = rulesInWords(tableOf(game)).map((words) => element("li", "", words));
    find(".in-words", rules).replaceChildren(...paragraphs);
  });

  // The stylesheet hides the cards for as long as this is open.
  dialog(app, "pause");
}
