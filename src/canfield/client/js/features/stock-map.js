// The stock map: the cards of the stock and the waste that the player has seen, as they will come.

import { stockMap, turnsTo } from "../model/aids/stock.js";
import { isRed } from "../model/rulebook/cards.js";
import { tableOf } from "../model/rulebook/game.js";
import { shownGame, showsAll } from "../model/state.js";
import { isAllowed } from "../model/update.js";
import { namedCards } from "../model/view/scene.js";
import { t } from "../model/words/language.js";
import { cardLabel, cardName } from "../model/words/words.js";
import { onAction } from "../ui/dialogs.js";
import { element, find } from "../ui/dom.js";

/** @import { MappedCard } from "../model/aids/stock.js" */

/**
 * @param {string} card
 * @param {string} ariaLabel
 * @param {() => void} onclick
 */
function chip(card, ariaLabel, onclick) {
  const className = isRed(card) ? "chip red" : "chip";
  return element("button", { className, ariaLabel, onclick }, cardLabel(card));
}

/**
 * @param {MappedCard} mapped
 * @param {string[]} named the cards that the coach is speaking of, or that the plan gains
 * @param {(card: string) => void} choose
 */
function mappedCard({ card, reach }, named, choose) {
  if (!card)
    return element("span", { className: "chip unseen", role: "img", ariaLabel: t("Not seen yet") });
  const when = {
    now: t("on top"),
    "this-pass": t("comes up in this pass"),
    "next-pass": t("comes up in the next pass"),
    never: t("out of reach"),
  }[reach ?? "never"];
  const made = chip(card, `${cardName(card)}, ${when}`, () => choose(card));
  Object.assign(made.dataset, { seen: card }, reach && { reach });
  made.classList.toggle("pointed", named.includes(card));
  made.disabled = !reach;
  return made;
}

/** @param {App} app */
export function mount(app) {
  const panel = find("#stock-map");
  const setPlan = (/** @type {string[]} */ plan) => app.dispatch({ type: "plan", plan });
  let drawn = "";

  app.watch((state) => {
    panel.hidden = !state.plan;
    find('[data-command="stock-map"]').ariaPressed = String(Boolean(state.plan));
    const { plan, groups, gained } = state.plan
      ? stockMap(shownGame(state), state.plan, showsAll(state))
      : { plan: [], groups: [], gained: [] };
    const [named, [first = ""]] = [plan.length ? gained : namedCards(state), plan];
    const action = { type: "turn-to", card: first };
    const turnTo = onAction(panel, "turn-to", () => app.dispatch(action));
    turnTo.hidden = !isAllowed(state, action) || !turnsTo(tableOf(shownGame(state)), first)?.length;
    turnTo.textContent = first && t("Turn to the {card}", { card: cardLabel(first) });
    const key = JSON.stringify([plan, groups, named]);
    if (key === drawn) return;
    drawn = key;
    const chips = () => [...panel.querySelectorAll("button")];
    const focused = chips().indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
    const mapped = (/** @type {MappedCard} */ it) =>
      mappedCard(it, named, (card) => setPlan([...plan, card]));
    const chosen = plan.map((card, at) =>
      chip(card, t("Put the {card} back", { card: cardName(card) }), () =>
        setPlan(plan.slice(0, at)),
      ),
    );
    find(".groups", panel).replaceChildren(
      ...groups.map((it) => element("li", "", ...it.map(mapped))),
    );
    find(".plan span", panel).replaceChildren(...chosen);
    find(".plan", panel).hidden = plan.length === 0;
    find(".about", panel).hidden = plan.length > 0;
    // The next card of a plan mostly lies just after the last.
    if (focused >= 0)
      [...chips().slice(focused), ...chips()].find((it) => !it.disabled && !it.hidden)?.focus();
  });
}
