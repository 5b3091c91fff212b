// The host's view of a casino night: the tables, the guests, the cashier's desk and the finish.

import { act } from "../kit/actions.js";
import { button, fieldRow, form, more, nameField, submit, tabs } from "../kit/controls.js";
import { displayButton } from "../kit/display.js";
import { h } from "../kit/dom.js";
import { draftOf } from "../kit/drafts.js";
import { watchTable } from "../kit/live.js";
import { card, counted, dollars, named, range, signed, stat } from "../kit/pieces.js";
import { goTo, place } from "../kit/places.js";
import { careful } from "../kit/questions.js";
import { personalLink } from "../guests/adding.js";
import { invitation } from "../guests/invitation.js";
import { dealersSteps } from "../roulette/dealing.js";
import { sharesWheel, tables } from "../roulette/state.js";
import { dealtAs, tableWayField, wayOf } from "../roulette/ways.js";
import { recent } from "../roulette/wheel.js";
import { bookScreen } from "../takings/book.js";
import { summary } from "../takings/summary.js";
import { cashier } from "./desk/cashier.js";
import { entryEditor } from "./desk/entries.js";
import { timeLeft } from "./evening.js";
import { finish } from "./finish.js";
import { changeHouse, packageSettings } from "./house.js";
import { finalFigures, needsSeat, roster } from "./roster.js";
import { anotherTable, countdownField } from "./setup.js";
import { roomCard } from "./shared-controls.js";
import { casino, guestNames, isHiredOnly, isPlayOver } from "./state.js";
import { tableControls } from "./table-controls.js";
import { call, leaderboard, seatList } from "./widgets.js";

/** @param {TableView} table */
function whoDeals(table) {
  const key = `dealing ${table.id}`;
  const way = draftOf(key).wheel ?? wayOf(table);
  const seconds = way === "itself" && countdownField("Seconds to bet", table.countdown_seconds);
  /** @param {Record<string, string>} values */
  const set = (values) => act({ type: "set_dealing", game: table.id, ...dealtAs(values) });
  return [
    form(key, set, tableWayField(wayOf(table)), fieldRow(seconds, submit("Change it", ""))),
    table.dealing.by === "itself" &&
      h("p.quiet", { role: "status" }, `Bets close after ${table.countdown_seconds} seconds.`),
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
    whoDeals(table),
    form(`name ${table.id}`, rename, h("div.row.fields", {}, name, submit("Rename", ""))),
    personalLink(
      `dealer ${table.index + 1}`,
      "Show the dealer's link",
      "Whoever scans this deals this table.",
    ),
    displayButton("Open a display of this table", table.id),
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
    !sharesWheel(table) && [
      h("div.round-line", {}, call(table), recent(table.recent.slice(0, 3))),
      dealersSteps(table),
    ],
    seatList(table),
    canSeat && button("Seat the next guest", () => act({ type: "seat_next", game: table.id })),
  );
}

function tablesTab() {
  const all = tables();
  return h(
    "div.stack",
    {},
    roomCard(),
    h("div.cards", {}, all.map(glance)),
    anotherTable(all[all.length - 1]),
  );
}

function envelopesButton() {
  const waiting = casino().roster.filter((it) => it.awaits_chips);
  const total = dollars(waiting.reduce((sum, it) => sum + it.cash, 0));
  const question = `Hand ${counted(waiting.length, "guest")} their opening chips, ${total} in all? An envelope that nobody collects costs its guest nothing.`;
  return (
    waiting.length > 1 &&
    casino().evening.stage === "playing" &&
    careful("Hand out everyone's chips", question, () => act({ type: "fill_envelopes" }))
  );
}

function takingsTab() {
  /** @param {MoneyLine} line */
  const ownEditor = ({ origin }) =>
    origin.in === "desk" && entryEditor(casino().cashier.entries[origin.number - 1]);
  return bookScreen(casino().takings, {
    guests: guestNames(),
    setCurrency: (currency) => changeHouse({ currency }),
    ownEditor,
  });
}

function cashierTab() {
  const link = personalLink(
    "cashier",
    "Show the cashier's link",
    "Whoever scans this runs the desk, and can do nothing else.",
  );
  const settings =
    !place().guest &&
    !place().entry &&
    !place().money &&
    card("The desk", h("div.row", {}, link, envelopesButton()), packageSettings());
  return h("div.stack.narrow", {}, settings, cashier(true));
}

/** @returns {Record<string, () => Child>} */
function screens() {
  return {
    ...(isHiredOnly() ? { Room: roomCard } : { Tables: tablesTab }),
    Guests: roster,
    Cashier: cashierTab,
    Takings: takingsTab,
    Finish: finish,
  };
}

/** @param {NightView} night */
export function host(night) {
  if (night.closed) {
    return [
      summary(night),
      h("div.narrow.stack.screen-only", {}, more("Everyone's figures", finalFigures())),
    ];
  }
  const usualTab = isPlayOver() ? "Finish" : isHiredOnly() ? "Cashier" : "Tables";
  const [all, { tab = usualTab, table, guest }] = [tables(), place()];
  const chosen = all.find((it) => it.id === table);
  watchTable(chosen?.index ?? null);
  const toSeat = casino().roster.filter(needsSeat).length;
  const inTheHall = [
    stat("Came", casino().roster.filter((it) => it.has_come).length),
    stat("Real chips out", dollars(casino().cashier.out)),
  ];
  const atTheTables = [
    stat(
      "Playing",
      all.reduce((sum, it) => sum + it.seats.length, 0),
    ),
    stat("In line", casino().overview.waiting),
    toSeat > 0 && stat("To seat", toSeat),
    stat("House", signed(all.reduce((sum, it) => sum + it.result, 0))),
  ];
  const shown = screens();
  const ending = casino().evening.paused ? "Paused" : timeLeft();
  const bar = h(
    "div.row.spread",
    { class: chosen && guest ? "wide-only" : "" },
    tabs(Object.keys(shown), chosen ? undefined : tab, (name) => goTo({ tab: name })),
    ending && h("p.time-left", {}, ending),
    h("dl.stats", {}, isHiredOnly() ? inTheHall : atTheTables),
  );
  if (chosen?.is_brief) return [bar, card(chosen.name, h("p", {}, "One moment"))];
  if (chosen) return [bar, tableControls(chosen, settings(chosen))];
  return [
    bar,
    h(
      "div.with-side",
      {},
      (shown[tab] ?? shown[usualTab])(),
      h("div.stack", {}, invitation(night, true), leaderboard("Leaderboard", 8)),
    ),
  ];
}
