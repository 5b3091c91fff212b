// The floor's views, and how an action names a round or a seat.

import { live } from "../kit/live.js";

/** The views of a roulette night. Each page is sent only those that it uses. */
export function floor(views = live.views) {
  return /** @type {FloorViews} */ (views);
}

/** @returns {TableView[]} */
export function tables(views = live.views) {
  const names = Object.keys(views).filter((name) => name.startsWith("table "));
  const sent = names.map((name) => floor(views)[/** @type {`table ${number}`} */ (name)]);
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
 * The pocket that the ball is about to land in, which is for the wheel's eyes only.
 * @param {TableView} table
 */
export function landing(table) {
  const later = live.upcoming.map((views) => floor(views)[`table ${table.index}`]);
  return later.find((it) => hasSpun(table, it))?.recent[0];
}

/**
 * @param {TableView | undefined} before
 * @param {TableView} after
 */
export function hasSpun(before, after) {
  return (
    after.stage === "settled" &&
    before !== undefined &&
    (before.stage !== "settled" || before.round !== after.round)
  );
}

/** @param {TableView} table */
export function isOpen(table) {
  return table.stage === "betting" && !landing(table);
}

/**
 * A guest's own table and seat, if they have one.
 * @param {ServerViews} [views]
 */
export function mySeat(views = live.views) {
  const { me } = floor(views);
  const table = tables(views).find((it) => it.index === me?.table);
  const seat = table?.seats.find((it) => it.player === me.player);
  return table && seat && { table, seat };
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
