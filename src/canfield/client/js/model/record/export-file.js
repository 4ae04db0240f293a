// The file that carries a player's record to another browser. Nothing in one is trusted.

import { t } from "../words/language.js";
import { Flaw, SHORT } from "./formats.js";
import { TRAINING } from "./training.js";

/**
 * @typedef {object} Contents
 * @property {Record<string, unknown>} settings
 * @property {GameRecord[]} games the latest first
 * @property {Training} [training] earlier releases wrote none
 * @property {unknown} current the `id` of the game on the table
 */

const FORMAT = "canfield-record";
const VERSION = 1;
const MOST_MEGABYTES = 200;

/** Its message says what is wrong with the file. */
export class BadFile extends Error {}

/**
 * JSON, with one game a line.
 * @param {Contents} contents
 */
export function writeExport({ settings, games, current, training }) {
  const fields = {
    settings,
    current,
    training: training && { version: TRAINING.version, ...training },
  };
  const head = JSON.stringify({ format: FORMAT, version: VERSION, ...fields }).slice(0, -1);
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
    throw new BadFile(t("it is over {megabytes} MB", { megabytes: MOST_MEGABYTES }));
  const buffer = await file.arrayBuffer().catch(() => {
    throw new BadFile(t("it cannot be read"));
  });
  const text = new TextDecoder(encodingOf(new Uint8Array(buffer))).decode(buffer);
  if (!text.trim()) throw new BadFile(t("it is empty"));
  try {
    return JSON.parse(text);
  } catch {
    if (text.includes(`"${FORMAT}"`)) throw new BadFile(t("it is damaged or cut short"));
    return null;
  }
}

/**
 * @param {Blob} file
 * @returns {Promise<Contents>}
 */
export async function readExport(file) {
  const { format, version, settings, results, current, training } = (await parse(file)) ?? {};
  if (format !== FORMAT) throw new BadFile(t("it is not an export of this game"));
  if (!Number.isInteger(version) || version < 1) throw new BadFile(t("it has no version"));
  if (version > VERSION || training?.version > TRAINING.version)
    throw new BadFile(t("it comes from a newer version of this game"));
  if (
    settings?.constructor !== Object ||
    Object.values(settings).some((it) => it instanceof Object)
  ) {
    throw new BadFile(t("its settings are damaged"));
  }
  if (!Array.isArray(results)) throw new BadFile(t("it has no list of games"));
  const games = results.map((result, index) => {
    try {
      return SHORT.decode(result);
    } catch (error) {
      if (!(error instanceof Flaw)) throw error;
      throw new BadFile(
        t("“{field}” is missing or wrong in game {number}", {
          field: error.message,
          number: index + 1,
        }),
      );
    }
  });
  // The first release did not say which game was on the table, but it wrote the latest first.
  return { settings, games, current: current ?? games[0]?.id, ...trainingIn(training) };
}

/** @param {unknown} data */
function trainingIn(data) {
  try {
    return data === undefined ? {} : { training: TRAINING.decode(data) };
  } catch {
    throw new BadFile(t("its puzzles are damaged"));
  }
}
