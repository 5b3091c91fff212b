// What several roulette screens show of a table or of the night.

import { h } from "../kit/dom.js";
import { live, secondsUntil } from "../kit/live.js";
import {
  card,
  dollars,
  leaders,
  named,
  ordinal,
  rankBadge,
  realMoney,
  signed,
  stat,
} from "../kit/pieces.js";
import { redraw } from "../kit/screen.js";
import { isOpen, landed, landing, modelOf, sharedLanding, tables } from "../roulette/state.js";
import { ballName, wheel } from "../roulette/wheel.js";
import { casino } from "./state.js";

/** @type {Record<Tier, string>} */
export const TIERS = { regular: "Regular", vip: "VIP", super_vip: "Super VIP" };

export const HURRY_SECONDS = 5;

setInterval(() => {
  const { evening, room } = casino();
  const isTicking =
    evening?.finish_at || room?.closes_at || tables().some((table) => table.closes_at);
  if (isTicking && live.status === "live") redraw();
}, 500);

/** @param {TableView} table */
export function tableWheel(table) {
  const ball = landing(table);
  return wheel(modelOf(table).wheel, ball ? "landing" : table.stage, ball ?? table.recent[0]);
}

/** @param {SharedWheelView} room */
export function roomWheel(room) {
  const ball = sharedLanding(room);
  const pockets = casino().game.models[room.model].wheel;
  return wheel(pockets, ball ? "landing" : room.stage, ball ?? room.recent[0]);
}

/**
 * Where the round stands, in a few words.
 * @param {TableView | SharedWheelView} table
 */
export function call(table) {
  const ball = landed(table);
  if (ball) return h("span.call", {}, ballName(ball));
  if (table.rounds_left === 0) return h("span.call", {}, "Finished");
  const isBetting =
    "seats" in table ? isOpen(table) : table.stage === "betting" && !sharedLanding(table);
  if (!isBetting) return h("span.call", {}, "No more bets");
  if (casino().evening.paused) return h("span.call", {}, "Paused for a moment");
  if ("seats" in table && table.seats.length === 0) return h("span.call", {}, "Seats free");
  return h(
    "span.call",
    {},
    table.rounds_left === 1 ? "Last bets! " : "Place your bets ",
    clock(table),
  );
}

/** @param {TableView | SharedWheelView} table */
export function clock({ closes_at }) {
  if (closes_at === null) return null;
  const left = secondsUntil(closes_at);
  return h(
    "span.clock",
    { role: "timer", class: left <= HURRY_SECONDS ? "hurry" : "" },
    `${left} s`,
  );
}

/** @param {Tier} tier */
export function vipBadge(tier) {
  return tier !== "regular" && [" ", h("span.badge", {}, TIERS[tier])];
}

/**
 * What a seat has done this round.
 * @param {TableView} table
 * @param {SeatView} seat
 */
export function seatStatus(table, seat) {
  if (table.stage === "settled")
    return seat.last?.round === table.round ? signed(seat.last.result) : "–";
  const stake = seat.staked > 0 ? dollars(seat.staked) : "";
  return seat.done ? `✓ ${stake || "out"}` : stake || "…";
}

/** @param {TableView} table */
export function seatItems(table) {
  return table.seats.map((seat) =>
    h(
      "li",
      { key: seat.seat },
      named(seat.name, vipBadge(seat.tier)),
      h("b", {}, seatStatus(table, seat)),
    ),
  );
}

/** @param {TableView} table */
export function seatList(table) {
  return h("ul.ledger", {}, seatItems(table));
}

/** @param {CasinoStanding} standing */
export function standingItem({ rank, name, result }) {
  return h("li", {}, rankBadge(rank), named(name), h("b", {}, signed(result)));
}

export function nobodyYet() {
  return h("p.quiet", {}, "Nobody has won or lost yet.");
}

/**
 * @param {string} title
 * @param {number} most
 */
export function leaderboard(title, most) {
  const { standings } = casino();
  if (!standings) return null;
  const best = leaders(standings, most);
  return card(title, best.length > 0 ? h("ol.ledger", {}, best.map(standingItem)) : nobodyYet());
}

/**
 * What someone took from the table, for their own phone or the dealer.
 * @param {Farewell} farewell
 */
export function takings({ cash, chips, rewards }) {
  const worth = [...casino().game.chips]
    .reverse()
    .reduce((sum, size, at) => sum + size * chips[at], 0);
  const reward = rewards.cash_back + rewards.bonus;
  const included = reward > 0 ? `, with ${dollars(reward)} of VIP rewards,` : "";
  return `${dollars(cash + reward)} in cash${included} and ${dollars(worth)} in chips`;
}

/** A medal is for a place in the standings, and never for a draw. @param {CasinoPrize} prize */
export function prizeBadge({ number, way }) {
  const places = casino().evening.prizes.filter((it) => it.way === way && it.number <= number);
  return way === "ranking"
    ? rankBadge(places.length)
    : h("span.rank", { "aria-hidden": "true" }, "★");
}

/** @param {CasinoPrize} prize */
export function prizeItem(prize) {
  const { number, name, donor, winner } = prize;
  const who = h(
    "b.below",
    { class: winner ? "gain" : "quiet" },
    winner ? named(winner.name) : live.views.night?.closed ? "Not given" : "Not given yet",
  );
  return h(
    "li",
    { key: number },
    prizeBadge(prize),
    h("span.name", {}, name, donor && h("span.below.quiet", {}, `From ${donor}`), who),
  );
}

/**
 * Bets buy their own chips, so a guest need not tell chips from cash.
 * @param {{chips: number, cash: number}} guest
 */
export function moneyStats({ chips, cash }) {
  return stat("You have", dollars(chips + cash));
}

/** @param {CasinoMe} me */
export function ticketStat({ tickets }) {
  return tickets !== null && stat(tickets === 1 ? "Ticket" : "Tickets", tickets);
}

/** What a guest who has run out can buy. */
export function rebuyItems() {
  const { packages, currency } = casino().evening.house;
  return packages.map((it) =>
    h(
      "li",
      {},
      named(
        it.name,
        h("b.below", {}, `${dollars(it.gives)} to play with, for ${realMoney(currency, it.price)}`),
      ),
    ),
  );
}

/** @param {CasinoMe} me */
export function placeStat({ rank }) {
  return rank !== null && stat("Place", ordinal(rank));
}

/** @param {number} rank */
export function isTied(rank) {
  return (casino().standings ?? []).filter((it) => it.rank === rank).length > 1;
}

/** For a guest whose place alone would promise them a prize. @param {number} rank */
export function tieNote(rank) {
  const prizes = casino().evening.prizes.filter((it) => it.way === "ranking");
  const wasDrawn = isTied(rank) && !!prizes[rank - 1]?.winner?.is_tied;
  return wasDrawn && h("p", {}, "A draw settled who got which prize.");
}
