// The roulette floor's screens.

import { wheel } from "./wheel.js";

export { display } from "./display.js";
export { guest } from "./guest.js";
export { host } from "./host.js";
export { setup } from "./setup.js";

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
