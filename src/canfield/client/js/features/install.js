// Putting the game on the home screen: by the browser's own prompt, or by steps on an iPhone.

import { eraserOf } from "../model/words/storage.js";
import { dialog } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";

/** @param {App} app */
export function mount(app) {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const eraser = isInstalled ? null : eraserOf(navigator);
  /** @type {{ prompt: () => Promise<unknown> } | null} The browser gives none once it is installed. */
  let browserPrompt = null;

  /** @param {any} event */
  function hold(event) {
    browserPrompt = event;
    app.dispatch({ type: "news", eraser, canInstall: eraser === "ios" || Boolean(event) });
  }

  dialog(app, "install");
  app.watch((state, _, { type }) => {
    find('[data-command="install"]').hidden = !state.canInstall;
    if (type !== "install") return;
    browserPrompt?.prompt();
    hold(null); // It works only once.
  });
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // Or a phone would show its own bar, in the middle of a game.
    hold(event);
  });
  addEventListener("appinstalled", () => hold(null));
  hold(null);
}
