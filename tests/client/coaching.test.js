// Hints, "Can I still win?", the rewind and the review, with the coach's answers given by hand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BLUNDER, DAILY, draws, hintOf, LOST, linkTo, position, winnable } from "./games.js";
import { arriving } from "./player.js";

const daily = (chosen) => arriving("?daily=2026-12-29", chosen);
const blunder = (count, chosen) => arriving(linkTo(BLUNDER, count), chosen);
const hinted = (player, move, more) => player.do("hint").isTold("hint", hintOf(move, more));
const rewound = () => blunder().do("can-win").isTold("standing", LOST).press("Rewind");

test("a hint lights its move and says why, and a tap on the card plays it", () => {
  assert.equal(
    daily()
      .play(...draws(9))
      .tap("AC")
      .moves.at(-1),
    "AC-3",
  );
  const player = hinted(daily().play(...draws(9)), "AC-F");
  assert.deepEqual([player.scene.hinted, player.words], ["AC-F", "A♣ to its foundation. So."]);
  assert.deepEqual([player.tap("AC").moves.at(-1), player.scene.hinted], ["AC-F", null]);
  assert.equal(player.do("undo").tap("AC").moves.at(-1), "AC-3", "it lasts only for one move");
  assert.equal(hinted(player, "draw").words, "Tap the stock. So.");
});

test("a tap on any card of a lit run moves the whole run", () => {
  const played = DAILY.moves.indexOf("2H-4");
  const player = hinted(arriving(linkTo(DAILY, played)), "2H-4");
  assert.equal(player.tap("KH").moves.at(-1), "2H-4");
});

test("a hint is asked for and counted once, however often it is pressed", () => {
  const player = hinted(daily().do("hint").do("hint"), "AD-F").do("hint");
  assert.deepEqual([player.question, player.game.hints, player.game.helped], [null, 1, true]);
});

test("a hint's question has the setting for fairness, and what is left of the last win", () => {
  assert.equal(daily({ fairHints: true }).do("hint").question.body.fair, true);
  const player = hinted(daily(), "AD-F", { win: "AD-F QS-2 draw" }).tap("AD").do("hint");
  assert.deepEqual([player.question.body.fair, player.question.body.win], [false, "QS-2 draw"]);
});

test("a hint on a lost game offers a rewind, which one Redo takes back, after a reload too", () => {
  const player = hinted(blunder(), null, { verdict: "unwinnable" }).isTold("standing", LOST);
  assert.match(player.words, /can no longer be won/);
  assert.match(player.press("Rewind").words, /Move 40, A♥ to its foundation, lost it\./);
  assert.deepEqual([player.moves.length, player.scene.losing], [39, "AH-F"]);
  assert.deepEqual([player.reload().do("redo").moves, player.scene.losing], [BLUNDER.moves, null]);
});

test("a hint takes the cross off the card that lost", () => {
  const { scene } = hinted(rewound(), "AH-3");
  assert.deepEqual([scene.hinted, scene.losing], ["AH-3", null]);
});

test("the status promises a win only before the first move, and keeps a loss that was told", () => {
  assert.equal(daily().status.verdict, "Proved winnable");
  assert.equal(daily().play("draw").status.verdict, "");
  const player = blunder().do("can-win").isTold("standing", LOST);
  assert.equal(player.play("draw").reload().status.verdict, "Lost from here");
  const verdicts = [1, 2, 3, 4, 5].map(() => player.do("undo").status.verdict);
  assert.deepEqual(verdicts, [...Array(4).fill("Lost from here"), ""]);
});

test("a yes lasts until the next move, and is help only after the first", () => {
  const player = daily().do("can-win").isTold("standing", winnable(0));
  assert.deepEqual(
    [player.notice("standing").text, player.game.helped],
    ["Yes, this game can still be won.", false],
  );
  assert.deepEqual([player.play("AD-F").words, player.game.helped], ["", false]);
  assert.equal(player.do("can-win").isTold("standing", winnable(1)).game.helped, true);
  assert.equal(hinted(player, "QS-2").notice("standing"), undefined);
});

test("no more is claimed than was proved", () => {
  const told = (verdict, kept, exact) =>
    blunder().do("can-win").isTold("standing", { verdict, kept, exact, win: "" });
  assert.match(told("unknown", null, false).words, /^We could not tell/);
  const hopeless = told("unwinnable", null, true);
  assert.deepEqual(
    [hopeless.status.verdict, hopeless.buttons],
    ["Cannot be won", ["Deal another"]],
  );
  const stranded = told("unwinnable", null, false).press("Rewind");
  assert.match(stranded.words, /could not tell whether this deal could ever be won/);
  const player = told("unwinnable", 30, false).press("Rewind");
  assert.match(player.words, /Which move lost it is not known/);
  assert.deepEqual([player.moves.length, player.scene.losing], [30, null]);
});

test("an answer that comes after the next move is not shown, and is no help", () => {
  const player = blunder().do("can-win");
  const { key } = player.question;
  player.do("undo").do("answered", { key, answer: LOST });
  assert.deepEqual([player.words, player.question, player.game.helped], ["", null, false]);
});

test("a losing move is warned of only by choice, and each time", () => {
  assert.equal(blunder(39).play("AH-F").question, null);
  const player = blunder(38, { warnOnLoss: true }).play("draw").isTold("standing", winnable(39));
  assert.deepEqual([player.words, player.game.helped], ["", false]);
  player.play("AH-F").isTold("standing", LOST);
  assert.match(player.words, /can no longer be won/);
  player.dismiss("standing").do("undo").play("AH-F");
  assert.match(player.words, /can no longer be won/);
  assert.deepEqual([player.press("Rewind").moves.length, player.game.helped], [39, true]);
});

test("a player who never asks does not start the coach", () => {
  const player = arriving(linkTo(position("won"), 0)).play("draw");
  assert.equal(player.question, null);
  player.do("news", { engine: { isAtHand: true } }).do("failed", { failure: "offline" });
  assert.equal(player.words, "", "nor do they hear of its troubles");
});

for (const [type, name, answer] of [
  ["hint", "hint", hintOf("draw")],
  ["can-win", "standing", winnable(1)],
  ["review", "standing", winnable(1)],
  ["show-win", "standing", winnable(1, "draw")],
]) {
  test(`the coach is never silent about ${type}`, () => {
    const late = (player) => player.do("news", { late: player.question.key });
    const player = late(daily().play("AD-F").do(type));
    assert.match(player.words, /The coach is thinking/);
    player.do("news", { engine: { waitingFor: "download", share: 0.5 } });
    assert.deepEqual(
      [/on its way/.test(player.words), player.notice("coach").progress],
      [true, 0.5],
    );
    assert.deepEqual([player.press("Cancel").words, player.question], ["", null]);

    for (const failure of ["unsupported", "memory", "broken", "crashed", "offline", "refused"]) {
      player.do(type).do("failed", { failure, error: "it is too long" });
      assert.match(player.notice("coach").text, /coach/, failure);
      player.dismiss("coach").do("leave-mode");
    }
    player.do(type).do("failed", { failure: "offline" });
    assert.equal(player.attempt("4H-2").do(type).question.name, name);
    player.do("failed", { failure: "offline" }).press("Try again").isTold(name, answer);
    assert.deepEqual([player.notice("coach"), player.words === ""], [undefined, false]);
  });
}

test("the search for a deal can be cancelled, or given up for any shuffle", () => {
  const searching = () => {
    const player = daily()
      .play("draw")
      .do("new", { choices: { rules: "classic,passes=2" } });
    return player.do("news", { late: player.question.key });
  };
  assert.match(searching().words, /Looking for a deal/);
  assert.deepEqual(searching().press("Cancel").moves, ["draw"]);
  assert.equal(searching().press("Any shuffle").status.verdict, "Shuffle, not proved");
});

const JUDGEMENT = {
  blame: "mistake",
  hidden: 10,
  orders: 200,
  moveWins: 0,
  rivalWins: 164,
  good: [],
};
const reviewing = (player = blunder()) => player.do("review").isTold("standing", LOST);

test("a review opens where the game was lost, and play can go on from there", () => {
  const player = reviewing();
  assert.match(player.words, /Move 40, A♥ to its foundation, lost it\./);
  assert.deepEqual(
    [player.moves.length, player.scene.hinted, player.scene.losing],
    [39, "AH-3", "AH-F"],
  );
  assert.deepEqual([player.do("seek", { to: 5 }).moves.length, player.scene.losing], [5, null]);
  player.press("Losing move").press("Play from here").play("AH-3");
  assert.equal(player.game.played, 40);
});

test("a review names only one better move, and gives the chances behind its blame", () => {
  const { words } = reviewing().isTold("judgement", { ...JUDGEMENT, rival: "draw" });
  assert.match(
    words,
    /lost it\. A mistake\. The cards you had seen pointed to another move\. Better: A♥ to column 3\.$/,
  );
});

test("after a rewind, the review still finds the move that lost", () => {
  const player = rewound().do("undo").do("review");
  assert.deepEqual([player.moves.length, player.do("leave-mode").moves.length], [39, 38]);
  player.do("redo").play("AH-3").do("review").isTold("standing", winnable(40));
  assert.equal(player.press("Earlier mistake").isTold("standing", LOST).scene.losing, "AH-F");
});

test("a table that is watched takes no moves", () => {
  const player = daily().play("draw").do("review");
  player.do("turn").tap("AD").attempt("AD-F").do("undo").do("hint");
  assert.deepEqual([player.scene.takesInput, player.do("leave-mode").moves], [false, ["draw"]]);
});

test("Show a win plays a win that counts for nothing", () => {
  const player = daily().play("AD-F").do("can-win");
  player.isTold("standing", winnable(1, DAILY.moves.slice(1).join(" "))).press("Show a win");
  while (player.state.mode.isPlaying) player.do("seek", { by: 1, playsOn: true });
  assert.deepEqual([player.moves, player.press("My moves").moves], [DAILY.moves, ["AD-F"]]);
  assert.deepEqual([player.do("leave-mode").game.line, player.statistics.won], [["AD-F"], 0]);
});

test("a won game is reviewed from its deal, and stays unaided", () => {
  const player = daily()
    .play(...DAILY.moves)
    .do("review");
  assert.deepEqual([player.moves, /You won/.test(player.words)], [[], true]);
  assert.equal(player.do("leave-mode").game.helped, false);
});

test("the review of a past game is help in that deal, and in no other", () => {
  const player = blunder(42).play("draw");
  const { id } = player.game;
  player.do("daily").play("draw").do("review", { id }).isTold("standing", LOST);
  assert.deepEqual(
    [player.status.deal, player.buttons.includes("Play from here")],
    ["Deal 18", false],
  );
  assert.deepEqual([player.do("leave-mode").moves, player.game.helped], [["draw"], false]);
  assert.equal(player.do("restart", { id }).game.helped, true);
});
