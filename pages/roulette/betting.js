// One seat's betting, on its own phone or through the host or dealer.

import { act, pendingActions } from "../kit/actions.js";
import { button, choice, field, form, more, numberField, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf, keepDraft } from "../kit/drafts.js";
import { showNews } from "../kit/notices.js";
import { capitalised, dollars } from "../kit/pieces.js";
import { Refusal } from "../kit/server.js";
import { chip, layout, reachOf } from "./layout.js";
import { fixtures, isOpen, landed, modelOf, roundOf, seatOf } from "./state.js";

let lastTapped = "";

/** None is below the minimum, unless they all are. @param {TableView} table */
function chipsOnOffer({ limits }) {
  const { chips } = fixtures();
  return chips.filter((it, at) => it >= limits[0] || at === chips.length - 1);
}

/** @param {TableView} table */
function chosenChip(table) {
  const [offered, wanted] = [
    chipsOnOffer(table),
    Number(draftOf("rack").chip ?? fixtures().chips[1]),
  ];
  return offered.includes(wanted) ? wanted : offered[0];
}

/**
 * In a party game a spot has a limit of its own, and a larger chip stakes just that.
 * @param {TableView} table
 * @param {string} on
 * @param {BetView[]} down
 */
function roomOn(table, on, down) {
  const covered = modelOf(table).spots.find((it) => it.code === on)?.pockets.length;
  if (!table.most_per_number || !covered) return { most: Infinity, room: Infinity };
  const most = Math.min(
    table.limits[1],
    Math.max(table.limits[0], covered * table.most_per_number),
  );
  return {
    most,
    room: down.reduce((room, bet) => room - (bet.spot === on ? bet.amount : 0), most),
  };
}

/** @param {TableView} table */
function reaches(table) {
  const all = /** @type {const} */ (["numbers", "splits", "corners"]);
  return all.filter((reach) => modelOf(table).spots.some((spot) => reachOf(spot) === reach));
}

/**
 * Each round begins on numbers, so that a choice that was forgotten turns no number into a split.
 * @param {TableView} table
 */
function chosenReach(table) {
  return reaches(table).find((it) => `${it} ${table.round}` === draftOf("rack").reach) ?? "numbers";
}

/**
 * @param {CasinoAction} action
 * @param {string} name
 * @param {string} ifShort What to say if it takes more than the guest has.
 */
function stake(action, name, ifShort) {
  return act(action, name).catch((error) => {
    throw error instanceof Refusal && error.code === "short_of_chips"
      ? new Refusal(ifShort)
      : error;
  });
}

/** @typedef {BetView & {isPending?: boolean}} ShownBet */

/**
 * The bets as they will be once every press that is on its way has reached the table.
 * @param {TableView} table
 * @param {SeatView} seat
 */
function betsOnShow(table, seat) {
  /** @type {ShownBet[][]} */
  const presses = seat.presses.map((press) =>
    press.map(([spot, amount]) => ({ spot, amount, pay: null })),
  );
  for (const action of pendingActions()) {
    if (!("seat" in action && "game" in action && "round" in action)) continue;
    if (action.game !== table.id || action.seat !== seat.seat || action.round !== table.round)
      continue;
    const down = presses.flat();
    if (action.type === "undo_press") presses.pop();
    if (action.type === "clear_bets") presses.length = 0;
    if (action.type === "double") presses.push(down.map((bet) => ({ ...bet, isPending: true })));
    // What these put down is not known here, but an Undo after them must not seem to take another bet.
    if (action.type === "rebet" || action.type === "bet") presses.push([]);
    if (action.type !== "tap") continue;
    const least = down.some((bet) => bet.spot === action.on) ? 0 : table.limits[0];
    const bet = {
      spot: action.on,
      amount: Math.min(Math.max(least, action.chip), roomOn(table, action.on, down).room),
      pay: null,
      isPending: true,
    };
    presses.push(modelOf(table).spots.some((spot) => spot.code === action.on) ? [bet] : []);
  }
  return presses.flat();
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
    stake(
      {
        type: "bet",
        ...roundOf(table),
        ...seatOf(seat),
        bets: [{ amount: Number(amount), on }],
      },
      `${dollars(Number(amount))} on ${on}`,
      "That is more than you have. Bet less.",
    );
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
  /**
   * @param {string} label
   * @param {"rebet" | "double" | "undo_press" | "clear_bets"} type
   * @param {Props} props
   */
  const step = (label, type, props) => {
    const ifShort = `${label} takes more than you have. Tap smaller bets instead.`;
    return button(
      label,
      () => stake({ type, ...roundOf(table), ...seatOf(seat) }, label, ifShort),
      props,
    );
  };
  const [all, reach] = [reaches(table), chosenReach(table)];
  const next = () =>
    keepDraft("rack", "reach", `${all[(all.indexOf(reach) + 1) % all.length]} ${table.round}`);
  const reachProps = { key: "reach", class: `reach ${reach}`, repeats: true };
  const chips = chipsOnOffer(table).map((value) =>
    button(chip(value), () => keepDraft("rack", "chip", `${value}`), {
      class: "pick",
      repeats: true,
      "aria-label": `${dollars(value)} chip`,
      "aria-pressed": `${value === chosenChip(table)}`,
    }),
  );
  return h(
    "div.rack",
    {},
    h("div.picks", { role: "group", "aria-label": "Chip to bet" }, chips),
    all.length > 1 && button([h("span.below", {}, "Bet on "), reach], next, reachProps),
    step("Repeat", "rebet", { disabled: !seat.last || down > 0 }),
    step("Double", "double", { disabled: down === 0 }),
    step("Undo", "undo_press", { repeats: true, disabled: down === 0 }),
    step("Clear", "clear_bets", { disabled: down === 0 }),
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
  const [picked, [minimum]] = [chosenChip(table), table.limits];
  const least = betsOnShow(table, seat).some((bet) => bet.spot === on) ? 1 : minimum;
  const [isSmallest, left] = [
    picked === chipsOnOffer(table)[0],
    (seat.cash ?? 0) + (seat.chips ?? 0),
  ];
  // No chip is smaller, so this one stakes the last dollars.
  const chip = isSmallest && left >= least ? Math.min(picked, left) : picked;
  const name = modelOf(table).spots.find((spot) => spot.code === on)?.name ?? on;
  const remedy =
    !isSmallest && left >= least
      ? "Pick a smaller chip."
      : least > 1
        ? `A new bet takes at least ${dollars(minimum)}.`
        : "";
  const { most, room } = roomOn(table, on, betsOnShow(table, seat));
  if (room <= 0)
    throw new Refusal(`${capitalised(name)} is full: it takes ${dollars(most)} at most.`);
  if (room < chip) showNews(`${capitalised(name)} takes ${dollars(most)} at most.`);
  return stake(
    { type: "tap", ...roundOf(table), ...seatOf(seat), on, chip },
    `${dollars(Math.min(room, Math.max(chip, least)))} on ${name}`,
    `That is more than you have. ${remedy}`,
  );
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
    layout(modelOf(table), {
      bets,
      ball: null,
      reach: chosenReach(table),
      tap: (on) => tap(table, seat, on),
    }),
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
