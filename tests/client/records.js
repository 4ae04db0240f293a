// Games for the tests of the record.

import { readFileSync } from "node:fs";
import { SHORT } from "../../src/canfield/client/js/model/record/formats.js";
import "./facts.js";

export const fixture = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8");

/** `data` as it comes back from storage. */
export const stored = (data) => JSON.parse(JSON.stringify(data));

/** An unaided win of an easy deal, in the short form. A higher `number` is a later game. */
export function written(number, fields = {}) {
  const endedAt = Date.UTC(2026, 0) + number * 600_000;
  return {
    ...{ id: `g${number}`, deal: `${number}`, rules: "classic", origin: "new", date: null },
    ...{ grade: "easy", par: null, scored: false, outcome: "won", given: "" },
    ...{ moves: "draw 2S-F draw", played: 3, home: 52, hints: 0, undos: 0, helped: false },
    ...{ elapsed: 300_000, startedAt: endedAt - 300_000, endedAt, zone: 0 },
    ...fields,
  };
}

export const win = (number, fields) => SHORT.decode(written(number, fields));

export const loss = (number, fields) =>
  win(number, { outcome: "begun", moves: "draw", played: 1, home: 1, ...fields });

export const seen = (number, fields) =>
  loss(number, { outcome: "seen", moves: "", played: 0, home: 0, ...fields });

/** A win of the challenge of that day of March 2026, at noon on the day `won`. */
export function dailyWin(day, won = day, fields = {}) {
  const date = `2026-03-${String(day).padStart(2, "0")}`;
  const endedAt = Date.UTC(2026, 2, won, 12);
  return win(day, { origin: "daily", date, par: 99, endedAt, ...fields });
}

export const latestFirst = (games) => [...games].sort((a, b) => b.movedAt - a.movedAt);

/** Numbers below `count` that are the same in every run. */
export function seeded(seed) {
  let state = seed;
  return (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
}
