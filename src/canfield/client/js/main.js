// The page: its features, each of which follows the one state, and then its first game.

import { App } from "./app/app.js";
import { start } from "./app/start.js";
import * as backup from "./features/backup.js";
import * as calendar from "./features/calendar.js";
import * as cards from "./features/cards.js";
import * as chooser from "./features/chooser.js";
import * as commands from "./features/commands.js";
import * as history from "./features/history.js";
import * as install from "./features/install.js";
import * as menu from "./features/menu.js";
import * as narration from "./features/narration.js";
import * as notices from "./features/notices.js";
import * as offline from "./features/offline.js";
import * as playback from "./features/playback.js";
import * as settings from "./features/settings.js";
import * as share from "./features/share.js";
import * as sounds from "./features/sounds.js";
import * as statistics from "./features/statistics.js";
import * as status from "./features/status.js";
import * as stockMap from "./features/stock-map.js";
import * as win from "./features/win.js";
import { facts } from "./model/facts.js";
import { find } from "./ui/dom.js";

const FEATURES = [
  // The panel comes before the cards, which take the room that it leaves.
  settings,
  status,
  narration,
  notices,
  stockMap,
  playback,
  cards,
  commands,
  sounds,
  menu,
  chooser,
  share,
  statistics,
  backup,
  history,
  calendar,
  win,
  install,
  offline,
];

export function main() {
  Object.assign(facts, JSON.parse(find("#facts").textContent));
  const app = new App();
  for (const feature of FEATURES) feature.mount(app);
  start(app);
}
