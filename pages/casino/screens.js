// A casino night's screens.

import { DRUM_ROLL_MS } from "../kit/reveal.js";
import { hasSpun, tables } from "../roulette/state.js";
import { LANDING_MS, wheel } from "../roulette/wheel.js";
import { casino } from "./state.js";

export { costOfClosing } from "./finish.js";
export { requests } from "./shared-controls.js";
export { display } from "./display.js";
export { guest, missed } from "./guest.js";
export { host } from "./host.js";
export { playAgain, setup } from "./setup.js";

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

export const suspenses = { spin: LANDING_MS, prize: DRUM_ROLL_MS };

/** @type {Game["suspense"]} */
export function suspense(before, after) {
  const [was, now] = [casino(before), casino(after)];
  if (now.evening.draws > was.evening.draws) return DRUM_ROLL_MS;
  const isSpin = tables(after).some((it) => hasSpun(was[`table ${it.index}`], it));
  return isSpin || hasSpun(was.room, now.room) ? LANDING_MS : 0;
}
