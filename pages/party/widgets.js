// What several party screens show of a table or of the night.

import { SCORE_WORDS, cup, die } from "../bunco/dice.js";
import { h } from "../kit/dom.js";
import { card, grid, listed } from "../kit/pieces.js";
import { party, tableName } from "./state.js";

const TROPHY =
  "M7 3h10v2h4v3a5 5 0 0 1-4.500 5 5 5 0 0 1-3.500 2.900V18h3v3H8v-3h3v-2.100A5 5 0 0 1 7.500 13 5 5 0 0 1 3 8V5h4zM5 7v1a3 3 0 0 0 2 2.800V7zm12 0v3.800A3 3 0 0 0 19 8V7z";

/** @param {PartyTable} table */
export function lastRoll({ last, seats }) {
  return last ? `${seats[last.seat - 1].name}: ${SCORE_WORDS[last.score]}` : "";
}

/** @param {PartyTable} table */
export function dice(table) {
  const { target, round } = party().game;
  return cup(table.last, target, `${round} ${table.rolls}`);
}

/** @param {PartyTable} table */
function status(table) {
  const { stage, dice: source } = party().game;
  const name = table.roller;
  if (stage !== "playing") return `${name} rolls first`;
  if (table.finished) return "Finished";
  if (source === "manual") return "Playing";
  return table.rolling_off ? `Roll-off: ${name}` : `${name} to roll`;
}

/**
 * A table's two teams, and in a round their points.
 * @param {PartyTable} table
 * @param {Child[]} extras
 */
export function tableCard(table, ...extras) {
  const isPlaying = party().game.stage === "playing";
  const { points } = table.scores;
  /** @param {number} team */
  const side = (team) => {
    const hasWon = table.winner === team;
    const score = isPlaying && h("b.points", {}, hasWon && "✓ ", points[team]);
    return h(
      "li",
      { class: hasWon ? "gain" : "" },
      h("span.team", {}, table.teams[team].name),
      score,
    );
  };
  return h(
    "section.card.stack.party-table",
    {
      key: table.number,
      class: table.number === 1 ? "head" : "",
      "aria-label": tableName(table.number),
    },
    h(
      "div.row.spread",
      {},
      h("h2", {}, tableName(table.number)),
      isPlaying && table.last && dice(table),
    ),
    h("ul.ledger", {}, side(0), side(1)),
    h("p.quiet", {}, status(table)),
    extras,
  );
}

/** @param {number} most */
export function standings(most) {
  const { game, standings: leaders } = party();
  const rows = leaders
    .slice(0, most)
    .map(({ rank, name, totals }) => [`${rank}. ${name}`, totals.wins, totals.buncos]);
  return card(
    leaders.length > most ? `Standings: the top ${most}` : "Standings",
    rows.length > 0
      ? grid("Standings", ["Guest", "Wins", "Buncos"], rows)
      : h("p.quiet", {}, "No round has been played yet."),
    game.traveller &&
      h("p.traveller", {}, die(6, true), h("span", {}, "Traveller: ", h("b", {}, game.traveller))),
  );
}

export function houseRules() {
  const { rules } = party().game;
  return (
    rules.length > 0 &&
    card(
      "House rules",
      h(
        "ul.stack",
        {},
        rules.map((rule) => h("li", {}, rule)),
      ),
    )
  );
}

export function prizes() {
  /** @param {PrizeView} prize */
  const plaque = ({ title, count, winners }) =>
    h(
      "section.card.stack.prize",
      {},
      h("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: TROPHY })),
      h("h2", {}, count ? `${title}: ${count}` : title),
      h("p", { class: winners.length > 0 ? "winners" : "quiet" }, listed(winners) || "Nobody"),
    );
  return h("div.prizes", {}, party().game.prizes?.map(plaque));
}

/** @param {PartyGuest} guest */
export function scorecard({ card: lines, totals }) {
  const rows = Array.from({ length: party().game.sets }, (_, set) => [
    `${set + 1}`,
    ...[1, 2, 3, 4, 5, 6].map((target) => {
      const line = lines.find((it) => it.set === set + 1 && it.target === target);
      return (
        line &&
        h("b", { class: line.won ? "gain" : "loss" }, line.won ? "W" : "L", "★".repeat(line.buncos))
      );
    }),
  ]);
  return [
    grid("Scorecard", ["Set", "1", "2", "3", "4", "5", "6"], rows),
    h(
      "p",
      {},
      `Wins ${totals.wins} · Losses ${totals.losses} · Buncos ★ ${totals.buncos} · Minis ${totals.minis}`,
    ),
  ];
}
