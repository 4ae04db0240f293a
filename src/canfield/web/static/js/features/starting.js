// New game, Restart and Daily, and the way back from each of them.

import { openDaily, openNewGame, restart, resume, today } from "../core/opening.js";
import { session } from "../core/session.js";
import { isBegun, isInProgress, savedGame } from "../core/shelf.js";
import { defineCommand, enableCommand } from "../ui/commands.js";
import { hideNotice, showNotice } from "../ui/notices.js";
import { toast } from "../ui/toast.js";

defineCommand("new", () => openNewGame());
defineCommand("restart", restart);
defineCommand("daily", () => {
  const { date, wonAt } = session.game;
  if (date !== today() || wonAt) return openDaily(today());
  return toast("This is today’s challenge. The next one comes at midnight.");
});

session.on("open", () => {
  hideNotice("set-aside");
  const { game } = session;
  // A game that is merely resumed was not started just now, by a slip or otherwise.
  const replaced = game.previous && !isBegun(game) ? savedGame(game.previous) : null;
  if (!replaced || !isInProgress(replaced)) return;
  showNotice("set-aside", {
    text: "Your last game is kept.",
    actions: [{ label: "Go back", run: () => resume(savedGame(replaced.id) ?? replaced) }],
  });
});

session.on("move", () => hideNotice("set-aside"));
session.on("table", () => enableCommand("restart", session.game.line.length > 0));
