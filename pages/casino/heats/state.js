// A party game's views, and the words for where it stands.

import { casino } from "../state.js";

/** How long the ball takes to land on the TV, in `heats.css`, and how much later a phone follows. */
export const TV_LANDING_MS = 3600;
export const PHONE_FOLLOWS_MS = 900;

export function heats() {
  return /** @type {HeatsView} */ (casino().heats);
}

export function isFinal() {
  return heats().heat === heats().length.count;
}

/** @param {number} number */
export function heatName(number) {
  const { count } = heats().length;
  return number === count && count > 1 ? "The final" : `Heat ${number} of ${count}`;
}

export function spinName() {
  const { spin, length } = heats();
  return spin === length.spins ? "Last spin" : `Spin ${spin} of ${length.spins}`;
}

export function totalDown() {
  return casino().crowd.bets.reduce((sum, bet) => sum + bet.amount, 0);
}

/** Whether the podium is full, so that nothing is secret any more. */
export function isAllTold() {
  const { phase, leaders } = heats();
  return phase === "over" && leaders !== null;
}
