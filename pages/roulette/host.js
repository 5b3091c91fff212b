// The host's view of the floor: every table at a glance, one table, or the guests.

import { button, more } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { personalLink } from "../kit/guests.js";
import { act } from "../kit/live.js";
import { invitation, range, signed, stat } from "../kit/pieces.js";
import { desk, nextStep } from "./desk.js";
import { roster, showWholeRoster } from "./roster.js";
import { anotherTable } from "./setup.js";
import { floor, tables } from "./state.js";
import { recent } from "./wheel.js";
import { call, leaderboard, seatList } from "./widgets.js";

/** "tables", "guests" or a table's id. */
let tab = "tables";

/** @param {string} name */
function open(name) {
  tab = name;
  showWholeRoster();
}

/**
 * @param {TableView} table
 * @param {NightView} night
 */
function settings(table, night) {
  const dealsItself = table.dealing.by === "itself";
  /** @type {Dealing} */
  const dealing = dealsItself
    ? { by: "dealer" }
    : { by: "itself", countdown_seconds: floor().game.usual.countdown_seconds };
  const swap = () => act({ type: "set_dealing", game: table.id, dealing });
  return more(
    "Dealer and display",
    floor().game.wheel === "drawn" &&
      button(dealsItself ? "Deal this table by hand" : "Let this table deal itself", swap),
    personalLink(
      `dealer ${table.index + 1}`,
      "Make a dealer's link",
      "Whoever scans this deals this table.",
    ),
    h(
      "a.button",
      { href: `/display#code=${night.code}&table=${table.id}`, target: "_blank" },
      "Open a display of this table",
    ),
  );
}

/** @param {TableView} table */
function glance(table) {
  const canSeat =
    table.dealing.by === "dealer" &&
    table.seats.length < table.size &&
    floor().overview.waiting > 0;
  return h(
    "section.card.stack.glance",
    { key: table.id, "aria-label": `Table ${table.id}` },
    h(
      "div.row.spread",
      {},
      h("h2", {}, table.id),
      button("Manage", () => (tab = table.id), { "aria-label": `Manage ${table.id}` }),
    ),
    h(
      "p.quiet",
      {},
      `Round ${table.round} · ${range(table.limits)} · ${table.seats.length} of ${table.size} seats`,
    ),
    h("div.row.spread", {}, call(table), recent(table.recent)),
    seatList(table),
    canSeat && button("Seat the next guest", () => act({ type: "seat_next", game: table.id })),
    nextStep(table),
  );
}

/** @param {NightView} night */
export function host(night) {
  if (night.closed) return h("div.narrow", {}, leaderboard("Final standings", 100));
  const all = tables();
  const chosen = all.find((table) => table.id === tab);
  /** @param {string} name @param {string} label */
  const tabButton = (name, label) =>
    button(label, () => open(name), { "aria-pressed": `${tab === name}`, repeats: true });
  const figures = [
    stat(
      "Playing",
      all.reduce((sum, table) => sum + table.seats.length, 0),
    ),
    stat("In line", floor().overview.waiting),
    stat("House", signed(all.reduce((sum, table) => sum + table.result, 0))),
  ];
  const tabs = h("div.row", {}, tabButton("tables", "Tables"), tabButton("guests", "Guests"));
  const bar = h("div.row.spread", {}, tabs, h("dl.stats", {}, figures));
  if (chosen) return [bar, desk(chosen, settings(chosen, night))];
  const body =
    tab === "guests"
      ? roster()
      : h("div.stack", {}, h("div.cards", {}, all.map(glance)), anotherTable(all[all.length - 1]));
  return [
    bar,
    h(
      "div.with-side",
      {},
      body,
      h("div.stack", {}, invitation(night), leaderboard("Leaderboard", 8)),
    ),
  ];
}
