import assert from "node:assert/strict";
import { test } from "node:test";
import { outcomeWords, toBeatIn } from "../../src/canfield/client/js/model/record/challenge.js";
import {
  earnedBy,
  milestones,
  monthMedal,
  nextAfter,
} from "../../src/canfield/client/js/model/record/milestones.js";
import { dailyWin, latestFirst, loss, win } from "./records.js";

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const march = (days) => latestFirst(upTo(days).map((day) => dailyWin(day)));
const reached = (games) =>
  milestones(latestFirst(games))
    .filter(({ isReached }) => isReached)
    .map(({ label }) => label)
    .join();

test("a month's medal goes by the days won, late ones too, each counted once", () => {
  const medalOf = (games, date = "2026-03-15") => monthMedal(games, date).medal;
  const medals = [9, 10, 19, 20, 30, 31].map((days) => medalOf(march(days)));
  assert.deepEqual(medals, [undefined, "bronze", "bronze", "silver", "silver", "gold"]);
  assert.equal(medalOf([...march(9), dailyWin(9, 12)]), undefined);
  assert.equal(medalOf([...march(9), dailyWin(10, 45)]), "bronze");
  assert.equal(medalOf(march(31), "2026-04-01"), undefined);
  const lengths = ["2026-02-01", "2028-02-29", "2026-12-31"].map((day) => monthMedal([], day).days);
  assert.deepEqual(lengths, [28, 29, 31]);
});

test("milestones count only the player's own wins, and no deal twice", () => {
  assert.equal(reached([loss(1), win(2, { undos: 1 }), win(3, { given: "draw" })]), "");
  assert.match(reached([win(1, { grade: "expert" })]), /game with no help.*Expert/);
  assert.match(reached(march(7)), /7 days/);
  assert.doesNotMatch(reached(march(6)), /7 days/);
  assert.match(reached(upTo(100).map((n) => win(n))), /10 games.*100/);
  assert.doesNotMatch(reached(upTo(100).map((n) => win(n, { deal: "7" }))), /100/);
  assert.doesNotMatch(reached(upTo(19).map((n) => (n === 10 ? loss : win)(n))), /10 games/);
  const under = (all) => all.split(" ").map((rules, n) => win(n + 1, { rules }));
  assert.match(reached(under("classic relaxed superior rainbow storehouse")), /family/);
  assert.doesNotMatch(reached(under("classic relaxed superior rainbow classic,draw=1")), /family/);
});

test("only the win that earned something is told so, whatever was won since", () => {
  const games = march(21);
  const earned = latestFirst(games)
    .reverse()
    .map((game) => earnedBy(game, games));
  const days = (has) => earned.flatMap((it, index) => (has(it) ? index + 1 : []));
  assert.deepEqual(
    days((it) => it.medal),
    [10, 20],
  );
  assert.deepEqual(
    days((it) => it.reached.length),
    [1, 7, 10],
  );
});

test("a win suggests a harder grade, then the daily, then another game", () => {
  const after = (...games) => nextAfter(games[0], games, "2026-03-10");
  const helped = (number) => win(number, { hints: 1 });
  assert.equal(after(win(1)), "medium");
  assert.equal(after(helped(1)), "daily");
  assert.equal(after(helped(3), helped(2), helped(1)), "medium");
  assert.equal(after(win(2), win(1, { grade: "medium" })), "daily");
  assert.equal(after(win(1, { grade: "expert" }), dailyWin(10)), "choose-game");
  assert.deepEqual([after(dailyWin(9)), after(dailyWin(10))], ["daily", "calendar"]);
});

test("a challenge is only a number of moves that a win could take", () => {
  const read = (query) => toBeatIn(new URLSearchParams(query));
  assert.equal(read("deal=7&beat=131"), 131);
  for (const odd of ["", "0", "47", "-90", "1e3", "99.5", "NaN", "<b>", "9".repeat(400)]) {
    assert.equal(read({ beat: odd }), undefined);
  }
  assert.equal(read("beat=131&moves=draw"), undefined);
  assert.match(outcomeWords(130, 131), /You beat .* by 1 move!/);
  assert.match(outcomeWords(131, 131), /tie/);
  assert.match(outcomeWords(140, 131), /9 moves fewer/);
});
