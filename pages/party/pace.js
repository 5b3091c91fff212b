// How long a party's screens lead up to a result.

import { DRUM_ROLL_MS } from "../kit/reveal.js";
import { TUMBLE_MS } from "../bunco/dice.js";
import { hasRolled, isNewPrize, party } from "./state.js";

export const suspenses = () => ({ roll: TUMBLE_MS, prize: DRUM_ROLL_MS });

/** @type {Pace["suspense"]} */
export function suspense(before, after) {
  if (isNewPrize(before, after)) return DRUM_ROLL_MS;
  const [was, now] = [before, after].map(
    (views) => party(views).game.prizes?.roll_off_rolls ?? NaN,
  );
  if (now > was) return TUMBLE_MS;
  const numbers = Array.from({ length: party(before).game.tables }, (_, index) => index + 1);
  return numbers.some((number) => hasRolled(number, before, after)) ? TUMBLE_MS : 0;
}
