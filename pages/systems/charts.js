// The spread of a system's nights, and some of them spin by spin.

import { h } from "../kit/dom.js";
import { dollars } from "../kit/pieces.js";

/**
 * @param {string} caption
 * @param {View} plot
 * @param {[top: string, bottom: string]} up
 * @param {[left: string, right: string]} across
 */
function chart(caption, plot, up, across) {
  /** @param {string} style @param {string[]} ends */
  const axis = (style, ends) =>
    h(
      "div.axis",
      { class: style },
      ends.map((it) => h("span", {}, it)),
    );
  return h(
    "figure.chart",
    {},
    h("figcaption", {}, caption),
    axis("up", up),
    plot,
    axis("across", across),
  );
}

/** @param {string} label @param {Child} shapes Each is measured in hundredths of the plot. */
function plot(label, shapes) {
  return h(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label },
    shapes,
  );
}

/**
 * @param {number[]} shares
 * @param {number[]} edges
 * @param {number} tallest The share that fills the plot, which charts side by side have in common.
 * @param {number} opening
 */
export function spread(shares, edges, tallest, opening) {
  const width = 100 / shares.length;
  const bars = shares.map((share, at) => {
    const height = (100 * share) / tallest;
    const from = at > 0 ? `${dollars(edges[at])} ` : "Up ";
    const to = at < shares.length - 1 ? `to ${dollars(edges[at + 1] - 1)}` : "or more";
    const words = `${from}${to}: ${(100 * share).toFixed(1)}%`;
    const style = edges[at] >= opening ? "ahead" : "behind";
    return h(
      "rect",
      { class: style, x: at * width, y: 100 - height, width: width * 0.9, height },
      h("title", {}, words),
    );
  });
  const [low, high] = [edges[0], edges[edges.length - 1]];
  const start =
    opening >= low &&
    opening <= high &&
    h("path.start", { d: `M${(100 * (opening - low)) / (high - low)} 0V100` });
  return chart(
    "What you go home with",
    plot("The share of nights that end with each amount", [bars, start]),
    [`${Math.round(100 * tallest)}%`, "0%"],
    // The end bars hold the tails, and their outer edges may be amounts that nobody can have.
    shares.length === 1
      ? [dollars(low), ""]
      : [
          low > 0 ? `Under ${dollars(edges[1])}` : dollars(0),
          `${dollars(edges[edges.length - 2])} or more`,
        ],
  );
}

/**
 * @param {[spin: number, bankroll: number][][]} paths
 * @param {{spins: number, low: number, high: number}} extent
 * @param {number} opening
 */
export function overTime(paths, { spins, low, high }, opening) {
  const y = (/** @type {number} */ bankroll) => 100 - (100 * (bankroll - low)) / (high - low || 1);
  const lines = paths.map((path) =>
    h("polyline", {
      class: path[path.length - 1][1] >= opening ? "ahead" : "behind",
      points: path
        .map(([spin, bankroll]) => `${(100 * spin) / (spins || 1)},${y(bankroll)}`)
        .join(" "),
    }),
  );
  return chart(
    paths.length > 1 ? `${paths.length} sample nights, spin by spin` : "The night, spin by spin",
    plot("The bankroll after each spin", [lines, h("path.start", { d: `M0 ${y(opening)}H100` })]),
    [dollars(high), dollars(low)],
    ["The start", `Spin ${spins}`],
  );
}
