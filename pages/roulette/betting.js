// One seat's betting, on its own phone or through the host or dealer.

import { act, pendingActions } from "../kit/actions.js";
import { button, choice, field, form, more, numberField, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf, keepDraft } from "../kit/drafts.js";
import { capitalised, dollars } from "../kit/pieces.js";
import { Refusal } from "../kit/server.js";
import { chip, layout } from "./layout.js";
import { fixtures, isOpen, landed, modelOf, roundOf, seatOf } from "./state.js";

let lastTapped = "";

function chosenChip() {
  return Number(draftOf("rack").chip ?? fixtures().chips[1]);
}

/** @param {CasinoAction} action */
function stake(action) {
  return act(action).catch((error) => {
    const isShort = error instanceof Refusal && error.code === "short_of_chips";
    throw isShort ? new Refusal("That is more than you have. Pick a smaller chip.") : error;
  });
}

/**
 * The bets that are down, and the taps that are on their way to the table.
 * @param {TableView} table
 * @param {SeatView} seat
 */
function betsOnShow(table, seat) {
  /** @type {(BetView & {isPending?: boolean})[]} */
  const bets = [...seat.bets];
  for (const action of pendingActions()) {
    if (action.type !== "tap" || action.game !== table.id) continue;
    if (action.seat !== seat.seat || action.round !== table.round) continue;
    if (!modelOf(table).spots.some((spot) => spot.code === action.on)) continue;
    const least = bets.some((bet) => bet.spot === action.on) ? 0 : table.limits[0];
    bets.push({
      spot: action.on,
      amount: Math.max(least, action.chip),
      pay: null,
      isPending: true,
    });
  }
  return bets;
}

/**
 * All that is on the spot that was last tapped, or else on the last that has a bet.
 * @param {TableView} table
 * @param {SeatView} seat
 * @returns {BetView | undefined}
 */
export function lastBet(table, seat) {
  const bets = betsOnShow(table, seat);
  const last = bets.find((bet) => bet.spot === lastTapped) ?? bets[bets.length - 1];
  const amount = bets.reduce((sum, bet) => sum + (bet.spot === last.spot ? bet.amount : 0), 0);
  return last && { ...last, amount };
}

/**
 * @param {TableView} table
 * @param {(on: string) => unknown} tap
 */
function callBets(table, tap) {
  const { calls, spots } = modelOf(table);
  const numbers = spots
    .filter((spot) => spot.kind === "straight")
    .map((spot) => spot.name)
    .sort((a, b) => Number(a) - Number(b));
  /** @param {string} call @param {string} label @param {string[]} options */
  const chooser = (call, label, options) =>
    form(
      call,
      (values) => tap(`${call} ${values.number}`),
      h(
        "div.row.fields",
        {},
        choice(
          label,
          { name: "number" },
          options.map((it) => [it, it]),
        ),
        submit(capitalised(call), ""),
      ),
    );
  const buttons = calls
    .filter((call) => call !== "neighbours" && call !== "finals")
    .map((call) => call.replace("-", " "))
    .map((call) => button(capitalised(call), () => tap(call), { repeats: true }));
  return (
    calls.length > 0 &&
    more(
      "Call bets",
      buttons.length > 0 && h("div.row", {}, buttons),
      calls.includes("neighbours") && chooser("neighbours", "Number", numbers),
      calls.includes("finals") && chooser("final", "Every number ending in", [..."0123456789"]),
    )
  );
}

/**
 * @param {TableView} table
 * @param {SeatView} seat
 */
function typedBet(table, seat) {
  /** @param {Record<string, string>} values */
  const bet = ({ amount, on }) =>
    stake({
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
      h(
        "div.row.fields",
        {},
        numberField("Amount", "amount", table.limits[0]),
        spot,
        submit("Bet", ""),
      ),
    ),
  );
}

/**
 * @param {TableView} table
 * @param {SeatView} seat
 * @param {number} down
 */
function doneButton(table, seat, down) {
  const label = seat.done
    ? down > 0
      ? "✓ Done"
      : "✓ Sitting out"
    : down > 0
      ? `Done: ${dollars(down)}`
      : "Sit out";
  return button(label, () => act({ type: "done", ...roundOf(table), ...seatOf(seat) }), {
    key: "done",
    class: down > 0 && !seat.done ? "done primary" : "done",
    "aria-pressed": `${seat.done}`,
  });
}

/**
 * Every button keeps its place, whether or not it can be used.
 * @param {TableView} table
 * @param {SeatView} seat
 * @param {number} down
 */
function rack(table, seat, down) {
  /** @param {"rebet" | "double" | "undo_press" | "clear_bets"} type */
  const send = (type) => () => stake({ type, ...roundOf(table), ...seatOf(seat) });
  const chips = fixtures().chips.map((value) =>
    button(chip(value), () => keepDraft("rack", "chip", `${value}`), {
      class: "pick",
      repeats: true,
      "aria-label": `${dollars(value)} chip`,
      "aria-pressed": `${value === chosenChip()}`,
    }),
  );
  return h(
    "div.rack",
    {},
    h("div.picks", { role: "group", "aria-label": "Chip to bet" }, chips),
    button("Repeat", send("rebet"), { disabled: !seat.last || down > 0 }),
    button("Double", send("double"), { disabled: down === 0 }),
    button("Undo", send("undo_press"), { repeats: true, disabled: down === 0 }),
    button("Clear", send("clear_bets"), { disabled: down === 0 }),
    doneButton(table, seat, down),
  );
}

/**
 * @param {TableView} table
 * @param {SeatView} seat
 * @param {string} on
 */
function tap(table, seat, on) {
  lastTapped = on;
  return stake({
    type: "tap",
    ...roundOf(table),
    ...seatOf(seat),
    on,
    chip: chosenChip(),
  });
}

/**
 * The layout and the rack, which fill one screen.
 * @param {TableView} table
 * @param {SeatView} seat
 */
export function betting(table, seat) {
  if (!isOpen(table)) {
    return h(
      "div.betting",
      { key: "closed" },
      layout(modelOf(table), { bets: seat.bets, ball: landed(table) }),
    );
  }
  const bets = betsOnShow(table, seat);
  const down = bets.reduce((sum, bet) => sum + bet.amount, 0);
  return h(
    "div.betting",
    { key: "betting" },
    layout(modelOf(table), { bets, ball: null, tap: (on) => tap(table, seat, on) }),
    rack(table, seat, down),
  );
}

/**
 * The rarer ways to bet, which go below the layout.
 * @param {TableView} table
 * @param {SeatView} seat
 */
export function otherBets(table, seat) {
  if (!isOpen(table)) return null;
  return h(
    "div.extras",
    {},
    callBets(table, (on) => tap(table, seat, on)),
    typedBet(table, seat),
  );
}
