// Saves the game whenever it changes, keeps tabs in step, and says when storage is in trouble.

import { resume } from "../core/opening.js";
import { session } from "../core/session.js";
import { settings } from "../core/settings.js";
import { bringToFront, keyOf, save, savedGame } from "../core/shelf.js";
import { storage } from "../core/storage.js";
import { split } from "../core/tables.js";
import { showNotice } from "../ui/notices.js";

/** @import { SavedGame } from "../core/shelf.js" */

const TROUBLES = {
  off: "This browser’s storage is switched off, so your game lasts only until you leave the page.",
  full: "This browser’s storage is full, so your latest moves are not being saved.",
  damaged: "Something that was saved here is damaged. It has been left as it is.",
  newer: "Something was saved here by a newer version of this game. It has been left as it is.",
};

const told = new Set();
/** @type {SavedGame | null} this tab's copy of a game that another tab has played on */
let outdated = null;

session.on("open", () => bringToFront(session.game));
session.on("change", (game) => game !== outdated && save(game));

// A move in this tab makes its copy the latest again.
session.on("move", () => {
  outdated = null;
});

function catchUp() {
  const latest = !document.hidden && session.isOpen && session.game === outdated;
  const game = latest && savedGame(session.game.id);
  if (game) resume(game);
}

/** @param {SavedGame} game */
const progressOf = ({ rules, line, played }) => [rules, played, ...line].join();

storage.on("changedElsewhere", (key) => {
  if (!session.isOpen || key !== keyOf(session.game.id)) return;
  const theirs = savedGame(session.game.id);
  if (!theirs || progressOf(theirs) === progressOf(session.game)) return;
  outdated = session.game;
  catchUp();
});
document.addEventListener("visibilitychange", catchUp);

storage.on("trouble", ({ trouble, key }) => {
  const isOfOneRecord = trouble === "damaged" || trouble === "newer";
  const subject = isOfOneRecord ? key : trouble;
  if (told.has(subject)) return;
  told.add(subject);
  const dismissed = () => split(settings.get("toldUnreadable"));
  if (isOfOneRecord && dismissed().includes(key)) return;
  showNotice("storage", {
    text: TROUBLES[trouble],
    onDismiss: () =>
      settings.set({ toldUnreadable: [...new Set([...dismissed(), ...told])].join(" ") }),
  });
});
