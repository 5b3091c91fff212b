// The party's views, and how an action names a round and a table.

import { act } from "../kit/actions.js";
import { live } from "../kit/live.js";
import { listed } from "../kit/pieces.js";

/** The views of a party. Each page is sent only those that it uses. */
export function party(views = live.views) {
  return /** @type {PartyViews} */ (views);
}

/** @param {number} number */
export function tableAt(number) {
  return party()[`table ${number - 1}`];
}

export function tables() {
  return Array.from({ length: party().game.tables }, (_, index) => tableAt(index + 1));
}

/**
 * Names the round on show in an action, which the server refuses if that round is over.
 * @param {PartyTable} table
 */
export function roundAt(table) {
  return { round: party().game.round, table: table.number };
}

/** @param {PartyTable} table */
export function roll(table) {
  return act({ type: "roll", ...roundAt(table), seat: table.turn, roll: table.rolls });
}

/**
 * Whether a table's phones rolled between two states. A round's last roll brings the next seating.
 * @param {number} number
 * @param {ServerViews} before
 * @param {ServerViews} after
 */
export function hasRolled(number, before, after) {
  const [was, now] = [before, after].map((views) => party(views)[`table ${number - 1}`]);
  const { dice, stage, round } = party(before).game;
  if (dice !== "drawn" || stage !== "playing" || !was || was.finished) return false;
  return party(after).game.round > round || now.rolls > was.rolls;
}

/** @param {number} number */
export function tableName(number) {
  return number === 1 ? "Head table" : `Table ${number}`;
}

/** The same, in the middle of a sentence. @param {number} number */
export function tableInWords(number) {
  return number === 1 ? "the head table" : `table ${number}`;
}

/** The round in play, or the next. */
export function roundName() {
  const { set, sets, target } = party().game;
  return sets > 1 ? `Set ${set}, round ${target}` : `Round ${target}`;
}

/**
 * Whether the host has shown a prize, or drawn one again, between two states.
 * @param {ServerViews} before
 * @param {ServerViews} after
 */
export function isNewPrize(before, after) {
  const [was, now] = [party(before).game.prizes, party(after).game.prizes];
  if (!was || !now || after.night?.closed) return false;
  return now.shown.length > was.shown.length || now.draws > was.draws;
}

/** @param {PrizeView} prize @param {PrizesView} prizes */
export function awaitsDraw({ winners, title }, { undrawn }) {
  return winners.length === 0 && undrawn.includes(title);
}

/** The prize that was shown or drawn last. @param {PrizesView} prizes @param {PrizesView | null} [before] */
export function latestPrize(prizes, before) {
  const { shown, just_drawn, draws } = prizes;
  // One that waits to be drawn again has had a winner too.
  const wasDrawn = (/** @type {PrizeView} */ it) =>
    it.is_drawn && (it.winners.length > 0 || awaitsDraw(it, prizes));
  const isDrawnAgain =
    just_drawn !== null &&
    (before ? draws > before.draws : shown.slice(just_drawn).every(wasDrawn));
  return shown[(isDrawnAgain ? just_drawn : shown.length) - 1];
}

/** The prize whose drum roll is under way. */
export function prizeBeingShown() {
  const later = live.upcoming.find((views) => isNewPrize(live.views, views));
  const prizes = later && party(later).game.prizes;
  return prizes ? latestPrize(prizes, party().game.prizes) : undefined;
}

/** Past this many tables, a party is in a hall, where nobody can see every table. */
const MOST_IN_A_ROOM = 4;
const MOST_WAITED_FOR = 8;

export function isInHall() {
  return party().game.tables > MOST_IN_A_ROOM;
}

/** Which tables the room is waiting for, once any has finished. */
export function waitingFor() {
  const open = tables()
    .filter((it) => !it.finished)
    .map((it) => it.number);
  if (party().game.stage !== "playing" || open.length === tables().length) return "";
  if (open.length > MOST_WAITED_FOR) return `Waiting for ${open.length} tables`;
  const others = open.filter((it) => it > 1);
  const numbered =
    others.length > 0 && `${others.length > 1 ? "tables" : "table"} ${listed(others.map(String))}`;
  return `Waiting for ${[open[0] === 1 && "the head table", numbered].filter(Boolean).join(", and ")}`;
}
