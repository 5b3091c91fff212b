// The host's view of the floor: every table at a glance, one table, or the guests.

import { act } from "../kit/actions.js";
import { button, form, more, nameField, submit, tabs } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { personalLink } from "../kit/guests.js";
import { live } from "../kit/live.js";
import { invitation, named, range, signed, stat } from "../kit/pieces.js";
import { goTo, place } from "../kit/places.js";
import { dealersSteps } from "./dealing.js";
import { desk } from "./desk.js";
import { finalFigures, needsSeat, roster } from "./roster.js";
import { anotherTable, countdownField } from "./setup.js";
import { floor, tables } from "./state.js";
import { recent } from "./wheel.js";
import { call, leaderboard, seatList } from "./widgets.js";

/** @param {TableView} table */
function whoDeals(table) {
  /** @param {Dealing} dealing */
  const set = (dealing) => act({ type: "set_dealing", game: table.id, dealing });
  const dealsItself = table.dealing.by === "itself";
  const seconds = countdownField("Seconds to bet", table.countdown_seconds);
  return [
    form(
      `countdown ${table.id}`,
      ({ countdown }) => set({ by: "itself", countdown_seconds: Number(countdown) }),
      h(
        "div.row.fields",
        {},
        seconds,
        submit(dealsItself ? "Change the time" : "Let this table deal itself", ""),
      ),
    ),
    dealsItself &&
      h("p.quiet", { role: "status" }, `Bets close after ${table.countdown_seconds} seconds.`),
    dealsItself && button("Deal this table by hand", () => set({ by: "dealer" })),
  ];
}

/** @param {TableView} table */
function settings(table) {
  const name = nameField("Table's name", { value: table.name, required: false, maxlength: 24 });
  /** @param {Record<string, string>} values */
  const rename = ({ name }) =>
    act({ type: "name_table", game: table.id, name: name.trim() || null });
  return more(
    "Dealer and display",
    floor().game.wheel === "drawn" && whoDeals(table),
    form(`name ${table.id}`, rename, h("div.row.fields", {}, name, submit("Rename", ""))),
    personalLink(
      `dealer ${table.index + 1}`,
      "Make a dealer's link",
      "Whoever scans this deals this table.",
    ),
    h(
      "a.button",
      { href: `/display#key=${live.views.door?.display_key}&table=${table.id}`, target: "_blank" },
      "Open a display of this table",
    ),
  );
}

/** @param {TableView} table */
function glance(table) {
  const canSeat = table.dealing.by === "dealer" && table.can_seat_next;
  const manage = button("Manage", () => goTo({ table: table.id }), {
    "aria-label": `Manage ${table.name}`,
  });
  return h(
    "section.card.stack",
    { key: table.id, "aria-label": table.name, "data-scope": table.id, tabindex: -1 },
    h("div.row.spread", {}, h("h2", {}, named(table.name)), manage),
    h(
      "p.quiet",
      {},
      `${table.id} · Round ${table.round} · ${range(table.limits)} · ${table.seats.length} of ${table.size} seats`,
    ),
    h("div.round-line", {}, call(table), recent(table.recent.slice(0, 3))),
    dealersSteps(table),
    seatList(table),
    canSeat && button("Seat the next guest", () => act({ type: "seat_next", game: table.id })),
  );
}

/** @param {NightView} night */
export function host(night) {
  if (night.closed) {
    const printing = button("Print", () => print());
    return h(
      "div.narrow.stack",
      {},
      leaderboard("Final standings", Infinity),
      finalFigures(),
      printing,
    );
  }
  const [all, { tab = "Tables", table, guest }] = [tables(), place()];
  const chosen = all.find((it) => it.id === table);
  const toSeat = floor().roster.filter(needsSeat).length;
  const figures = [
    stat(
      "Playing",
      all.reduce((sum, it) => sum + it.seats.length, 0),
    ),
    stat("In line", floor().overview.waiting),
    toSeat > 0 && stat("To seat", toSeat),
    stat("House", signed(all.reduce((sum, it) => sum + it.result, 0))),
  ];
  const bar = h(
    "div.row.spread",
    { class: chosen && guest ? "wide-only" : "" },
    tabs(["Tables", "Guests"], chosen ? undefined : tab, (name) => goTo({ tab: name })),
    h("dl.stats", {}, figures),
  );
  if (chosen) return [bar, desk(chosen, settings(chosen))];
  const body =
    tab === "Guests"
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
