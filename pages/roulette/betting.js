// One seat's betting, on its own phone or through the host or dealer.

import {
  button,
  choice,
  field,
  form,
  more,
  numberField,
  primary,
  submit,
} from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { act } from "../kit/live.js";
import { capitalised, dollars, range } from "../kit/pieces.js";
import { chip, layout } from "./layout.js";
import { floor, roundOf, landed, modelOf, seatOf, staked } from "./state.js";
import { clock } from "./widgets.js";

let chosenChip = 5;

/**
 * @param {TableView} table
 * @param {SeatView} seat
 */
function buyIn(table, seat) {
  /** @param {number} amount */
  const buy = (amount) => act({ type: "buy_in", game: table.id, ...seatOf(seat), amount });
  /** @param {number} amount */
  const label = (amount) => `Buy ${dollars(amount)} in chips`;
  const least = seat.buy_in;
  const amount = numberField("Or any hundreds", "amount", 100, { min: 100, step: 100 });
  return [
    least !== null && primary(label(least), () => buy(least)),
    seat.offers.map((it) => button(label(it), () => buy(it))),
    least === null &&
      form(
        "buy",
        (values) => buy(Number(values.amount)),
        h("div.row", {}, amount, submit("Buy", "")),
      ),
  ];
}

/**
 * @param {TableView} table
 * @param {(on: string) => unknown} tap
 */
function callBets(table, tap) {
  const { calls, spots } = modelOf(table);
  const named = calls.filter((call) => call !== "neighbours").map((call) => call.replace("-", " "));
  const numbers = spots
    .filter((spot) => spot.kind === "straight")
    .map((spot) => spot.name)
    .sort((a, b) => Number(a) - Number(b));
  const centre = choice(
    "Number",
    { name: "centre" },
    numbers.map((it) => [it, it]),
  );
  const neighbours = form(
    "neighbours",
    (it) => tap(`neighbours ${it.centre}`),
    h("div.row", {}, centre, submit("Neighbours", "")),
  );
  const buttons = named.map((call) =>
    button(capitalised(call), () => tap(call), { repeats: true }),
  );
  return (
    calls.length > 0 &&
    more("Call bets", h("div.row", {}, buttons), calls.includes("neighbours") && neighbours)
  );
}

/**
 * @param {TableView} table
 * @param {SeatView} seat
 */
function typedBet(table, seat) {
  /** @param {Record<string, string>} values */
  const bet = ({ amount, on }) =>
    act({
      type: "bet",
      ...roundOf(table),
      ...seatOf(seat),
      bets: [{ amount: Number(amount), on }],
    });
  const spot = field("Spot, such as red or 17/20", {
    name: "on",
    required: true,
    autocapitalize: "none",
  });
  return more(
    "Type a bet",
    form(
      "bet",
      bet,
      h("div.row", {}, numberField("Amount", "amount", table.limits[0]), spot, submit("Bet", "")),
    ),
  );
}

/**
 * @param {TableView} table
 * @param {SeatView} seat
 */
function rack(table, seat) {
  /** @param {"undo_bet" | "repeat" | "done"} type */
  const send = (type) => () => act({ type, ...roundOf(table), ...seatOf(seat) });
  const chips = floor().game.chips.map((value) =>
    button(chip(value), () => (chosenChip = value), {
      class: "pick",
      repeats: true,
      "aria-label": `${dollars(value)} chip`,
      "aria-pressed": `${value === chosenChip}`,
    }),
  );
  const hasBets = seat.bets.length > 0;
  const done = seat.done ? "✓ Done" : hasBets ? `Done: ${dollars(staked(seat))}` : "Sit out";
  // The top of the page says both too, but has scrolled away by the last dozen.
  const reminder = h("div.reminder", { "aria-hidden": "true" }, dollars(seat.chips), clock(table));
  return h(
    "div.rack",
    {},
    h("div.row", { role: "group", "aria-label": "Chip to bet" }, chips, reminder),
    h(
      "div.row",
      {},
      button("Undo", send("undo_bet"), { repeats: true, disabled: !hasBets }),
      button("Repeat", send("repeat"), { disabled: !seat.last }),
      button(done, send("done"), {
        class: hasBets && !seat.done ? "primary" : "",
        "aria-pressed": `${seat.done}`,
      }),
    ),
  );
}

/**
 * @param {TableView} table
 * @param {SeatView} seat
 */
export function betting(table, seat) {
  const isOpen = table.stage === "betting";
  /** @param {string} on */
  const tap = (on) =>
    act({ type: "tap", ...roundOf(table), ...seatOf(seat), on, chip: chosenChip });
  if (isOpen && seat.buy_in !== null) {
    const explanation = `Bets here are ${range(table.limits)}. You have ${dollars(seat.cash)} in cash.`;
    return h(
      "section.card.stack",
      { key: "buy in" },
      h("h2", {}, "First, some chips"),
      h("p", {}, explanation),
      buyIn(table, seat),
    );
  }
  return h(
    "div.betting",
    { key: "betting" },
    layout(modelOf(table), { bets: seat.bets, ball: landed(table), tap }),
    isOpen &&
      h(
        "div.stack.extras",
        {},
        callBets(table, tap),
        typedBet(table, seat),
        seat.offers.length > 0 && more("Buy more chips", buyIn(table, seat)),
      ),
    isOpen && rack(table, seat),
  );
}
