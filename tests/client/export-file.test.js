import assert from "node:assert/strict";
import { test } from "node:test";
import { dateAt } from "../../src/canfield/client/js/model/record/days.js";
import { readExport, writeExport } from "../../src/canfield/client/js/model/record/export-file.js";
import { FULL } from "../../src/canfield/client/js/model/record/formats.js";
import { merge } from "../../src/canfield/client/js/model/record/game-record.js";
import { challengeLabel, resultText } from "../../src/canfield/client/js/model/record/sharing.js";
import { dailyStreak, tally } from "../../src/canfield/client/js/model/record/statistics.js";
import { Unreadable } from "../../src/canfield/client/js/model/rulebook/notation.js";
import { dateLabel, gameLabel, timeLabel } from "../../src/canfield/client/js/model/words/words.js";
import { fixture, loss, seeded, win, written } from "./records.js";

const TEXT = fixture("export-format-1.json");
const read = (contents) => readExport(new Blob([contents]));

/** The cause of the refusal, or null. */
const causeFor = (contents) =>
  read(contents).then(
    () => null,
    (error) => (error instanceof Unreadable ? error.message : Promise.reject(error)),
  );

test("an export of the first release is read whole, with its latest game on the table", async () => {
  const { current, ...again } = JSON.parse(writeExport(await read(TEXT)));
  assert.deepEqual(again, JSON.parse(TEXT));
  assert.equal(current, again.results[0].id);
});

test("an export of release 2.0.0 is read whole", async () => {
  const text = fixture("export-by-2.0.0.json");
  assert.deepEqual(JSON.parse(writeExport(await read(text))), JSON.parse(text));
});

test("an export names the game on the table", async () => {
  const contents = { settings: { sounds: true }, games: [win(2), loss(1)], current: "g1" };
  assert.deepEqual(await read(writeExport(contents)), contents);
});

test("a file that an editor has saved again reads the same", async () => {
  const text = TEXT.replaceAll("\n", "\r\n");
  for (const marked of [text, `\ufeff${text}`]) {
    const utf16 = () => Buffer.from(marked, "utf16le");
    for (const bytes of [Buffer.from(marked), utf16(), utf16().swap16()]) {
      assert.deepEqual(await read(bytes), await read(TEXT));
    }
  }
});

test("a bad file is refused with its cause", async () => {
  const good = { format: "canfield-record", version: 1, settings: {}, results: [written(2)] };
  const changed = (fields) => JSON.stringify({ ...good, ...fields });
  const withGame = (fields) => changed({ results: [written(2), written(3, fields)] });
  for (const [contents, cause] of [
    [changed({}), null],
    ["", "it is empty"],
    [Buffer.from("\x89PNG\r\n", "latin1"), "it is not an export of this game"],
    [changed({}).slice(0, -20), "it is damaged or cut short"],
    [changed({ version: "1" }), "it is damaged or cut short"],
    [changed({ version: 2 }), "it comes from a newer version of this game"],
    [changed({ settings: JSON.parse('{"__proto__": {}}') }), "it is damaged or cut short"],
    [changed({ results: {} }), "it is damaged or cut short"],
    [withGame({ rules: "<img src=x>" }), "“rules” is missing or wrong in game 2"],
    [withGame({ date: "2026-02-30" }), "“date” is missing or wrong in game 2"],
    [withGame({ played: 4 }), "“played” is missing or wrong in game 2"],
    [withGame({ home: 51 }), "“home” is missing or wrong in game 2"],
  ]) {
    assert.equal(await causeFor(contents), cause);
  }
});

function* withEachField(values) {
  const record = JSON.parse(TEXT);
  for (const game of record.results) {
    for (const name of Object.keys(game)) {
      for (const value of values) {
        yield [name, JSON.stringify({ ...record, results: [{ ...game, [name]: value }] })];
      }
    }
  }
}

test("a value that no field can have is refused by the field's name", async () => {
  const wrong = [[], {}, ["draw"], "<b>", "x".repeat(300), -1e9, 0.5, 1e300];
  for (const [name, file] of withEachField(wrong)) {
    assert.match(await causeFor(file), new RegExp(`“${name}”`));
  }
});

test("an odd file is refused, or else is safe to store and to show", async () => {
  const below = seeded(1);
  const odd = [null, true, "", 0, 52, 1e9, 253e12, "0000-01-01", "9999-12-31"];
  const slips = Array.from({ length: 200 }, () => {
    const [at, slip] = [below(TEXT.length), ["", ...'09-"},e\0é'][below(10)]];
    return TEXT.slice(0, at) + slip + TEXT.slice(at + [0, 1, 30][below(3)]);
  });
  const files = [...Array.from(withEachField(odd), ([, file]) => file), ...slips];
  let accepted = 0;
  for (const file of files) {
    if (await causeFor(file)) continue;
    accepted += 1;
    const { games } = await read(file);
    const shown = games.flatMap((game) => [
      ...[gameLabel(game, "2026-03-01"), challengeLabel(game), timeLabel(game.elapsed)],
      ...[dateLabel(dateAt(game.movedAt, game.zone)), resultText("/", game, games)],
    ]);
    const { current, best } = dailyStreak(games);
    assert.doesNotMatch(`${shown} ${current} ${best} ${tally(games).won}`, /NaN|Invalid|undefined/);
    for (const game of games) FULL.decode(FULL.encode(merge(game)));
  }
  assert.ok(accepted > 20 && accepted < files.length);
});
