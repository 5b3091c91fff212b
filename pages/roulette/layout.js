// The betting layout, drawn from the spots that a model offers.
//
// A place is measured in numbers' cells: along the twelve rows, and across the three columns.
// The style sheet lays "along" down an upright screen and across a wide one.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { dollars } from "../kit/pieces.js";
import { fixtures } from "./state.js";

/** @typedef {{along: number, across: number, length: number, breadth: number}} Place */

const EVEN_MONEY = ["LOW", "EVEN", "R", "B", "ODD", "HIGH"];
const COLUMN_LENGTH = 0.95;
const EVEN_MONEY_BREADTH = 0.55;
/** Enough that its middle is clear of the streets along its edge. */
const DOZEN_BREADTH = 0.62;
/** @type {Record<string, string>} */
const LABELS = {
  LOW: "1–18",
  HIGH: "19–36",
  D1: "1st 12",
  D2: "2nd 12",
  D3: "3rd 12",
  C1: "2 to 1",
  C2: "2 to 1",
  C3: "2 to 1",
};
/** Spots on the line under two zeros, spaced so that a thumb can hit each. @type {Record<string, number>} */
const UNDER_TWO_ZEROS = {
  "N0/1": 0.42,
  "N0/1/2": 0.8,
  "N0/2": 1.15,
  "N0/00/2": 1.5,
  "N00/2": 1.85,
  "N00/2/3": 2.2,
  "N00/3": 2.58,
};
/** A spot on a line is a tile one row long while it is on offer. These would overlap. @type {Record<string, [along: number, length: number]>} */
const SHORT_TILES = { "N0/00": [0.18, 0.52], "N0/2": [0.8, 0.72], "N00/2": [0.8, 0.72] };
/** 000 takes a row of this length above the other zeros. */
const THIRD_ZERO_LENGTH = 0.95;
/** @type {Record<string, Place>} */
const AT_THIRD_ZERO = {
  N000: { along: -THIRD_ZERO_LENGTH / 2, across: 1.5, length: THIRD_ZERO_LENGTH, breadth: 3 },
  "N0/000": { along: 0, across: 0.4, length: 0, breadth: 0 },
  "N0/00/000": { along: 0, across: 1.5, length: 0, breadth: 0 },
  "N00/000": { along: 0, across: 2.6, length: 0, breadth: 0 },
};
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The one spot that Tab stops at. The arrow keys reach the rest. */
let tabStop = "R";

/** @typedef {"numbers" | "splits" | "corners"} Reach */

/**
 * The lines are too close together for a finger, so a layout offers one kind of them at a time.
 * @param {SpotView} spot
 * @returns {Reach}
 */
export function reachOf({ kind }) {
  if (kind === "split" || kind === "street") return "splits";
  return ["corner", "trio", "six_line", "top_line", "first_four"].includes(kind)
    ? "corners"
    : "numbers";
}

/** @param {number[]} values */
function middle(values) {
  return (Math.min(...values) + Math.max(...values)) / 2;
}

/**
 * The centre and size of a spot. One on a line between numbers has no size of its own.
 * @param {SpotView} spot
 * @param {boolean} twoZeros
 * @param {number} dozenBreadth
 * @returns {Place}
 */
function placeOf({ code, kind, pockets }, twoZeros, dozenBreadth) {
  const numbers = pockets.map(Number).filter((number) => number > 0);
  const along = middle(numbers.map((number) => Math.ceil(number / 3) + 0.5));
  const across = middle(numbers.map((number) => ((number - 1) % 3) + 0.5));
  const onLine = { length: 0, breadth: 0 };
  if (EVEN_MONEY.includes(code)) {
    const across = -dozenBreadth - EVEN_MONEY_BREADTH / 2;
    return {
      along: 2 + 2 * EVEN_MONEY.indexOf(code),
      across,
      length: 2,
      breadth: EVEN_MONEY_BREADTH,
    };
  }
  if (code in AT_THIRD_ZERO) return AT_THIRD_ZERO[code];
  if (kind === "dozen")
    return { along, across: -dozenBreadth / 2, length: 4, breadth: dozenBreadth };
  if (kind === "column")
    return { along: 13 + COLUMN_LENGTH / 2, across, length: COLUMN_LENGTH, breadth: 1 };
  if (code === "N0/00") return { along: 0.5, across: 1.5, ...onLine };
  if (numbers.length === 0) {
    const breadth = twoZeros ? 1.5 : 3;
    return {
      along: 0.5,
      across: code === "N0" ? breadth / 2 : 3 - breadth / 2,
      length: 1,
      breadth,
    };
  }
  if (kind === "straight") return { along, across, length: 1, breadth: 1 };
  const start = numbers.length < pockets.length ? 1 : along;
  if (["street", "six_line", "top_line", "first_four"].includes(kind))
    return { along: start, across: 0, ...onLine };
  return { along: start, across: (twoZeros && UNDER_TWO_ZEROS[code]) || across, ...onLine };
}

/**
 * Spots lie half a cell apart, which is less than a chip's width, and closer still under two zeros.
 * @param {Place} place
 * @param {Place[]} staked
 */
function crowding(place, staked) {
  /** @param {number} along @param {number} across */
  const hasWithin = (along, across) =>
    staked.some(
      (it) =>
        it !== place &&
        Math.abs(it.along - place.along) < along &&
        Math.abs(it.across - place.across) < across,
    );
  if (place.length === 0 && place.across > 0 && hasWithin(0.1, 0.45)) return "crowded turned";
  return hasWithin(Math.max(0.6, place.length / 3), 0.6) ? "crowded" : "";
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const [dx, dy] = ARROWS[event.key] ?? [];
  if (dx === undefined || !(event.target instanceof HTMLElement)) return;
  event.preventDefault();
  /** @param {Element} element */
  const centre = (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  };
  const [x, y] = centre(event.target);
  const ahead = [...(event.target.parentElement?.querySelectorAll("button") ?? [])].flatMap(
    (spot) => {
      const [toX, toY] = centre(spot);
      const [forward, aside] = [
        (toX - x) * dx + (toY - y) * dy,
        Math.abs((toX - x) * dy + (toY - y) * dx),
      ];
      return forward > 2 ? [{ spot, distance: forward + 2 * aside }] : [];
    },
  );
  const next = ahead.sort((a, b) => a.distance - b.distance)[0]?.spot;
  if (!next) return;
  [event.target.tabIndex, next.tabIndex, tabStop] = [-1, 0, next.dataset.spot ?? ""];
  next.focus();
}

/**
 * @param {number} amount
 * @param {string} [style]
 */
export function chip(amount, style = "") {
  const size = Math.max(...fixtures().chips.filter((it) => amount >= it));
  const text = amount >= 1000 ? `${Math.floor(amount / 1000)}k` : amount;
  return h(
    "span.chip",
    { class: `chip-${size} ${amount >= 100 ? "long" : ""} ${style}`, "aria-hidden": "true" },
    h("span", {}, text),
  );
}

/**
 * @param {ModelView} model
 * @param {object} options
 * @param {(BetView & {isPending?: boolean})[]} options.bets
 * @param {Ball | null} options.ball
 * @param {(code: string) => Promise<unknown>} [options.tap] Without it, the layout only shows.
 * @param {(code: string) => Child} [options.mark] What stands on a spot with bets, in place of a chip.
 * @param {(amount: number) => string} [options.spoken] How a stake is read out, if not in dollars.
 * @param {Reach} [options.reach] Which of the spots on lines can be tapped.
 */
export function layout(model, { bets, ball, tap, reach, mark, spoken = dollars }) {
  const twoZeros = model.wheel.some((it) => it.pocket === "00");
  const lead = model.wheel.some((it) => it.pocket === "000") ? THIRD_ZERO_LENGTH : 0;
  const dozenBreadth = model.spots.some((spot) => spot.kind === "dozen") ? DOZEN_BREADTH : 0;
  /** @param {SpotView} spot */
  const isOffered = (spot) => [reach, "numbers"].includes(reachOf(spot));
  const drawn = model.spots.filter(
    (spot) => isOffered(spot) || bets.some((bet) => bet.spot === spot.code),
  );
  const stop = drawn.some((spot) => spot.code === tabStop) ? tabStop : drawn[0].code;
  // Spots on lines come last, so that they lie over the cells.
  const placed = drawn.map((spot) => ({
    spot,
    place: placeOf(spot, twoZeros, dozenBreadth),
  }));
  placed.sort(
    (a, b) =>
      Math.sign(b.place.length) - Math.sign(a.place.length) ||
      Number(a.spot.code in SHORT_TILES) - Number(b.spot.code in SHORT_TILES),
  );

  const staked = placed
    .filter(({ spot }) => bets.some((bet) => bet.spot === spot.code))
    .map((it) => it.place);

  const spots = placed.map(({ spot, place }) => {
    const here = bets.filter((bet) => bet.spot === spot.code);
    const amount = here.reduce((sum, bet) => sum + bet.amount, 0);
    const wins = ball !== null && spot.pockets.includes(ball.pocket);
    const colour =
      spot.kind === "straight" && model.wheel.find((it) => it.pocket === spot.name)?.colour;
    const face = colour
      ? h("span.number", { class: colour }, spot.name)
      : place.length > 0 &&
        h("span.words", { class: spot.name.split(" ")[0] }, LABELS[spot.code] ?? spot.name);
    const isPending = here.some((bet) => bet.isPending);
    const content = [
      face,
      amount > 0 &&
        (mark?.(spot.code) ?? chip(amount, isPending ? "pending" : ball && !wins ? "lost" : "")),
    ];
    const isTile = place.length === 0 && isOffered(spot);
    const [along, length] = isTile
      ? (twoZeros && SHORT_TILES[spot.code]) || [place.along, 1]
      : [place.along, place.length];
    const props = {
      key: spot.code,
      class: `spot ${place.length > 0 ? "cell" : isTile ? "line offered" : "line"} ${spot.kind} ${wins ? "wins" : ""} ${amount > 0 ? `staked ${mark ? "" : crowding(place, staked)}` : ""}`,
      style: {
        "--along": lead + along,
        "--across": place.across,
        "--length": length,
        "--breadth": place.breadth,
      },
      "data-spot": spot.code,
    };
    if (!tap) return h("div", props, content);
    const isNamed = face && !LABELS[spot.code];
    const label = ` ${colour || (isNamed ? "" : spot.name)}, pays ${spot.pays} to 1${amount > 0 ? `, ${spoken(amount)} down` : ""}`;
    const bet = () => tap((tabStop = spot.code));
    return button([content, h("span.unseen", {}, label)], bet, {
      ...props,
      repeats: true,
      tabindex: spot.code === stop ? 0 : -1,
    });
  });
  const role = tap
    ? {
        role: "group",
        "aria-label": "Betting layout. Arrow keys move, and Enter bets.",
        onkeydown: moveFocus,
      }
    : { "aria-hidden": "true" };
  return h(
    "div.layout",
    {
      ...role,
      style: {
        "--outside": EVEN_MONEY_BREADTH + dozenBreadth,
        "--rows": lead + 13 + COLUMN_LENGTH,
      },
    },
    spots,
  );
}
