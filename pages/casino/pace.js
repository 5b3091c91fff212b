// How long a casino night's screens lead up to a result.

import { DRUM_ROLL_MS } from "../kit/reveal.js";
import { hasSpun, tables } from "../roulette/state.js";
import { LANDING_MS } from "../roulette/wheel.js";
import { PHONE_FOLLOWS_MS, TV_LANDING_MS } from "./heats/state.js";
import { casino } from "./state.js";

/** @type {Pace["suspenses"]} */
export function suspenses(views) {
  const { heats, me } = casino(views);
  if (!heats?.has_tv && !("arrivals" in views)) return { spin: LANDING_MS, prize: DRUM_ROLL_MS };
  const later = me ? PHONE_FOLLOWS_MS : 0;
  return { spin: TV_LANDING_MS + later, prize: DRUM_ROLL_MS + later };
}

/** @type {Pace["suspense"]} */
export function suspense(before, after) {
  const [was, now, { spin = 0, prize = 0 }] = [casino(before), casino(after), suspenses(after)];
  if (now.evening.draws > was.evening.draws) return prize;
  const isSpin = tables(after).some((it) => hasSpun(was[`table ${it.index}`], it));
  return isSpin || hasSpun(was.room, now.room) ? spin : 0;
}
