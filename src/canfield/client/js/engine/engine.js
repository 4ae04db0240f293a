// The one door to the coach's engine: the site's server if it has one and that can be reached,
// and otherwise this device. The engine keeps no state, so any question may be asked again.

import { createDevice } from "./device.js";
import { createDownload } from "./download.js";
import { askServer } from "./server.js";

/**
 * @typedef {{ answer: unknown } | Failure} Reply
 * @typedef {(name: string, question: object, signal: AbortSignal) => Promise<Reply | null>} Ask
 */

/** @param {(status: State["engine"]) => void} onStatus */
export function createEngine(onStatus) {
  const page = document.documentElement.dataset;
  const [hasServer, hasDevice] = ["server" in page, "engine" in page];
  const download = createDownload(report);
  const device = createDevice(download, report);
  let isServerBusy = false;

  function report() {
    const [share, phase] = [download.share(), device.phase()];
    const onDevice = phase !== "starting" ? null : share === null ? "start" : "download";
    const waitingFor = isServerBusy ? "server" : onDevice;
    onStatus({ isAtHand: hasServer || phase === "running", waitingFor, share });
  }

  /** @param {boolean} isBusy */
  function setBusy(isBusy) {
    if (isServerBusy === isBusy) return;
    isServerBusy = isBusy;
    report();
  }

  queueMicrotask(report);

  return {
    download,

    /** @type {Ask} it gives null only if `signal` aborts. After a failure, asking again tries again. */
    async ask(name, question, signal) {
      if (hasServer) {
        const reply = await askServer(name, question, signal, setBusy);
        if (reply || signal.aborted) return reply;
        // The page asks for a verdict by itself, and that is not worth the device's memory.
        const canStart = hasDevice && name !== "verdict" && (await download.isStored());
        if (!canStart && device.phase() !== "running") return { failure: "offline" };
      }
      return hasDevice ? device.ask(name, question, signal) : { failure: "broken" };
    },

    /** The coach will probably be wanted soon. This never costs a download. */
    async warm() {
      const needsDevice = hasDevice && !(hasServer && navigator.onLine);
      if (needsDevice && device.phase() === "off" && (await download.isStored())) device.warm();
    },
  };
}
