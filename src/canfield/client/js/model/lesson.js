// The guided game: its deal and its steps. It is played on the real table, and counts for nothing.

import { split } from "./rulebook/cards.js";
import { t } from "./words/language.js";
import { cardLabel } from "./words/words.js";

/** Stacked so that each step shows one thing, and little else invites a move. */
export const LESSON_DEAL = [
  "TS 2C 6S QS KC 9C AS 7D 2H 5S 4H 8H 7S", // the reserve, from its bottom
  "7H TD 5C AD KS", // the base card and the columns
  "JH QC 4D 8S 2D 6C TH 2S JD 8D 9D 5H TC 9S KD 9H 3C 6D", // the stock
  "QH 4C 3H JC AC 6H JS 7C KH 8C QD 5D 4S 3S 3D AH",
].join(" ");

const naming = (card = "", other = "") => ({ card: cardLabel(card), other_card: cardLabel(other) });

/** What the player is told, and then asked to do. The card `pointedOut` is ringed meanwhile. */
const steps = () => [
  {
    moves: "7S-F",
    pointedOut: "7H",
    title: t("The goal"),
    text: t(
      "Move all 52 cards to the four foundations at the top. In this deal, they start from 7.",
    ),
    task: t("Tap the {card}, or drag it there.", naming("7S")),
  },
  {
    moves: "8H-F",
    title: t("The reserve"),
    text: t(
      "That 7 came from the reserve, which shows only its top card. Empty it as soon as you can.",
    ),
    task: t("Foundations go up in suit. Tap the {card}.", naming("8H")),
  },
  {
    moves: "draw",
    title: t("The stock"),
    text: t(
      "The stock turns three cards at a time onto the waste. Only the top one can be played.",
    ),
    task: t("Tap the stock."),
  },
  {
    moves: "4H-2",
    pointedOut: "4D",
    title: t("The reserve comes first"),
    text: t("Columns go down in alternating colours, so either red 4 fits on the black 5."),
    task: t("Play the {card} from the reserve, to uncover a new card.", naming("4H")),
  },
  {
    moves: "KS-3",
    title: t("A King goes on an Ace"),
    text: t(
      "The ranks go round in a circle. A card moves with all that lies on it, so whole columns can move too.",
    ),
    task: t("Move the {card} onto the {other_card}.", naming("KS", "AD")),
  },
  {
    moves: "4D-4",
    title: t("The reserve fills a gap"),
    text: t(
      "You emptied a column, and the {card} moved in from the reserve at once.",
      naming("5S"),
    ),
    task: t("Now the {card} has a place. Play it from the waste.", naming("4D")),
  },
  {
    moves: "draw",
    pointedOut: "7S",
    title: t("Look for the {card}", naming("8S")),
    text: t("The {card} on its foundation is waiting for the {other_card}.", naming("7S", "8S")),
    task: t("Tap the stock."),
  },
  {
    moves: Array(10).fill("draw").join(" "),
    pointedOut: "8S",
    title: t("A buried card"),
    text: t("The {card} came up under two other cards, so you cannot play it yet.", naming("8S")),
    task: t("Keep tapping the stock until it is empty."),
  },
  {
    moves: "redeal draw",
    title: t("Go round again"),
    text: t("You may go through the stock as often as you like. It is never shuffled."),
    task: t("Tap the empty stock to refill it, then tap it again."),
  },
  {
    moves: "8S-F",
    title: t("The threes have shifted"),
    text: t(
      "You took the {card} out, so every later card moved up one place. Now the {other_card} is on top.",
      naming("4D", "8S"),
    ),
    task: t("Tap the {card}.", naming("8S")),
  },
];

/**
 * Where the lesson stands after so many moves. At its end there is no `move` to make.
 * @param {number} played
 * @returns {{ title: string, text: string, task: string, move?: string, pointedOut?: string }}
 */
export function lessonAt(played) {
  const turns = steps().flatMap((step, index, all) => {
    const title = `${step.title} (${index + 1}/${all.length})`;
    return split(step.moves).map((move) => ({ ...step, title, move }));
  });
  return (
    turns[played] ?? {
      title: t("That is Canfield"),
      text: t("If you are stuck, Hint shows a good move, and Undo takes one back."),
      task: t("Now try a game of your own."),
    }
  );
}
