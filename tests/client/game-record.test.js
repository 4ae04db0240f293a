import assert from "node:assert/strict";
import { test } from "node:test";
import { FULL, SHORT } from "../../src/canfield/client/js/model/record/formats.js";
import { merge } from "../../src/canfield/client/js/model/record/game-record.js";
import { fixture, loss, seeded, seen, stored, win, written } from "./records.js";

const LATER = 2e12;
const short = (game) => stored(SHORT.encode(game));
const merged = (...copies) => short(copies.reduce((a, b) => merge(a, b)));

test("a win stands against a later move, and against a later win", () => {
  assert.deepEqual(merged(win(1), loss(1, { endedAt: LATER, hints: 3 })), written(1));
  assert.deepEqual(merged(win(1, { endedAt: LATER, elapsed: 5 }), win(1)), written(1));
  assert.deepEqual(merged(loss(1), win(1)), written(1));
});

test("the latest move gives the table, and no help or time is forgotten", () => {
  const early = loss(1, { hints: 2, helped: true, elapsed: 9000 });
  const late = loss(1, { moves: "draw draw", played: 2, undos: 1, elapsed: 10, endedAt: LATER });
  const { moves, hints, undos, helped, elapsed } = merged(early, late);
  assert.deepEqual([moves, hints, undos, helped, elapsed], ["draw draw", 2, 1, true, 9000]);
});

test("play after a win is kept, and does not count", () => {
  const won = merge(win(1));
  const game = merge(won, { ...won, played: 1, home: 51, undos: 2, movedAt: LATER });
  assert.equal(game.played, 1);
  assert.deepEqual(short(game), written(1));
});

test("a game whose moves were all undone is still begun", () => {
  const undone = loss(1, { moves: "", played: 0 });
  assert.equal(SHORT.encode(FULL.decode(FULL.encode(undone))).outcome, "begun");
  assert.equal(merged(undone, seen(1, { endedAt: LATER })).outcome, "begun");
});

test("the undo history outlives a merge with the archive's copy", () => {
  const here = { ...loss(1), line: ["draw", "draw", "2S-F"], joined: [2], touchedAt: 5 };
  assert.deepEqual(merge(loss(1), here), here);
  assert.deepEqual(merge(here, loss(1)), here);
});

test("copies merge to the same record in any order, and any number of times", () => {
  const below = seeded(1);
  const copy = () =>
    [win, loss, seen][below(3)](1, {
      ...{ endedAt: 1 + below(2), hints: below(2), elapsed: below(2), helped: below(2) === 1 },
      ...{ rules: ["classic", "relaxed"][below(2)], zone: below(2) },
    });
  for (let trial = 0; trial < 2000; trial += 1) {
    const [a, b, c] = [copy(), copy(), copy()];
    const all = merged(a, b, c);
    assert.deepEqual(merged(c, b, a), all);
    assert.deepEqual(merged(a, merge(c, b)), all);
    assert.deepEqual(merged(b, a, c, a, b), all);
  }
});

for (const file of ["storage-format-1.json", "storage-by-2.0.0.json"]) {
  test(`what ${file} holds is read whole, and written back as its release reads it`, () => {
    const { localStorage, indexedDB } = JSON.parse(fixture(file));
    const archived = new Map(indexedDB.map(({ version, ...data }) => [data.id, data]));
    for (const data of archived.values()) assert.deepEqual(short(SHORT.decode(data)), data);
    const recent = Object.entries(localStorage).filter(([key]) => key.includes(".game."));
    assert.equal(recent.length, 7);
    for (const [, text] of recent) {
      const { version, ...data } = JSON.parse(text);
      const [game, copy] = [FULL.decode(JSON.parse(text)), archived.get(data.id)];
      const again = stored(FULL.encode(merge(game, copy && SHORT.decode(copy))));
      assert.deepEqual(again, { begun: game.begun, ...data });
      // A closing page saves its clock, but has no time to archive it.
      if (game.begun) assert.deepEqual(short(game), { ...copy, elapsed: data.elapsed });
    }
  });
}

test("every move of the notation is read back as itself", () => {
  const cards = [..."A23456789TJQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  const moves = cards.flatMap((card) => [..."1234F"].map((place) => `${card}-${place}`));
  const line = ["redeal", ...moves, "draw", "redeal"];
  assert.deepEqual(loss(1, { moves: line.join(" "), played: line.length }).line, line);
});

test("a move to any column, under rules that name a rank, is read back as it was written", () => {
  const line = ["7H-5", "draw", "KS-6"];
  const game = { ...loss(1), rules: "classic,columns=6,base=K", line, played: 3 };
  const { rules, line: read } = SHORT.decode(SHORT.encode(game));
  assert.deepEqual([rules, read], [game.rules, line]);
});
