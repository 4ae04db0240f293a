// Sending, exporting and importing the record, at the foot of the statistics.

import { today } from "../model/record/days.js";
import { readExport, writeExport } from "../model/record/export-file.js";
import { isInProgress, isWorthKeeping } from "../model/record/game-record.js";
import { usable } from "../model/record/settings.js";
import { Unreadable } from "../model/rulebook/notation.js";
import { allGames } from "../model/state.js";
import { t, tn } from "../model/words/language.js";
import { causeOf } from "../model/words/storage.js";
import { sentences } from "../model/words/words.js";
import { onAction, say } from "../ui/dialogs.js";
import { element, find } from "../ui/dom.js";
import { offerToShare } from "../ui/sharing.js";

/** @param {GameRecord[]} games */
const countBegun = (games) => games.filter(({ begun }) => begun).length;

/**
 * The record as the text of a file, with a name for it and what it holds.
 * @param {App} app
 */
async function packRecord(app) {
  const trouble = await app.store.load();
  const { state } = app;
  const unreadable = app.store.unreadableIds().filter((id) => !state.games.has(id)).length;
  const games = allGames(state).filter(isWorthKeeping);
  const unread =
    unreadable > 0 &&
    tn("{count} more could not be read", "{count} more could not be read", unreadable);
  const lack = trouble ? causeOf(trouble) : unread;
  const settings = usable(state.chosen);
  return {
    text: writeExport({ settings, games, current: state.game.id, training: state.training }),
    name: `canfield-${today(state)}${lack ? "-partial" : ""}`,
    games: tn("{count} game", "{count} games", countBegun(games)),
    lack,
  };
}

/** @param {App} app */
async function exportRecord(app) {
  const { text, name, games, lack } = await packRecord(app);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: `${name}.json` }).click();
  setTimeout(URL.revokeObjectURL, 10 * 60_000, href);
  const what = { games, file: `${name}.json` };
  return lack
    ? t("Exported only {games} as {file}: {cause}.", { ...what, cause: lack })
    : t("Exported {games} as {file}.", what);
}

/** @param {App} app */
async function sendRecord(app) {
  const { text, name, games, lack } = await packRecord(app);
  // As plain text, for Chrome refuses to share JSON, though its `canShare` says that it would.
  const files = [new File([text], `${name}.txt`, { type: "text/plain" })];
  if (!(await offerToShare({ files }))) return exportRecord(app);
  return sentences(
    lack && t("The file has only {games}: {cause}.", { games, cause: lack }),
    t("On the other device, save the file, open Statistics there, and press Import."),
  );
}

/**
 * @param {App} app
 * @param {File} file
 */
async function importRecord(app, file) {
  const { games, current, settings, training = {} } = await readExport(file);
  const unread = await app.store.load();
  if (unread) throw new Unreadable(causeOf(unread));
  const known = new Map(app.state.games).set(app.state.game.id, app.state.game);
  const { added, trouble } = await app.store.add(games, known);
  if (trouble) throw new Unreadable(causeOf(trouble));
  // The game that was on the other table is no loss, so it comes to this one if that is free.
  const wasInPlay = added.some((game) => game.id === current && isInProgress(game));
  if (wasInPlay && !isInProgress(app.state.game))
    app.dispatch({ type: "take-up", id: current, keepsDialog: true });
  // Only those that have not been chosen here are taken.
  const theirs = usable(settings);
  // Their reset of the statistics must not hide games that were played only here.
  const isBrought = new Set(games.map(({ id }) => id));
  if ([...known.values()].some(({ id, begun }) => begun && !isBrought.has(id)))
    delete theirs.statisticsSince;
  app.dispatch({ type: "choose", choices: { ...theirs, ...usable(app.state.chosen) } });
  const trained = app.state.training;
  app.dispatch({ type: "training-read", training });
  const count = countBegun(added);
  return sentences(
    count
      ? tn("Imported {count} game.", "Imported {count} games.", count)
      : t("Every game in that file is here already."),
    app.state.training !== trained && t("Its puzzles were added."),
  );
}

/** @param {App} app */
export function mount(app) {
  const sheet = find("#statistics");
  const picker = /** @type {HTMLInputElement} */ (find('[type="file"]', sheet));
  for (const each of [sheet, find("#install")])
    onAction(each, "export", async () => say(each, await exportRecord(app)));
  onAction(sheet, "send", async () => say(sheet, await sendRecord(app))).hidden =
    !navigator.canShare;
  onAction(sheet, "import", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    picker.value = "";
    say(sheet, t("Importing…"));
    try {
      say(sheet, await importRecord(app, file));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const values = { file: file.name, cause: error.message };
      say(sheet, t("{file} was not imported: {cause}. Nothing has changed.", values));
    }
  });
}
