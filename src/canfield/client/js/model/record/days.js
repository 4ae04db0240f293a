// Dates, written as 2026-03-01. They are counted in UTC, where every day has 24 hours.

const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/**
 * The date at `moment`, for somebody in `zone`.
 * @param {number} moment
 * @param {number} zone
 */
export const dateAt = (moment, zone) => new Date(moment + zone * MINUTE_MS).toJSON().slice(0, 10);

/**
 * The player's own date, which changes at their midnight.
 * @param {{ now: number, zone: number }} time `zone` is the minutes by which they are ahead of UTC
 */
export const today = ({ now, zone }) => dateAt(now, zone);

/**
 * @param {string} from
 * @param {string} to
 */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/**
 * @param {string} date
 * @param {number} days
 */
export const addDays = (date, days) => dateAt(Date.parse(date) + days * DAY_MS, 0);

/** @param {unknown} date */
export const isDate = (date) =>
  typeof date === "string" &&
  /^\d{4}-\d\d-\d\d$/.test(date) &&
  Boolean(new Date(date).toJSON()?.startsWith(date));
