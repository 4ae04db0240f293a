// What hints and the review teach, with the coach's answers given by hand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { graphView } from "../../src/canfield/client/js/model/view/graph.js";
import { BLUNDER, hintOf, LOST, linkTo, point, said, winnable } from "./games.js";
import { arriving } from "./player.js";

const blunder = (count, chosen) => arriving(linkTo(BLUNDER, count), chosen);
const HINT = hintOf("AH-3", {
  plan: said("play the A♥, then the K♦", "AH", "KD"),
  trap: "AH-F",
  trapWhy: said("it must hold the K♦"),
});
const WHY = { ...LOST, why: said("it must hold a card"), whyFaceUp: said("it must hold the K♠") };
const reviewing = (player = blunder()) => player.do("review").isTold("standing", WHY);
const judged = () => reviewing().isTold("judgement", { blame: "unknown" });
const graph = ({ state }) => graphView(state, state.mode);

test("a hint gives its plan, and crosses out the obvious move that loses", () => {
  const { words, scene } = blunder(39).do("hint").isTold("hint", HINT);
  assert.equal(
    words,
    "A♥ to column 3. Play the A♥, then the K♦. A♥ to its foundation would lose: it must hold the K♦.",
  );
  assert.deepEqual([scene.hinted, scene.losing, scene.pointedOut.cards], ["AH-3", "AH-F", ["KD"]]);
});

test("a hint that is not proved says so beside its plan", () => {
  const guess = { ...HINT, verdict: "unknown", reason: "a guess" };
  assert.match(blunder(39).do("hint").isTold("hint", guess).words, /A guess\. Play the A♥/);
});

for (const [way, nudging] of Object.entries({
  "the setting": () => blunder(39, { nudgesFirst: true }).do("hint"),
  "a yes": () => blunder(39).do("can-win").isTold("standing", winnable(39)).press("Nudge"),
})) {
  test(`a nudge from ${way} tells only the pile, and with its move it is one hint`, () => {
    const player = nudging().isTold("hint", HINT);
    const { hinted, losing, pointedOut } = player.scene;
    assert.equal(player.words, "There is a good move. Look here: waste.");
    assert.deepEqual([hinted, losing, pointedOut], [null, null, { cards: [], piles: ["waste"] }]);
    assert.deepEqual([player.do("hint").scene.hinted, player.game.hints], ["AH-3", 1]);
  });
}

test("a nudge names the pile that the move is from", () => {
  for (const [move, pile] of Object.entries({
    draw: "stock",
    "KS-1": "reserve",
    "QH-F": "column-2",
  })) {
    const player = arriving("?deal=4010044", { nudgesFirst: true }).do("hint");
    assert.deepEqual(player.isTold("hint", hintOf(move)).scene.pointedOut.piles, [pile]);
  }
});

test("a review gives the cause first, and names an unseen card only while all are face up", () => {
  const player = reviewing();
  assert.match(player.words, /^It must hold a card\. Move 40/);
  assert.match(player.do("show-all").words, /^It must hold the K♠\./);
  assert.deepEqual([player.scene.showsAll, player.do("leave-mode").scene.showsAll], [true, false]);
});

test("the cards of a game that can still be won stay face down", () => {
  const player = blunder(39).do("review").isTold("standing", winnable(39));
  assert.equal(player.do("show-all").scene.showsAll, false);
});

test("the better line is the one that the cause speaks of, from wherever it is asked for", () => {
  const player = reviewing().do("seek", { to: 5 }).press("Better line");
  assert.deepEqual(player.do("seek", { by: 3 }).moves.slice(39), LOST.win.split(" "));
});

test("the better line pauses once it has played the card that the cause names", () => {
  const why = said("it must take the A♥", "2S", "AH");
  const player = blunder()
    .do("review")
    .isTold("standing", { ...LOST, why });
  const playOn = () => player.do("seek", { by: 1, playsOn: true }).state.mode.isPlaying;
  player.press("Better line");
  assert.equal(playOn(), false);
  assert.match(player.words, /^The A♥ has now been played/);
  assert.deepEqual([playOn(), player.words.includes("A♥")], [true, false]);
});

test("a mark on the graph has its own cause", () => {
  const marked = point(2, 0.4, { mistake: true, good: ["draw"], why: said("it was needed") });
  const player = judged().isTold("graph", { points: [marked], next: null });
  assert.equal(player.do("seek", { to: 2 }).words, "It was needed.");
  assert.deepEqual(player.buttons, [], "the better line is another move's");
});

test("a mark after the losing move says that the game was lost already", () => {
  const marked = point(43, 0, { mistake: true, good: ["draw"] });
  const player = judged().isTold("graph", { points: [marked], next: null });
  assert.match(player.do("seek", { to: 43 }).words, /^The game was lost already/);
});

test("the graph fills in, parts luck from choice, and marks only mistakes", () => {
  const player = judged().isTold("graph", { points: [point(0, 0.8), point(1, 0.7)], next: 1 });
  assert.deepEqual(
    [graph(player).paths.luck.includes("L"), player.question.body.start],
    [false, 1],
  );
  const points = [
    point(1, 0.9, { shown: ["9H"] }),
    point(2, 0.4, { lost: 0.5, mistake: true, good: ["draw"] }),
    point(3, 0.3, { lost: 0.1 }),
  ];
  const { paths } = graph(player.isTold("graph", { points, next: null }));
  assert.deepEqual([paths.mistakes, player.question], ["M4.7 60.0h0", null]);
  assert.match(paths.luck, /M2.3 30.0L2.3 10.0M/);
  const spokenAt = (to) => graph(player.do("seek", { to })).spoken;
  assert.match(spokenAt(1), /8 of spades to its foundation.*Chance 90%.*Luck \+20%/);
  assert.match(spokenAt(2), /A mistake: turning the stock was better.*Choice −50%/);
  assert.match(spokenAt(3), /^(?!.*mistake).*Chance 30%.*Choice −10%/);
});

test("every loss that was rewound can be reached, and then the game itself", () => {
  const player = blunder(39);
  for (const move of ["AH-F", "AH-3", "draw"])
    player.play(move).do("rewind").isTold("standing", LOST);
  player.do("undo").do("undo").play("draw").do("review");
  const losing = ["Earlier mistake", "Earlier mistake", "Earlier mistake", "My moves"].map(
    (label) => player.press(label).state.mode.reviewed.line[39],
  );
  assert.deepEqual(losing, ["draw", "AH-3", "AH-F", undefined]);
});

test("the stock map turns to a card, and one Undo turns back", () => {
  const player = blunder(32).do("turn-to", { card: "KH" });
  assert.equal(player.scene.table.piles.waste.at(-1), "KH");
  const turned = player.play("KH-F").do("turn-to", { card: "AH" });
  assert.deepEqual([turned.moves.length, turned.do("undo").moves.length], [39, 34]);
});
