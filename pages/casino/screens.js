// A casino night's screens.

import { DRUM_ROLL_MS } from "../kit/reveal.js";
import { hasSpun, tables } from "../roulette/state.js";
import { LANDING_MS, wheel } from "../roulette/wheel.js";
import { display as tablesDisplay } from "./display.js";
import { guest as tablesGuest } from "./guest.js";
import { display as heatsDisplay } from "./heats/display.js";
import { guest as heatsGuest } from "./heats/guest.js";
import { host as heatsHost } from "./heats/host.js";
import { PHONE_FOLLOWS_MS, TV_LANDING_MS } from "./heats/state.js";
import { host as tablesHost } from "./host.js";
import { casino } from "./state.js";

export { costOfClosing } from "./finish.js";
export { missed } from "./guest.js";
export { requests } from "./shared-controls.js";
export { playAgain, setup } from "./kinds.js";

export const title = "Casino night";
export const blurb = "Roulette for play money. Guests bet from their phones.";

/** @type {Ball[]} */
const DECORATION = Array.from({ length: 25 }, (_, at) => ({
  pocket: "",
  colour: at === 0 ? "green" : at % 2 ? "red" : "black",
}));

export function emblem() {
  return wheel(DECORATION, "betting");
}

/** @type {Game["host"]} */
export const host = (night) => (casino().heats ? heatsHost : tablesHost)(night);
/** @type {Game["display"]} */
export const display = (night) => (casino().heats ? heatsDisplay : tablesDisplay)(night);
/** @type {NonNullable<Game["guest"]>} */
export const guest = (night) => (casino().heats ? heatsGuest() : tablesGuest(night));

/** @type {Game["suspenses"]} */
export function suspenses(views) {
  const { heats, me } = casino(views);
  if (!heats?.has_tv && !("arrivals" in views)) return { spin: LANDING_MS, prize: DRUM_ROLL_MS };
  const later = me ? PHONE_FOLLOWS_MS : 0;
  return { spin: TV_LANDING_MS + later, prize: DRUM_ROLL_MS + later };
}

/** @type {Game["suspense"]} */
export function suspense(before, after) {
  const [was, now, { spin = 0, prize = 0 }] = [casino(before), casino(after), suspenses(after)];
  if (now.evening.draws > was.evening.draws) return prize;
  const isSpin = tables(after).some((it) => hasSpun(was[`table ${it.index}`], it));
  return isSpin || hasSpun(was.room, now.room) ? spin : 0;
}
