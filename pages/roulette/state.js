// The floor's views, and how an action names a round or a seat.

import { live } from "../kit/live.js";
import { dollars } from "../kit/pieces.js";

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

/** As `landing`, for the room's wheel. @param {RoomView} room */
export function roomLanding(room) {
  return live.upcoming.map((views) => floor(views).room).find((it) => hasSpun(room, it))?.recent[0];
}

/**
 * @param {TableView | RoomView | null | undefined} before
 * @param {TableView | RoomView | null | undefined} after
 */
export function hasSpun(before, after) {
  return (
    after?.stage === "settled" &&
    !!before &&
    (before.stage !== "settled" || before.round !== after.round)
  );
}

/** @param {TableView} table */
export function isOpen(table) {
  return table.stage === "betting" && table.rounds_left !== 0 && !landing(table);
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
 * @param {TableView | RoomView} table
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

/** @param {TableView} table */
export function sharesWheel(table) {
  return table.dealing.by === "room";
}

/** Whether every wheel has stopped for the night. */
export function isPlayOver() {
  return ["counting", "prizes"].includes(floor().evening.stage);
}

/** The prize whose drum roll is under way. */
export function prizeBeingDrawn() {
  const later = live.upcoming.map((views) => floor(views).evening);
  const drawn = later.find((it) => it.draws > floor().evening.draws)?.just_drawn;
  return floor().evening.prizes.find((it) => it.number === drawn);
}

/**
 * A bet in words, such as "$5 on 17", and what it would win.
 * @param {TableView} table
 * @param {BetView} bet
 */
export function termsOf(table, { spot, amount }) {
  const { name, pays } = modelOf(table).spots.find((it) => it.code === spot) ?? { pays: 0 };
  return { placed: `${dollars(amount)} on ${name}`, winnings: amount * pays };
}
