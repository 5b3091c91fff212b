// A party, as the host's page sees it.

export { costOfClosing, host, unsettled } from "./host.js";
export { suspense, suspenses } from "./pace.js";
export { playAgain, setup } from "./setup.js";
export { emblem } from "./widgets.js";

export const title = "Bunco party";
export const hasPhones = true;
export const blurb = "Teams, tables, the bell and prizes, for 2 to 400 guests.";
