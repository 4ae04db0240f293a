// Puts the state's open question to the engine, and withdraws it when it is no longer open.

import { openQuestion } from "../model/questions.js";

/** An answer that comes sooner than this needs no word that it is on its way. */
const LATE_MS = 400;
/** A run of quick moves is checked only when it comes to rest. */
const LULL_MS = 150;

/** @param {App} app */
export function askTheCoach(app) {
  let [asked, token] = ["", new AbortController()];

  /**
   * @param {NonNullable<ReturnType<typeof openQuestion>>} question
   * @param {AbortSignal} signal
   */
  async function ask({ name, body, key, isAwaited }, signal) {
    if (!isAwaited) await new Promise((resolve) => setTimeout(resolve, LULL_MS));
    if (signal.aborted) return;
    setTimeout(() => signal.aborted || app.dispatch({ type: "news", late: key }), LATE_MS);
    const reply = await app.engine.ask(name, body, signal);
    if (!reply || signal.aborted) return;
    app.dispatch({ type: "answer" in reply ? "answered" : "failed", key, ...reply });
  }

  app.watch((state, before) => {
    const question = state.failure ? null : openQuestion(state);
    // A player who has asked before is likely to again, once their game is under way.
    if (state.settings.usesCoach && state.game.played > before.game.played) app.engine.warm();
    if ((question?.key ?? "") === asked) return;
    token.abort();
    [asked, token] = [question?.key ?? "", new AbortController()];
    if (question) ask(question, token.signal);
  });
}
