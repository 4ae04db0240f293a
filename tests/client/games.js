// Games for the tests of the model, and what the real coach says of them.

import { fixture } from "./records.js";

const list = (moves) => moves.trim().split(/\s+/);
export const draws = (count) => Array(count).fill("draw");

/** The link to a game after its first `count` moves, or all but its last few. */
export const linkTo = ({ deal, rules = "classic", moves }, count = moves.length) =>
  `?${new URLSearchParams({ deal, rules, moves: moves.slice(0, count).join() })}`;

/** The first game of this name in positions.csv. */
export function position(wanted) {
  const rows = fixture("positions.csv").split("\n");
  const cells = rows.find((row) => row.startsWith(`${wanted},`)).match(/"[^"]*"|[^,]*(?=,)/g);
  const [, rules, deal, moves = ""] = cells.filter(Boolean).map((it) => it.replaceAll('"', ""));
  return { deal, rules, moves: /^\d+$/.test(moves) ? [] : list(moves) };
}

/** The challenge of 29 December 2026, and a win. It begins with the A♦ and then the Q♠. */
export const DAILY = {
  deal: "5018391",
  moves: list(`
    AD-F QS-2 draw draw draw draw draw JH-2 draw draw 3S-1 2H-1 draw draw AC-1 KH-1 draw 2D-F
    draw AH-F 8S-2 2S-F 5H-3 9C-4 draw redeal draw draw draw draw 7D-2 6C-2 TH-3 8D-3 2H-4 3S-F
    3C-1 draw 3D-F 7S-3 draw draw 6D-3 9S-4 draw draw 4D-F redeal draw draw draw 5D-F draw draw
    draw 5S-3 4H-3 8H-4 draw 8C-1 7C-4 6H-4 TC-3 9H-3 redeal draw QH-2 JC-2 KH-3 AC-F 2H-F draw
    draw draw 2C-F 3C-F 4S-F 7H-1 draw redeal draw draw 3H-F 4H-F 5S-F 6S-F 6D-F 7S-F 6C-1 7D-F
    8S-F 8D-F 8H-2 8C-3 9D-F 9S-F TD-F QC-1 QD-4 4C-F 5H-F TS-F draw draw JD-F QD-F JS-F 5C-F
    6C-F 6H-F 7C-F 7H-F 8C-F 8H-F 9C-F 9H-F TC-F TH-F JC-F JH-F QC-F QH-F QS-F KS-F KH-F KD-F
    KC-F`),
};

/** Move 40 loses it: the A♥ goes home, where column 3 needs it. Three more moves follow. */
export const BLUNDER = {
  deal: "18",
  moves: list(`
    8S-F 9H-F draw draw 2S-3 draw TH-F draw 3S-4 draw draw draw draw draw draw draw draw redeal
    draw draw JH-F draw draw QH-F draw draw draw draw draw draw draw redeal draw KH-F draw draw
    draw draw draw AH-F 5H-1 draw draw`),
};

export const LOST = { verdict: "unwinnable", kept: 39, exact: true, win: "AH-3 draw draw" };

/** The standing of a game that `win` wins after `kept` moves. */
export const winnable = (kept, win = "") => ({ verdict: "winnable", kept, exact: true, win });

export const hintOf = (move, more) => ({
  move,
  reason: "so",
  phrase: said("so").phrase,
  verdict: "winnable",
  ...more,
});

export const said = (words, ...cards) => ({ words, phrase: { code: "", values: {} }, cards });

/** A point of the graph. */
export const point = (played, chance, more) => ({
  ...{ played, chance, error: 0, shown: [], lost: 0, mistake: false, good: [] },
  ...more,
});
