// What is said of a puzzle: the task, and then that it is solved, or why it has failed.

import { movesTried, outcomeOf, trapOf, wayOn } from "../puzzles.js";
import { today } from "../record/days.js";
import { daysAway, triesAt } from "../record/training.js";
import { tableOf } from "../rulebook/game.js";
import { topOf } from "../rulebook/table.js";
import { listed, t, tn } from "../words/language.js";
import { cardLabel, moveInASentence, sentences } from "../words/words.js";
import { button } from "./coach-notices.js";

/** @import { Puzzle, Trap } from "../puzzles.js" */

/** @param {Puzzle} puzzle */
export function puzzleName({ level, date }) {
  if (!level) return t("From your own game");
  return date ? t("Daily puzzle, level {level}", { level }) : t("Puzzle, level {level}", { level });
}

/** @param {Puzzle} puzzle */
const goalOf = ({ start }) => ({ card: cardLabel(topOf(tableOf(start), "reserve") ?? "") });

/** @param {Trap} trap */
function trapWords([, , code, ...cards]) {
  const [card = "", other = "", holder = ""] = cards.map(cardLabel);
  const named = { card, other, holder };
  return {
    "why.out-of-reach": t(
      "Taking the {card} now shifts the stock, and puts the {other} out of reach.",
      named,
    ),
    "why.home-too-soon": t("You needed the {card} to hold the {other}.", named),
    "why.place-taken": t("The {other} needed that place on the {holder}.", named),
    "why.covers": t("The {card} covers the {other}, which had to go home.", named),
  }[code];
}

/** @param {Puzzling} mode the last move that had a solution before it, and what that was */
function whereStrayed({ puzzle, game }) {
  for (let played = game.played - 1; played >= puzzle.start.played; played -= 1) {
    const [before, yours] = [{ ...game, played }, `${game.line[played]}`];
    const [way] = wayOn({ puzzle, game: before });
    if (!way) continue;
    // A turn can lose only the card that it covers.
    const card = cardLabel(topOf(tableOf(before), "waste") ?? "");
    if (yours === "draw")
      return t("You turned past the {card}, and the next pass will not bring it up.", { card });
    return t("It went wrong with {yours}. There was still a way then, with {move}.", {
      move: moveInASentence(way),
      yours: moveInASentence(yours),
    });
  }
}

/** @param {Puzzle} puzzle one of the player's own mistakes */
function betterWords({ solution, why }) {
  const move = moveInASentence(`${solution[0]}`);
  return sentences(t("By the cards seen, {move} has the best chance.", { move }), why);
}

/** @param {Puzzling} mode */
function whyFailed(mode) {
  const [{ puzzle }, trap] = [mode, trapOf(mode)];
  if (!puzzle.level) return sentences(t("Not that move."), betterWords(puzzle));
  return sentences(
    t("Nothing can free the {card} now.", goalOf(puzzle)),
    (trap && trapWords(trap)) || whereStrayed(mode),
  );
}

/** @type {Source} */
export function puzzleNotice(state) {
  const { mode, training } = state;
  if (mode.kind !== "puzzle") return null;
  const { puzzle, isShown } = mode;
  const [outcome, name] = [outcomeOf(mode), "puzzle"];
  const [next, done] = [button(t("Next puzzle"), "puzzle"), button(t("Done"), "leave-mode")];
  const isDailyOpen = !puzzle.date && triesAt(training, today(state)).length === 0;
  const daily = isDailyOpen ? [button(t("Daily puzzle"), "puzzle", { isDaily: true })] : [];
  if (outcome === "failed") {
    const buttons = [
      button(t("Try again"), "restart"),
      button(t("Show it from the start"), "hint"),
    ];
    return { name, text: whyFailed(mode), buttons };
  }
  if (outcome === "solved") {
    const days = daysAway(triesAt(training, puzzle.name));
    const text = puzzle.level
      ? t("The {card} is free.", goalOf(puzzle))
      : sentences(
          betterWords(puzzle),
          tn(
            "You will see it again in {count} day.",
            "You will see it again in {count} days.",
            days,
          ),
        );
    return {
      name,
      title: mode.wasSolved && !isShown ? t("Solved!") : t("Solved, with help"),
      text,
      buttons: [next, ...daily, done],
    };
  }
  if (isShown) {
    const way = listed(wayOn(mode).map(moveInASentence));
    if (way)
      return {
        name,
        text: t("One way, from here: {moves}.", { moves: way }),
        buttons: [next],
        suggestsNone: true,
      };
  }
  const text = puzzle.level
    ? t("Free the reserve’s {card}: find a way to play it.", goalOf(puzzle))
    : t("You went wrong here. Find a better move.");
  const buttons = movesTried(mode).length > 0 ? [done] : [...daily, done];
  return { name, text, buttons, suggestsNone: true };
}
