import assert from "node:assert/strict";
import { test } from "node:test";
import { today } from "../../src/canfield/client/js/model/record/days.js";
import { dealIn, linkTo, resultText } from "../../src/canfield/client/js/model/record/sharing.js";
import {
  countedGames,
  dailyStreak,
  isOnTime,
  tally,
} from "../../src/canfield/client/js/model/record/statistics.js";
import { gameLabel } from "../../src/canfield/client/js/model/words/words.js";
import { dailyWin, latestFirst, loss, seen, win } from "./records.js";

const PAGE = "https://example.org/";
const streakOn = (day, games) =>
  dailyStreak(latestFirst(games), { now: Date.parse(`2026-03-${day}`), zone: 0 });

/** The time of a player in `zone` at `moment`, which is in UTC. */
function timeIn(zone, moment) {
  process.env.TZ = zone;
  const date = new Date(`${moment}Z`);
  return { now: date.getTime(), zone: 0 - date.getTimezoneOffset() };
}

test("only the player's own games count, and the one on the table only once it is won", () => {
  const games = [loss(5), win(4), seen(3), win(2, { given: "draw" }), loss(1)];
  const ids = (onTable) => countedGames(games, onTable).map(({ id }) => id);
  assert.deepEqual(ids("g5"), ["g4", "g1"]);
  assert.deepEqual(ids("g4"), ["g5", "g4", "g1"]);
});

test("a hint, an undo or the coach's word each put a win among the helped", () => {
  const helped = [{ hints: 1, elapsed: 30 }, { undos: 1, elapsed: 20 }, { helped: true }];
  const games = [win(1, { elapsed: 65 }), ...helped.map((aid, n) => win(2 + n, aid))];
  assert.deepEqual(tally(latestFirst([...games, loss(5), win(6)])), {
    ...{ played: 6, won: 5, streak: 1, longest: 4 },
    unaided: { wins: 2, elapsed: 65, played: 3 },
    helped: { wins: 3, elapsed: 20, played: 3 },
  });
});

test("a day joins the streak only if it is won by the next", () => {
  const wins = [[1], [2], [3, 4], [4], [5, 7], [6], [6], [7], [28]].map((days) =>
    dailyWin(...days),
  );
  assert.deepEqual(
    wins.filter((game) => !isOnTime(game)),
    [dailyWin(5, 7)],
  );
  assert.deepEqual([streakOn("08", wins).current, streakOn("08", wins).best], [2, 4]);
  assert.deepEqual([streakOn("09", wins).current, streakOn("09", wins).best], [0, 4]);
});

test("yesterday can save a streak that it alone broke", () => {
  const wins = [dailyWin(7), dailyWin(8)];
  assert.deepEqual(
    ["09", "10", "11"].map((day) => streakOn(day, wins).savable),
    [0, 2, 0],
  );
  assert.equal(streakOn("10", [...wins, dailyWin(10)]).savable, 2);
  const { current, savable } = streakOn("10", [...wins, dailyWin(9, 10)]);
  assert.deepEqual([current, savable], [3, 0]);
});

for (const [journey, ...stops] of [
  [
    "a day of 23 hours",
    "Europe/London 2026-03-28T23:50 03-28",
    "Europe/London 2026-03-29T22:50 03-29",
  ],
  [
    "nearly 49 hours",
    "Europe/London 2026-10-23T23:05 10-24",
    "Europe/London 2026-10-25T23:55 10-25",
  ],
  [
    "a date that never comes",
    "America/Denver 2026-06-11T03:00 06-10",
    "Australia/Sydney 2026-06-11T21:00 06-12",
  ],
  [
    "going back a day",
    "Pacific/Auckland 2026-06-10T20:00 06-11",
    "Pacific/Niue 2026-06-11T05:00 06-10",
  ],
]) {
  test(`the streak survives ${journey}`, () => {
    const wins = [];
    let time;
    for (const [zone, moment, day] of stops.map((stop) => stop.split(" "))) {
      time = timeIn(zone, moment);
      assert.equal(today(time), `2026-${day}`);
      assert.equal(dailyStreak(wins, time).current, wins.length);
      wins.unshift(win(1, { date: today(time), endedAt: time.now, zone: time.zone }));
    }
    const { current, best, savable } = dailyStreak(wins, time);
    assert.deepEqual([current, best, savable], [2, 2, 0]);
  });
}

test("a result carries the streak of its own day", () => {
  const wins = latestFirst([dailyWin(5, 9), ...[7, 8, 9, 10].map((day) => dailyWin(day))]);
  const streakIn = (day) => {
    const game = wins.find(({ id }) => id === `g${day}`);
    return resultText(PAGE, game, wins).match(/★ (\d) days/)?.[1];
  };
  assert.deepEqual([5, 7, 8, 9, 10].map(streakIn), [undefined, undefined, "2", "3", "4"]);
});

test("a result tells the help, the try and the par, and no move", () => {
  const game = dailyWin(10, 10, { hints: 1, helped: true, elapsed: 372_000, grade: "hard" });
  assert.deepEqual(resultText(PAGE, game, [game, loss(2, { deal: game.deal })]).split("\n"), [
    "Canfield daily, 10 Mar 2026 · Hard",
    "Won with help in 6:12 · 1 hint · try 2",
    "3 moves · 96 under par (99)",
    "Can you win it in fewer moves?",
    `${PAGE}?daily=2026-03-10&beat=3`,
  ]);
});

test("a daily's link is by its date, but a position's is by its deal", () => {
  assert.equal(linkTo(PAGE, dailyWin(9)), `${PAGE}?daily=2026-03-09`);
  assert.equal(linkTo(PAGE, dailyWin(9), ["draw", "2S-F"]), `${PAGE}?deal=9&moves=draw,2S-F`);
  const game = win(7, { rules: "relaxed,draw=1" });
  assert.equal(linkTo(PAGE, game), `${PAGE}?rules=relaxed,draw=1&deal=7`);
});

test("a daily of another year shows its year", () => {
  assert.equal(gameLabel(dailyWin(9), "2026-12-31"), "Daily, 9 Mar");
  assert.equal(gameLabel(dailyWin(9), "2027-01-01"), "Daily, 9 Mar 2026");
});

test("a deal's number is read as people write it, and nothing else is changed", () => {
  for (const typed of ["1729", " #1729 ", "Deal 1,729", "1.729", "1 729"]) {
    assert.equal(dealIn(typed), "1729");
  }
  for (const typed of ["0", "17.29", "<b>x</b>"]) assert.equal(dealIn(typed), typed);
});
