// The wheel, drawn from a model's pockets. The ball rests at the top, over the winning one.

import { h } from "../kit/dom.js";
import { capitalised } from "../kit/pieces.js";

/** A little longer than the ball takes to come to rest in `wheel.css`. */
export const LANDING_MS = 1600;

/** @type {WeakMap<Ball[], View>} */
const rotors = new WeakMap();

/** @param {Ball} ball */
export function ballName({ colour, pocket }) {
  return `${capitalised(colour)} ${pocket}`;
}

/** @param {Ball[]} pockets */
function rotor(pockets) {
  const half = Math.PI / pockets.length;
  /** @param {number} radius */
  const corners = (radius) =>
    [-1, 1].map((side) => `${side * radius * Math.sin(half)} ${-radius * Math.cos(half)}`);
  const [[outerLeft, outerRight], [innerLeft, innerRight]] = [corners(86), corners(54)];
  const d = `M${outerLeft}A86 86 0 0 1 ${outerRight}L${innerRight}L${innerLeft}z`;
  const wedges = pockets.map(({ colour, pocket }, index) =>
    h(
      "g",
      { transform: `rotate(${(360 * index) / pockets.length})` },
      h("path.pocket", { class: colour, d }),
      h("text", { y: -74, class: pocket.length > 2 ? "long" : "" }, pocket),
    ),
  );
  const spokes = [0, 90].map((turn) =>
    h("path.spoke", { d: "M-30 0H30", transform: `rotate(${turn})` }),
  );
  const knobs = [0, 90, 180, 270].map((turn) =>
    h("circle.brass", { cx: 31, r: 3.5, transform: `rotate(${turn})` }),
  );
  const cone = [
    h("circle.fret", { r: 69 }),
    h("circle.cone", { r: 54 }),
    h("circle.cone.inner", { r: 40 }),
  ];
  return h("g", {}, wedges, cone, spokes, knobs, h("circle.brass", { r: 8 }));
}

/**
 * @param {Ball[]} pockets Clockwise.
 * @param {TableStage | "landing"} stage
 * @param {Ball} [ball] The last result, or the one that is landing.
 */
export function wheel(pockets, stage, ball) {
  const drawing = rotors.get(pockets) ?? rotor(pockets);
  rotors.set(pockets, drawing);
  const place = Math.max(
    0,
    pockets.findIndex((it) => it.pocket === ball?.pocket),
  );
  const hasLanded = stage === "settled" && ball !== undefined;
  const label = hasLanded ? `The ball is in ${ballName(ball)}` : "Roulette wheel";
  return h(
    "svg.wheel",
    { viewBox: "-100 -100 200 200", class: stage, role: "img", "aria-label": label },
    h("circle.rim", { r: 98.5 }),
    h("circle.track", { r: 90 }),
    h("g.motion", {}, h("g", { transform: `rotate(${(-360 * place) / pockets.length})` }, drawing)),
    stage !== "betting" && h("g.orbit", {}, h("circle.ball", { cy: -61.5, r: 4.6 })),
    hasLanded &&
      h(
        "g.called",
        { class: ball.colour },
        h("circle", { r: 37 }),
        h("text", { y: 13, class: ball.pocket.length > 2 ? "long" : "" }, ball.pocket),
      ),
  );
}

/**
 * The last results, newest first.
 * @param {Ball[]} balls
 */
export function recent(balls) {
  /** @param {Ball} ball */
  const item = ({ colour, pocket }) =>
    h("li.number", { class: colour }, h("span.unseen", {}, `${colour} `), pocket);
  return (
    balls.length > 0 &&
    h("ol.recent", { "aria-label": "Last results, newest first" }, balls.map(item))
  );
}
