// What several party screens show of a table or of the night.

import { h } from "../kit/dom.js";
import { live, newest } from "../kit/live.js";
import { card, grid, leaders, listed, named, rankBadge } from "../kit/pieces.js";
import { SCORE_WORDS, cup, die } from "../bunco/dice.js";
import { bellIcon } from "./bell.js";
import { hasRolled, party, tableName } from "./state.js";

/** @param {PartyTable} table */
export function lastRoll({ last, seats }) {
  return last ? `${seats[last.seat - 1].name}: ${SCORE_WORDS[last.score]}` : "";
}

/** @param {PartyTable} table */
export function dice(table) {
  return cup(table.last, party().game.target, hasRolled(table.number, live.views, newest()));
}

/** @param {PartyTable} table */
function status(table) {
  const { stage, dice: source } = party().game;
  const name = table.seats[table.turn - 1].roller_name;
  if (stage !== "playing") return `${name} rolls first`;
  if (table.finished) return "Finished";
  if (source === "manual") return "Playing";
  return table.rolling_off ? `Roll-off: ${name}` : `${name} to roll`;
}

/**
 * For those with no phone to tell them.
 * @param {PartyTable} table
 */
function movers({ seats }) {
  const names = seats.filter((seat) => seat.moved).map((seat) => seat.name);
  return names.length > 0 && h("p.moved", {}, `New seat here: ${listed(names)}`);
}

/**
 * A table's two teams, and in a round their points.
 * @param {PartyTable} table
 */
export function teamLines(table) {
  const { points, winner } = table.scores;
  /** @param {number} team */
  const side = (team) => {
    const hasWon = table.winner === team;
    const score =
      party().game.stage === "playing" &&
      h("b.points", {}, hasWon && "✓ ", winner === undefined && points[team]);
    return h("li", { class: hasWon ? "gain" : "" }, named(table.teams[team].name), score);
  };
  return h("ul.ledger", {}, side(0), side(1));
}

/**
 * @param {PartyTable} table
 * @param {Child[]} extras
 */
export function tableCard(table, ...extras) {
  const isPlaying = party().game.stage === "playing";
  return h(
    "section.card.stack.party-table",
    {
      key: table.number,
      class: table.number === 1 ? "head" : "",
      "aria-label": tableName(table.number),
      "data-scope": table.number,
      tabindex: -1,
    },
    h(
      "div.row.spread",
      {},
      h("h2", {}, tableName(table.number)),
      isPlaying && party().game.dice === "drawn" && dice(table),
    ),
    teamLines(table),
    h("p.quiet.state", {}, status(table)),
    movers(table),
    extras,
  );
}

/**
 * @param {PartyStanding[]} shown
 * @param {(items: View[]) => View} list
 */
export function standingsCard(shown, list) {
  const { traveller } = party().game;
  const items = shown.map(({ rank, name, totals }) =>
    h("li", {}, rankBadge(rank), named(name), h("b", {}, `${totals.wins} · ${totals.buncos}`)),
  );
  return h(
    "section.card.stack.grows",
    {},
    h("div.row.spread", {}, h("h2", {}, "Standings"), h("p.quiet", {}, "Wins · Buncos")),
    items.length > 0 ? list(items) : h("p.quiet", {}, "No round has been played yet."),
    traveller &&
      h("p.traveller", {}, die(6, true), h("span", {}, "Traveller: ", h("b", {}, traveller))),
  );
}

/**
 * Everyone once the prizes are given, and until then the first few.
 * @param {number} most
 */
export function standingsOnShow(most) {
  const { game, standings } = party();
  return game.stage === "prizes" ? standings : leaders(standings, most);
}

export function ruleItems() {
  return party().game.rules.map((rule) => h("li", {}, rule));
}

export function houseRules() {
  return card("House rules", h("ul.stack", {}, ruleItems()));
}

/** @type {Record<RoundResult, [mark: string, style: string]>} */
const MARKS = { win: ["W", "gain"], loss: ["L", "loss"], left: ["–", ""] };

/** @param {PartyGuest} guest */
export function scorecard({ card: lines, totals }) {
  const { targets } = party().game;
  /** @param {CardLine | undefined} line */
  const cell = (line) =>
    line &&
    h("b", { class: MARKS[line.result][1] }, MARKS[line.result][0], "★".repeat(line.buncos));
  const rows = Array.from({ length: party().game.sets }, (_, at) => [
    `${at + 1}`,
    ...targets.map((target) => cell(lines.find((it) => it.set === at + 1 && it.target === target))),
  ]);
  const sums = [
    `Wins ${totals.wins}`,
    `Losses ${totals.losses}`,
    `Buncos ★ ${totals.buncos}`,
    `Minis ${totals.minis}`,
  ];
  return [
    grid("Scorecard", ["Set", ...targets.map(String)], rows),
    h(
      "p.sums",
      {},
      sums.map((sum) => h("span", {}, sum)),
    ),
  ];
}

export function emblem() {
  return h("div.cup", {}, die(4, true), bellIcon(), die(4, true));
}
