// Pyodide has crashed the tab on some iPhones. So a start is counted in storage while it is under
// way, and the count stays only if the page vanishes in plain sight, with no word of leaving.

const KEY = "canfield.unfinished-starts";
const VERSION = 1;
/** One may be bad luck, such as a flat battery. */
const MOST_CRASHES = 2;

export const hasCrashed = () => storedCount() >= MOST_CRASHES;

/**
 * @template Result
 * @param {() => Promise<Result>} start it has ended, well or badly, when the promise resolves
 */
export async function watchStart(start) {
  const before = Math.min(storedCount(), MOST_CRASHES - 1); // The player may have insisted.
  // A phone may close a hidden tab at any time, and says nothing.
  const mark = () => storeCount(document.hidden ? before : before + 1);
  const over = new AbortController();
  const { signal } = over;
  document.addEventListener("visibilitychange", mark, { signal });
  addEventListener("pagehide", () => storeCount(before), { signal });
  mark();
  const result = await start();
  over.abort();
  storeCount(0);
  return result;
}

function storedCount() {
  try {
    const { version, count } = JSON.parse(localStorage[KEY]);
    return version === VERSION ? Number(count) : 0;
  } catch {
    return 0;
  }
}

/** @param {number} count */
function storeCount(count) {
  try {
    if (count) localStorage.setItem(KEY, JSON.stringify({ version: VERSION, count }));
    else localStorage.removeItem(KEY);
  } catch {
    // Without storage, the engine still starts.
  }
}
