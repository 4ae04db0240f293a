// Draws the notices that the state calls for in the coach's panel, and reads out each new one.

import { notices } from "../model/view/notices.js";
import { t } from "../model/words/language.js";
import { sentences } from "../model/words/words.js";
import { announce } from "../ui/announcer.js";
import { button, element, find, fromTemplate, setAttribute } from "../ui/dom.js";

/** @param {string} words each card that they name is drawn as a little card */
const withCards = (words) =>
  words
    .split(/((?:10|\w)[♣♦♥♠]\ufe0e?)/)
    .map((part, at) =>
      at % 2 ? element("span", /[♦♥]/.test(part) ? "little-card red" : "little-card", part) : part,
    );

/**
 * @param {App} app
 * @param {Notice} notice
 */
function drawn(app, notice) {
  const { name, title, text, task, more, progress, buttons = [], suggestsNone, dismissal } = notice;
  /** @type {HTMLElement[]} */
  const actions = buttons.map(({ label, action, isPressed }, index) => {
    const made = button(label, () => app.dispatch(action));
    made.classList.toggle("primary", index === 0 && !suggestsNone);
    setAttribute(made, "aria-pressed", isPressed === undefined ? null : String(isPressed));
    return made;
  });
  if (dismissal)
    actions.push(
      Object.assign(fromTemplate("#dismiss-button"), { onclick: () => app.dispatch(dismissal) }),
    );
  const words = element("div", "words");
  // Above a row of buttons, a long text scrolls on a small screen.
  if (text && buttons.length > (title ? 0 : 1)) words.tabIndex = 0;
  if (title) words.append(element("h2", "", ...withCards(title)), " ");
  if (text) words.append(element("p", "", ...withCards(text)));
  if (task) words.lastElementChild?.append(" ", element("b", "", task));
  if (more) words.append(" ", element("p", "more", ...withCards(more)));
  if (progress !== undefined) words.append(element("progress", { ariaLabel: t("Loading") }));
  const made = element("div", "notice", words);
  if (actions.length > 0) made.append(element("div", "actions", ...actions));
  made.dataset.notice = name;
  return made;
}

/** @param {App} app */
export function mount(app) {
  const holder = find("#notices");
  /** @type {Map<string, HTMLElement>} by all that each says, so that one that stays is left alone */
  let showing = new Map();

  app.watch((state, before) => {
    const hadFocus = holder.contains(document.activeElement) && document.activeElement?.textContent;
    const wanted = new Map();
    for (const notice of notices(state)) {
      const key = JSON.stringify({ ...notice, progress: undefined });
      const isSaidAgain = notice === state.message && notice !== before.message;
      const words = sentences(notice.title, notice.text, notice.task, notice.more);
      if (words && (isSaidAgain || !showing.has(key))) announce(words);
      const made = showing.get(key) ?? drawn(app, notice);
      const bar = made.querySelector("progress");
      if (bar) setAttribute(bar, "value", notice.progress?.toString() ?? null);
      wanted.set(key, made);
    }
    if (`${[...wanted.keys()]}` !== `${[...showing.keys()]}`) {
      holder.replaceChildren(...wanted.values());
      [...holder.querySelectorAll("button")].find((each) => each.textContent === hadFocus)?.focus();
    }
    showing = wanted;
  });
}
