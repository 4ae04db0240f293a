// Fetches the lists of deals: first the one that is needed, and then the rest, to have them at hand.
// Puzzles are fetched only when they are wanted.

import { missingFile } from "../model/actions/opening.js";
import { facts } from "../model/facts.js";

/** The first cards have the line to themselves. */
const DELAY_MS = 300;
const PATIENCE_MS = 10_000;

/** @param {App} app */
export function fetchDeals(app) {
  const underWay = new Set();

  /** @param {string} name */
  async function read(name) {
    if (underWay.has(name) || name in app.state.files) return;
    underWay.add(name);
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MS);
    const data = await fetch(facts.files[name] ?? "", { signal: patience.signal })
      .then((reply) => reply.ok && reply.json())
      .catch(() => null);
    underWay.delete(name);
    app.dispatch(data ? { type: "file-read", name, data } : { type: "file-failed", name });
  }

  const readAll = () =>
    Object.keys(facts.files)
      .filter((name) => !name.startsWith("puzzles"))
      .forEach(read);
  app.subscribe((state, before) => {
    const needed = missingFile(state);
    if (needed) read(needed);
    if (before.mode.kind === "arriving" && state.mode.kind !== "arriving")
      setTimeout(readAll, DELAY_MS);
  });
  addEventListener("online", readAll);
}
