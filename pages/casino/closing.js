// What ending play, or closing the night, would cost.

import { counted, dollars, namesOf } from "../kit/pieces.js";
import { tables } from "../roulette/state.js";
import { closingWarning } from "../takings/book.js";
import { unsavedPrizes } from "./prize-list.js";
import { casino, isHiredOnly } from "./state.js";

/**
 * A few by name, or more by their number.
 * @param {{name: string}[]} all
 * @param {string} noun
 */
function briefly(all, noun) {
  return all.length > 3 ? counted(all.length, noun) : namesOf(all);
}

/** What happens to money that is still in play when play ends. */
export function costOfEndingPlay() {
  const [{ out }, { real_chips }] = [casino().cashier, casino().evening.house];
  const guests = real_chips && casino().evening.stage !== "prizes" ? casino().roster : [];
  const away = guests.filter((it) => !it.has_come).length;
  const chipless = guests.filter((it) => isHiredOnly() && it.has_come && it.awaits_chips);
  const hasBets = tables().some(
    (it) => it.stage !== "settled" && it.seats.some((seat) => seat.staked > 0),
  );
  return [
    hasBets && "The bets that are down go back.",
    out > 0 && `${dollars(out)} in real chips is still out, and will count as lost.`,
    chipless.length > 0 &&
      `No opening chips are noted for ${briefly(chipless, "guest")}, who came.`,
    away > 0 && `${counted(away, "guest")} never checked in, and will count as not having come.`,
    unsavedPrizes(),
  ];
}

/** @type {NonNullable<Game["costOfClosing"]>} */
export function costOfClosing() {
  const [{ prizes, stage, next_prize }, { heats }] = [casino().evening, casino()];
  const left = stage !== "prizes" || next_prize ? prizes.filter((it) => !it.winner) : [];
  const forfeit =
    left.length > 0 &&
    `Nobody will win ${briefly(left, "prize")}${heats ? ", since the podium has not been shown" : "; prizes are given under Finish"}.`;
  return [...costOfEndingPlay(), forfeit, closingWarning(casino().takings)]
    .map((cost) => (cost ? `${cost.trim()} ` : ""))
    .join("");
}
