// The engine on this device: one worker, which answers questions in the order of their asking.
// Its script is site/device/browser/worker.js, and comes with the engine's files.

import { hasCrashed, watchStart } from "./crashes.js";

/** No event tells that a worker has died. One that owes an answer may be silent for this long. */
const MOST_SILENT_SECONDS = 60;
/** WebAssembly's memory never shrinks, so a worker that has grown past this is replaced. */
const MOST_IDLE_BYTES = 64e6;

/** Safari got the second in 16.4, the first version that can run Pyodide. */
export const canRunEngine = () => Boolean(window.WebAssembly && window.DecompressionStream);

/**
 * @param {import("./download.js").Download} download
 * @param {() => void} onChange is called with each new phase
 */
export function createDevice(download, onChange) {
  /** @type {Worker | null} */
  let worker = null;
  /** @type {Promise<Reply | null> | null} its start, which gives null or a failure */
  let started = null;
  let phase = /** @type {"off" | "starting" | "running"} */ ("off");
  let [hasFailed, hasToldOfCrash] = [false, false];
  /** @type {((reply: Reply | null) => void)[]} */
  const owed = [];
  let watchdog = 0;
  // @ts-expect-error TypeScript does not know Trusted Types.
  const policy = window.trustedTypes?.createPolicy("engine", { createScriptURL: String });

  /** @param {typeof phase} next */
  function enter(next) {
    phase = next;
    if (phase === "off") {
      worker?.terminate();
      [worker, started] = [null, null];
    }
    onChange();
  }

  async function start() {
    enter("starting");
    const outcome = await download.run();
    const failure =
      "files" in outcome ? await launch(outcome.files).finally(watchStart()) : outcome;
    enter(failure ? "off" : "running");
    return failure;
  }

  /** @param {import("./download.js").Files} files */
  async function launch(files) {
    const script = files["worker.js"]?.address ?? "";
    try {
      worker = new Worker(policy?.createScriptURL(script) ?? script, { type: "module" });
    } catch (error) {
      return fail(String(error));
    }
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      fail(event.message ?? "worker.js did not load");
    };
    return send({ files });
  }

  /** @type {(message: object) => Promise<Reply | null>} */
  function send(message) {
    return new Promise((resolve) => {
      owed.push(resolve);
      worker?.postMessage(message);
      expectWord();
    });
  }

  /** Ticks are counted, not time, since a phone freezes the page and its worker together. */
  function expectWord() {
    let seconds = 0;
    clearInterval(watchdog);
    const tick = () => ++seconds > MOST_SILENT_SECONDS && fail("the worker fell silent");
    if (owed.length > 0) watchdog = setInterval(tick, 1000);
  }

  /** @param {{ fault?: string, reply?: Reply | null, bytes?: number }} word empty in mid-search */
  function hear({ fault, reply, bytes = 0 }) {
    if (fault) return void fail(fault);
    if (reply !== undefined) owed.shift()?.(reply);
    expectWord();
    if (owed.length === 0 && bytes > MOST_IDLE_BYTES) {
      enter("off");
      started = start();
    }
  }

  /** @param {string} cause */
  function fail(cause) {
    console.warn(`The engine failed: ${cause}`);
    hasFailed = true;
    /** @type {Failure} the files have been checked, so if they load, the browser cannot run them */
    const reply = { failure: /did not load/.test(cause) ? "broken" : "unsupported" };
    if (phase === "running") reply.failure = "crashed";
    if (/out of memory|MemoryError|allocat|\bOOM\b/i.test(cause)) reply.failure = "memory";
    enter("off");
    for (const resolve of owed.splice(0)) resolve(reply);
    expectWord();
    return reply;
  }

  return {
    phase: () => phase,

    warm() {
      if (!hasFailed && !hasCrashed()) started ??= start();
    },

    /** @type {import("./engine.js").Ask} */
    async ask(name, question, signal) {
      if (!canRunEngine()) return { failure: "unsupported" };
      if (!started && hasCrashed() && !hasToldOfCrash) {
        hasToldOfCrash = true;
        return { failure: "crashed" };
      }
      started ??= start();
      const failure = await started;
      if (failure || signal.aborted) return failure;
      // The worker searches for as long as it can read this address.
      const wanted = URL.createObjectURL(new Blob(["."]));
      const revoke = () => URL.revokeObjectURL(wanted);
      signal.addEventListener("abort", revoke);
      return send({ name, question: JSON.stringify(question), wanted }).finally(revoke);
    },
  };
}
