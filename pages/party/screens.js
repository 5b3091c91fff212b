// A party's screens.

import { DRUM_ROLL_MS } from "../kit/reveal.js";
import { TUMBLE_MS } from "../bunco/dice.js";
import { hasRolled, isNewPrize, party } from "./state.js";

export { display } from "./display.js";
export { guest, missed } from "./guest.js";
export { costOfClosing, host, unsettled } from "./host.js";
export { playAgain, setup } from "./setup.js";
export { emblem } from "./widgets.js";

export const title = "Bunco party";
export const blurb = "Teams, tables, the bell and prizes, for 2 to 400 guests.";

export const suspenses = () => ({ roll: TUMBLE_MS, prize: DRUM_ROLL_MS });

/** @type {Game["suspense"]} */
export function suspense(before, after) {
  if (isNewPrize(before, after)) return DRUM_ROLL_MS;
  const [was, now] = [before, after].map(
    (views) => party(views).game.prizes?.roll_off_rolls ?? NaN,
  );
  if (now > was) return TUMBLE_MS;
  const numbers = Array.from({ length: party(before).game.tables }, (_, index) => index + 1);
  return numbers.some((number) => hasRolled(number, before, after)) ? TUMBLE_MS : 0;
}
