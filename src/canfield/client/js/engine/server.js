// Has the site's server answer a question.

/** @import { Reply } from "./engine.js" */

/** Longer than any search, with its wait for a turn. */
const MOST_SILENT_MS = 15_000;
const MOST_TRIES = 8;

/**
 * Gives null if the server cannot be reached, or stays busy.
 * @param {string} name
 * @param {object} question
 * @param {AbortSignal} signal
 * @param {() => void} onBusy
 * @returns {Promise<Reply | null>}
 */
export async function askServer(name, question, signal, onBusy) {
  for (let tries = 1; tries <= MOST_TRIES && !signal.aborted; tries += 1) {
    const reply = await post(name, question, signal).catch(() => null);
    if (!reply || !("busySeconds" in reply)) return reply;
    onBusy();
    // The jitter keeps every player from coming back in the same instant.
    const seconds = reply.busySeconds * (1 + (Math.random() * tries) / 2);
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  }
  return null;
}

/**
 * @param {string} name
 * @param {object} question
 * @param {AbortSignal} signal
 * @returns {Promise<Reply | { busySeconds: number } | null>}
 */
async function post(name, question, signal) {
  const hangUp = new AbortController(); // That is what stops a search on the server.
  signal.addEventListener("abort", () => hangUp.abort());
  setTimeout(() => hangUp.abort(), MOST_SILENT_MS);
  const response = await fetch(`api/${name}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(question),
    signal: hangUp.signal,
  });
  const retryAfter = Number(response.headers.get("Retry-After"));
  if (retryAfter || response.status === 429) return { busySeconds: Math.min(retryAfter || 1, 5) };
  // A login page, or a proxy that has lost the server, may say anything, but not in JSON.
  const body = await response.json();
  if (response.ok) return { answer: body };
  return [413, 422].includes(response.status) ? { failure: "refused", error: body.error } : null;
}
