// The floor's views, and how an action names a round or a seat.

import { live } from "../kit/live.js";

/** The views of a roulette night. Each page is sent only those that it uses. */
export function floor() {
  return /** @type {FloorViews} */ (live.views);
}

/** @returns {TableView[]} */
export function tables() {
  const names = Object.keys(live.views).filter((name) => name.startsWith("table "));
  const sent = names.map((name) => floor()[/** @type {`table ${number}`} */ (name)]);
  return sent.sort((a, b) => a.index - b.index);
}

/** @param {TableView} table */
export function modelOf(table) {
  return floor().game.models[table.model];
}

/**
 * Names the round on show in an action, which the server refuses if that round is over.
 * @param {TableView} table
 */
export function roundOf({ id, round }) {
  return { game: id, round };
}

/**
 * The ball, while its round is still on show.
 * @param {TableView} table
 */
export function landed(table) {
  return table.stage === "settled" ? table.recent[0] : null;
}

/** @param {SeatView} seat */
export function staked(seat) {
  return seat.bets.reduce((sum, bet) => sum + bet.amount, 0);
}

/**
 * Names a seat in an action, which the server refuses if someone else has sat down there since.
 * @param {SeatView} seat
 */
export function seatOf({ seat, player }) {
  return { seat, occupant: player };
}
