// Has the site's server answer a question.

/** Longer than any search, with its wait for a turn. */
const MOST_SILENT_MS = 15_000;
const MOST_TRIES = 8;

/**
 * @param {string} name
 * @param {object} question
 * @param {AbortSignal} signal
 * @param {(isBusy: boolean) => void} setBusy
 * @returns {Promise<Reply | null>} null if the server cannot be reached, or stays busy
 */
export async function askServer(name, question, signal, setBusy) {
  try {
    for (let tries = 1; tries <= MOST_TRIES && !signal.aborted; tries += 1) {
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
      if (!retryAfter && response.status !== 429) return await replyIn(response);
      setBusy(true);
      // The jitter keeps every player from coming back in the same instant.
      const seconds = Math.min(retryAfter || 1, 5) * (1 + (Math.random() * tries) / 2);
      await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
    }
    return null;
  } catch {
    return null;
  } finally {
    setBusy(false);
  }
}

/** @type {(response: Response) => Promise<Reply | null>} */
async function replyIn(response) {
  // A login page, or a proxy that has lost the server, may say anything, but not in JSON.
  const body = await response.json();
  if (response.ok) return { answer: body };
  return [413, 422].includes(response.status) ? { failure: "refused", error: body.error } : null;
}
