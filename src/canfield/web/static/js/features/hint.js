// Hint: shows the next move of a winning line, and leaves it for the player to make.

import { session } from "../core/session.js";
import { cardOf, runFrom } from "../core/tables.js";
import { moveLabel, sentence } from "../core/words.js";
import { board } from "../table/board.js";
import { defineCommand, explainingRefusals } from "../ui/commands.js";
import { toast } from "../ui/toast.js";

/** @import { Outlook } from "../core/outlook.js" */

/**
 * Light up a legal move's cards and their place, or the stock.
 * @param {Outlook} outlook
 * @param {string} move
 */
export function pointOut(outlook, move) {
  const card = cardOf(move);
  const piles = [outlook.placeOf(move)];
  board.mark("hinted", card ? { cards: runFrom(outlook.table, card) } : { piles });
  board.mark("hinted-place", card ? { piles } : {});
}

/** @param {Outlook} outlook */
async function giveHint(outlook) {
  /** @type {{ move: string | null, reason: string } | null} */
  const hint = await session.ask("hint");
  if (!hint) return;
  if (!hint.move) return toast(sentence(hint.reason));
  session.note({ hints: session.game.hints + 1, helped: true });
  pointOut(outlook, hint.move);
  toast(sentence(hint.reason), `${moveLabel(hint.move)}.`);
}

defineCommand("hint", () => session.act((outlook) => explainingRefusals(() => giveHint(outlook))));

session.on("table", () => {
  board.mark("hinted");
  board.mark("hinted-place");
});
