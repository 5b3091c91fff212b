// The host's list of guests, and what can be done for one of them.

import {
  button,
  careful,
  choice,
  field,
  form,
  nameField,
  numberField,
  submit,
} from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { addGuestForm, phoneLink } from "../kit/guests.js";
import { act } from "../kit/live.js";
import { card, dollars, grid, signed, stat } from "../kit/pieces.js";
import { floor } from "./state.js";

/** @type {[string, string][]} */
const TIERS = [
  ["regular", "Regular"],
  ["vip", "VIP"],
  ["super_vip", "Super VIP"],
];

let selected = 0;

/** @param {RosterEntry} person */
function tierOf(person) {
  return TIERS.find(([tier]) => tier === person.tier)?.[1];
}

/** @param {RosterEntry} person */
function whereabouts({ place, table, seat, arrived }) {
  if (table !== null) return `${floor().overview.tables[table].id}, seat ${seat}`;
  return place === "away" ? "Taking a break" : arrived ? "In line" : "Not here yet";
}

/** @param {RosterEntry} person */
function editor(person) {
  const { player } = person;
  /** @param {Record<string, string>} values */
  const rename = ({ name, tier, id }) =>
    act({
      type: "set_profile",
      player,
      profile:
        tier === "regular"
          ? { tier, name }
          : { tier: /** @type {Exclude<Tier, "regular">} */ (tier), name, id },
    });
  const profile = [
    nameField("Name", { value: person.name }),
    choice("Type", { name: "tier", value: person.tier }, TIERS),
    field("VIP id (four digits)", {
      name: "id",
      value: person.vip_id ?? `${player}`.padStart(4, "0"),
      inputmode: "numeric",
      size: 5,
    }),
  ];
  const figures = [
    stat("Type", tierOf(person)),
    stat("Cash", dollars(person.cash)),
    stat("Chips", dollars(person.chips)),
  ];
  return card(
    person.name,
    h("div", { role: "status" }, h("dl.stats", {}, figures)),
    form(`profile ${player}`, rename, h("div.row", {}, profile, submit("Save", ""))),
    form(
      `top up ${player}`,
      ({ amount }) => act({ type: "top_up", player, amount: Number(amount) }),
      h("div.row", {}, numberField("Top up by", "amount", 100), submit("Top up", "")),
    ),
    form(
      `cash ${player} ${person.cash}`,
      ({ cash }) => act({ type: "set_cash", player, cash: Number(cash) }),
      h("div.row", {}, numberField("Cash", "cash", person.cash), submit("Set cash", "")),
    ),
    h(
      "div.row",
      {},
      !person.arrived && button("Let in", () => act({ type: "arrive", player })),
      person.place === "away" &&
        button("Put back on the list", () => act({ type: "rejoin", player })),
      phoneLink(player),
      careful("Remove", `Remove ${person.name} for the night?`, () =>
        act({ type: "remove", player }),
      ),
      button("Back to the list", showWholeRoster),
    ),
  );
}

export function showWholeRoster() {
  selected = 0;
}

export function roster() {
  const people = floor().roster;
  const chosen = people.find((person) => person.player === selected);
  if (chosen) return editor(chosen);
  const rows = people.map((person) => [
    button(person.name, () => (selected = person.player), { class: "link" }),
    tierOf(person),
    whereabouts(person),
    person.has_phone ? "Yes" : "No",
    dollars(person.cash),
    dollars(person.chips),
    signed(person.result),
  ]);
  return card(
    "Guests",
    addGuestForm(),
    rows.length > 0
      ? grid("Guests", ["Name", "Type", "Where", "Phone", "Cash", "Chips", "Tonight"], rows)
      : h("p.quiet", {}, "Guests appear here as they scan the code."),
  );
}
