// The one state, and the way to change it and to follow it.

import { createEngine } from "../engine/engine.js";
import { today } from "../model/record/days.js";
import { firstState } from "../model/state.js";
import { update } from "../model/update.js";
import { createStore } from "../storage/store.js";

/** @typedef {(state: State, before: State, action: Action) => void} Listener */

/** @returns {Moment} */
const moment = () => ({
  now: Date.now(),
  zone: 0 - Math.round(new Date().getTimezoneOffset()),
  uptime: Math.round(performance.now()),
  // Not `randomUUID`, which a phone that joins over plain HTTP does not have.
  dice: [...crypto.getRandomValues(new Uint32Array(3))],
});

export class App {
  /** @type {Listener[]} */
  #listeners = [];
  /** @type {Action[]} the one under way, and any that its listeners have dispatched */
  #actions = [];
  state = firstState(moment(), {});
  store = createStore((action) => this.dispatch(action));
  engine = createEngine((engine) => this.dispatch({ type: "news", engine }));

  /** @param {Action} action */
  dispatch(action) {
    if (this.#actions.push(action) > 1) return;
    try {
      for (const next of this.#actions) {
        const before = this.state;
        this.state = update(before, next, moment());
        for (const listener of this.#listeners) listener(this.state, before, next);
      }
    } finally {
      this.#actions = [];
    }
  }

  /**
   * Follow every action.
   * @param {Listener} listener
   */
  subscribe(listener) {
    this.#listeners.push((...news) => {
      try {
        listener(...news);
      } catch (error) {
        // One broken feature must not stop the game from being drawn or saved.
        reportError(error);
      }
    });
  }

  /**
   * Follow what there is to show: from the first game on, and not each tick of the clock.
   * @param {Listener} listener its `before` is the state that it was last given
   */
  watch(listener) {
    let last = this.state;
    this.subscribe((state, _, action) => {
      const isIdle = action.type === "tick" && today(state) === today(last);
      if (isIdle || state.mode.kind === "arriving") return;
      const before = last;
      last = state;
      listener(state, before, action);
    });
  }
}
