// A player at the model, with no browser: all that they do goes through `update`.

import assert from "node:assert/strict";
import { openQuestion } from "../../src/canfield/client/js/model/questions.js";
import { FULL } from "../../src/canfield/client/js/model/record/formats.js";
import { countedGames, tally } from "../../src/canfield/client/js/model/record/statistics.js";
import { TRAINING } from "../../src/canfield/client/js/model/record/training.js";
import { movesOf } from "../../src/canfield/client/js/model/rulebook/game.js";
import { allGames, firstState, shownGame } from "../../src/canfield/client/js/model/state.js";
import { update } from "../../src/canfield/client/js/model/update.js";
import { notices } from "../../src/canfield/client/js/model/view/notices.js";
import { sceneOf } from "../../src/canfield/client/js/model/view/scene.js";
import { statusOf } from "../../src/canfield/client/js/model/view/status.js";
import { files as allFiles } from "./facts.js";
import { seeded, stored } from "./records.js";

export class Player {
  #now = Date.parse("2026-12-29T12:00Z");
  #below = seeded(2);

  /** They have these settings and games, and have not come to the page yet. */
  constructor(chosen = {}, games = []) {
    this.state = firstState(this.#moment(), { welcomed: true, ...chosen });
    this.state.games = new Map(games.map((game) => [game.id, game]));
  }

  #moment() {
    const dice = [1, 2, 3].map(() => this.#below(2 ** 31));
    return { now: this.#now, zone: 0, uptime: this.#now, dice };
  }

  do(type, details) {
    this.#now += 1;
    this.state = update(this.state, { type, ...details }, this.#moment());
    return this;
  }

  /** Load the page. Only what is stored is left of the last one. */
  visit(query = "", files = allFiles) {
    const { chosen, game, games, training } = this.state;
    const all = [...(game.id ? new Map(games).set(game.id, game) : games).values()];
    this.state = firstState(this.#moment(), stored(chosen));
    const read = all.map((each) => FULL.decode(stored(FULL.encode(each))));
    this.do("training-read", { training: TRAINING.decode(stored(training)) });
    this.do("games-read", { games: read, areAll: true }).do("arrive", { query, saved: game.id });
    for (const [name, data] of Object.entries(files)) this.do("file-read", { name, data });
    return this;
  }

  reload() {
    return this.visit();
  }

  at(moment) {
    this.#now = Date.parse(`${moment}Z`);
    return this.do("tick");
  }

  wait(seconds) {
    for (let second = 0; second < seconds; second += 1) {
      this.#now += 1000;
      this.do("tick");
    }
    return this;
  }

  choose(choices) {
    return this.do("choose", { choices });
  }

  tap(card) {
    return this.do("tap", { card });
  }

  /** Drag a card as `move` says, whether or not that is legal. */
  attempt(move) {
    const [card, place] = move.split("-");
    if (!place) return this.do("turn");
    return this.do("put", { card, pile: place === "F" ? "foundation-1" : `column-${place}` });
  }

  play(...moves) {
    for (const move of moves) {
      const { played } = shownGame(this.state);
      assert.equal(this.attempt(move).moves[played], move, this.words);
    }
    return this;
  }

  /** Press a button of the coach's panel. */
  press(label) {
    const buttons = notices(this.state).flatMap(({ buttons = [] }) => buttons);
    const { action } = buttons.find((button) => button.label === label) ?? {};
    assert.ok(action, `there is no ${label}, but only ${this.buttons}`);
    return this.do(action.type, action);
  }

  dismiss(name) {
    const { dismissal } = this.notice(name);
    return this.do(dismissal.type, dismissal);
  }

  /** The coach answers its open question, which must be of this name. */
  isTold(name, answer) {
    assert.equal(this.question?.name, name);
    return this.do("answered", { key: this.question.key, answer });
  }

  get question() {
    return this.state.failure ? null : openQuestion(this.state);
  }

  notice(name) {
    return notices(this.state).find((notice) => notice.name === name);
  }

  /** All that the coach's panel says. */
  get words() {
    const parts = notices(this.state).flatMap((it) => [it.title, it.text, it.task, it.more]);
    return parts.filter(Boolean).join(" ").replaceAll("\ufe0e", "");
  }

  get buttons() {
    return notices(this.state).flatMap(({ buttons = [] }) => buttons.map(({ label }) => label));
  }

  get status() {
    return statusOf(this.state);
  }

  get scene() {
    return sceneOf(this.state, this.state);
  }

  /** Those on the table, which may not be the player's own game. */
  get moves() {
    return movesOf(shownGame(this.state));
  }

  get game() {
    return this.state.game;
  }

  get games() {
    return allGames(this.state);
  }

  get statistics() {
    return tally(countedGames(this.games, this.game.id, this.state.settings.statisticsSince));
  }
}

/** A player who has just come to the page, by this link and with these settings. */
export const arriving = (query = "", chosen = {}) => new Player(chosen).visit(query);
