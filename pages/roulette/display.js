// The TV: one table large, or every table in play.

import { h } from "../kit/dom.js";
import { dollars, invitation, listed, main, masthead, range } from "../kit/pieces.js";
import { announce } from "../kit/screen.js";
import { link } from "../kit/server.js";
import { layout } from "./layout.js";
import { floor, landed, modelOf, staked, tables } from "./state.js";
import { ballName, recent } from "./wheel.js";
import { call, leaderboard, seatList, tableWheel } from "./widgets.js";

/** With more tables than these, there is no room for names, and then none for wheels. */
const MOST_WITH_NAMES = 6;
const MOST_WITH_WHEELS = 24;

/** @param {TableView} table */
function layoutWithBets(table) {
  const bets = table.seats.flatMap((seat) => seat.bets);
  return layout(modelOf(table), { bets, ball: landed(table) });
}

/** @param {TableView} table */
function featured(table) {
  const ball = landed(table);
  if (ball) announce(`Round ${table.round}: ${ballName(ball)}`);
  const about = h(
    "p.quiet",
    {},
    `Table ${table.id} · Round ${table.round} · ${range(table.limits)}`,
  );
  return h(
    "section.featured",
    { key: table.id },
    tableWheel(table),
    h(
      "div.stack",
      {},
      about,
      h("h2.banner", {}, call(table)),
      recent(table.recent),
      seatList(table),
    ),
    layoutWithBets(table),
  );
}

/**
 * Two tables have room for their layouts, one above the other.
 * @param {TableView[]} shown
 */
function pair(shown) {
  /** @param {TableView} table */
  const panel = (table) =>
    h(
      "section.card.panel",
      { key: table.id },
      tableWheel(table),
      h(
        "div.stack",
        {},
        h("div.row", {}, h("h2", {}, table.id), call(table), recent(table.recent)),
        seatList(table),
        layoutWithBets(table),
      ),
    );
  return h("div.panels.pair", { style: { "--columns": 1 } }, shown.map(panel));
}

/** @param {TableView} table */
function action({ seats }) {
  return `${seats.length} playing, ${dollars(seats.reduce((sum, seat) => sum + staked(seat), 0))} down`;
}

/** @param {TableView[]} shown */
function several(shown) {
  /** @param {TableView} table */
  const panel = (table) =>
    h(
      "section.card.panel",
      { key: table.id },
      shown.length <= MOST_WITH_WHEELS && tableWheel(table),
      h(
        "div.stack",
        {},
        h("h2", {}, table.id),
        call(table),
        shown.length > MOST_WITH_NAMES && h("p", {}, action(table)),
        shown.length <= MOST_WITH_WHEELS && recent(table.recent),
      ),
      shown.length <= MOST_WITH_NAMES && seatList(table),
    );
  const columns = Math.ceil(Math.sqrt(shown.length));
  return h(
    "div.panels",
    { class: shown.length > 9 ? "crowded" : "", style: { "--columns": columns } },
    shown.map(panel),
  );
}

/** @param {NightView} night */
export function display(night) {
  if (night.closed) {
    return [
      masthead("Casino night"),
      main(
        "finale",
        h("p.banner", {}, "Thank you for playing"),
        leaderboard("Final standings", 10),
      ),
    ];
  }
  const all = tables();
  const chosen = all.filter((table) => table.id === link.get("table"));
  const inPlay = chosen.length > 0 ? chosen : all.filter((table) => table.seats.length > 0);
  const { next } = floor().overview;
  return [
    masthead("Casino night", next.length > 0 && h("p", {}, `Next up: ${listed(next)}`)),
    main(
      "wide with-side",
      inPlay.length > 2
        ? several(inPlay)
        : inPlay.length === 2
          ? pair(inPlay)
          : featured(inPlay[0] ?? all[0]),
      h("div.stack", {}, invitation(night), leaderboard("Leaderboard", 6)),
    ),
  ];
}
