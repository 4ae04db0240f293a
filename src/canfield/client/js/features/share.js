// Links to a deal or a position, and opening a deal by its number.

import { today } from "../model/record/days.js";
import { isOwnWin } from "../model/record/game-record.js";
import { dealIn, linkTo } from "../model/record/sharing.js";
import { movesOf } from "../model/rulebook/game.js";
import { readDeal, tryToRead } from "../model/rulebook/notation.js";
import { gameById, shownGame } from "../model/state.js";
import { gameName } from "../model/words/rules.js";
import { dotted, gameLabel, movesLabel, sentence } from "../model/words/words.js";
import { dialog, onAction, say, showFigures } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { challenge, copy, pageAddress } from "../ui/sharing.js";

/** @param {App} app */
export function mount(app) {
  const box = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (find(`[name="${name}"]`, sheet));
  let { game } = app.state;

  const sheet = dialog(app, "share", (state, opening) => {
    game = gameById(state, opening?.id) ?? shownGame(state);
    box("deal").value = linkTo(pageAddress(), game);
    box("position").value = linkTo(pageAddress(), game, movesOf(game));
    find('[data-part="position"]', sheet).hidden = game.played === 0;
    challengeButton.hidden = !isOwnWin(game);
    showFigures(sheet, {
      game: dotted(gameName(game), gameLabel(game, today(state)), movesLabel(game.played)),
    });
    find("form", sheet).hidden = Boolean(opening?.id);
  });

  for (const name of ["deal", "position"]) {
    onAction(sheet, name, () => copy(sheet, box(name).value));
    box(name).addEventListener("focus", () => box(name).select());
  }
  const challengeButton = onAction(sheet, "challenge", () => challenge(sheet, game, app.state));

  find("form", sheet).addEventListener("submit", (event) => {
    event.preventDefault();
    const refuse = (/** @type {Error} */ error) => say(sheet, sentence(error.message));
    const deal = tryToRead(() => readDeal(dealIn(box("number").value)), refuse);
    if (!deal) return;
    box("number").value = "";
    app.dispatch({ type: "open-deal", deal });
  });
}
