// A dealer's link: one roulette table.

import { darkScreenNote, keepScreenAwake } from "../kit/awake.js";
import { h } from "../kit/dom.js";
import { follow, live } from "../kit/live.js";
import { main, masthead, notice, pausedNotice } from "../kit/pieces.js";
import { show } from "../kit/screen.js";
import { recall } from "../kit/server.js";
import { eveningStrip } from "../casino/evening.js";
import * as pace from "../casino/pace.js";
import { tableControls } from "../casino/table-controls.js";
import { tables } from "../roulette/state.js";

const key = recall("dealer", "key");
if (key) follow(key, { roulette: pace });

keepScreenAwake();

show(() => {
  if (live.status === "paused") return pausedNotice();
  if (!key || live.status === "refused") {
    return notice("Dealers only", h("p", {}, "Ask the host for a dealer's link to your table."));
  }
  if (live.views.night?.closed) return notice("The night is over", h("p", {}, "Thank you."));
  const [table] = tables();
  return table
    ? [
        masthead(`Dealing ${table.name}`),
        main("", tableControls(table)),
        ...eveningStrip(),
        ...darkScreenNote(),
      ]
    : notice("One moment");
});
