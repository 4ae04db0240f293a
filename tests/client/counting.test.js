// What a game counts for: in the statistics, in the daily's streak and in casino scoring.

import assert from "node:assert/strict";
import { test } from "node:test";
import { resultText } from "../../src/canfield/client/js/model/record/sharing.js";
import {
  dailyStreak,
  dayResult,
  isOnTime,
} from "../../src/canfield/client/js/model/record/statistics.js";
import { DAILY, hintOf, linkTo } from "./games.js";
import { arriving, Player } from "./player.js";
import { win } from "./records.js";

const CASINO = { casinoScoring: true };
const daily = (chosen) => arriving("?daily=2026-12-29", chosen);
const byNumber = (player) => player.do("open-deal", { deal: DAILY.deal });
const playToWin = (player) => player.play(...DAILY.moves.slice(player.moves.length));

function figures({ statistics: { played, unaided, helped } }) {
  return `${played} played, ${unaided.wins} unaided, ${helped.wins} helped`;
}

const scores = ({ status }) => `${status.score}, ${status.balance}`.replaceAll("−", "-");

test("a game is a loss only once it is begun and left, and until it is won", () => {
  const player = arriving().do("daily").play("AD-F");
  assert.equal(figures(player), "0 played, 0 unaided, 0 helped");
  assert.equal(figures(player.do("new")), "1 played, 0 unaided, 0 helped");
  assert.equal(figures(playToWin(player.do("daily"))), "1 played, 1 unaided, 0 helped");
});

test("a win counts once, and as it first was", () => {
  const player = playToWin(daily()).do("undo").do("redo").do("undo").do("review").do("new");
  assert.equal(figures(player.reload()), "1 played, 1 unaided, 0 helped");
});

test("an undo makes a win helped, and so does a hint in any try at the deal", () => {
  assert.equal(
    figures(playToWin(daily().play("draw").do("undo"))),
    "1 played, 0 unaided, 1 helped",
  );
  const hinted = (player) => player.do("hint").isTold("hint", hintOf("AD-F"));
  assert.equal(figures(playToWin(byNumber(hinted(daily())))), "1 played, 0 unaided, 1 helped");
  const later = hinted(byNumber(daily().play("AD-F"))).do("daily");
  assert.equal(figures(playToWin(later)), "1 played, 0 unaided, 1 helped");
});

test("a position from a link is no win of one's own", () => {
  const player = playToWin(arriving(linkTo(DAILY, -1)));
  assert.deepEqual([player.status.verdict, player.statistics.played], ["Won", 0]);
});

for (const [order, [first, second, balance]] of Object.entries({
  "by its number twice": [(it) => byNumber(it), (it) => byNumber(it), "0"],
  "by its number and then as the daily": [(it) => byNumber(it), (it) => it.do("daily"), "0"],
  "as the daily and then by its number": [(it) => it.do("daily"), (it) => byNumber(it), "+208"],
  "by its number after a look at the daily": [
    (it) => byNumber(it.do("daily")),
    (it) => it.do("daily"),
    "0",
  ],
  "by its number while the daily waits": [
    (it) => byNumber(it.do("daily").play("AD-F")),
    (it) => it.do("daily"),
    "+208",
  ],
})) {
  test(`a daily that is won ${order} counts once`, () => {
    const player = playToWin(second(playToWin(first(arriving("", CASINO))))).reload();
    assert.equal(figures(player), "1 played, 1 unaided, 0 helped");
    assert.equal(player.status.balance, `Balance ${balance}`);
  });
}

for (const [way, end] of Object.entries({
  Finish: (player) => player.press("Finish").do("advance", { toTheEnd: true }),
  "hand, after a reload": (player) => playToWin(player.reload()),
  "leaving it": (player) => player.do("new"),
})) {
  test(`a daily that is sure before midnight is on time, if it is ended after by ${way}`, () => {
    const eve = win(1, { date: "2026-12-28", endedAt: Date.parse("2026-12-28") });
    const player = new Player({}, [eve]).at("2026-12-30T23:59").visit("?daily=2026-12-29");
    player.play(...DAILY.moves.slice(0, -3));
    end(player.at("2026-12-31T00:01"));
    for (const games of [player.games, player.reload().games]) {
      const result = dayResult(games.filter(({ date }) => date === "2026-12-29"));
      assert.deepEqual([isOnTime(result), dailyStreak(games).best], [true, 2]);
      assert.match(resultText("/", result, games), /2 days in a row/);
    }
  });
}

test("the score follows the cards, and only a first try has one", () => {
  const player = daily(CASINO);
  assert.equal(scores(player), "This deal costs 52, Balance 0");
  assert.equal(scores(player.play("AD-F")), "Score -42, Balance -42");
  assert.equal(scores(player.do("undo")), "Score -47, Balance -47");
  assert.equal(scores(player.do("redo").reload()), "Score -42, Balance -42");
  assert.equal(scores(player.do("restart").play("AD-F")), "Only a first try scores, Balance -42");
  assert.equal(scores(player.visit("?deal=7").play("draw")), "Only new deals score, Balance -42");
  assert.equal(scores(player.do("new").play("draw")), "Score -47, Balance -89");
});

test("a win is paid once, and stays paid", () => {
  const player = playToWin(daily(CASINO));
  assert.equal(scores(player), "Score +208, Balance +208");
  assert.equal(scores(player.do("undo").do("new")), "This deal costs 52, Balance +208");
});

test("scoring counts as it stood at the first move", () => {
  const player = arriving().play("draw");
  assert.equal(scores(player), ", ");
  assert.equal(scores(player.choose(CASINO)), "Scoring starts next game, Balance 0");
  player.do("new").play("draw").choose({ casinoScoring: false }).do("new");
  assert.equal(scores(player.choose(CASINO)), "This deal costs 52, Balance -47");
});

test("a game that is deleted counts for nothing, until that is undone", () => {
  const player = playToWin(daily(CASINO));
  const { game } = player;
  assert.equal(player.do("delete-game", { id: game.id }).statistics.won, 1, "it is on the table");
  player.do("new").do("delete-game", { id: game.id });
  assert.deepEqual([player.statistics.won, player.status.balance], [0, "Balance 0"]);
  player.do("restore-game", { game });
  assert.deepEqual([player.statistics.won, player.status.balance], [1, "Balance +208"]);
});

test("an iPhone's player is warned of erasure once, when there is a record to lose", () => {
  const onIphone = (player) => player.do("news", { eraser: "ios", canInstall: true });
  const player = onIphone(daily());
  assert.equal(player.notice("safari"), undefined);
  assert.match(playToWin(player).words, /Home Screen.* 7 days/);
  assert.equal(onIphone(player.dismiss("safari").reload()).notice("safari"), undefined);
});
