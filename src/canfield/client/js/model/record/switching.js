// The daily and the way back: every decision in going from one game to another.
//
// The state is the games' own records. Each names the game that it last replaced, as `previous`.
//
//   The player                       `previous` becomes    Go back is offered
//   deals, or takes up another game  the game just left    for the first few moves
//   goes back                        what it was           no
//   reloads                          what it was           if this game is not begun
//
//   The day is      Daily          Its link      Play, in the calendar
//   won             the calendar   opens the win opens a replay that was begun since, or deals
//   on the table    the calendar   -             stays on the table
//   tried           opens the latest try with moves, or else the latest
//   not tried       deals

import { isInProgress, isWin } from "./game-record.js";
import { dayResult } from "./statistics.js";

/** @typedef {"on" | "back" | "reload"} Way */

/** @param {GameRecord | undefined} game one in progress, or a link's position short of a win */
const isWorthGoingBackTo = (game) =>
  Boolean(game && !game.wonAt && (game.begun || (game.played > 0 && !game.toBeat)));

/**
 * The way back leads past a deal that was only looked at, to a game in progress behind it.
 * @param {Way} way
 * @param {GameRecord} left
 * @param {GameRecord} game the one that comes to the table
 * @param {State["games"]} games
 */
export function previousOf(way, left, game, games) {
  if (way !== "on" || !left.id || left.id === game.id) return game.previous;
  const leadsPast = !left.begun && left.previous !== game.id;
  const behind = games.get(left.previous ?? "");
  const isBetter = behind && isWorthGoingBackTo(behind) && !isWorthGoingBackTo(left);
  return leadsPast && isBetter ? behind.id : left.id;
}

/**
 * @param {Way} way by which `game` came
 * @param {GameRecord} game
 * @param {State["games"]} games
 */
export const offersWayBack = (way, game, games) =>
  (way === "on" || (way === "reload" && !game.begun)) &&
  isWorthGoingBackTo(games.get(game.previous ?? ""));

/**
 * Undo goes back too, to any game but a win. It does not once moves were made, or one Undo too many
 * would leave the game.
 * @param {GameRecord} game
 * @param {State["games"]} games
 */
export const undoGoesBack = (game, games) =>
  game.line.length === 0 && games.get(game.previous ?? "")?.wonAt === null;

/**
 * @param {"daily" | "link" | "play"} press
 * @param {GameRecord[]} tries at that day, the latest first
 * @param {string | null} onTable
 * @returns {"calendar" | "deal" | GameRecord} what to do, or which try to open
 */
export function dailyStep(press, tries, onTable) {
  const win = dayResult(tries);
  const here = tries.find((game) => game.id === onTable && !isWin(game));
  if (press === "daily" && (win || here)) return "calendar";
  if (press === "link" && win) return win;
  const open = tries.filter((game) => !isWin(game) && game.startedAt > (win?.movedAt ?? -1));
  return here ?? open.find(isInProgress) ?? open[0] ?? "deal";
}
