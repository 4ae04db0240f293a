// The cards leave the foundations, and dance in a ring around the summary.

import { cardsIn, FOUNDATIONS } from "../model/rulebook/table.js";
import { deckPicture, element, find } from "../ui/dom.js";

const GAP_MS = 18;
const FLIGHT_MS = 800;
const LAP_MS = 36000;
const LAP_STEPS = 52;

/** @param {Board} board */
export function celebrate(board) {
  const { width, height } = board.element.getBoundingClientRect();
  const cardWidth = board.layout.size.width;
  const reach = {
    x: Math.min(width / 2, height) - cardWidth * 0.8,
    y: height / 2 - cardWidth * 0.8,
  };

  /** @param {number} turns of the ring, clockwise from its top */
  function onTheRing(turns) {
    const angle = turns * 2 * Math.PI;
    const x = width / 2 + reach.x * Math.sin(angle) - cardWidth / 2;
    const y = height / 2 - reach.y * Math.cos(angle) - cardWidth * 0.7;
    return `translate(${x}px, ${y}px) rotate(${turns}turn)`;
  }

  const cards = FOUNDATIONS.flatMap((pile) => cardsIn(board.scene.table, pile));
  const dancers = cards.map((card, index) => {
    const dancer = element("div", "dancer", deckPicture(`card-${card}`));
    const { x, y } = board.view(card).point;
    const start = index / cards.length - 0.5;
    const delay = (cards.length - 1 - index) * GAP_MS;
    const lap = Array.from({ length: LAP_STEPS + 1 }, (_, step) => start + step / LAP_STEPS);
    dancer.animate(
      { transform: [`translate(${x}px, ${y}px) rotate(0turn)`, onTheRing(start)] },
      { delay, duration: FLIGHT_MS, easing: "cubic-bezier(0.2, 0.9, 0.3, 1.08)", fill: "both" },
    );
    dancer.animate(
      { transform: lap.map(onTheRing) },
      { delay: cards.length * GAP_MS + FLIGHT_MS, duration: LAP_MS },
    );
    return dancer;
  });
  find("#celebration").replaceChildren(...dancers);
}
