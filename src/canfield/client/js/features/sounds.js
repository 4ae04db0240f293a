// Quiet sounds, made on the spot. No audio is touched until the player switches them on.

import { cardOf } from "../model/rulebook/cards.js";
import { shownGame } from "../model/state.js";
import { stepBetween } from "../model/view/scene.js";

/** @typedef {[semitones: number, seconds: number, delay?: number]} Note */

const LOUDNESS = 0.06;
/** The C above middle C, from which notes count in semitones. */
const KEYNOTE_HZ = 523.25;
const PENTATONIC = [0, 2, 4, 7, 9];

/**
 * @param {AudioContext} context
 * @param {Note} note
 */
function pluck(context, [semitones, seconds, delay = 0]) {
  context.resume();
  const start = context.currentTime + delay;
  const frequency = KEYNOTE_HZ * 2 ** (semitones / 12);
  const tone = new OscillatorNode(context, { type: "triangle", frequency });
  const swell = new GainNode(context, { gain: 0 });
  swell.gain.setValueAtTime(0, start);
  swell.gain.linearRampToValueAtTime(LOUDNESS, start + 0.004);
  swell.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  tone.connect(swell).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** @type {(state: State, before: State) => Note[]} */
function notesBetween(state, before) {
  if (state.refused && state.refused !== before.refused)
    return [
      [-19, 0.12],
      [-22, 0.18, 0.1],
    ];
  const step = stepBetween(before, state);
  const { home } = shownGame(state);
  if (!step?.moves.length || state.mode.kind === "review") return [];
  if (step.isBack) return [[-17, 0.09]];
  if (home === 52) return [0, 4, 7, 12].map((semitones, beat) => [semitones, 0.9, beat * 0.13]);
  if (home > shownGame(before).home) return [[PENTATONIC[home % PENTATONIC.length] ?? 0, 0.4]];
  return [[step.moves.some(cardOf) ? -12 : -5, 0.06]];
}

/** @param {App} app */
export function mount(app) {
  /** @type {AudioContext | undefined} */
  let context;
  app.watch((state, before, { choices }) => {
    if (!state.settings.sounds) return;
    /** @type {Note[]} a sample when they are switched on, so that the player hears how loud it is */
    const notes = choices?.sounds ? [[0, 0.4]] : notesBetween(state, before);
    for (const note of notes) {
      context ??= new AudioContext();
      pluck(context, note);
    }
  });
}
