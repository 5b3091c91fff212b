// The floor's parts, and the commands that need a table's id and round.

import { act, live } from "../kit/live.js";

/** The parts of a roulette night. Each page is sent only those that it uses. */
export function floor() {
  return /** @type {FloorParts} */ (live.parts);
}

/** @returns {Table[]} */
export function tables() {
  const sent = Object.entries(live.parts).filter(([name]) => name.startsWith("table "));
  return sent.map(([, table]) => /** @type {Table} */ (table)).sort((a, b) => a.index - b.index);
}

/** @param {Table} table */
export function modelOf(table) {
  return floor().game.models[table.model];
}

/**
 * Sends a command for the round on show, which the server refuses if that round is over.
 * @param {Table} table
 * @param {string} type
 * @param {object} [details]
 */
export function inRound(table, type, details = {}) {
  return act({ type, game: table.id, round: table.round, ...details });
}

/**
 * The ball, while its round is still on show.
 * @param {Table} table
 */
export function landed(table) {
  return table.stage === "settled" ? table.recent[0] : null;
}

/** @param {Seat} seat */
export function staked(seat) {
  return seat.bets.reduce((sum, bet) => sum + bet.amount, 0);
}

/**
 * Names a seat in an action, which the server refuses if someone else has sat down there since.
 * @param {Seat} seat
 */
export function seatOf({ seat, player }) {
  return { seat, occupant: player };
}
