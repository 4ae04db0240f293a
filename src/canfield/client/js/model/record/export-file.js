// The file that carries a player's record to another browser. Nothing in one is trusted.

import { Unreadable } from "../rulebook/notation.js";
import { t } from "../words/language.js";
import { Flaw, SHORT } from "./formats.js";
import { TRAINING } from "./training.js";

const FORMAT = "canfield-record";
const VERSION = 1;
const MOST_MEGABYTES = 200;

/**
 * JSON, with one game a line, the latest first. `current` is the `id` of the one on the table.
 * @param {{ settings: object, games: GameRecord[], current: string, training?: Training }} contents
 */
export function writeExport({ settings, games, current, training }) {
  const fields = { format: FORMAT, version: VERSION, settings, current };
  const trained = training && { version: TRAINING.version, ...training };
  const head = JSON.stringify({ ...fields, training: trained }).slice(0, -1);
  const lines = games.map((game) => JSON.stringify(SHORT.encode(game)));
  return `${head},"results":[\n${lines.join(",\n")}\n]}\n`;
}

/**
 * An editor may have saved the file as UTF-16, with or without a byte-order mark.
 * @param {Uint8Array} bytes
 */
function encodingOf([first, second]) {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}

/** @param {Blob} file */
async function parse(file) {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new Unreadable(t("it is over {megabytes} MB", { megabytes: MOST_MEGABYTES }));
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Unreadable(t("it cannot be read"));
  });
  const text = new TextDecoder(encodingOf(new Uint8Array(buffer))).decode(buffer);
  if (!text.trim()) throw new Unreadable(t("it is empty"));
  try {
    return JSON.parse(text);
  } catch {
    if (text.includes(`"${FORMAT}"`)) throw new Unreadable(t("it is damaged or cut short"));
    return null;
  }
}

/** @param {Blob} file one that is refused is `Unreadable`. Earlier releases wrote no `training`. */
export async function readExport(file) {
  const { format, version, settings, results, current, training } = (await parse(file)) ?? {};
  if (format !== FORMAT) throw new Unreadable(t("it is not an export of this game"));
  if (version > VERSION || training?.version > TRAINING.version)
    throw new Unreadable(t("it comes from a newer version of this game"));
  let number = 0;
  try {
    const isFlat = Object.values(settings).every((it) => !(it instanceof Object));
    if (version !== VERSION || settings.constructor !== Object || !isFlat) throw new Flaw("head");
    const trained = training === undefined ? {} : { training: TRAINING.decode(training) };
    const games = /** @type {unknown[]} */ (results).map((game, at) => {
      number = at + 1;
      return SHORT.decode(game);
    });
    // The first release did not say which game was on the table, but it wrote the latest first.
    return { settings, games, current: current ?? games[0]?.id, ...trained };
  } catch (error) {
    if (!number || !(error instanceof Flaw)) throw new Unreadable(t("it is damaged or cut short"));
    const place = { field: error.message, number };
    throw new Unreadable(t("“{field}” is missing or wrong in game {number}", place));
  }
}
