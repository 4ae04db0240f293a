// Versioned records in the browser's storage. What cannot be read is never written over or removed.

import { Emitter } from "./emitter.js";

const PREFIX = "canfield.";

/**
 * @typedef {"off" | "full" | "damaged" | "newer"} Trouble
 * @typedef {{ version: number, isSound: (record: any) => boolean }} Format
 */

/** @type {Emitter<{ trouble: { trouble: Trouble, key: string }, changedElsewhere: string }>} */
export const storage = new Emitter();

/**
 * What could not be stored lives here, until the page is closed.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/**
 * @param {string} key
 * @param {Format} format
 * @returns {any} the record, or null if there is none that this release can read
 */
export function read(key, format) {
  return decode(key, unsaved.get(key) ?? stored(key), format);
}

/**
 * @param {string} key
 * @param {Format} format
 * @param {object} record
 */
export function write(key, format, record) {
  const text = JSON.stringify({ ...record, version: format.version });
  const old = stored(key);
  unsaved.set(key, text);
  if (old !== null && decode(key, old, format) === null) return;
  attempt(key, () => {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  });
}

/**
 * @param {string} key
 * @param {Format} format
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

/** @param {string} key */
function stored(key) {
  return attempt(key, () => localStorage.getItem(PREFIX + key));
}

/**
 * @param {string} key
 * @param {string | null} text
 * @param {Format} format
 */
function decode(key, text, format) {
  if (text === null) return null;
  /** @type {Trouble} */
  let trouble = "damaged";
  try {
    const record = JSON.parse(text);
    if (record.version > format.version) trouble = "newer";
    else if (record.version >= 1 && format.isSound(record)) return record;
  } catch {
    // Not even JSON: damaged.
  }
  storage.emit("trouble", { trouble, key });
  return null;
}

/**
 * @template Result
 * @param {string} key
 * @param {() => Result} action
 */
function attempt(key, action) {
  try {
    return action();
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    storage.emit("trouble", { trouble: full ? "full" : "off", key });
    return null;
  }
}

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) storage.emit("changedElsewhere", key.slice(PREFIX.length));
});
