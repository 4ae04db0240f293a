// The statistics, for any set of rules and any grade.

import { isUnaided, isWin } from "../model/record/game-record.js";
import { milestones } from "../model/record/milestones.js";
import { countedGames, tally } from "../model/record/statistics.js";
import { levelOf } from "../model/record/training.js";
import { allGames } from "../model/state.js";
import { percent, t, tp } from "../model/words/language.js";
import { gameName } from "../model/words/rules.js";
import { causeOf, erasureWarning } from "../model/words/storage.js";
import { timeLabel } from "../model/words/words.js";
import { dialog, onAction, say, showFigures } from "../ui/dialogs.js";
import { element, find } from "../ui/dom.js";

const CHARTED = 30;

/**
 * @param {HTMLElement} sheet
 * @param {GameRecord[]} games the earliest first
 */
function drawChart(sheet, games) {
  const bars = games.map((game) => {
    const bar = element("i", !isWin(game) ? "lost" : isUnaided(game) ? "unaided" : "helped");
    bar.style.height = `${(100 * game.home) / 52}%`;
    return bar;
  });
  const chart = find(".chart", sheet);
  chart.replaceChildren(...bars);
  chart.ariaLabel = t("Cards on the foundations: {counts}", {
    counts: games.map(({ home }) => home).join(", "),
  });
  find("figure", sheet).hidden = games.length === 0;
}

/** @param {ReturnType<typeof milestones>[number]} milestone */
function milestoneRow({ label, count, needed, isReached }) {
  const soFar = needed > 1 ? t("{reached} of {needed}", { reached: count, needed }) : t("Not yet");
  const [kind, words] = isReached ? ["reached", tp("milestone", "Done")] : ["", soFar];
  return element("li", kind, label, " ", element("b", "", words));
}

/**
 * @param {HTMLElement} sheet
 * @param {State} state
 */
function show(sheet, state) {
  const rules = /** @type {HTMLSelectElement} */ (find('[name="rules"]', sheet));
  const grade = /** @type {HTMLSelectElement} */ (find('[name="grade"]', sheet));
  const [record, since] = [allGames(state), state.settings.statisticsSince];
  const all = countedGames(record, state.game.id, since);
  // Each set of rules goes by the name that it had last.
  const kinds = [...new Map([...all].reverse().map((game) => [game.rules, game])).values()];
  const options = kinds
    .map((game) => new Option(gameName(game), game.rules, false, game.rules === rules.value))
    .sort((a, b) => a.text.localeCompare(b.text));
  rules.replaceChildren(new Option(t("All"), ""), ...options);
  const games = all.filter(
    (game) =>
      ["", game.rules].includes(rules.value) && ["", game.grade ?? "none"].includes(grade.value),
  );
  const { unaided, helped, ...figures } = tally(games);
  const rate = figures.played ? percent(figures.won / figures.played) : "–";
  showFigures(sheet, {
    ...figures,
    rate,
    puzzles: t("Solved {solved} of {tried} at the first try. Your level is {level}.", {
      solved: state.training.tries.filter(({ isSolved }) => isSolved).length,
      tried: state.training.tries.length,
      level: levelOf(state.training),
    }),
    erasure: state.eraser ? erasureWarning(state.eraser) : "",
  });
  for (const [kind, { wins, elapsed, played }] of Object.entries({ unaided, helped })) {
    showFigures(sheet, {
      [`${kind}-wins`]: wins,
      [`${kind}-time`]: wins ? timeLabel(elapsed) : "–",
      [`${kind}-moves`]: wins ? played : "–",
    });
  }
  drawChart(sheet, games.slice(0, CHARTED).reverse());
  find(".milestones", sheet).replaceChildren(...milestones(record).map(milestoneRow));
  find('[data-action="reset"]', sheet).hidden = all.length === 0;
  find('[data-action="count-all"]', sheet).hidden = since === 0;
}

/** @param {App} app */
export function mount(app) {
  async function draw() {
    show(sheet, app.state);
    if (sheet.open) return;
    // If the archive has not been read, that is tried again.
    const trouble = await app.store.load();
    if (trouble) say(sheet, t("Games may be missing here: {cause}.", { cause: causeOf(trouble) }));
  }
  const sheet = dialog(app, "statistics", draw, (it) => [it.games, it.settings, it.training]);
  sheet.addEventListener("change", draw);

  const countSince = (/** @type {number} */ statisticsSince) =>
    app.dispatch({ type: "choose", choices: { statisticsSince } });
  const reset = onAction(sheet, "reset", () => {
    countSince(Date.now());
    say(sheet, t("The statistics start again from now. Your games stay in the history."));
    undo.focus();
  });
  const undo = onAction(sheet, "count-all", () => {
    countSince(0);
    say(sheet, t("All your games count again."));
    reset.focus();
  });
}
