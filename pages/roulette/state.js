// The tables' views, and how an action names a round or a seat.

import { live } from "../kit/live.js";
import { dollars } from "../kit/pieces.js";

/** @param {ServerViews} views */
function sent(views) {
  return /** @type {CasinoViews} */ (views);
}

/** What is the same at every table: the models, the chips and how long a spin is shown. */
export function fixtures() {
  return sent(live.views).game;
}

export function sharedWheel(views = live.views) {
  return sent(views).room;
}

/** @returns {TableView[]} */
export function tables(views = live.views) {
  const names = Object.keys(views).filter((name) => name.startsWith("table "));
  const all = names.map((name) => sent(views)[/** @type {`table ${number}`} */ (name)]);
  return all.sort((a, b) => a.index - b.index);
}

/** @param {{model: string}} table */
export function modelOf(table) {
  return fixtures().models[table.model];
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
  const later = live.upcoming.map((views) => sent(views)[`table ${table.index}`]);
  return later.find((it) => hasSpun(table, it))?.recent[0];
}

/** As `landing`, for the shared wheel. @param {SharedWheelView} room */
export function sharedLanding(room) {
  return live.upcoming.map((it) => sharedWheel(it)).find((it) => hasSpun(room, it))?.recent[0];
}

/**
 * @param {TableView | SharedWheelView | null | undefined} before
 * @param {TableView | SharedWheelView | null | undefined} after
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
 * The ball, while its round is still on show.
 * @param {TableView | SharedWheelView} table
 */
export function landed(table) {
  return table.stage === "settled" ? table.recent[0] : null;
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

/**
 * A bet in words, such as "$5 on 17", and what it would win.
 * @param {{model: string}} table
 * @param {BetView} bet
 */
export function termsOf(table, { spot, amount }) {
  const { name, pays } = modelOf(table).spots.find((it) => it.code === spot) ?? { pays: 0 };
  return { placed: `${dollars(amount)} on ${name}`, winnings: amount * pays };
}
