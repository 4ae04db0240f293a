import assert from "node:assert/strict";
import { test } from "node:test";
import { FOUNDATIONS } from "../../src/canfield/client/js/model/rulebook/table.js";
import { aimAt, landing } from "../../src/canfield/client/js/table/aiming.js";
import { layOut } from "../../src/canfield/client/js/table/layout.js";

/** What the page leaves for the table on each screen. */
const SCREENS = {
  "320×568": [320, 468],
  "360×640": [360, 540],
  "390×844": [390, 730],
  "768×1024": [768, 908],
  "568×320": [330, 320],
  "844×390": [540, 390],
  "1024×768": [752, 714],
  "1366×768": [1052, 714],
  "2560×1440": [2042, 1368],
};
const BUTTONS = 44;

function roomOn(screen, more) {
  const [width, height] = SCREENS[screen];
  const isUpright = Number.parseInt(screen, 10) === width;
  const looks = { mirrored: false, largePrint: false, showsAll: false, takesInput: true };
  return {
    width,
    height,
    rem: 16,
    name: 4.4,
    isUpright,
    covered: isUpright ? BUTTONS : 0,
    ...looks,
    ...more,
  };
}

const PLAIN_ROOMS = Object.keys(SCREENS).map((screen) => roomOn(screen));
const ROOMS = PLAIN_ROOMS.flatMap((room) => [room, { ...room, largePrint: true }]);
const UPRIGHT_ROOMS = ROOMS.filter((room) => room.isUpright);

const named = (letter, count) => Array.from({ length: count }, (_, index) => letter + index);

function tableWith({ columns = 4, long = 1, open = 0, reserve = open || 13 } = {}) {
  const piles = [...FOUNDATIONS, ...named("column-", columns + 1).slice(1)];
  return {
    rules: { draw: "3", reserve: String(open || 13), "open-reserve": open ? "yes" : "no" },
    piles: {
      stock: named("s", 11),
      waste: named("w", 9),
      reserve: named("r", reserve),
      ...Object.fromEntries(piles.map((pile) => [pile, [pile]])),
      "column-1": named("c", long),
    },
    fanned: 3,
    redeals: open ? 1 : Infinity,
  };
}

function* everyTable() {
  for (const room of ROOMS.flatMap((room) => [room, { ...room, mirrored: true }])) {
    for (const columns of [2, 4, 5, 6]) {
      for (const open of [0, 13, 26]) {
        const layout = layOut(tableWith({ columns, open, long: 26 }), room);
        yield { room, layout, about: JSON.stringify({ ...room, columns, open }) };
      }
    }
  }
}

const FAMILY = [...everyTable()];

const cardsOf = (layout, pile) => [...layout.cards.values()].filter((it) => it.pile === pile);

/** Whether a finger gets hold of the card anywhere in its top 16 px. */
const canBeTouched = (layout, { card, x, y }) =>
  [0, 16].every((down) => aimAt(layout, { x: x + 9, y: y + down }).card === card);

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 0.5 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.5;

test("a wide screen reads stock, waste and foundations along its top row", () => {
  for (const room of ROOMS.filter(({ isUpright }) => !isUpright)) {
    const { piles } = layOut(tableWith(), room);
    const row = ["stock", "waste", ...FOUNDATIONS].map((pile) => piles.get(pile));
    assert.ok(row.every(({ x, y }, at) => y === row[0].y && (at === 0 || x > row[at - 1].x)));
    assert.equal(piles.get("reserve").x, piles.get("stock").x);
    assert.equal(piles.get("column-1").x, piles.get("foundation-1").x);
  }
});

test("the stock is on the right of an upright screen, and a mirror swaps the sides", () => {
  for (const { room, layout, about } of FAMILY) {
    const xOf = (pile) => layout.piles.get(pile).x;
    assert.equal(xOf("stock") > xOf("column-1"), room.isUpright !== room.mirrored, about);
    assert.ok(xOf("column-1") < xOf("column-2"), about);
  }
});

test("no pile, with its caption, comes near another's cards", () => {
  for (const { layout, about } of FAMILY) {
    const zones = [...layout.zones.values()];
    assert.ok(!zones.some((a) => zones.some((b) => a !== b && overlap(a, b))), about);
  }
});

test("every card is on the felt, and each that shows can be read and touched", () => {
  for (const { room, layout, about } of FAMILY) {
    const { width, height } = layout.size;
    for (const place of layout.cards.values()) {
      const { x, y, card } = place;
      assert.ok(x >= 0 && x + width <= room.width, `${card} ${about}`);
      assert.ok(y >= 0 && y + height <= layout.felt.height, `${card} ${about}`);
      if (!place.faceUp || place.buried || place.fold) continue;
      assert.ok(canBeTouched(layout, place), `${card} ${about}`);
      // The rank and suit end this far down a card, in the usual deck and in large print.
      const index = (room.largePrint ? 0.43 : 0.275) * width;
      assert.ok(place.strip === null || place.strip >= index, `${card} ${about}`);
    }
  }
});

test("cards are at least 44 px wide on every phone from 320 px up, large print too", () => {
  for (const room of ROOMS.filter(({ height }) => height > 320)) {
    const { width } = layOut(tableWith(), room).size;
    assert.ok(width >= 44, `${width} ${JSON.stringify(room)}`);
  }
});

test("beside an open reserve, cards are still 44 px wide on a phone of 360", () => {
  const table = { ...tableWith({ open: 13 }), redeals: Infinity };
  assert.ok(layOut(table, roomOn("360×640")).size.width >= 44);
});

test("a column of 13 needs no fold on a tall phone, a tablet or a desktop", () => {
  for (const room of PLAIN_ROOMS.filter(({ height }) => height > 500)) {
    const cards = cardsOf(layOut(tableWith({ long: 13 }), room), "column-1");
    assert.ok(!cards.some(({ fold }) => fold), JSON.stringify(room));
  }
});

test("no card moves for a short notice, and none lies under the tallest", () => {
  for (const room of UPRIGHT_ROOMS) {
    const table = tableWith({ long: 26 });
    const { cards, foot, size } = layOut(table, room);
    assert.deepEqual(layOut(table, { ...room, covered: BUTTONS + 72 }).cards, cards);
    assert.ok(room.height - foot >= 200, JSON.stringify(room));
    const squeezed = layOut(table, { ...room, covered: room.height - foot }, "c12");
    assert.equal(squeezed.size.width, size.width);
    assert.ok([...squeezed.cards.values()].every(({ y }) => y + size.height <= foot));
  }
});

test("any card of a long column can be revealed, with both ends of the column in sight", () => {
  for (const room of ROOMS) {
    for (const long of [10, 15, 30]) {
      for (const card of named("c", long)) {
        const layout = layOut(tableWith({ long }), room, card);
        const about = `${card} of ${long} ${JSON.stringify(room)}`;
        const last = layout.cards.get(`c${long - 1}`);
        for (const place of [layout.cards.get("c0"), layout.cards.get(card), last]) {
          assert.ok(!place.fold && canBeTouched(layout, place), about);
        }
        assert.ok(last.y + layout.size.height <= layout.felt.height, about);
      }
    }
  }
});

test("taps on the upper fold alone go through every card of a column", () => {
  for (const room of ROOMS) {
    const unseen = new Set(named("c", 51));
    for (let taps = 0, revealed = null; unseen.size > 0; taps += 1) {
      assert.ok(taps < 51, JSON.stringify(room));
      const cards = cardsOf(layOut(tableWith({ long: 51 }), room, revealed), "column-1");
      for (const { card, fold } of cards) if (!fold) unseen.delete(card);
      revealed = `c${cards.find(({ fold }) => fold).fold.next}`;
    }
  }
});

test("a review that shows all lays the reserve open", () => {
  const layout = layOut(tableWith(), roomOn("390×844", { showsAll: true }));
  assert.ok(cardsOf(layout, "reserve").every((it) => it.faceUp && canBeTouched(layout, it)));
});

/** Where a card from `source` lands, with its middle so many card widths off that of `pile`. */
function dropped(layout, source, legal, pile, [right, down] = [0, 0]) {
  const [{ x, y }, { width }] = [layout.piles.get(pile), layout.size];
  const middle = { x: x + (0.5 + right) * width, y: y + (0.7 + down) * width };
  return landing(layout, { middle, finger: middle }, source, legal);
}

test("a card dropped on the stock, the waste, the reserve or its own pile goes nowhere else", () => {
  const everywhere = ["foundation-1", "column-1", "column-2", "column-3", "column-4"];
  for (const room of ROOMS) {
    const layout = layOut(tableWith(), room);
    for (const miss of [-0.45, 0, 0.45].map((off) => [off, off])) {
      for (const pile of ["stock", "waste", "reserve"]) {
        assert.equal(dropped(layout, "column-2", everywhere, pile, miss), pile);
        assert.equal(dropped(layout, pile, everywhere, pile, miss), null);
      }
    }
  }
});

test("a near miss lands, but not from the middle of another column, nor from far off", () => {
  const layout = layOut(tableWith(), roomOn("1366×768"));
  const from = (pile, miss) => dropped(layout, "waste", ["column-1", "foundation-2"], pile, miss);
  assert.equal(from("column-1", [-1.2, 0.5]), "column-1");
  assert.equal(from("column-1", [0.7, 2]), "column-1");
  assert.equal(from("foundation-4"), "foundation-2");
  assert.equal(from("column-2", [-0.2, 0]), "column-2");
  assert.equal(from("column-1", [-1.8, 1]), null);
});

test("a card let go over the coach or off the table goes back", () => {
  const layout = layOut(tableWith(), roomOn("390×844", { covered: 300 }));
  assert.equal(dropped(layout, "waste", ["column-1"], "column-1", [0, 3]), "column-1");
  assert.equal(dropped(layout, "waste", ["column-1"], "column-1", [0, 4.2]), null);
});
