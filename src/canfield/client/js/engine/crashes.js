// Pyodide has crashed the tab on some iPhones. So a start is marked in storage while it is under
// way, and the mark stays only if the page vanishes in plain sight, with no word of leaving.

const KEY = "canfield.unfinished-starts";

/** @param {(storage: Storage) => unknown} use without storage, the engine still starts */
function inStorage(use) {
  try {
    return use(localStorage);
  } catch {}
}

/** @param {boolean} isAtRisk */
const mark = (isAtRisk) =>
  inStorage((it) => (isAtRisk ? it.setItem(KEY, '{"version":1}') : it.removeItem(KEY)));

export const hasCrashed = () => Boolean(inStorage((it) => it.getItem(KEY)));

/** @returns {() => void} to call when the start has ended, well or badly */
export function watchStart() {
  const over = new AbortController();
  const { signal } = over;
  // A phone may close a hidden tab at any time, and says nothing.
  document.addEventListener("visibilitychange", () => mark(!document.hidden), { signal });
  addEventListener("pagehide", () => mark(false), { signal });
  mark(!document.hidden);
  return () => {
    over.abort();
    mark(false);
  };
}
