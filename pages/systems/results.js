// What a test of a system came to, beside flat betting.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { card, counted, dollars, grid, signed } from "../kit/pieces.js";
import { redraw } from "../kit/screen.js";
import { overTime, spread } from "./charts.js";

/** @typedef {Extract<SystemAnswer, {what: "tested"}>} Tested */

/** How many spins of each test's night have been stepped through. @type {WeakMap<Tested, number>} */
const stepped = new WeakMap();

/** @param {number | null} amount */
function withCents(amount) {
  return `$${(amount ?? 0).toLocaleString("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 2 })}`;
}

/** @param {number} share */
function percent(share) {
  return `${(100 * share).toFixed(2)}%`;
}

/** @param {Tested} tested */
function figures({ results }) {
  /** @type {[string, (result: SystemResult) => string][]} */
  const rows = [
    ["You go home with, on average", (it) => withCents(it.mean_final)],
    ["Nights that end ahead", (it) => percent(it.p_ahead)],
    ["Nights that cannot cover a bet", (it) => percent(it.p_short)],
    ["Staked in a night, on average", (it) => withCents(it.mean_wagered)],
    ["Lost, of all that is staked", (it) => percent(it.loss_per_wagered)],
    ["Deepest fall from a peak, on average", (it) => withCents(it.mean_drawdown)],
    ["Largest stake", (it) => dollars(it.largest_stake ?? 0)],
  ];
  return grid(
    "The figures",
    ["Figure", "This system", "Flat betting"],
    rows.map(([label, show]) => [label, ...results.map(show)]),
  );
}

/**
 * @param {Tested} tested
 * @param {number} opening
 */
function oneNight(tested, opening) {
  const [{ night, ended }, at] = [tested, Math.min(stepped.get(tested) ?? 1, tested.night.length)];
  /** @param {number} spin */
  const go = (spin) => {
    stepped.set(tested, spin);
    // Once it has been dragged, a slider no longer follows its attribute.
    /** @type {HTMLInputElement} */ (document.querySelector(".spin-slider")).value = `${spin}`;
  };
  const spin = night[at - 1];
  if (!spin) return null;
  const net = spin.bankroll - (night[at - 2]?.bankroll ?? opening);
  const bets = spin.bets.map(([spot, amount]) => `${dollars(amount)} on ${spot}`).join(", ");
  /** @param {Event} event */
  const oninput = ({ target }) => {
    go(Number(/** @type {HTMLInputElement} */ (target).value));
    redraw();
  };
  return card(
    "Step through one night",
    h(
      "div.row",
      {},
      button("Earlier spin", () => go(Math.max((stepped.get(tested) ?? 1) - 1, 1)), {
        repeats: true,
        disabled: at === 1,
      }),
      button("Next spin", () => go(Math.min((stepped.get(tested) ?? 1) + 1, night.length)), {
        repeats: true,
        disabled: at === night.length,
      }),
    ),
    h("input.spin-slider", {
      key: `${night.length} ${night[night.length - 1].bankroll}`,
      type: "range",
      min: 1,
      max: night.length,
      value: at,
      oninput,
      "aria-label": "Spin",
    }),
    h(
      "div.stack.one-spin",
      { role: "status" },
      h("p", {}, h("b", {}, `Spin ${at} of ${night.length}: `), bets || "you sit out", "."),
      h(
        "p",
        {},
        `It lands on ${spin.ball.colour} ${spin.ball.pocket}. `,
        bets && ["That is ", signed(net), ". "],
        `You have ${dollars(spin.bankroll)}.`,
      ),
      at === night.length && h("p", {}, `The night ends here, ${ended}.`),
    ),
  );
}

/** These are kept from an earlier visit, and may be out of sight. @param {SystemQuestion} asked */
function foldedTerms({ limits: [least, most], bankroll, goal, stop_loss }) {
  const leaving = [
    goal && `up by ${dollars(goal - bankroll)}`,
    stop_loss && `down by ${dollars(stop_loss)}`,
  ].filter(Boolean);
  const when = leaving.length > 0 ? `, and you leave when ${leaving.join(" or ")}` : "";
  return `The table's limits are ${dollars(least)} to ${dollars(most)}${when}.`;
}

/**
 * @param {Tested} tested
 * @param {SystemQuestion} asked
 * @param {string} title
 */
export function results(tested, asked, title) {
  const [{ edges, trials, results: both }, opening] = [tested, asked.bankroll];
  const points = both.flatMap((it) => it.paths.flat());
  const extent = points.reduce(
    ({ spins, low, high }, [spin, bankroll]) => ({
      spins: Math.max(spins, spin),
      low: Math.min(low, bankroll),
      high: Math.max(high, bankroll),
    }),
    { spins: 0, low: opening, high: opening },
  );
  const tallest = Math.max(...both.flatMap((it) => it.shares));
  const titles = [
    tested.is_on_red ? `${title}, on red` : title,
    `Flat betting, ${dollars(asked.unit)} on red`,
  ];
  const sides = both.map((result, at) =>
    card(
      titles[at],
      h("p.verdict", {}, result.verdict),
      !asked.pockets && spread(result.shares, edges, tallest, opening),
      overTime(result.paths, extent, opening),
    ),
  );
  const [own, flat] = trials.map(
    (it) => `${it.toLocaleString("en-US")} ${it > 1 ? "nights" : "night"}`,
  );
  const flatMethod = flat === own ? "" : ` Flat betting's figures are from ${flat}.`;
  const method = asked.pockets
    ? `From your ${counted(asked.spins, "recorded spin")}. The system's night ends ${tested.ended}.`
    : `From ${own} of up to ${counted(asked.spins, "spin")}, with seed ${asked.seed}.${flatMethod}`;
  return [
    tested.warning && h("p.warning", {}, tested.warning),
    h("div.side-by-side", {}, sides),
    h(
      "p.quiet.method",
      {},
      `${method} ${foldedTerms(asked)} Blue ends even or ahead, and orange behind. The dashed line is the ${dollars(opening)} that you start with.`,
    ),
    !asked.pockets && card("The figures", figures(tested)),
    oneNight(tested, opening),
  ];
}
