// The TV: one table large, or every table in play.

import { h } from "../kit/dom.js";
import { fitted, widthOf } from "../kit/fitting.js";
import { announce } from "../kit/notices.js";
import { dollars, invitation, leaders, listed, main, masthead, range } from "../kit/pieces.js";
import { link } from "../kit/server.js";
import { layout } from "./layout.js";
import { floor, landed, modelOf, staked, tables } from "./state.js";
import { ballName, recent } from "./wheel.js";
import { call, nobodyYet, seatItems, seatList, standingItem, tableWheel } from "./widgets.js";

/** With more tables than these, there is no room for names, and then none for wheels. */
const MOST_WITH_NAMES = 4;
const MOST_WITH_WHEELS = 12;
const LEADERS = 8;
const NEXT_UP = 3;

/** @param {TableView} table */
function featured(table) {
  const ball = landed(table);
  if (ball) announce(`Round ${table.round}: ${ballName(ball)}`);
  const width = widthOf(table.seats.map((seat) => seat.name)) + 5;
  return h(
    "section.featured",
    { key: table.id },
    tableWheel(table),
    h(
      "div.stack",
      {},
      h("p.quiet", {}, `${table.name} · Round ${table.round} · ${range(table.limits)}`),
      h("div.row.spread", {}, h("h2.banner", {}, call(table)), recent(table.recent)),
      fitted(seatItems(table), { width, largest: 1.3, style: "ledger", tag: "ul" }),
    ),
    layout(modelOf(table), { bets: table.seats.flatMap((seat) => seat.bets), ball }),
  );
}

/** @param {TableView} table */
function action({ seats }) {
  const down = seats.reduce((sum, seat) => sum + staked(seat), 0);
  return h("p.quiet", {}, `${seats.length} playing, ${dollars(down)} down`);
}

/** @param {TableView[]} shown */
function several(shown) {
  const hasNames = shown.length <= MOST_WITH_NAMES;
  const hasWheels = shown.length <= MOST_WITH_WHEELS;
  /** @param {TableView} table */
  const panel = (table) =>
    h(
      "section.card.panel",
      { key: table.id, "aria-label": table.name },
      h("div.heading", {}, h("h2", {}, table.name), call(table)),
      hasWheels && h("div.results", {}, tableWheel(table), recent(table.recent.slice(0, 3))),
      hasNames ? seatList(table) : action(table),
    );
  const names = shown.flatMap((table) => table.seats.map((seat) => seat.name));
  const width = hasNames ? widthOf(names) + 10 : hasWheels ? 11.5 : 9.8;
  const style = hasNames ? "with-names" : hasWheels ? "with-wheels" : "brief";
  return fitted(shown.map(panel), { width, largest: 1.8, style: `fills ${style}` });
}

/**
 * @param {string} title
 * @param {FloorStanding[]} standings
 * @param {number} largest
 */
function board(title, standings, largest) {
  const width = widthOf(standings.map((it) => it.name)) + 7;
  const list = fitted(standings.map(standingItem), { width, largest, style: "ledger", tag: "ol" });
  return h(
    "section.card.stack.grows",
    {},
    h("h2", {}, title),
    standings.length > 0 ? list : nobodyYet(),
  );
}

/** @param {NightView} night */
export function display(night) {
  const { overview, standings } = floor();
  if (night.closed) {
    const thanks = h("p.banner", {}, "Thank you for playing");
    return [
      masthead(night.title ?? "Casino night"),
      main("finale", thanks, board("Final standings", standings, 2)),
    ];
  }
  const all = tables();
  const chosen = all.filter((table) => table.id === link.get("table"));
  const inPlay = chosen.length > 0 ? chosen : all.filter((table) => table.seats.length > 0);
  const next = overview.next.slice(0, NEXT_UP);
  const more = overview.waiting > next.length ? [`${overview.waiting - next.length} more`] : [];
  return [
    masthead(
      night.title ?? "Casino night",
      next.length > 0 && h("p", {}, `Next up: ${listed([...next, ...more])}`),
    ),
    main(
      "with-side",
      inPlay.length > 1 ? several(inPlay) : featured(inPlay[0] ?? all[0]),
      h("div.stack", {}, invitation(night), board("Leaderboard", leaders(standings, LEADERS), 1.2)),
    ),
  ];
}
