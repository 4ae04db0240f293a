import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { FULL } from "../../src/canfield/client/js/model/record/formats.js";
import { settingsFrom, usable } from "../../src/canfield/client/js/model/record/settings.js";
import { eraserOf } from "../../src/canfield/client/js/model/words/storage.js";
import { createShelf } from "../../src/canfield/client/js/storage/local.js";
import { createStore } from "../../src/canfield/client/js/storage/store.js";
import { loss, stored } from "./records.js";

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

const troubles = new Set();
const newShelf = () => createShelf("game.", FULL, (trouble) => troubles.add(trouble));

beforeEach(() => {
  globalThis.localStorage = new Storage();
  troubles.clear();
});

for (const [text, trouble] of [
  ["{not json", "damaged"],
  ["null", "damaged"],
  ['{"version": 1}', "damaged"],
  ['{"version": 99}', "newer"],
]) {
  test(`a save of ${text} is reported as ${trouble}, and is never destroyed`, () => {
    const shelf = newShelf();
    localStorage["canfield.game.x"] = text;
    assert.equal(shelf.read("x"), null);
    shelf.write(loss(1), "x");
    shelf.remove("x");
    assert.deepEqual([localStorage["canfield.game.x"], [...troubles]], [text, [trouble]]);
  });
}

for (const [name, trouble] of [
  ["QuotaExceededError", "full"],
  ["SecurityError", "off"],
]) {
  test(`what cannot be stored when storage is ${trouble} is kept in memory`, (t) => {
    const shelf = newShelf();
    t.mock.method(Storage.prototype, "setItem", () => {
      throw new DOMException("", name);
    });
    shelf.write(loss(1), "x");
    assert.deepEqual([shelf.ids(), shelf.read("x")], [["x"], stored(loss(1))]);
    assert.deepEqual([...troubles], [trouble]);
  });
}

test("the settings of a newer version are not written over, though a choice holds for now", () => {
  localStorage["canfield.settings"] = '{"version": 99}';
  const told = [];
  const store = createStore((action) => told.push(action));
  store.choose({ sounds: true });
  store.hear();
  assert.equal(told.find(({ chosen }) => chosen).chosen.sounds, true);
  assert.equal(localStorage["canfield.settings"], '{"version": 99}');
});

test("a stored setting that cannot be right gives way to the default", () => {
  const settings = settingsFrom({
    rules: "nonsense",
    grade: "nonsense",
    theme: 7,
    leftHanded: "yes",
    hideClock: true,
  });
  const names = ["rules", "grade", "theme", "leftHanded", "hideClock"];
  assert.deepEqual(
    names.map((name) => settings[name]),
    ["classic", "easy", "green", false, true],
  );
});

test("only usable choices travel, and nothing that is about one browser", () => {
  const choices = { theme: "dark", grade: "nonsense", sounds: 1, toldOfSafari: true, future: 1 };
  assert.deepEqual(usable(choices), { theme: "dark" });
});

test("the warning of erasure is for Safari, and for any browser on an iPhone or iPad", () => {
  const webKit = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
  const mac = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)";
  const iPhone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X)";
  const safari = `${mac} ${webKit} Version/17.5 Safari/605.1.15`;
  const eraser = (userAgent, more) => eraserOf({ userAgent, maxTouchPoints: 0, ...more });
  assert.equal(eraser(safari), "safari");
  assert.equal(eraser(safari, { maxTouchPoints: 5 }), "ios");
  assert.equal(eraser(`${iPhone} ${webKit} CriOS/126.0 Mobile/15E148 Safari/604.1`), "ios");
  assert.equal(eraser(`${iPhone} ${webKit} Mobile/15E148`, { standalone: true }), null);
  assert.equal(eraser(`${mac} ${webKit} Chrome/126.0.0.0 Safari/537.36`), null);
  assert.equal(eraser(`Mozilla/5.0 (Linux; Android 14) ${webKit} Version/4.0 Safari/537.36`), null);
});
