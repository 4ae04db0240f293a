// The one door to the coach's engine: the site's server if it has one and that can be reached,
// and otherwise this device. The engine keeps no state, so any question may be asked again.

import { createDevice } from "./device.js";
import { createDownload } from "./download.js";
import { askServer } from "./server.js";

/**
 * @import { Answers } from "../model/answers.js"
 * @typedef {"unsupported" | "memory" | "broken" | "crashed" | "offline" | "refused"} Failure
 *
 * @typedef {object} Status
 * @property {boolean} isAtHand whether asking costs this device nothing new
 * @property {"download" | "start" | "server" | null} waitingFor why an answer is late
 * @property {number | null} share of the download, from 0 to 1
 */

/**
 * @template [Answer=any]
 * @typedef {{ answer: Answer } | { failure: Failure, error?: string }} Reply
 */

/** @param {(status: Status) => void} onStatus */
export function createEngine(onStatus) {
  const page = document.documentElement.dataset;
  const [hasServer, hasDevice] = ["server" in page, "engine" in page];
  const download = createDownload();
  const device = createDevice(download, report);
  /** @type {Map<AbortSignal, "server" | "device">} the questions that are kept waiting, by whom */
  const late = new Map();
  let reported = "";

  function report() {
    const places = [...late.values()];
    const onDevice = download.share() === null ? "start" : "download";
    const isStarting = places.includes("device") && !device.isRunning();
    /** @type {Status} */
    const status = {
      isAtHand: hasServer || device.isRunning(),
      waitingFor: places.includes("server") ? "server" : isStarting ? onDevice : null,
      share: isStarting ? download.share() : null,
    };
    if (JSON.stringify(status) === reported) return;
    reported = JSON.stringify(status);
    onStatus(status);
  }

  /**
   * @param {string} name
   * @param {object} question
   * @param {AbortSignal} signal
   * @param {boolean} mayStart
   * @returns {Promise<Reply | null>}
   */
  async function route(name, question, signal, mayStart) {
    /** @param {"server" | "device"} place */
    const waitFor = (place) => {
      if (!signal.aborted) late.set(signal, place);
      report();
    };
    if (hasServer) {
      const reply = await askServer(name, question, signal, () => waitFor("server"));
      if (reply || signal.aborted) return reply;
      const canStart = hasDevice && mayStart && (await download.isStored());
      if (!canStart && !device.isRunning()) return { failure: "offline" };
    }
    if (!hasDevice) return { failure: "broken" };
    waitFor("device");
    return device.ask(name, question, signal);
  }

  download.watch(report);
  queueMicrotask(report);

  return {
    download,

    /**
     * Gives null only if `signal` aborts. After a failure, asking again tries again.
     * @template {keyof Answers} Name
     * @param {Name} name
     * @param {object} question
     * @param {AbortSignal} signal
     * @param {boolean} [mayStart] the device: false for a question that the player did not ask
     * @returns {Promise<Reply<Answers[Name]> | null>}
     */
    async ask(name, question, signal, mayStart = true) {
      if (signal.aborted) return null;
      /** @type {Promise<null>} */
      const aborted = new Promise((end) => signal.addEventListener("abort", () => end(null)));
      const reply = await Promise.race([aborted, route(name, question, signal, mayStart)]);
      late.delete(signal);
      report();
      return reply;
    },

    /** The coach will probably be wanted soon. This never costs a download. */
    async warm() {
      const needsDevice = hasDevice && !(hasServer && navigator.onLine);
      if (needsDevice && !device.isRunning() && (await download.isStored())) device.warm();
    },
  };
}
