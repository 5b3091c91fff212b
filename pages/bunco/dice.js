// Dice, drawn in SVG.

import { h } from "../kit/dom.js";

/** For each face, its pips on a grid of nine. Face 0 is a die that has not been rolled. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** How long dice tumble before they show their faces. */
export const TUMBLE_MS = 450;

/** @type {Record<Throw, string>} */
export const SCORE_WORDS = {
  miss: "No points",
  one: "1 point",
  two: "2 points",
  mini: "Mini Bunco! 5 points",
  bunco: "BUNCO! 21 points",
  wipe_out: "Wipe-out!",
};

/**
 * @param {number} face
 * @param {boolean} [scores]
 */
export function die(face, scores = false) {
  const pips = PIPS[face].map((at) =>
    h("circle", { cx: 26 + 24 * (at % 3), cy: 26 + 24 * Math.floor(at / 3), r: 9 }),
  );
  const body = h("rect", { x: 3, y: 3, width: 94, height: 94, rx: 18 });
  return h(
    "svg.die",
    { viewBox: "0 0 100 100", class: scores ? "scores" : "", "aria-hidden": "true" },
    body,
    pips,
  );
}

/**
 * @param {{dice: number[], score: Throw} | null} roll Without one, the dice are blank.
 * @param {number | null} target
 * @param {boolean} [isTumbling] The next roll is on its way, and no face shows until it lands.
 */
export function cup(roll, target, isTumbling = false) {
  if (isTumbling || !roll) {
    const style = isTumbling ? "tumbling" : "unrolled";
    return h("div.cup", { key: style, class: style }, die(0), die(0), die(0));
  }
  const dice = roll.dice.map((face) => die(face, face === target || roll.score === "mini"));
  return h("div.cup", { key: "rolled", role: "img", "aria-label": roll.dice.join(", ") }, dice);
}
