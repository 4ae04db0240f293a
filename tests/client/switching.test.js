// Going from one game to another: new games, the daily, links and the way back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dealsOf } from "../../src/canfield/client/js/model/catalogue.js";
import { linkTo as sharedLink } from "../../src/canfield/client/js/model/record/sharing.js";
import { dailyStep } from "../../src/canfield/client/js/model/record/switching.js";
import { facts, files } from "./facts.js";
import { BLUNDER, DAILY, draws, linkTo, position } from "./games.js";
import { arriving, Player } from "./player.js";
import { loss, seen, win } from "./records.js";

/**
 * Follow a story, in which a capital letter brings that game to the table.
 * Gives the game on the table, and where Go back and Undo lead from it.
 */
function after(story) {
  const [player, ids] = [new Player(), new Map()];
  const letter = () => [...ids].find(([, id]) => id === player.game.id)[0];
  for (const step of story.split(" ")) {
    if (step === "back") player.press("Go back");
    else if (step === "reload") player.reload();
    else if (step === "win") player.play(...DAILY.moves);
    else if (step === "tap") player.play("draw");
    else if (step === "play") player.play(...draws(5));
    else if (ids.has(step)) player.do("take-up", { id: ids.get(step) });
    else ids.set(step, player.visit(linkTo(DAILY, 0)).game.id);
  }
  const [{ state }, here] = [player, letter()];
  const back = player.buttons.includes("Go back") && player.press("Go back") && letter();
  const undo = Object.assign(player, { state }).do("undo") && letter() !== here && letter();
  return `${here}: Go back ${back || "nowhere"}, Undo ${undo || "nowhere"}`;
}

for (const [story, end] of Object.entries({
  A: "A: Go back nowhere, Undo nowhere",
  "A B": "B: Go back nowhere, Undo A",
  "A tap B": "B: Go back A, Undo A",
  "A play B tap": "B: Go back A, Undo nowhere",
  "A play B play": "B: Go back nowhere, Undo nowhere",
  "A play B back": "A: Go back nowhere, Undo nowhere",
  "A play B reload": "B: Go back A, Undo A",
  "A play B play reload": "B: Go back nowhere, Undo nowhere",
  "A play B C D": "D: Go back A, Undo A",
  "A win B": "B: Go back nowhere, Undo nowhere",
  "A win B C": "C: Go back nowhere, Undo B",
  "A play D back B play D": "D: Go back B, Undo B",
  "D play A play D": "D: Go back A, Undo nowhere",
  "D play A D": "D: Go back nowhere, Undo nowhere",
  "A play D B D": "D: Go back A, Undo A",
})) {
  test(`${story} ends on ${end}`, () => assert.equal(after(story), end));
}

test("Go back leads to a daily or a link's position, whatever else there is to say", () => {
  const dead = linkTo(position("no-card-can-ever-move"));
  for (const begin of [
    () => arriving("?daily=2026-12-29", { welcomed: false }).play("draw"),
    () => arriving(linkTo(BLUNDER)),
  ]) {
    for (const leave of [
      (player) => player.do("new"),
      (player) => player.do("restart"),
      (player) => player.visit("?daily=2026-12-28&beat=99"),
      (player) => player.do("open-deal", { deal: "7" }),
      (player) => player.visit(dead).tap("JS"),
    ]) {
      const player = begin();
      const { id, played } = player.game;
      leave(player).do("storage-failed", { trouble: "full", key: "results" }).press("Go back");
      assert.deepEqual([player.game.id, player.game.played], [id, played]);
    }
  }
});

test("New game offers the grades until the first move, and remembers the choice", () => {
  const player = arriving("", { welcomed: false });
  assert.deepEqual(player.buttons, ["Learn to play", "Got it"]);
  player.do("new");
  assert.deepEqual(player.buttons, ["Easy", "Medium", "Hard", "Expert", "Other games"]);
  assert.deepEqual([player.status.grade, player.status.verdict], ["Easy", "Proved winnable"]);
  const { deal } = player.press("Hard").game;
  assert.equal(player.reload().do("new").status.grade, "Hard");
  assert.equal(player.play("draw").notice("grades"), undefined);
  assert.equal(player.visit(`?deal=${deal}`).status.grade, "Hard");
});

test("every game deals each of its grades at once, and the nearest for one that it lacks", () => {
  for (const [rules, grades] of Object.entries(facts.grades)) {
    for (const grade of ["easy", "medium", "hard", "expert"]) {
      const { game, question } = arriving("", { rules, grade });
      assert.deepEqual([game.rules, question], [rules, null]);
      assert.equal(game.grade, grades.includes(grade) ? grade : grades.at(-1));
      assert.ok(dealsOf(files, rules, game.grade).includes(game.deal));
    }
  }
});

test("no deal comes twice until its grade runs out", () => {
  const [spare, ...had] = dealsOf(files, "storehouse", "medium");
  const games = had.map((deal, number) => seen(number + 1, { deal, rules: "storehouse" }));
  const player = new Player({ rules: "storehouse", grade: "medium" }, games).visit();
  assert.equal(player.game.deal, spare);
  assert.equal(player.do("new").status.verdict, "Proved winnable");
});

test("a plain shuffle says that it is not proved, and nobody looks into it", () => {
  const player = arriving("", { anyShuffle: true }).do("news", { engine: { isAtHand: true } });
  for (const step of [
    () => player.reload().play("draw"),
    () => player.do("restart"),
    () => player.do("relax"),
  ]) {
    step().do("news", { engine: { isAtHand: true } });
    assert.deepEqual([player.status.verdict, player.question], ["Shuffle, not proved", null]);
  }
});

test("under house rules the coach looks for a deal, and says so if it finds none", () => {
  const player = arriving().do("new", { choices: { rules: "classic,passes=2" } });
  player.isTold("deal", { deal: "77", verdict: "winnable" });
  assert.deepEqual([player.status.deal, player.status.verdict], ["Deal 77", "Proved winnable"]);
  player.do("new").isTold("deal", { deal: "78", verdict: "unknown" });
  assert.match(player.words, /No deal was proved winnable/);
  player.do("new").do("failed", { failure: "unsupported" });
  assert.match(player.words, /needs WebAssembly.* a plain shuffle/);
  assert.equal(player.status.verdict, "Shuffle, not proved");
});

test("a game that was asked for does not arrive once the player has played on", () => {
  const player = new Player().visit("?deal=7", {});
  for (const [type, name] of [
    ["new", "classic"],
    ["daily", "dailies"],
  ]) {
    player.do(type).play("draw").do("file-read", { name, data: files[name] });
    assert.equal(player.status.deal, "Deal 7");
  }
});

test("without the lists of deals, a first visit has a shuffle and Daily says why not", () => {
  const player = new Player().visit("", {}).do("file-failed", { name: "classic" });
  assert.equal(player.status.verdict, "Shuffle, not proved");
  player.play("draw").do("daily").do("file-failed", { name: "dailies" });
  assert.deepEqual([player.moves, /did not load/.test(player.words)], [["draw"], true]);
});

test("a mix keeps the name that the player gave it, however its deal comes", () => {
  const name = "Classic, draw one, 3 columns, a reserve of 12, building in any suit";
  const chosen = { rules: "chameleon,passes=unlimited", basis: "classic", anyShuffle: true };
  const player = arriving("", chosen);
  assert.deepEqual([player.status.game, player.game.rules], [name, chosen.rules]);
  assert.equal(player.play("draw").reload().do("restart").status.game, name);
  assert.equal(arriving(sharedLink("", player.game)).status.game, name);
  assert.equal(player.do("open-deal", { deal: "7" }).status.game, name);
  assert.match(player.do("relax").status.game, /^Classic, /);
});

test("the daily shows its par, and grows harder through the week", () => {
  const player = arriving().do("daily");
  assert.deepEqual([player.game.deal, player.status.deal], [DAILY.deal, "Daily, 29 Dec"]);
  assert.match(player.words, /Par is \d+ moves/);
  assert.equal(player.play("draw").reload().status.par, `Par ${player.game.par}`);
  const grades = ["02", "04", "07"].map((day) => arriving(`?daily=2026-03-${day}`).status.grade);
  assert.deepEqual(grades, ["Easy", "Medium", "Hard"]);
});

test("a day opens at the player's own midnight", () => {
  const player = arriving("?daily=2026-12-30");
  assert.match(player.words, /30 Dec 2026 opens at your own midnight/);
  assert.match(player.visit("?daily=2025-02-30").words, /needs a date/);
  assert.equal(player.at("2026-12-30T00:00").do("daily").status.deal, "Daily, 30 Dec");
});

const steps = (tries, onTable = "other") =>
  ["daily", "link", "play"]
    .map((press) => dailyStep(press, tries, onTable))
    .map((it) => it.id ?? it);

test("a day that was not tried is dealt", () => {
  assert.deepEqual(steps([]), ["deal", "deal", "deal"]);
});

test("a try with moves comes before a later one without", () => {
  assert.deepEqual(steps([seen(3), loss(2), loss(1)]), ["g2", "g2", "g2"]);
  assert.deepEqual(steps([seen(3), seen(2)]), ["g3", "g3", "g3"]);
});

test("Daily on the day's own table opens the calendar, whose Play stays there", () => {
  assert.deepEqual(steps([seen(3), loss(2)], "g3"), ["calendar", "g3", "g3"]);
});

test("a day that is won shows its result, and never reopens a try from before", () => {
  assert.deepEqual(steps([win(2), loss(1)]), ["calendar", "g2", "deal"]);
  assert.deepEqual(steps([win(2), loss(1)], "g2"), ["calendar", "g2", "deal"]);
  assert.deepEqual(steps([loss(3), win(2), loss(1)]), ["calendar", "g2", "g3"]);
});

test("a broken link says what is wrong, and the saved game goes on", () => {
  const player = arriving().play("draw");
  const { id } = player.game;
  for (const [query, cause] of Object.entries({
    "?deal=1&moves=<b>x</b>": /move 1, ‘<b>x<\/b>’, is not written as a move/,
    "?deal=1&moves=draw,redeal": /move 2, redeal: the stock still has cards/,
    "?deal=0": /a whole number from 1/,
    "?deal=1&rules=poker": /‘poker’ is not a preset/,
    "?deal=%ED%A0%80%00": /is not a deal/,
  })) {
    assert.match(player.visit(query).words, cause);
    assert.deepEqual([player.game.id, player.moves, player.games.length], [id, ["draw"], 1]);
  }
});

test("a link that is cut anywhere opens the start of its game, or says that it was cut", () => {
  const mix = { deal: "7", rules: "classic,draw=1,passes=12,base=K", moves: draws(3) };
  const daily = { ...DAILY, date: "2026-12-29", moves: [] };
  for (const game of [BLUNDER, position("column-of-20"), mix, daily]) {
    const { deal, rules = "classic", moves } = game;
    const link = sharedLink("", { ...game, rules }, moves);
    for (let length = "?d".length; length <= link.length; length += 1) {
      const cut = link.slice(0, length);
      const player = arriving(cut);
      if (length < link.length && /has been cut short/.test(player.words)) continue;
      // Nothing can tell a number that has lost its end from the number of another deal.
      const wanted = cut.match(/deal=(\d+)$/)?.[1];
      if (wanted && wanted !== deal) continue;
      assert.deepEqual([player.game.deal, player.game.rules], [deal, rules], cut);
      assert.deepEqual(player.moves, moves.slice(0, player.moves.length), cut);
    }
    assert.match(arriving(`${link.slice(0, -2)}…`).words, /has been cut short/);
  }
});

test("a friend's won game offers its deal, with their moves as the ones to beat", () => {
  const player = arriving(linkTo(DAILY));
  assert.match(player.words, /A friend won this deal in 127 moves/);
  assert.deepEqual(player.press("Play this deal").moves, []);
  assert.equal(player.reload().status.par, "Your friend took 127 moves");
  const { played, unaided } = player.play(...DAILY.moves).statistics;
  assert.deepEqual([played, unaided.wins], [1, 1]);
});

test("a challenge is told at the start, and stays with the game", () => {
  const player = arriving("?deal=7&beat=131").reload();
  assert.match(player.words, /in 131 moves/);
  assert.equal(player.play("draw").do("restart").status.par, "Your friend took 131 moves");
});
