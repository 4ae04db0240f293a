// The dialog in which the next game is chosen. Nothing changes until the player presses Deal.

import { nearestGrade } from "../model/catalogue.js";
import { facts } from "../model/facts.js";
import { readRules, writeRules } from "../model/rulebook/notation.js";
import { t } from "../model/words/language.js";
import { basisOf, gameName, optionWords } from "../model/words/rules.js";
import { sentence } from "../model/words/words.js";
import { dialog, showFigures } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";

/** @typedef {Pick<Choices, "rules" | "basis" | "grade" | "anyShuffle">} Draft */

/** @param {Draft} draft */
function aboutTheDeals({ rules, grade, anyShuffle }) {
  if (anyShuffle) {
    const odds = facts.odds[rules];
    return odds
      ? t("For a player who could see every card, {odds}.", { odds })
      : t("It is not known how many shuffles can be won under these rules.");
  }
  const dealt = nearestGrade(rules, grade);
  if (!dealt)
    return t("These house rules have no grades. The coach looks for a deal that can be won.");
  const about = {
    easy: t("Plain, sensible play usually wins."),
    medium: t("It pays to think before you move."),
    hard: t("You will need to plan ahead."),
    expert: t("Most attempts fail."),
  }[dealt];
  return `${t("Every deal can be won.")} ${about}`;
}

/**
 * @param {HTMLElement} form
 * @param {Draft} draft
 */
function show(form, draft) {
  const { rules } = readRules(draft.rules);
  const grades = facts.grades[draft.rules] ?? [];
  /** @type {Record<string, unknown>} */
  const checked = { game: draft.basis, grade: nearestGrade(draft.rules, draft.grade) };
  for (const input of form.querySelectorAll("input")) {
    input.checked = input.type === "radio" ? checked[input.name] === input.value : draft.anyShuffle;
    if (input.name !== "grade") continue;
    input.disabled = draft.anyShuffle || !grades.some((grade) => grade === input.value);
    input.checked &&= !input.disabled;
  }
  for (const select of form.querySelectorAll("select")) {
    const value = rules[select.name] ?? "";
    select.value = value;
    // It may be one that is not on offer, from an imported file.
    if (select.value !== value)
      select.add(new Option(optionWords(select.name, value), value, false, true));
  }
  const isMix = draft.rules !== draft.basis;
  showFigures(form, {
    game: find('[name="game"]:checked', form).title,
    deals: aboutTheDeals(draft),
    mix: isMix ? sentence(gameName(draft)) : "",
  });
}

/** @param {App} app */
export function mount(app) {
  /** @type {Draft} */
  let draft;
  const sheet = dialog(app, "choose-game", ({ settings }) => {
    const { rules, preset } = readRules(settings.rules);
    const basis = basisOf(rules, settings.basis, preset);
    const { grade, anyShuffle } = settings;
    draft = { rules: writeRules(rules), basis, grade, anyShuffle };
    show(form, draft);
  });
  const form = find("form", sheet);
  const houseRules = /** @type {HTMLDetailsElement} */ (find("details", form));

  form.addEventListener("change", ({ target }) => {
    const { name, value, checked } = /** @type {HTMLInputElement} */ (target);
    if (name === "anyShuffle") draft.anyShuffle = checked;
    else if (name === "grade") draft.grade = /** @type {Grade} */ (value);
    else if (name === "game") Object.assign(draft, { rules: value, basis: value });
    else draft.rules = writeRules({ ...readRules(draft.rules).rules, [name]: value });
    show(form, draft);
  });
  houseRules.addEventListener("toggle", () => houseRules.open && houseRules.scrollIntoView());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    app.dispatch({ type: "new", choices: draft });
  });
}
