// Each guest's token, which follows from their number. It has a shape as well as a colour, and needs
// no font.

import { h } from "../../kit/dom.js";
import { named } from "../../kit/pieces.js";

const COLOURS = [
  "#ffd23f",
  "#4fc3ff",
  "#ff7eb6",
  "#7dff8a",
  "#ff9b42",
  "#c9a2ff",
  "#ffffff",
  "#35e6d2",
];
/** A disc, a star, a heart, a diamond, a triangle, a bolt and a cross. There are as many pairs as the two counts make. */
const SHAPES = [
  "M0-8a8 8 0 1 0 .01 0z",
  "M0-10 2.9-3.6 9.8-2.8 4.7 1.9 6.1 8.8 0 5.3-6.1 8.8-4.7 1.9-9.8-2.8-2.9-3.6z",
  "M0 9C-13 0-9-8-4.5-8-2.5-8-1-7 0-5 1-7 2.5-8 4.5-8 9-8 13 0 0 9z",
  "M0-10 8 0 0 10-8 0z",
  "M0-9 9.5 8H-9.5z",
  "M4-10-8 2H-1L-4 10 8-2H1z",
  "M-3.5-9h7v5.5H9v7H3.5V9h-7V3.5H-9v-7h5.5z",
];

/** @param {GuestId} guest */
export function token(guest) {
  const look = { d: SHAPES[guest % SHAPES.length], fill: COLOURS[guest % COLOURS.length] };
  return h(
    "svg.token",
    { key: guest, viewBox: "-11 -11 22 22", "aria-hidden": "true" },
    h("path", look),
  );
}

/** @param {Contestant} who */
export function tokenAndName({ player, name }) {
  return [token(player), named(name)];
}
