// What several roulette screens show of a table or of the night.

import { h } from "../kit/dom.js";
import { live } from "../kit/live.js";
import { card, dollars, signed } from "../kit/pieces.js";
import { redraw } from "../kit/screen.js";
import { floor, landed, modelOf, staked, tables } from "./state.js";
import { ballName, wheel } from "./wheel.js";

setInterval(() => tables().some((table) => table.closes_at) && redraw(), 500);

/** @param {TableView} table */
export function tableWheel(table) {
  return wheel(modelOf(table).wheel, table.stage, table.recent[0]);
}

/**
 * Where the round stands, in a few words.
 * @param {TableView} table
 */
export function call(table) {
  const ball = landed(table);
  if (ball) return h("span.call.reveal", { key: "result" }, ballName(ball));
  if (table.stage === "closed") return h("span.call", {}, "No more bets");
  if (table.seats.length === 0) return h("span.call", {}, "Seats free");
  return h("span.call", {}, "Place your bets", clock(table));
}

/** @param {TableView} table */
export function clock({ closes_at }) {
  if (closes_at === null) return null;
  const left = Math.max(0, Math.ceil((closes_at - Date.now() - live.skew) / 1000));
  return h("span.clock", { role: "timer" }, `${left} s`);
}

/**
 * What a seat has done this round.
 * @param {TableView} table
 * @param {SeatView} seat
 */
export function seatStatus(table, seat) {
  if (table.stage === "settled") {
    return seat.last?.round === table.round ? h("span.reveal", {}, signed(seat.last.result)) : "–";
  }
  const stake = seat.bets.length > 0 ? dollars(staked(seat)) : "";
  return seat.done ? `✓ ${stake || "out"}` : stake || "…";
}

/** @param {TableView} table */
export function seatList(table) {
  /** @param {SeatView} seat */
  const item = (seat) =>
    h("li", { key: seat.seat }, h("span.name", {}, seat.name), h("b", {}, seatStatus(table, seat)));
  return h("ul.ledger", {}, table.seats.map(item));
}

/**
 * @param {string} title
 * @param {number} most
 */
export function leaderboard(title, most) {
  const leaders = floor().standings.slice(0, most);
  /** @param {FloorStanding} standing */
  const item = ({ rank, name, result }) =>
    h(
      "li",
      {},
      h("span.rank", { class: `rank-${rank}` }, rank),
      h("span.name", {}, name),
      h("b", {}, signed(result)),
    );
  return card(
    title,
    leaders.length > 0
      ? h("ol.ledger.leaders", {}, leaders.map(item))
      : h("p.quiet", {}, "Nobody has played a round yet."),
  );
}
