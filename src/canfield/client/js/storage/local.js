// Versioned data in localStorage. What cannot be read is never written over or removed.

import { decoded, troubleOf } from "./troubles.js";

/**
 * What is kept under `name`: one value, or one for each `id`.
 * @template Value
 * @param {string} name
 * @param {Format<Value>} format
 * @param {ReportTrouble} report
 */
export function createShelf(name, format, report) {
  const key = `canfield.${name}`;
  /** @type {Map<string, string>} what could not be stored, until the page is closed */
  const unsaved = new Map();

  /** @type {<Answer>(id: string, use: () => Answer) => Answer | null} */
  function attempt(id, use) {
    try {
      return use();
    } catch (error) {
      report(troubleOf(error), name + id);
      return null;
    }
  }

  function read(id = "") {
    const text = unsaved.get(id) ?? attempt(id, () => localStorage.getItem(key + id));
    return text === null ? null : decoded(text, format, report, name + id);
  }

  return {
    key,
    read,

    /** @param {Value} value */
    write(value, id = "") {
      const text = JSON.stringify({ ...format.encode(value), version: format.version });
      unsaved.set(id, text);
      attempt(id, () => {
        const old = localStorage.getItem(key + id);
        if (old !== null && !decoded(old, format, report, name + id)) return;
        localStorage.setItem(key + id, text);
        unsaved.delete(id);
      });
    },

    /** @param {string} id */
    remove(id) {
      unsaved.delete(id);
      if (read(id)) attempt(id, () => localStorage.removeItem(key + id));
    },

    ids() {
      const keys = attempt("", () => Object.keys(localStorage)) ?? [];
      const stored = keys.filter((it) => it.startsWith(key)).map((it) => it.slice(key.length));
      return [...new Set([...stored, ...unsaved.keys()])];
    },
  };
}
