// Casino scoring. No balance is stored: it is worked out from the record of games, so it cannot
// drift from them, and nothing is ever paid twice.

import { session } from "../core/session.js";
import { settings } from "../core/settings.js";
import { isBegun } from "../core/shelf.js";
import { cardsAtHome } from "../core/tables.js";
import { showStatus } from "../features/status.js";
import { ledger, scoredTotals } from "../record/ledger.js";
import { find } from "../ui/dom.js";

const STAKE = 52;
const PRIZE = 5;

/** @type {{ besides: string, sum: number } | null} what all the games but one have come to */
let others = null;

/** @param {{ games: number, home: number }} totals */
const winnings = ({ games, home }) => PRIZE * home - STAKE * games;

/** @param {number} sum */
const signed = (sum) => (sum < 0 ? `−${-sum}` : `${sum ? "+" : ""}${sum}`);

/** The stake is paid with the first move, and a win stays won. */
function score() {
  const { game, table } = session;
  if (!game.scored || !isBegun(game)) return null;
  return winnings({ games: 1, home: game.wonAt ? 52 : cardsAtHome(table) });
}

function show() {
  const isOn = settings.get("casinoScoring");
  const inSummary = document.querySelector('#win [data-figure="score"]') ?? document.createElement("p");
  find(".casino").hidden = inSummary.hidden = !isOn;
  if (!isOn) return;
  const { id, scored } = session.game;
  const sum = score();
  const unplayed = scored ? `${STAKE} to play` : "Not scored";
  const words = [sum === null ? unplayed : `Score ${signed(sum)}`];
  if (others?.besides === id) words.push(`Balance ${signed(others.sum + (sum ?? 0))}`);
  showStatus("score", words[0] ?? "");
  showStatus("balance", words[1] ?? "");
  inSummary.textContent = words.join(" · ");
}

async function recount() {
  if (!session.isOpen) return;
  show();
  if (!settings.get("casinoScoring")) return;
  const { id } = session.game;
  const sum = winnings(await scoredTotals(id));
  if (session.game.id !== id) return;
  others = { besides: id, sum };
  show();
}

settings.on("change", () => {
  if (!session.isOpen) return;
  const { game } = session;
  const scored = settings.get("casinoScoring");
  // Once a move is made, it is too late to join in or to back out.
  const isUntried = game.origin === "new" && !game.restarted && !isBegun(game);
  if (isUntried && game.scored !== scored) session.note({ scored });
  recount();
});
session.on("open", recount);
session.on("table", show);
ledger.on("change", recount);
