// Versioned data in localStorage, and the troubles of any storage.
// What cannot be read is never written over or removed.

import { Emitter } from "../emitter.js";

const PREFIX = "canfield.";

/** @typedef {"off" | "silent" | "full" | "damaged" | "newer"} Trouble */

/**
 * @template Value
 * @typedef {object} Format
 * @property {number} version
 * @property {(value: Value) => object} encode
 * @property {(data: any) => Value} decode throws if the data is damaged
 */

/** @type {Record<string, Trouble>} */
const TROUBLE_BY_ERROR = {
  QuotaExceededError: "full",
  VersionError: "newer",
  NotFoundError: "damaged",
  NotReadableError: "damaged",
  UnknownError: "silent",
  InvalidStateError: "silent",
  TimeoutError: "silent",
};

/**
 * @typedef {object} Events
 * @property {{ trouble: Trouble, key: string }} trouble
 * @property {null} answered the archive works, whatever it did before
 * @property {string} changedElsewhere another tab has written under this key
 */

/** @type {Emitter<Events>} */
export const storage = new Emitter();

/**
 * In a microtask, so that a trouble met while the modules load is heard, whatever their order.
 * @param {Trouble} trouble
 * @param {string} key
 */
const tell = (trouble, key) => queueMicrotask(() => storage.emit("trouble", { trouble, key }));

/**
 * What could not be stored lives here, until the page is closed.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/**
 * @template Value
 * @param {string} key
 * @param {Format<Value>} format
 */
export const read = (key, format) => parse(key, unsaved.get(key) ?? stored(key), format);

/**
 * @template Value
 * @param {string} key
 * @param {Format<Value>} format
 * @param {Value} value
 */
export function write(key, format, value) {
  const text = JSON.stringify({ ...format.encode(value), version: format.version });
  const old = stored(key);
  unsaved.set(key, text);
  if (old !== null && parse(key, old, format) === null) return;
  attempt(key, () => {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  });
}

/**
 * @param {string} key
 * @param {Format<any>} format
 */
export function remove(key, format) {
  unsaved.delete(key);
  if (read(key, format)) attempt(key, () => localStorage.removeItem(PREFIX + key));
}

/** @param {string} start */
export function keysStarting(start) {
  const keys = (attempt(start, () => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...keys, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

/** @param {StorageEvent} event */
export function hearOtherTab({ key }) {
  if (key?.startsWith(PREFIX)) storage.emit("changedElsewhere", key.slice(PREFIX.length));
}

/** @param {string} key */
const stored = (key) => attempt(key, () => localStorage.getItem(PREFIX + key));

/**
 * @template Value
 * @param {string} key
 * @param {string | null} text
 * @param {Format<Value>} format
 */
const parse = (key, text, format) =>
  text === null ? null : decode(key, () => JSON.parse(text), format);

/**
 * @template Value
 * @param {string} key
 * @param {() => any} getData
 * @param {Format<Value>} format
 * @returns {Value | null} null, and a report, if this release cannot read it
 */
export function decode(key, getData, format) {
  let isNewer = false;
  try {
    const data = getData();
    isNewer = data.version > format.version;
    if (!isNewer && data.version >= 1) return format.decode(data);
  } catch {
    // Reported below.
  }
  tell(isNewer ? "newer" : "damaged", key);
  return null;
}

/**
 * Report what the browser threw.
 * @param {string} key
 * @param {unknown} error
 * @returns {Trouble}
 */
export function report(key, error) {
  const trouble = TROUBLE_BY_ERROR[error instanceof DOMException ? error.name : ""] ?? "off";
  tell(trouble, key);
  return trouble;
}

/**
 * @template Answer
 * @param {string} key
 * @param {() => Answer} action
 */
function attempt(key, action) {
  try {
    return action();
  } catch (error) {
    report(key, error);
    return null;
  }
}
