// Puts the state's open question to the engine, and withdraws it when it is no longer open.

import { openQuestion } from "../model/questions.js";

/** An answer that comes sooner than this needs no word that it is on its way. */
const LATE_MS = 400;
/** A run of quick moves is checked only when it comes to rest. */
const LULL_MS = 150;

/** @param {App} app */
export function askTheCoach(app) {
  /** @type {{ key: string, token: AbortController } | null} */
  let asking = null;

  /**
   * @param {NonNullable<ReturnType<typeof openQuestion>>} question
   * @param {AbortSignal} signal
   */
  async function ask({ name, body, key, isAwaited }, signal) {
    if (!isAwaited) await new Promise((resolve) => setTimeout(resolve, LULL_MS));
    if (signal.aborted) return;
    const timer = setTimeout(() => signal.aborted || app.dispatch({ type: "late", key }), LATE_MS);
    const reply = await app.engine.ask(name, body, signal, name !== "verdict");
    clearTimeout(timer);
    if (!reply || signal.aborted) return;
    app.dispatch(
      "answer" in reply ? { type: "answered", key, ...reply } : { type: "failed", ...reply },
    );
  }

  app.watch((state, before) => {
    const question = state.failure ? null : openQuestion(state);
    // A player who has asked before is likely to again, once their game is under way.
    if (state.settings.usesCoach && state.game.played > before.game.played) app.engine.warm();
    if (question?.key === asking?.key) return;
    asking?.token.abort();
    asking = question && { key: question.key, token: new AbortController() };
    if (question && asking) ask(question, asking.token.signal);
  });
}
