// Rules, in words: the name of a game, and how it is played.

import { facts } from "../facts.js";
import { differences, readRules, tryToRead } from "../rulebook/notation.js";
import { t, tn } from "./language.js";
import { rankName, sentences } from "./words.js";

/**
 * @param {string} name of an option
 * @param {string} value
 */
export function optionWords(name, value) {
  const option = facts.options.find((each) => each.name === name);
  return (option?.words[value] ?? option?.counted ?? value).replace("{}", value);
}

/**
 * The game that a mix is named for: one that has just these rules, or else the player's `basis`.
 * @param {Rules} rules
 * @param {string[]} candidates presets, of which only those for players will do
 */
export function basisOf(rules, ...candidates) {
  const games = Object.keys(facts.titles);
  const same = games.find((preset) => differences(rules, preset).length === 0);
  return same ?? candidates.find((preset) => games.includes(preset)) ?? "classic";
}

/**
 * `rainfall,passes=2` gives `Rainfall, two passes`. What cannot be read stays as it is written.
 * @param {{ rules: string, basis?: string }} game
 */
export function gameName({ rules, basis = "" }) {
  const read = tryToRead(() => readRules(rules));
  if (!read) return rules;
  const preset = basisOf(read.rules, basis, read.preset);
  const changes = differences(read.rules, preset);
  const words = changes.map((name) => optionWords(name, read.rules[name] ?? ""));
  return [facts.titles[preset], ...words].join(", ");
}

/** @param {Table} table */
export const goalWords = ({ baseRank }) =>
  t("Build the four foundations up in suit from the {rank}.", { rank: rankName(baseRank) });

/** @param {Table} table */
export function buildingWords({ rules, baseRank }) {
  const isCut = rules.wrap === "cut";
  return sentences(
    {
      colours: t("Columns go down in alternating colours."),
      suit: t("Columns go down in one suit."),
      any: t("Columns go down, whatever the suit."),
    }[rules.build ?? ""],
    !(isCut && baseRank === "A") && t("A King goes on an Ace."),
    isCut && t("Nothing goes on the base rank, {rank}.", { rank: rankName(baseRank) }),
  );
}

/** @param {Table} table */
export function stockWords({ rules }) {
  return sentences(
    {
      1: t("The stock turns one card at a time."),
      2: t("The stock turns two cards at a time, and only the top one plays."),
      3: t("The stock turns three cards at a time, and only the top one plays."),
    }[rules.draw ?? ""],
    rules.passes !== "unlimited" &&
      tn(
        "You may go through it {count} time.",
        "You may go through it {count} times.",
        Number(rules.passes),
      ),
  );
}

/**
 * All the rules of the game on `table`, a paragraph for each kind of pile.
 * @param {Table} table
 */
export function rulesInWords(table) {
  const { rules } = table;
  const hasReserve = rules.reserve !== "0";
  return [
    sentences(
      goalWords(table),
      t("An Ace follows a King. You win when all 52 cards are there."),
      rules["take-back"] === "yes"
        ? t("A foundation’s top card may come back to a column.")
        : t("No card comes back from a foundation."),
    ),
    sentences(
      buildingWords(table),
      {
        any: t("Any card can move to another column, with all that covers it."),
        column: t("Only a whole column can move to another."),
        "column-or-card": t("A whole column can move to another, or its last card alone."),
      }[rules.move ?? ""],
    ),
    sentences(
      hasReserve && t("Only the top card of the reserve plays."),
      rules.spaces === "any"
        ? t("You may fill an empty column with any card that can move.")
        : hasReserve && rules.refill === "choice"
          ? t("You may fill an empty column only from the waste or the reserve.")
          : t("You may fill an empty column only from the waste."),
      hasReserve &&
        rules.refill === "auto" &&
        t("But while the reserve lasts, its top card goes there at once."),
    ),
    sentences(
      stockWords(table),
      rules.passes === "unlimited" && t("You may go through it as often as you like."),
      rules.passes !== "1" && t("It is never shuffled."),
    ),
  ];
}
