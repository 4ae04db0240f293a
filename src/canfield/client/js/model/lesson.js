// The guided game: its deal and its steps. It is played on the real table, and counts for nothing.

import { split } from "./rulebook/cards.js";
import { tp } from "./words/language.js";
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
    title: tp("lesson.goal.title", "The goal"),
    text: tp(
      "lesson.goal.text",
      "Move all 52 cards to the four foundations at the top. In this deal, they start from 7.",
    ),
    task: tp("lesson.goal.task", "Tap the {card}, or drag it there.", naming("7S")),
  },
  {
    moves: "8H-F",
    title: tp("lesson.reserve.title", "The reserve"),
    text: tp(
      "lesson.reserve.text",
      "That 7 came from the reserve, which shows only its top card. Empty it as soon as you can.",
    ),
    task: tp("lesson.reserve.task", "Foundations go up in suit. Tap the {card}.", naming("8H")),
  },
  {
    moves: "draw",
    title: tp("lesson.stock.title", "The stock"),
    text: tp(
      "lesson.stock.text",
      "The stock turns three cards at a time onto the waste. Only the top one can be played.",
    ),
    task: tp("lesson.stock.task", "Tap the stock."),
  },
  {
    moves: "4H-2",
    pointedOut: "4D",
    title: tp("lesson.reserve-first.title", "The reserve comes first"),
    text: tp(
      "lesson.reserve-first.text",
      "Columns go down in alternating colours, so either red 4 fits on the black 5.",
    ),
    task: tp(
      "lesson.reserve-first.task",
      "Play the {card} from the reserve, to uncover a new card.",
      naming("4H"),
    ),
  },
  {
    moves: "KS-3",
    title: tp("lesson.king-on-ace.title", "A King goes on an Ace"),
    text: tp(
      "lesson.king-on-ace.text",
      "The ranks go round in a circle, in the columns and on the foundations.",
    ),
    task: tp(
      "lesson.king-on-ace.task",
      "Move the {card} onto the {other_card}.",
      naming("KS", "AD"),
    ),
  },
  {
    moves: "4D-4",
    title: tp("lesson.refill.title", "The reserve fills a gap"),
    text: tp(
      "lesson.refill.text",
      "You emptied a column, and the {card} moved in from the reserve at once.",
      naming("5S"),
    ),
    task: tp(
      "lesson.refill.task",
      "Now the {card} has a place. Play it from the waste.",
      naming("4D"),
    ),
  },
  {
    moves: "draw",
    pointedOut: "7S",
    title: tp("lesson.look.title", "Look for the {card}", naming("8S")),
    text: tp(
      "lesson.look.text",
      "The {card} on its foundation is waiting for the {other_card}.",
      naming("7S", "8S"),
    ),
    task: tp("lesson.look.task", "Tap the stock."),
  },
  {
    moves: Array(10).fill("draw").join(" "),
    pointedOut: "8S",
    title: tp("lesson.buried.title", "A buried card"),
    text: tp(
      "lesson.buried.text",
      "The {card} came up under two other cards, so you cannot play it yet.",
      naming("8S"),
    ),
    task: tp("lesson.buried.task", "Keep tapping the stock until it is empty."),
  },
  {
    moves: "redeal draw",
    title: tp("lesson.redeal.title", "Go round again"),
    text: tp(
      "lesson.redeal.text",
      "You may go through the stock as often as you like. It is never shuffled.",
    ),
    task: tp("lesson.redeal.task", "Tap the empty stock to refill it, then tap it again."),
  },
  {
    moves: "8S-F",
    title: tp("lesson.shifted.title", "The threes have shifted"),
    text: tp(
      "lesson.shifted.text",
      "You took the {card} out, so every later card moved up one place. Now the {other_card} is on top.",
      naming("4D", "8S"),
    ),
    task: tp("lesson.shifted.task", "Tap the {card}.", naming("8S")),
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
      title: tp("lesson.end.title", "That is Canfield"),
      text: tp(
        "lesson.end.text",
        "If you are stuck, Hint shows a good move, and Undo takes one back.",
      ),
      task: tp("lesson.end.task", "Now try a game of your own."),
    }
  );
}
