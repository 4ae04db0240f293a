// What can go wrong with any of a browser's storage.

/** @typedef {(trouble: Trouble, key: string) => void} ReportTrouble */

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

/** @param {unknown} error what the browser threw */
export const troubleOf = (error) =>
  TROUBLE_BY_ERROR[error instanceof DOMException ? error.name : ""] ?? "off";

/**
 * @template Value
 * @param {unknown} stored data, or its JSON
 * @param {Format<Value>} format
 * @param {ReportTrouble} report
 * @param {string} key
 * @returns {Value | null} null, and a report, if this release cannot read it
 */
export function decoded(stored, format, report, key) {
  let isNewer = false;
  try {
    const data = typeof stored === "string" ? JSON.parse(stored) : stored;
    isNewer = data.version > format.version;
    if (!isNewer && data.version >= 1) return format.decode(data);
  } catch {
    // Reported below.
  }
  report(isNewer ? "newer" : "damaged", key);
  return null;
}
