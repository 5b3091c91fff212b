// A casino night, as the host's page sees it.

import { wheel } from "../roulette/wheel.js";
import { host as heatsHost } from "./heats/host.js";
import { host as tablesHost } from "./host.js";
import { casino } from "./state.js";

export { costOfClosing } from "./closing.js";
export { suspense, suspenses } from "./pace.js";
export { requests } from "./shared-controls.js";
export { playAgain, setup } from "./kinds.js";

export const title = "Casino night";
export const hasPhones = true;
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
