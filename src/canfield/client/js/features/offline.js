// Has the site and the engine stored for offline play, and tells the model how far that has come.

import { canRunEngine } from "../engine/device.js";
import { find, setAttribute } from "../ui/dom.js";

const SCRIPT = "service-worker.js";
/** The first cards, and a first move, have the line to themselves. */
const DELAY_MS = 500;
const FIRST_RETRY_MS = 4000;

/** @param {App} app */
export function mount(app) {
  const page = document.documentElement;
  const { download } = app.engine;
  const hasEngine = "engine" in page.dataset;
  const { trustedTypes } = /** @type {any} */ (window);
  const policy = trustedTypes?.createPolicy("offline", { createScriptURL: String });
  let turn = Promise.resolve();
  let [retry, retryMs] = [0, FIRST_RETRY_MS];
  try {
    // There are none over plain HTTP, and these throw where cookies are blocked.
    if (!navigator.serviceWorker || !window.caches) return;
  } catch {
    return;
  }

  /** @param {State["offline"]} offline */
  function tell(offline) {
    setAttribute(page, "data-offline", offline === "ready" ? offline : null);
    if (hasEngine) app.dispatch({ type: "news", offline });
  }

  /** @returns {Promise<State["offline"]>} null where the game can never be ready */
  async function store() {
    const savesData = /** @type {any} */ (navigator).connection?.saveData;
    const hasAll = await download.isStored();
    if (savesData && !hasAll && !app.state.settings.wantsOffline) return "waiting";
    const needsEngine = hasEngine && canRunEngine();
    if (needsEngine && !hasAll) tell("fetching");
    const script = policy?.createScriptURL(SCRIPT) ?? SCRIPT;
    const registration = await navigator.serviceWorker.register(script);
    if (registration.active) registration.update().catch(() => {});
    if (!(await isSiteStored(registration))) return "failed";
    if (!needsEngine) return null;
    if (await download.isStored()) return "ready";
    if ("failure" in (await download.run())) return "failed";
    return (await download.isStored()) ? "ready" : null; // There is no room for it.
  }

  function check() {
    turn = turn.then(async () => {
      clearTimeout(retry);
      const outcome = await store().catch(({ name }) =>
        name === "SecurityError" ? null : "failed",
      );
      tell(outcome);
      if (outcome !== "failed") return;
      retry = setTimeout(check, retryMs);
      retryMs *= 4; // A host that always fails must not use up the player's data.
    });
  }

  app.subscribe(({ settings }, before) => {
    if (settings.wantsOffline && !before.settings.wantsOffline) check();
  });
  setTimeout(check, DELAY_MS);
  addEventListener("online", check);
  // This looks for an update too: an installed game may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || check());
  navigator.serviceWorker.addEventListener("controllerchange", check);
}

/**
 * Asks the worker, once it is active. If an update replaces it meanwhile, that one is asked.
 * @param {ServiceWorkerRegistration} registration
 * @returns {Promise<boolean>}
 */
async function isSiteStored(registration) {
  const mark = find("meta[name=canfield-release]").getAttribute("content");
  // A message to a worker that is being replaced makes Chromium put its successor off for minutes.
  const workers = [registration.waiting, registration.active, registration.installing];
  const worker = workers.find((it) => it && it.state !== "redundant");
  if (!worker) return false;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    const follow = () => {
      if (worker.state === "activated") worker.postMessage(mark, [port2]);
      if (worker.state === "redundant") resolve(isSiteStored(registration));
    };
    worker.addEventListener("statechange", follow);
    follow();
  });
}
