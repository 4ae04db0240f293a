// The status bar.

import { clock } from "../core/clock.js";
import { session } from "../core/session.js";
import { cardsAtHome } from "../core/tables.js";
import { counted, gameLabel, timeLabel } from "../core/words.js";
import { find } from "../ui/dom.js";

/**
 * @param {string} box
 * @param {string} text
 */
function show(box, text) {
  const holder = find(`[data-status="${box}"]`);
  if (holder.textContent !== text) holder.textContent = text;
}

session.on("table", (table) => {
  const { game, facts } = session;
  show("home", `${facts.baseRank}↑ ${cardsAtHome(table)}/52`);
  show("moves", counted(game.played, "move"));
  show("time", timeLabel(game.elapsed));
  show("deal", gameLabel(game));
});
clock.on("tick", (elapsed) => show("time", timeLabel(elapsed)));
