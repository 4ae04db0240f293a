// Finding, making and timing elements. Text goes in only as text, never as markup.

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @param {string} selector of a `template`, whose one element is copied */
export function fromTemplate(selector) {
  const { content } = /** @type {HTMLTemplateElement} */ (find(selector));
  return document.importNode(find("*", content), true);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Partial<HTMLElementTagNameMap[Tag]>} kind its class, or any of its properties
 * @param {(Node | string)[]} children
 */
export function element(tag, kind, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  Object.assign(made, kind && typeof kind === "string" ? { className: kind } : kind);
  return made;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const button = (label, onclick) =>
  element("button", { className: "button", onclick }, label);

/**
 * @param {Element} target
 * @param {string} name
 * @param {string | null} value null removes the attribute
 */
export function setAttribute(target, name, value) {
  if (value === null) target.removeAttribute(name);
  else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

/** @param {string | null} symbol from the deck, such as `card-7H` */
export function deckPicture(symbol) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 100 140");
  picture.setAttribute("aria-hidden", "true");
  picture.append(document.createElementNS(SVG, "use"));
  showInPicture(picture, symbol);
  return picture;
}

/**
 * @param {Element} holder a deck picture, or an element that holds one
 * @param {string | null} symbol
 */
export function showInPicture(holder, symbol) {
  const use = holder.querySelector("use");
  const { deck } = document.documentElement.dataset;
  if (use) setAttribute(use, "href", symbol && `${deck}#${symbol}`);
}

/** @type {Record<string, number>} how long each choice of speed takes */
const PACES = { off: 0, fast: 0.5, normal: 1, slow: 2 };

/** @param {number} milliseconds at the normal speed */
export const paced = (milliseconds) =>
  milliseconds * (PACES[document.documentElement.dataset.motion ?? ""] ?? 1);

export const wantsMotion = () =>
  !matchMedia("(prefers-reduced-motion: reduce)").matches && paced(1) > 0;

/**
 * Take the keys for which `actionFor` has an action, unless a dialog or an earlier taker has them.
 * @param {(key: string, event: KeyboardEvent) => (() => unknown) | undefined | false} actionFor
 */
export function onKey(actionFor) {
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isTaken = event.altKey || event.defaultPrevented || document.querySelector(":modal");
    const action = !isTaken && actionFor(key, event);
    if (!action) return;
    event.preventDefault();
    // A key that is held down may walk, or wind the game, but does nothing else twice.
    if (!event.repeat || /^(arrow.*|[uzy])$/.test(key)) action();
  });
}
