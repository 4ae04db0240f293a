// Questions for the server. It keeps no state, so any question may safely be asked again.

import { Emitter } from "./emitter.js";

const PATIENCE_MS = 8000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/** The server understood the question, and says what is wrong with it. */
export class Refusal extends Error {}

/** @type {Emitter<{ change: "fine" | "busy" | "lost" }>} */
export const connection = new Emitter();

/** The questions that are waiting to be asked again. */
const retrying = new Set();

/**
 * Ask until there is an answer. Gives null if by then the answer is no longer `wanted`.
 * @param {string} route
 * @param {object} question
 * @param {() => boolean} [wanted]
 * @returns {Promise<any>}
 */
export async function ask(route, question, wanted = () => true) {
  const request = { route, body: JSON.stringify(question) };
  try {
    for (let delay = FIRST_RETRY_MS; wanted(); delay = Math.min(delay * 2, LONGEST_RETRY_MS)) {
      const { status, answer, retryAfter } = await send(request);
      if (status === 200) return wanted() ? answer : null;
      if (status >= 400 && status < 500 && status !== 408 && status !== 429) {
        if (!wanted()) break;
        throw new Refusal(answer?.error ?? `the server refused the request (${status})`);
      }
      retrying.add(request);
      connection.emit("change", retryAfter ? "busy" : "lost");
      // The jitter keeps every player from coming back in the same instant.
      const wait = Math.max(retryAfter * 1000, delay) * (1 + Math.random() / 4);
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
    return null;
  } finally {
    if (retrying.delete(request) && retrying.size === 0) connection.emit("change", "fine");
  }
}

/** @param {{ route: string, body: string }} request */
async function send({ route, body }) {
  try {
    const response = await fetch(`api/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    // A proxy's error page is not JSON, but its status still counts.
    const answer = await (response.ok ? response.json() : response.json().catch(() => null));
    const retryAfter = Number(response.headers.get("Retry-After")) || 0;
    return { status: response.status, answer, retryAfter };
  } catch {
    return { status: 0, answer: null, retryAfter: 0 };
  }
}
