// Finding, making and timing elements. Text goes in only as text, never as markup.

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 */
export function button(label, action) {
  const made = element("button", "button", label);
  made.addEventListener("click", action);
  return made;
}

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

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
