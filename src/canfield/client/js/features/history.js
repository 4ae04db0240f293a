// The list of every game that was begun, from which one is taken up again, or deleted.

import { deadEndOf } from "../model/aids/endings.js";
import { dateAt, today } from "../model/record/days.js";
import { isWin, knownLoss } from "../model/record/game-record.js";
import { challengeLabel, hintsLabel, outcomeLabel, undosLabel } from "../model/record/sharing.js";
import { tableIfLegal } from "../model/rulebook/game.js";
import { allGames } from "../model/state.js";
import { t } from "../model/words/language.js";
import { gameName } from "../model/words/rules.js";
import { dayLabel, dotted, gameLabel, movesLabel, timeLabel } from "../model/words/words.js";
import { dialog, onAction, say } from "../ui/dialogs.js";
import { button, element, find } from "../ui/dom.js";

const ROWS_AT_A_TIME = 25;

/** @param {GameRecord} game lost is what the player has seen to be: there is no search here */
function outcomeOf(game) {
  if (isWin(game)) return "won";
  const table = tableIfLegal(game);
  const isLost = knownLoss(game) !== undefined || game.verdict === "unwinnable";
  return isLost || (table && deadEndOf(table)) ? "lost" : "unfinished";
}

/**
 * @param {App} app
 * @param {GameRecord} game
 * @param {(id: string) => void} remove
 */
function row(app, game, remove) {
  const { id, movedAt, zone, played, elapsed } = game;
  const outcome = outcomeOf(game);
  const day = dayLabel(dateAt(movedAt, zone), today(app.state));
  const summary = element(
    "summary",
    "",
    element("strong", "", gameLabel(game, today(app.state))),
    element("span", outcome, dotted(outcome === "lost" && t("Lost"), outcomeLabel(game))),
    element("small", "", dotted(gameName(game), day, movesLabel(played), timeLabel(elapsed))),
  );
  const about = dotted(challengeLabel(game), hintsLabel(game.hints), undosLabel(game.undos));
  const command = (/** @type {string} */ label, /** @type {string} */ type) =>
    button(label, () => app.dispatch({ type, id }));
  const actions = element(
    "div",
    "actions",
    isWin(game) ? "" : command(t("Continue"), "take-up"),
    command(t("Review"), "review"),
    command(t("Start again"), "restart"),
    command(t("Share"), "share"),
    id === app.state.game.id ? "" : button(t("Delete"), () => remove(id)),
  );
  const parts = [summary, element("p", "soft", about), actions];
  return element("li", "", element("details", { name: "history" }, ...parts));
}

/** @param {App} app */
export function mount(app) {
  let wanted = ROWS_AT_A_TIME;
  function draw() {
    if (!sheet.open) {
      /** @type {HTMLInputElement} */ (find('[value="all"]', sheet)).checked = true;
      wanted = ROWS_AT_A_TIME;
      app.store.load();
    }
    // Another tab's moves must not take the list from under the player's hand.
    if (!list.matches(":focus-within")) show();
  }
  const sheet = dialog(app, "history", draw, ({ games }) => [games]);
  const list = find("ul", sheet);

  function show() {
    const { value } = /** @type {HTMLInputElement} */ (find(":checked", sheet));
    const games = [];
    // To tell a lost game takes a replay, so no more are looked at than are needed.
    for (const game of allGames(app.state)) {
      if (games.length > wanted) break;
      const mayFit = game.begun && (value === "all" || isWin(game) === (value === "won"));
      if (mayFit && (value === "all" || outcomeOf(game) === value)) games.push(game);
    }
    list.replaceChildren(...games.slice(0, wanted).map((game) => row(app, game, remove)));
    find(".none", sheet).hidden = games.length > 0;
    more.hidden = games.length <= wanted;
  }

  /** @param {string} id */
  function remove(id) {
    const game = app.state.games.get(id);
    const undo = button(t("Undo"), () => {
      app.dispatch({ type: "restore-game", game });
      say(sheet, t("The game is back."));
    });
    app.dispatch({ type: "delete-game", id });
    show();
    say(sheet, t("The game is deleted."), " ", undo);
    undo.focus();
  }

  const more = onAction(sheet, "more", () => {
    wanted += ROWS_AT_A_TIME;
    show();
    list.children[wanted - ROWS_AT_A_TIME]?.querySelector("summary")?.focus();
  });
  sheet.addEventListener("change", show);
}
