// The review's graph of the chance of winning, as paths in a square of 100, and in words.
// A choice takes the line along, and a card that turns up takes it straight up or down.

import { graphOf } from "../questions.js";
import { percent, signed, t } from "../words/language.js";
import { dotted, moveInASentence, moveLabel, withCardsSpelt } from "../words/words.js";

/** @import { GraphPoint } from "../answers.js" */

/** @param {number} share none is no words, so that what is left names a line of the graph */
const change = (share) => (share === 0 ? "" : signed(share, "percent"));

/**
 * @param {GraphPoint[]} points
 * @param {number} moves in the whole game
 */
function pathsOf(points, moves) {
  const xs = points.map(({ played }) => ((100 * played) / moves).toFixed(1));
  const places = points.map(({ chance }, at) => `${xs[at]} ${(100 - 100 * chance).toFixed(1)}`);
  const steps = (/** @type {boolean} */ areLuck) =>
    points.map(
      ({ shown }, at) => `${at > 0 && shown.length > 0 === areLuck ? "L" : "M"}${places[at]}`,
    );
  return {
    area: `M0 100L${[...places, `${xs.at(-1) ?? 0} 100`]}`,
    choices: steps(false).join(""),
    luck: steps(true).join(""),
    mistakes: points.map(({ mistake }, at) => (mistake ? `M${places[at]}h0` : "")).join(""),
  };
}

/**
 * @param {State} state
 * @param {Review} review
 */
export function graphView(state, { reviewed, game: { line, played }, winFrom }) {
  const points = winFrom === null ? graphOf(state, reviewed).points : [];
  const [chosen, turned] = points.filter((point) => point.played === played);
  const [move, { chance } = {}] = [line[played - 1], turned ?? chosen];
  const before =
    points.filter((point) => point.played < played).at(-1)?.chance ?? chosen?.chance ?? 0;
  const moment = dotted(
    move
      ? t("Move {number} of {total}: {move}", {
          number: played,
          total: line.length,
          move: moveLabel(move),
        })
      : t("Before the first move"),
    chosen?.mistake &&
      t("A mistake: {move} was better", { move: moveInASentence(`${chosen.good[0]}`) }),
  );
  const key = {
    chance: chance === undefined ? "" : t("Chance {share}", { share: percent(chance) }),
    choices: chosen ? t("Choice {change}", { change: change(chosen.chance - before) }) : "",
    luck: chosen ? t("Luck {change}", { change: change((chance ?? 0) - chosen.chance) }) : "",
  };
  const spoken = withCardsSpelt(
    dotted(moment, ...Object.values(key).filter((it) => /\d/.test(it))),
  );
  return { moment, key, spoken, paths: pathsOf(points, line.length) };
}
