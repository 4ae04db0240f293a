// The words of the status bar, by the `data-status` of each box.

import { deadEndOf } from "../aids/endings.js";
import { movesTried } from "../puzzles.js";
import { balanceWords, scoreWords } from "../record/casino.js";
import { today } from "../record/days.js";
import { knownLoss } from "../record/game-record.js";
import { tableOf } from "../rulebook/game.js";
import { cardsAtHome, isWon } from "../rulebook/table.js";
import { allGames, shownGame } from "../state.js";
import { t, tp } from "../words/language.js";
import { gameName } from "../words/rules.js";
import { gameLabel, gradeName, movesLabel, rankLetter } from "../words/words.js";
import { puzzleName } from "./puzzle-notices.js";

/**
 * What is true of the table now, as far as the player knows. That a deal could be won says nothing
 * of a game that is under way.
 * @param {State} state
 */
export function verdictOf({ mode, game }) {
  if (mode.kind !== "play") return "";
  const [table, lost] = [tableOf(game), knownLoss(game)];
  if (isWon(table)) return "won";
  if (game.verdict === "unwinnable" || lost === "") return "unwinnable";
  if (lost || deadEndOf(table)) return "lost";
  if (game.verdict === "winnable") return game.played === 0 ? "winnable" : "";
  return game.origin === "new" && !game.grade ? "shuffled" : "";
}

/** @param {State} state what the game on the table is called */
export function shownName(state) {
  if (state.mode.kind === "puzzle") return puzzleName(state.mode.puzzle);
  return state.mode.kind === "lesson"
    ? t("Guided game")
    : gameLabel(shownGame(state), today(state));
}

/** @param {State} state */
export function statusOf(state) {
  const game = shownGame(state);
  const table = tableOf(game);
  const { casinoScoring, statisticsSince } = state.settings;
  const games = casinoScoring && state.mode.kind === "play" && allGames(state);
  const par = game.par === null ? "" : t("Par {par}", { par: game.par });
  return {
    home: `${rankLetter(table.baseRank)}↑ ${cardsAtHome(table).length}/52`,
    moves: movesLabel(state.mode.kind === "puzzle" ? movesTried(state.mode).length : game.played),
    game: game.rules === "classic" ? "" : gameName(game),
    grade: gradeName(game.grade),
    deal: shownName(state),
    par: game.toBeat ? t("Your friend took {moves}", { moves: movesLabel(game.toBeat) }) : par,
    verdict: {
      winnable: t("Proved winnable"),
      won: tp("this game", "Won"),
      lost: t("Lost from here"),
      unwinnable: t("Cannot be won"),
      shuffled: t("Shuffle, not proved"),
      "": "",
    }[verdictOf(state)],
    score: games ? scoreWords(game, games) : "",
    balance: games ? balanceWords(games, statisticsSince) : "",
  };
}
