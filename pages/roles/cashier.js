// The cashier's link: the desk of a casino night.

import { h } from "../kit/dom.js";
import { follow, live } from "../kit/live.js";
import { main, masthead, notice, pausedNotice } from "../kit/pieces.js";
import { show } from "../kit/screen.js";
import { recall } from "../kit/server.js";
import { cashier } from "../casino/desk/cashier.js";
import { eveningStrip } from "../casino/evening.js";
import * as pace from "../casino/pace.js";

const key = recall("cashier", "key");
if (key) follow(key, { roulette: pace });

show(() => {
  const { night } = live.views;
  if (live.status === "paused") return pausedNotice();
  if (!key || live.status === "refused")
    return notice("Cashiers only", h("p", {}, "Ask the host for the cashier's link."));
  if (!night) return notice("One moment");
  if (night.closed) return notice("The night is over", h("p", {}, "Thank you."));
  return [masthead("Cashier"), main("narrow", cashier()), ...eveningStrip()];
});
