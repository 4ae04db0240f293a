// Has the site and the engine stored for offline play, and tells the model how far that has come.

import { canRunEngine } from "../engine/device.js";

/** @typedef {"none" | "checking" | "fetching" | "ready" | "waiting" | "failed" | "impossible"} Phase */

const SCRIPT = "service-worker.js";
/** The first cards, and a first move, have the line to themselves. */
const DELAY_MS = 500;
const FIRST_RETRY_MS = 4000;

/** @param {App} app */
export function mount(app) {
  const page = document.documentElement;
  const { download } = app.engine;
  const hasEngine = "engine" in page.dataset;
  const megabytes = Number(page.dataset.engine);
  const storeSite = siteStorer();
  /** @type {Phase} */
  let phase = "checking";
  let turn = Promise.resolve();
  let [retry, retryMs] = [0, FIRST_RETRY_MS];

  /** @param {Phase} next */
  function tell(next) {
    phase = next;
    if (phase === "ready") page.dataset.offline = "ready";
    else delete page.dataset.offline;
    const offline = { phase: hasEngine ? phase : "none", share: download.share() ?? 0, megabytes };
    app.dispatch({ type: "offline", offline });
  }

  /** @returns {Promise<Phase>} */
  async function store() {
    if (!storeSite) return "impossible";
    const savesData = /** @type {any} */ (navigator).connection?.saveData;
    const hasAll = await download.isStored();
    if (savesData && !hasAll && !app.state.settings.wantsOffline) return "waiting";
    const needsEngine = hasEngine && canRunEngine();
    if (needsEngine && !hasAll) tell("fetching");
    if (!(await storeSite())) return "failed";
    if (!needsEngine) return "impossible";
    if (await download.isStored()) return "ready";
    if ("failure" in (await download.run())) return "failed";
    return (await download.isStored()) ? "ready" : "impossible"; // There is no room for it.
  }

  function check() {
    turn = turn.then(async () => {
      clearTimeout(retry);
      tell(
        await store().catch((error) => (error.name === "SecurityError" ? "impossible" : "failed")),
      );
      if (phase !== "failed") return;
      retry = setTimeout(check, retryMs);
      retryMs *= 4; // A host that always fails must not use up the player's data.
    });
  }

  tell(phase);
  download.watch(() => phase === "fetching" && download.share() !== null && tell(phase));
  app.subscribe(({ settings }, before) => {
    if (settings.wantsOffline && !before.settings.wantsOffline) check();
  });
  setTimeout(check, DELAY_MS);
  addEventListener("online", check);
  // This looks for an update too: an installed game may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || check());
  if (storeSite) navigator.serviceWorker.addEventListener("controllerchange", check);
}

/** A function that has the service worker store the site, and says whether it has. Or null. */
function siteStorer() {
  try {
    // There are none over plain HTTP, and these throw where cookies are blocked.
    if (!navigator.serviceWorker || !window.caches) return null;
  } catch {
    return null;
  }
  const { trustedTypes } = /** @type {any} */ (window);
  const policy = trustedTypes?.createPolicy("offline", { createScriptURL: () => SCRIPT });
  const mark = document.querySelector("meta[name=canfield-release]")?.getAttribute("content");
  return async () => {
    const registration = await navigator.serviceWorker.register(
      policy?.createScriptURL("") ?? SCRIPT,
    );
    if (registration.active) registration.update().catch(() => {});
    return isSiteStored(registration, mark);
  };
}

/**
 * Asks the worker, once it is active. If an update replaces it meanwhile, that one is asked.
 * @param {ServiceWorkerRegistration} registration
 * @param {unknown} mark
 * @returns {Promise<boolean>}
 */
async function isSiteStored(registration, mark) {
  const workers = [registration.active, registration.waiting, registration.installing];
  const worker = workers.find((it) => it && it.state !== "redundant");
  if (!worker) return false;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    const follow = () => {
      if (worker.state === "activated") worker.postMessage(mark, [port2]);
      if (worker.state === "redundant") resolve(isSiteStored(registration, mark));
    };
    worker.addEventListener("statechange", follow);
    follow();
  });
}
