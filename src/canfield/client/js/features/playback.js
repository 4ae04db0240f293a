// Moves that play by themselves, in Finish and in the review, and the review's graph and controls.

import { cardOf } from "../model/rulebook/cards.js";
import { shownGame } from "../model/state.js";
import { graphView } from "../model/view/graph.js";
import { findingsOf } from "../model/view/review-notices.js";
import { onAction } from "../ui/dialogs.js";
import { find, onKey, paced, wantsMotion } from "../ui/dom.js";

/** How long a card's move takes at the normal speed. A turn of the stock takes half as long. */
const FINISH_MS = 85;
const REVIEW_MS = 800;

/** @type {Record<string, Action>} */
const KEYS = {
  arrowleft: { type: "seek", by: -1 },
  arrowright: { type: "seek", by: 1 },
  home: { type: "seek", to: 0 },
  end: { type: "seek", to: Infinity },
  " ": { type: "play-or-pause" },
  escape: { type: "leave-mode" },
};

/**
 * @param {State} state
 * @returns {[Action, number] | null} what happens next if the player does nothing, and how soon
 */
function nextStep(state) {
  const { line, played } = shownGame(state);
  const share = cardOf(line[played] ?? "") ? 1 : 0.5;
  if (state.mode.kind === "review")
    return state.mode.isPlaying
      ? [{ type: "seek", by: 1, playsOn: true }, share * (paced(REVIEW_MS) || REVIEW_MS)]
      : null;
  if (!state.isFinishing) return null;
  return wantsMotion()
    ? [{ type: "advance" }, share * paced(FINISH_MS)]
    : [{ type: "advance", toTheEnd: true }, 0];
}

/** @param {App} app */
export function mount(app) {
  const panel = find("#review");
  const slider = /** @type {HTMLInputElement} */ (find("input", panel));
  let timer = 0;

  app.watch((state, before) => {
    const step = nextStep(state);
    if (step && nextStep(before) && shownGame(state).played === shownGame(before).played) return;
    clearTimeout(timer);
    if (step) timer = setTimeout(() => app.dispatch(step[0]), step[1]);
  });

  app.watch((state, before) => {
    const { mode } = state;
    panel.hidden = mode.kind !== "review";
    if (mode.kind !== "review") return;
    const { moment, spoken, key, paths } = graphView(state, mode);
    const { line, played } = mode.game;
    find(".moment", panel).textContent = moment;
    Object.assign(slider, { max: line.length, value: played, ariaValueText: spoken });
    for (const [name, words] of Object.entries(key))
      find(`span.${name}`, panel).textContent = words;
    for (const [name, path] of Object.entries(paths))
      panel.querySelector(`path.${name}`)?.setAttribute("d", path);
    find('[data-command="show-all"]').ariaPressed = String(mode.showsAll);
    panel.classList.toggle("at-the-loss", Boolean(findingsOf(state).isNear));
    panel.classList.toggle("showing-a-win", mode.winFrom !== null);
    panel.classList.toggle("playing", mode.isPlaying);
    // After the dialog that led here has closed, and given the focus back.
    if (before.mode.kind !== "review") queueMicrotask(() => slider.focus());
  });

  onAction(panel, "back", () => app.dispatch({ type: "seek", by: -1 }));
  onAction(panel, "next", () => app.dispatch({ type: "seek", by: 1 }));
  slider.addEventListener("input", () => app.dispatch({ type: "seek", to: slider.valueAsNumber }));
  onKey((key, { target, metaKey }) => {
    const [action, pressesButton] = [KEYS[key], key === " " && target instanceof HTMLButtonElement];
    if (action && !panel.hidden && !pressesButton && !metaKey) return () => app.dispatch(action);
  });
}
