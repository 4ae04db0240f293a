// Moves, the clock, the end of a game, and the guided game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openDialog } from "../../src/canfield/client/js/model/state.js";
import { isAllowed } from "../../src/canfield/client/js/model/update.js";
import { rulesInWords } from "../../src/canfield/client/js/model/words/rules.js";
import { DAILY, draws, linkTo, position } from "./games.js";
import { arriving, Player } from "./player.js";

const daily = (chosen) => arriving("?daily=2026-12-29", chosen);

/** Play the daily until the rest would play itself. */
function untilSure(player = daily()) {
  while (!player.notice("finish")) player.play(DAILY.moves[player.moves.length]);
  return player;
}

test("a refusal says why, shakes the card, and lasts until the next move", () => {
  const player = daily().attempt("KH-1");
  assert.match(player.words, /^The K♥ needs a black Ace, and column 1 ends in the 4♥\./);
  assert.deepEqual([player.scene.refused, player.moves], [{ card: "KH" }, []]);
  assert.match(player.tap("4H").words, /The 4♥ has nowhere to go/);
  for (const pile of ["stock", "waste", "reserve"])
    assert.match(player.do("put", { card: "4H", pile }).words, new RegExp(pile));
  assert.deepEqual([player.play("draw").words, player.scene.refused], ["", null]);
});

test("a stock with no pass left says so", () => {
  assert.match(arriving(linkTo(position("no-redeal-left"))).do("turn").words, /the last pass/);
});

test("a tap that keeps a card from home says why", () => {
  const player = daily().play(...draws(9));
  assert.equal(player.tap("AC").moves.at(-1), "AC-3");
  assert.equal(player.words, "The A♣ could go home, but the K♥ can go on it here first.");
  assert.deepEqual([player.tap("AD").moves.at(-1), player.words], ["AD-F", ""]);
});

test("a pull at a foundation offers relaxed rules, which last and make a daily helped", () => {
  const player = daily({ rules: "classic,draw=1,passes=5" }).attempt("AS-3");
  assert.match(player.words, /count as won with help/);
  player.press("Play relaxed").play("AS-3").reload();
  assert.deepEqual([player.game.rules, player.game.helped], ["relaxed", true]);
  assert.equal(player.do("new").do("any-shuffle").game.rules, "relaxed,draw=1,passes=5");
});

test("the undo history outlasts a reload", () => {
  const player = daily().play("AD-F", "draw").do("undo").reload();
  assert.deepEqual(player.do("redo").moves, ["AD-F", "draw"]);
  assert.deepEqual(player.do("undo").do("undo").do("undo").moves, []);
});

test("the clock runs from the first move, while the page is in sight, until the win", () => {
  const player = daily().wait(9).play("AD-F").wait(5);
  player.do("news", { isHidden: true }).wait(20).do("news", { isHidden: false });
  player.wait(2).do("review").wait(20).do("leave-mode");
  player.play(...DAILY.moves.slice(1)).wait(20);
  assert.equal(Math.floor(player.game.elapsed / 1000), 7);
});

test("a pause outlasts a reload", () => {
  const player = daily().play("draw").do("pause").wait(9).reload().wait(9);
  assert.equal(openDialog(player.state), "pause");
  assert.equal(openDialog(player.do("close-dialog").wait(2).reload().state), null);
  assert.equal(Math.floor(player.game.elapsed / 1000), 2);
});

test("Finish wins, and one Undo takes it back, half way or at the end", () => {
  const player = untilSure();
  const sure = player.moves;
  assert.deepEqual(player.press("Finish").do("advance").do("advance").do("undo").moves, sure);
  assert.equal(player.state.isFinishing, false);
  player.press("Finish").do("advance", { toTheEnd: true });
  assert.deepEqual([player.status.home, player.status.verdict], ["A↑ 52/52", "Won"]);
  assert.deepEqual(player.do("undo").moves, sure);
});

for (const [way, leave] of Object.entries({
  "New game": (player) => player.do("new"),
  "a link": (player) => player.visit("?deal=7"),
})) {
  test(`a game that would play itself is a win, if it is left by ${way}`, () => {
    const player = leave(untilSure());
    assert.match(player.words, /counts as a win/);
    assert.deepEqual([player.statistics.played, player.statistics.unaided.wins], [1, 1]);
    assert.equal(player.do("take-up", { id: player.game.previous }).status.verdict, "Won");
  });
}

test("a dead end is told at once, and the status says that the game is lost", () => {
  const player = arriving(linkTo(position("no-card-can-ever-move")));
  assert.match(player.words, /no card can ever move again/);
  assert.equal(player.status.verdict, "Lost from here");
  player.do("news", { engine: { isAtHand: true } }).isTold("verdict", { verdict: "unwinnable" });
  assert.deepEqual([player.status.verdict, player.buttons], ["Cannot be won", ["Deal another"]]);
});

test("safe cards follow a move home, and only a move sets them off", () => {
  const player = daily();
  const isFollowed = (move) => {
    const { length } = player.moves;
    const after = player.choose({ autoHome: true }).play(move).moves;
    assert.equal(player.do("undo").moves.length, length);
    assert.deepEqual(player.do("redo").moves, after);
    player.do("undo").choose({ autoHome: false }).play(move);
    return after.length > length + 1;
  };
  assert.ok(DAILY.moves.some(isFollowed));
  const { moves } = player;
  player.choose({ autoHome: true }).do("undo").do("redo").reload().do("review").do("leave-mode");
  assert.deepEqual(player.moves, moves);
});

test("the welcome says how to play, until ten moves have been made", () => {
  const player = daily({ welcomed: false });
  assert.match(player.words, /up in suit from the Ace.* down in alternating colours\./);
  assert.match(player.words, /A King goes on an Ace\. The stock turns three cards at a time/);
  assert.ok(player.play(...draws(9)).notice("welcome"));
  assert.ok(!player.play("draw").do("new").notice("welcome"));
  assert.ok(!daily({ welcomed: false }).press("Got it").reload().notice("welcome"));
});

test("the welcome and the rules are those of the game on the table", () => {
  const player = arriving("?deal=7&rules=storehouse,move=column", { welcomed: false });
  assert.match(player.words, /from the 2\. Columns go down in one suit.* one card at a time/);
  const rules = rulesInWords(player.scene.table).join(" ");
  assert.match(rules, /in one suit.* Only a whole column.* go through it 3 times/);
});

test("the guided game takes only the move that is lit, asks nothing, and leaves no trace", () => {
  const player = daily({ autoHome: true, warnOnLoss: true }).play("draw").do("lesson");
  const { game } = player;
  assert.match(player.tap("KS").words, /the move that is lit/);
  assert.match(player.attempt("TD-2").words, /needs a black Jack/);
  while (player.scene.hinted) {
    player.play(player.scene.hinted);
    assert.equal(player.question, null);
  }
  assert.match(player.words, /That is Canfield/);
  assert.match(player.do("undo").words, /\(10\/10\)/);
  assert.deepEqual([player.press("Skip").moves, player.games.length], [["draw"], 1]);
  assert.deepEqual({ ...player.game, elapsed: 0 }, { ...game, elapsed: 0 });
});

test("no command of the guided game acts on the game that waits", () => {
  for (const type of "restart review share hint can-win pause undo redo stock-map rules".split(
    " ",
  )) {
    const player = daily().play("draw", "draw").do("undo").do("lesson").play("7S-F");
    const { game } = player;
    assert.equal(player.do(type).status.deal, "Guided game", type);
    assert.equal(player.do("close-dialog").game.line, game.line, type);
    assert.deepEqual(
      [player.game.played, player.game.helped, player.game.isPaused || false],
      [1, false, false],
    );
    if (type === "share") assert.equal(isAllowed(player.state, { type }), false);
  }
});

test("a first visit can begin with the guided game, and go on to a game of its own", () => {
  const player = new Player({ welcomed: false }).visit("?lesson").press("Skip");
  assert.deepEqual([player.status.grade, player.notice("welcome")], ["Easy", undefined]);
});
