// The party's parts, and the commands that need a round and a table.

import { act, live } from "../kit/live.js";

/** The parts of a party. Each page is sent only those that it uses. */
export function party() {
  return /** @type {PartyParts} */ (live.parts);
}

/** @param {number} number */
export function tableAt(number) {
  return /** @type {PartyTable} */ (live.parts[`table ${number - 1}`]);
}

export function tables() {
  return Array.from({ length: party().game.tables }, (_, index) => tableAt(index + 1));
}

/**
 * Sends a command for the round on show, which the server refuses if that round is over.
 * @param {PartyTable} table
 * @param {string} type
 * @param {object} [details]
 */
export function atTable(table, type, details = {}) {
  return act({ type, round: party().game.round, table: table.number, ...details });
}

/** @param {PartyTable} table */
export function roll(table) {
  return atTable(table, "roll", { seat: table.turn, roll: table.rolls });
}

/** @param {PartyTable} table */
export function namesAt(table) {
  return table.seats.map((seat) => seat.name);
}

/**
 * @param {string[]} names By seat.
 * @param {number} team
 */
export function teamName(names, team) {
  return `${names[team]} & ${names[team + 2]}`;
}

/** @param {number} number */
export function tableName(number) {
  return number === 1 ? "Head table" : `Table ${number}`;
}

/** The round in play, or the next. */
export function roundName() {
  const { set, sets, target } = party().game;
  return sets > 1 ? `Set ${set}, round ${target}` : `Round ${target}`;
}
