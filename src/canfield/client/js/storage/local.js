// Versioned data in localStorage. What cannot be read is never written over or removed.

import { decoded, troubleOf } from "./troubles.js";

/** @import { Format, Report } from "./troubles.js" */

export const PREFIX = "canfield.";

export class Local {
  /** @type {Map<string, string>} what could not be stored, until the page is closed */
  #unsaved = new Map();
  #report;

  /** @param {Report} report */
  constructor(report) {
    this.#report = report;
  }

  /**
   * @template Value
   * @param {string} key
   * @param {Format<Value>} format
   */
  read(key, format) {
    return this.#parse(key, this.#unsaved.get(key) ?? this.#stored(key), format);
  }

  /**
   * @template Value
   * @param {string} key
   * @param {Format<Value>} format
   * @param {Value} value
   */
  write(key, format, value) {
    const text = JSON.stringify({ ...format.encode(value), version: format.version });
    const old = this.#stored(key);
    this.#unsaved.set(key, text);
    if (old !== null && this.#parse(key, old, format) === null) return;
    this.#attempt(key, () => {
      localStorage.setItem(PREFIX + key, text);
      this.#unsaved.delete(key);
    });
  }

  /**
   * @param {string} key
   * @param {Format<any>} format
   */
  remove(key, format) {
    this.#unsaved.delete(key);
    if (this.read(key, format)) this.#attempt(key, () => localStorage.removeItem(PREFIX + key));
  }

  /** @param {string} start */
  keysStarting(start) {
    const keys = (this.#attempt(start, () => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...keys, ...this.#unsaved.keys()])].filter((key) => key.startsWith(start));
  }

  /** @param {string} key */
  #stored(key) {
    return this.#attempt(key, () => localStorage.getItem(PREFIX + key));
  }

  /**
   * @template Value
   * @param {string} key
   * @param {string | null} text
   * @param {Format<Value>} format
   */
  #parse(key, text, format) {
    if (text === null) return null;
    return decoded(
      () => JSON.parse(text),
      format,
      (trouble) => this.#report(trouble, key),
    );
  }

  /**
   * @template Answer
   * @param {string} key
   * @param {() => Answer} action
   */
  #attempt(key, action) {
    try {
      return action();
    } catch (error) {
      this.#report(troubleOf(error), key);
      return null;
    }
  }
}
