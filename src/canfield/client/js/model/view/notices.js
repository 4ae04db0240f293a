// All that the coach's panel says. Each source gives its notice for as long as the state calls for
// it, so none is ever shown or hidden by hand.

import * as coach from "./coach-notices.js";
import * as game from "./game-notices.js";
import { puzzleNotice } from "./puzzle-notices.js";
import { findings } from "./review-notices.js";

/** @typedef {(state: State) => Notice | null | undefined | false} Source */

const MOST_SHOWN = 2;

/** @type {Source} */
const message = (state) => state.message;

/**
 * For each mode, groups of sources, the most pressing first. A group shows one notice at most.
 * @type {Record<State["mode"]["kind"], Source[][]>}
 */
const GROUPS = {
  arriving: [],
  lesson: [[message], [game.guide]],
  puzzle: [[message], [puzzleNotice]],
  review: [[message, coach.aboutTheCoach], [findings]],
  play: [
    [message, coach.aboutTheCoach, coach.hint, coach.standing, coach.rewound],
    [game.setAside],
    [coach.deadEnd, coach.loss, coach.finish, game.friendsWin, game.challenge],
    [game.storage],
    [game.erasure, game.install, game.grades, game.welcome, game.dailyPar],
  ],
};

/** @param {State} state */
export function notices(state) {
  const isShown = (/** @type {ReturnType<Source>} */ notice) =>
    notice && !state.dismissed.includes(notice.dismissal?.name);
  return GROUPS[state.mode.kind]
    .flatMap((sources) => sources.map((source) => source(state)).find(isShown) || [])
    .slice(0, MOST_SHOWN);
}
