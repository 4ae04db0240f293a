// All that the coach's panel says. Each source gives its notice for as long as the state calls for
// it, so none is ever shown or hidden by hand.

import {
  aboutTheCoach,
  deadEnd,
  finish,
  hint,
  loss,
  rewound,
  standing,
  stuck,
} from "./coach-notices.js";
import {
  challenge,
  dailyPar,
  erasure,
  friendsWin,
  grades,
  guide,
  install,
  setAside,
  storage,
  welcome,
} from "./game-notices.js";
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
  lesson: [[message], [guide]],
  puzzle: [[message], [puzzleNotice]],
  review: [[message, aboutTheCoach], [findings]],
  play: [
    [message, aboutTheCoach, hint, standing, rewound],
    [setAside],
    [deadEnd, loss, finish, friendsWin, challenge],
    [storage],
    [erasure, install, grades, welcome, dailyPar, stuck],
  ],
};

/**
 * @param {State} state
 * @returns {Notice[]}
 */
export function notices(state) {
  const isShown = (/** @type {ReturnType<Source>} */ notice) =>
    notice && !state.dismissed.includes(notice.dismissal?.name);
  return GROUPS[state.mode.kind]
    .flatMap((sources) => sources.map((source) => source(state)).find(isShown) || [])
    .slice(0, MOST_SHOWN);
}
