// Puzzles, the player's own mistakes, and the record of both.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readExport, writeExport } from "../../src/canfield/client/js/model/record/export-file.js";
import { mergeTraining } from "../../src/canfield/client/js/model/record/training.js";
import { files } from "./facts.js";
import { BLUNDER, LOST, linkTo, point } from "./games.js";
import { arriving, Player } from "./player.js";

/** The 9♦ and the 8♠ make a place for the 7♥, whose column the A♥ then fills. The 7♦ would take it. */
const ROW = files["puzzles-0"][1];
const only = (row) => new Player().visit("?puzzle", { "puzzles-900": Array(100).fill(row) });

/** Play each card, after the turns that bring it up. */
function playing(player, moves) {
  for (const move of moves.split(" ")) player.do("turn-to", { card: move.slice(0, 2) }).play(move);
  return player;
}

const solving = (player) => playing(player, player.state.mode.puzzle.solution.join(" "));
const results = ({ state }) => state.training.tries.map(({ isSolved }) => isSolved);

test("a puzzle needs no coach, and leaves the player's game as it was", () => {
  const player = arriving(linkTo(BLUNDER, 5)).visit("?puzzle");
  assert.deepEqual([player.status.deal, player.status.moves], ["Puzzle, level 1", "0 moves"]);
  assert.match(player.do("undo").words, /^Free the reserve’s/);
  assert.deepEqual([player.status.moves, solving(player).question], ["0 moves", null]);
  assert.match(player.words, /^Solved/);
  assert.deepEqual([player.press("Done").moves.length, player.games.length], [5, 1]);
  assert.equal(player.state.plan, null, "the stock map closes with it");
});

test("a wrong move is told at once and why, and only the first go counts", () => {
  const player = playing(only(ROW), "9D-1 8S-1 7D-1");
  assert.equal(player.words, "Nothing can free the A♥ now. The 7♥ needed that place on the 8♠.");
  assert.match(playing(player.do("undo"), "7H-1").words, /^Solved, with help/);
  assert.deepEqual(results(player), [false]);
});

test("a solution and a failure that the file does not know are judged by the rules", () => {
  assert.deepEqual(results(playing(only([...ROW.slice(0, 3), "AC-F", []]), ROW[3])), [true]);
  const row = files["puzzles-0"][3];
  const player = playing(only([...row.slice(0, 4), []]), "4S-F 4D-1 5S-F 3C-F");
  assert.match(player.words, /wrong with 3♣ to its foundation\..* with 3♣ to column 1\.$/);
});

test("turning past a card that will not come up again fails, and names that card", () => {
  const player = playing(only(files["puzzles-0"][3]), "4S-F 4D-1 5S-F").do("turn-to", {
    card: "3C",
  });
  assert.match(player.play("draw").words, /You turned past the 3♣, and the next pass will not/);
});

test("Hint lights a whole solution, after a failure too, and that is not solving it", () => {
  const failed = playing(only(ROW), "9D-1 8S-1 7D-1");
  for (const player of [failed, only(files["puzzles-0"][4])]) {
    player.do("hint");
    while (player.scene.hinted) player.play(player.scene.hinted);
    assert.deepEqual(
      [/^Solved, with help The \S+ is free/.test(player.words), results(player)],
      [true, [false]],
    );
  }
});

test("with Nudge first, Hint tells only the pile until it is pressed again, and that is help", () => {
  const player = only(ROW).do("choose", { choices: { nudgesFirst: true } });
  assert.match(player.do("hint").words, /^There is a good move/);
  assert.deepEqual([Boolean(player.scene.hinted), results(player)], [false, [false]]);
  assert.match(player.do("hint").words, /^One way, from here/);
});

test("a link can open the stock map, as those of the guide do", () => {
  assert.deepEqual(arriving("?deal=70&map=open").state.plan, []);
  assert.equal(arriving("?deal=70").state.plan, null);
});

test("the level follows the player, after a reload too, and no puzzle comes twice", () => {
  const player = arriving("?puzzle");
  const levels = [..."++++-+++++++++--"].map((result) => {
    (result === "+" ? solving(player) : player.do("hint")).visit("?puzzle");
    return player.state.mode.puzzle.level;
  });
  assert.equal(levels.join(""), "1223223344555543");
  assert.equal(new Set(player.state.training.tries.map(({ puzzle }) => puzzle)).size, 16);
});

test("the daily puzzle is offered until it is tried, and leaves the level alone", () => {
  const player = solving(arriving("?puzzle")).press("Daily puzzle");
  assert.match(player.status.deal, /^Daily puzzle/);
  solving(player).press("Next puzzle");
  assert.deepEqual([player.status.deal, player.buttons], ["Puzzle, level 1", ["Done"]]);
  assert.ok(player.at("2026-12-30T00:01").buttons.includes("Daily puzzle"));
});

function afterAMistake(given = 39) {
  const player = arriving(linkTo(BLUNDER, given)).play(...BLUNDER.moves.slice(given));
  const good = ["AH-3", "draw"];
  player.do("review").isTold("standing", LOST).isTold("judgement", { blame: "mistake", good });
  return player.isTold("graph", { points: [point(40, 0, { mistake: true, good })], next: null });
}

test("a mistake comes back, where any move that is nearly as good is accepted", () => {
  for (const [move, words] of [
    ["AH-3", /^Solved/],
    ["draw", /^Solved/],
    ["AH-F", /^Not that move\. .*A♥ to column 3 has the best chance/],
  ]) {
    const player = afterAMistake().visit("?puzzle");
    assert.deepEqual([player.state.training.mistakes.length, player.moves.length], [1, 39]);
    assert.match(player.play(move).words, words);
  }
  assert.deepEqual(afterAMistake(40).state.training.mistakes, [], "a link's is not the player's");
});

test("a mistake says what it spoilt, and is not answered by a card that could go straight back", () => {
  const moves =
    "AC-F draw draw draw 2C-F draw draw draw draw draw 2S-F 3S-F 4S-F draw draw draw draw JD-2 redeal TS-2 draw 3C-F 4C-F draw 5S-F draw AD-F draw 5C-F draw draw draw AH-F draw 2D-F draw draw draw redeal draw draw draw 3D-F draw draw 4D-F draw 5D-F";
  const mistakes = [
    { id: "x", deal: "6002869", rules: "classic", moves, good: "draw", why: "Why." },
  ];
  const player = arriving().do("training-read", { training: { mistakes } }).do("puzzle");
  assert.match(player.do("put", { card: "TS", pile: "column-3" }).words, /^That decides nothing/);
  assert.deepEqual([player.moves.length, player.state.training.tries], [47, []]);
  assert.match(player.play("5D-F").words, /turning the stock has the best chance\. Why\.$/);
});

test("a card that goes home decides nothing only where it could come back", () => {
  for (const [rules, words] of [
    ["relaxed", /^That decides nothing/],
    ["classic", /has the best chance/],
  ]) {
    const mistakes = [{ id: "x", deal: "40", rules, moves: "KC-4 QC-F KC-F", good: "draw" }];
    const player = arriving().do("training-read", { training: { mistakes } }).do("puzzle");
    assert.match(player.attempt("KC-F").words, words);
  }
});

test("a mistake stays away longer each time that it is put right, and a day if it is not", () => {
  const player = afterAMistake();
  const days = [];
  for (let day = 1; day <= 31; day += 1) {
    const date = `2027-01-${String(day).padStart(2, "0")}`;
    if (player.at(`${date}T10:${10 + day}`).do("puzzle").state.mode.puzzle.level) continue;
    days.push(day);
    player.play(days.length === 3 ? "AH-F" : "AH-3");
  }
  assert.deepEqual(days, [1, 4, 13, 14, 17, 26]);
});

test("the export has all of it, and imports merge in any order, any number of times", async () => {
  const ours = afterAMistake().do("puzzle").play("AH-3").state.training;
  const theirs = solving(arriving("?puzzle").at("2027-01-01T00:00")).state.training;
  const text = writeExport({ settings: {}, games: [], training: ours });
  const { training } = await readExport(new Blob([text]));
  const merged = mergeTraining(theirs, training);
  assert.deepEqual([merged.tries.length, merged.mistakes.length], [2, 1]);
  assert.deepEqual(mergeTraining(ours, theirs), merged);
  assert.equal(mergeTraining(merged, training), merged);

  const reading = (from, to) => readExport(new Blob([text.replace(from, to)]));
  await assert.rejects(reading('"isSolved":true', '"isSolved":1'), /it is damaged/);
  await assert.rejects(reading('"training":{"version":1', '"training":{"version":2'), /newer/);
});

test("a mistake whose moves are illegal is passed over", () => {
  const mistakes = [{ id: "x", deal: "18", rules: "classic", moves: "redeal draw", good: "draw" }];
  const player = arriving().do("training-read", { training: { mistakes } }).do("puzzle");
  assert.equal(player.status.deal, "Puzzle, level 1");
});

test("Restart closes the menu over a puzzle, as it does over a game", () => {
  const player = playing(only(ROW), "9D-1").do("menu").do("restart");
  assert.deepEqual([player.status.moves, player.state.dialog], ["0 moves", null]);
});
