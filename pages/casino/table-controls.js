// Running one table, for its dealer or the host.

import { act } from "../kit/actions.js";
import { button, choice, form, more, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { announce } from "../kit/notices.js";
import { card, dollars, named, signed, stat } from "../kit/pieces.js";
import { goTo, place } from "../kit/places.js";
import { careful } from "../kit/questions.js";
import { addGuestForm } from "../guests/adding.js";
import { betting, otherBets } from "../roulette/betting.js";
import { dealersSteps } from "../roulette/dealing.js";
import { landed, modelOf, seatOf, sharesWheel } from "../roulette/state.js";
import { ballName, recent } from "../roulette/wheel.js";
import { casino } from "./state.js";
import { call, seatStatus, tableWheel, takings, vipBadge } from "./widgets.js";

const WAITING_SHOWN = 3;

/**
 * @param {TableView} table
 * @param {GuestId} player
 */
export function seatAt(table, player) {
  return act({ type: "place", game: table.id, player });
}

/** @param {TableView} table */
function seating(table) {
  const { overview, unseated } = casino();
  if (table.seats.length === table.size) return h("p.quiet", {}, "Every seat is taken.");
  if (unseated.length === 0) return h("p.quiet", {}, "Nobody is waiting.");
  // A name from a file may be at the front of the list, and be here without having said so.
  const { front } = overview;
  const waiting = unseated.filter((it) => it.is_waiting && it.player !== front?.player);
  const first = [...(front ? [front] : []), ...waiting].slice(0, WAITING_SHOWN);
  const everyone = unseated.map(
    ({ player, name }) => /** @type {[number, string]} */ ([player, name]),
  );
  const anyone = choice("Guest", { name: "player" }, everyone);
  return [
    h(
      "div.row",
      {},
      first.map(({ player, name }) => button(`Seat ${name}`, () => seatAt(table, player))),
      front &&
        button(`${front.name} is absent`, () =>
          act({ type: "call", game: table.id, player: front.player, present: false }),
        ),
    ),
    unseated.length > first.length &&
      more(
        "Seat someone else",
        form(
          `seat at ${table.id}`,
          ({ player }) => seatAt(table, Number(player)),
          h("div.row.fields", {}, anyone, submit("Seat them", "")),
        ),
      ),
  ];
}

/** @param {TableView} table */
function bank(table) {
  const counts = [...casino().game.chips]
    .reverse()
    .map((size, index) => stat(`${dollars(size)} chips`, table.tray[index]));
  return more(
    "Tray and cash box",
    h(
      "dl.stats",
      {},
      stat("Result", signed(table.result)),
      stat("Cash box", dollars(table.cash_box)),
      counts,
    ),
    button("Refill the tray", () => act({ type: "refill", game: table.id })),
  );
}

/**
 * @param {TableView} table
 * @param {SeatView} seat
 */
function seatRow(table, seat) {
  const chips = seat.chips !== null && `${dollars(seat.chips)} in chips`;
  const note = seat.leaving ? "leaves after this round" : chips;
  return h(
    "li",
    { key: seat.player },
    named(`${seat.seat}. ${seat.name}`, vipBadge(seat.tier), h("span.quiet.below", {}, note)),
    h("b", {}, seatStatus(table, seat)),
    button("Act for", () => goTo({ table: table.id, guest: seat.player }), {
      "aria-label": `Act for ${seat.name}`,
    }),
  );
}

/**
 * @param {TableView} table
 * @param {Child} [settings] What only the host may change.
 */
export function tableControls(table, settings) {
  const ball = landed(table);
  if (ball) announce(`Round ${table.round}: ${ballName(ball)}`);
  const { guest } = place();
  const hasOddColours = table.wheel === "manual" && modelOf(table).colours !== "real";
  const changer = settings ? "“Dealer and display”, below," : "The host";
  return h(
    "div.table-controls",
    { key: table.id, class: guest ? "is-acting" : "", "data-scope": table.id, tabindex: -1 },
    card(
      table.name,
      h(
        "div.round-line",
        {},
        h("h3", {}, (table.rounds_left !== 0 || !!ball) && `Round ${table.round}: `, call(table)),
        recent(table.recent.slice(0, 3)),
      ),
      hasOddColours &&
        h(
          "p.warning",
          {},
          "This table's colours are not a real wheel's: odd is red and even is black.",
        ),
      table.dealing.by === "itself" &&
        h("p.quiet", {}, `This table deals itself. ${changer} can change that.`),
      sharesWheel(table) && h("p.quiet", {}, "This table shares the room's wheel."),
      dealersSteps(table),
      h(
        "ul.ledger",
        { "aria-label": "Seats" },
        table.seats.map((seat) => seatRow(table, seat)),
      ),
      seating(table),
      more("Add a guest", addGuestForm()),
      bank(table),
      settings,
    ),
    guest ? standIn(table, guest) : h("div.showpiece", {}, tableWheel(table)),
  );
}

/**
 * @param {TableView} table
 * @param {GuestId} player
 */
function standIn(table, player) {
  const back = button("Back", () => goTo({ table: table.id }));
  const seat = table.seats.find((it) => it.player === player);
  if (!seat) {
    const gone = casino().unseated.find((it) => it.player === player);
    const words =
      gone?.farewell &&
      h("p.banner", { role: "status" }, `${gone.name} leaves with ${takings(gone.farewell)}.`);
    return card("The seat is free", words, back);
  }
  const leave = () => act({ type: "leave", game: table.id, ...seatOf(seat) });
  const { chips, cash } = seat;
  const purse = chips !== null && cash !== null && `${dollars(chips)} chips, ${dollars(cash)} cash`;
  const heading = h("h2", {}, named(`Acting for ${seat.name}`, h("span.quiet.below", {}, purse)));
  return h(
    "section.stack.stand-in",
    { key: player },
    h("div.play", {}, h("div.status", {}, heading, back), betting(table, seat)),
    otherBets(table, seat),
    seat.leaving
      ? h("p.warning", {}, `${seat.name} will leave when this round ends.`)
      : careful("Leave the table", `Free ${seat.name}'s seat?`, leave),
  );
}
