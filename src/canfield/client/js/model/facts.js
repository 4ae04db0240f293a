// What the site tells the page: its language, and the games and options that Python declares.
// site/facts.py writes them into the page, and `main` hands them over before anything else.

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {Record<string, string>} words for each value that has its own
 * @property {[number, number] | null} counts the least and the most, if any number will do
 * @property {string} counted the words for such a number, which stands at `{}`
 *
 * @typedef {object} Facts
 * @property {string} language
 * @property {Record<string, string | Record<string, string>>} messages by their English or code
 * @property {Option[]} options
 * @property {Record<string, Record<string, string>>} presets the value of each of their options
 * @property {Record<string, string>} names the preset for every name that is read
 * @property {Record<string, string>} titles of the presets that are games for players
 * @property {{ presets: string[], options: string[] }} first those of the first release
 * @property {Record<string, Grade[]>} grades on offer, by the spelling of the rules
 * @property {Record<string, string>} odds of a shuffle, in words, by the spelling of the rules
 * @property {string} firstDay of the dailies
 * @property {number} puzzles how many there are
 * @property {Record<string, string>} files the address of each file of deals or puzzles
 */

export const facts = /** @type {Facts} */ ({});
