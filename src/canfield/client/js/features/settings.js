// The Settings dialog and the sheet of keys. Each input is named for the setting that it sets.

import { dialog } from "../ui/dialogs.js";
import { find, showInPicture } from "../ui/dom.js";

/** @param {App} app */
export function mount(app) {
  const main = dialog(app, "settings", () => {
    // Named in the page itself, the deck would take the line from the first cards.
    for (const back of main.querySelectorAll("svg[data-back]")) showInPicture(back, "card-back");
  });
  const sheets = [main, dialog(app, "keys")];
  const inputs = sheets.flatMap((sheet) => [...sheet.querySelectorAll("input")]);
  const language = /** @type {HTMLSelectElement} */ (find('#settings [name="language"]'));
  const choose = (/** @type {object} */ choices) => app.dispatch({ type: "choose", choices });

  for (const it of inputs)
    it.onchange = () => choose({ [it.name]: it.type === "radio" ? it.value : it.checked });
  // In the address too, for storage may be off, or this tab may have been given another language.
  language.addEventListener("change", () => {
    choose({ language: language.value });
    location.search = `?lang=${language.value}`;
  });

  app.watch(({ settings }, before) => {
    if (settings === before.settings) return;
    language.value = settings.language;
    for (const input of inputs)
      input.checked =
        Reflect.get(settings, input.name) === (input.type === "radio" ? input.value : true);
    dispatchEvent(new CustomEvent("look", { detail: settings }));
  });
}
