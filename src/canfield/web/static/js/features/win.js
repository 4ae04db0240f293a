// The summary of a won game, after its celebration has begun.

import { session } from "../core/session.js";
import { isWon } from "../core/tables.js";
import { gameLabel, timeLabel } from "../core/words.js";
import { dialog } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { pause, wantsMotion } from "../ui/motion.js";
import { celebrate, endCelebration } from "./celebration.js";

const LANDING_MS = 300;
const CELEBRATION_MS = 1100;

const summary = dialog("win");

function showSummary() {
  const { game } = session;
  const help = game.helped ? "with help" : "unaided";
  const figures = {
    game: gameLabel(game) + (game.origin === "daily" ? `, ${help}` : ""),
    time: timeLabel(game.elapsed),
    moves: game.played,
    hints: game.hints,
    undos: game.undos,
  };
  for (const [name, figure] of Object.entries(figures)) {
    find(`[data-figure="${name}"]`, summary).textContent = String(figure);
  }
  summary.showModal();
}

session.on("win", async () => {
  const { table } = session;
  // Even with no motion, or the tap that won would go on to press a button of the summary.
  await pause(LANDING_MS);
  if (wantsMotion() && session.table === table) {
    celebrate(table);
    await pause(CELEBRATION_MS);
  }
  if (session.table === table) showSummary();
});

session.on("open", () => isWon(session.table) && showSummary());

session.on("table", (table) => {
  endCelebration();
  if (!isWon(table)) summary.close();
});
summary.addEventListener("close", endCelebration);
