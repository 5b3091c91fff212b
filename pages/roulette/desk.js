// Running one table, for its dealer or the host.

import { button, careful, field, form, more, primary, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { act } from "../kit/live.js";
import { card, dollars, grid, signed, stat } from "../kit/pieces.js";
import { announce } from "../kit/screen.js";
import { sleep } from "../kit/server.js";
import { betting } from "./betting.js";
import { floor, roundOf, landed, modelOf, seatOf } from "./state.js";
import { ballName, recent } from "./wheel.js";
import { call, seatStatus, tableWheel } from "./widgets.js";

/** The seat being bet for, as "game seat name". */
let helping = "";

/**
 * The dealer's next step, if the table has a dealer.
 * @param {TableView} table
 */
export function nextStep(table) {
  if (table.dealing.by === "itself") return null;
  const isRealWheel = floor().game.wheel === "manual";
  if (table.stage === "settled") {
    const next = primary(
      "Next round",
      () => act({ type: "end_round", ...roundOf(table), leaving: [] }),
      {
        key: "next",
      },
    );
    return h(
      "div.row",
      {},
      next,
      isRealWheel &&
        button("Correct the number", () => act({ type: "undo_spin", ...roundOf(table) })),
    );
  }
  if (table.stage === "closed") {
    if (!isRealWheel)
      return primary("Spin", () => act({ type: "draw", ...roundOf(table) }), { key: "spin" });
    const number = field("Winning number", {
      name: "pocket",
      required: true,
      inputmode: "numeric",
      size: 3,
    });
    return form(
      "number",
      ({ pocket }) => act({ type: "spin", ...roundOf(table), pocket }),
      h("div.row", {}, number, submit("Pay out")),
    );
  }
  const close = async () => {
    await act({ type: "close_bets", ...roundOf(table) });
    if (!isRealWheel)
      await sleep(floor().game.dealers_spin_ms).then(() =>
        act({ type: "draw", ...roundOf(table) }).catch(() => {}),
      );
  };
  const label = isRealWheel ? "No more bets" : "No more bets: spin";
  return (
    table.seats.some((seat) => seat.bets.length > 0) && primary(label, close, { key: "close" })
  );
}

/** @param {TableView} table */
function seating(table) {
  const { front, next } = floor().overview;
  if (table.seats.length === table.size) return h("p.quiet", {}, "Every seat is taken.");
  if (!front) return h("p.quiet", {}, "Nobody is waiting.");
  /** @param {boolean} present */
  const answer = (present) => () =>
    act({ type: "call", game: table.id, player: front.player, present });
  return h(
    "div.row",
    {},
    button(`Seat ${front.name}`, answer(true)),
    button(`${front.name} is absent`, answer(false)),
    next.length > 0 &&
      next[0] !== front.name &&
      button(`Seat ${next[0]}, who is here`, () => act({ type: "seat_next", game: table.id })),
  );
}

/** @param {TableView} table */
function bank(table) {
  const counts = [...floor().game.chips]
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
 * @param {Child} [settings] What only the host may change.
 */
export function desk(table, settings) {
  const ball = landed(table);
  if (ball) announce(`Round ${table.round}: ${ballName(ball)}`);
  /** @param {SeatView} seat */
  const idOf = (seat) => `${table.id} ${seat.seat} ${seat.name}`;
  const helped = table.seats.find((seat) => idOf(seat) === helping);
  const rows = table.seats.map((seat) => [
    `${seat.seat}. ${seat.name}`,
    dollars(seat.chips),
    seatStatus(table, seat),
    button("Act for", () => (helping = idOf(seat)), { "aria-label": `Act for ${seat.name}` }),
  ]);
  const hasOddColours = floor().game.wheel === "manual" && modelOf(table).colours !== "real";
  return h(
    "div.desk",
    { key: table.id },
    card(
      `Table ${table.id}`,
      h(
        "div.row.spread",
        {},
        h("h3", {}, `Round ${table.round}: `, call(table)),
        recent(table.recent),
      ),
      hasOddColours &&
        h(
          "p.warning",
          {},
          "This table's colours are not a real wheel's: odd is red and even is black.",
        ),
      table.dealing.by === "itself" &&
        h(
          "p.quiet",
          {},
          `This table deals itself. ${settings ? "“Dealer and display”, below," : "The host"} can change that.`,
        ),
      nextStep(table),
      rows.length > 0 && grid("Seats", ["Seat", "Chips", "This round", "Help"], rows),
      seating(table),
      bank(table),
      settings,
    ),
    helped ? standIn(table, helped) : h("div.showpiece", {}, tableWheel(table)),
  );
}

/**
 * @param {TableView} table
 * @param {SeatView} seat
 */
function standIn(table, seat) {
  const leave = () => act({ type: "leave", game: table.id, ...seatOf(seat) });
  return h(
    "section.stack",
    { key: helping },
    h(
      "div.row.spread",
      {},
      h("h2", {}, `Acting for ${seat.name}`),
      h(
        "div.row",
        {},
        careful("Leave the table", `Free ${seat.name}'s seat?`, leave),
        button("Finish", () => (helping = "")),
      ),
    ),
    betting(table, seat),
  );
}
