// Keeps the board showing the session's table.

import { session } from "../core/session.js";
import { settings } from "../core/settings.js";
import { FOUNDATIONS } from "../core/tables.js";
import { board } from "../table/board.js";
import { find } from "../ui/dom.js";

function takeSides() {
  const leftHanded = settings.get("leftHanded");
  document.body.classList.toggle("left-handed", leftHanded);
  board.mirror(leftHanded);
}

session.on("open", ({ dealt }) => {
  for (const pile of FOUNDATIONS) {
    find(".base-rank", board.pileElement(pile)).textContent = session.facts.baseRank;
  }
  takeSides();
  board.show(session.table, dealt ? "deal" : "still");
});
session.on("move", () => board.show(session.table));
settings.on("change", takeSides);
