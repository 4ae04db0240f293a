// The graded deals and the dailies, from the files that site/deals.py writes.

import { facts } from "./facts.js";
import { daysBetween } from "./record/days.js";
import { GRADES } from "./record/game-record.js";
import { remembered } from "./remembered.js";

/**
 * @import { Row } from "./puzzles.js"
 *
 * @typedef {Record<string, Partial<Record<Grade, number[]>>>} Graded
 *   by the spelling of their rules. Each number is written as its distance from the one before.
 * @typedef {{ gaps: number[], grades: Grade[], pars: number[] }} Dailies
 *   day by day. Each deal is written as its distance from the one a week before.
 * @typedef {{ classic?: Graded, family?: Graded, dailies?: Dailies, [first: `puzzles-${number}`]: Row[] }} DealFiles those that have come
 */

/** @param {string} rules */
export const fileFor = (rules) => (rules === "classic" ? "classic" : "family");

/**
 * @param {DealFiles} files
 * @param {string} rules
 * @param {Grade} grade
 */
export function dealsOf(files, rules, grade) {
  let number = 0;
  return (files[fileFor(rules)]?.[rules]?.[grade] ?? []).map((gap) => {
    number += gap;
    return String(number);
  });
}

/**
 * The grade that New game deals. A game that lacks any lacks the hardest.
 * @param {string} rules
 * @param {Grade} wanted
 */
export function nearestGrade(rules, wanted) {
  const grades = facts.grades[rules] ?? [];
  return grades.includes(wanted) ? wanted : grades.at(-1);
}

const daysOf = remembered((/** @type {Dailies} */ { gaps, grades, pars }) => {
  const deals = [...gaps];
  return gaps.map((gap, at) => {
    deals[at] = gap + (deals[at - 7] ?? 0);
    return { deal: String(deals[at]), grade: grades[at] ?? null, par: pars[at] ?? null };
  });
});

/**
 * The dailies are a whole number of weeks, so they repeat with their weekdays kept.
 * @param {Dailies} dailies
 * @param {string} date
 */
export function dailyOf(dailies, date) {
  const days = daysOf(dailies);
  return /** @type {(typeof days)[number]} */ (
    days.at(daysBetween(facts.firstDay, date) % days.length)
  );
}

/**
 * @param {DealFiles} files
 * @param {{ deal: string, rules: string }} game
 */
export function gradeOf(files, { deal, rules }) {
  const daily =
    rules === "classic" && files.dailies && daysOf(files.dailies).find((day) => day.deal === deal);
  return daily ? daily.grade : GRADES.find((grade) => dealsOf(files, rules, grade).includes(deal));
}
