// The host's list of guests, and what can be done for one of them.

import { act } from "../kit/actions.js";
import { button, choice, field, form, nameField, numberField, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { matching } from "../kit/names.js";
import { card, dollars, grid, named, signed, stat } from "../kit/pieces.js";
import { goTo, openGuest } from "../kit/places.js";
import { careful } from "../kit/questions.js";
import { mergeForm, phoneLink } from "../guests/adding.js";
import { agreeToNewName } from "../guests/removed.js";
import { removeButtons, rosterCard } from "../guests/roster.js";
import { tables } from "../roulette/state.js";
import { priceFields, ticketOf } from "../takings/setup.js";
import { casino, guestNames, isHiredOnly } from "./state.js";
import { seatAt } from "./table-controls.js";
import { entrants, ticketFields } from "./tickets.js";
import { TIERS } from "./widgets.js";

/**
 * Whether only a person will seat them.
 * @param {RosterEntry} person
 */
export function needsSeat(person) {
  return (
    person.place === "waiting" &&
    person.arrived &&
    person.out === 0 &&
    !person.has_phone &&
    !casino().evening.house.real_chips
  );
}

/** @param {RosterEntry} person */
function whereabouts(person) {
  if (person.table !== null)
    return `${casino().overview.tables[person.table].name}, seat ${person.seat}`;
  if (person.broke) return "Broke";
  if (person.has_envelope) return "Not here yet";
  if (person.out > 0) return "Has real chips";
  if (isHiredOnly()) return person.has_come ? "Here" : "Not here yet";
  if (person.place === "away") return "Taking a break";
  return needsSeat(person)
    ? "Needs a seat"
    : person.arrived
      ? "In line"
      : person.has_come
        ? "Here"
        : "Not here yet";
}

/** @param {RosterEntry} person */
function seatForm({ player, table }) {
  if (table !== null) {
    const { id, name } = tables()[table];
    return button(`Act for them at ${name}`, () => goTo({ table: id, guest: player }));
  }
  const open = tables().filter((it) => it.seats.length < it.size);
  const options = open.map(
    (it) => /** @type {[number, string]} */ ([it.index, `${it.name}: ${it.seats.length} playing`]),
  );
  if (open.length === 0)
    return h(
      "p.quiet",
      {},
      "Every seat is taken. Open another table, or have someone leave theirs.",
    );
  return form(
    `seat ${player}`,
    (values) => seatAt(tables()[Number(values.table)], player),
    h("div.row.fields", {}, choice("Table", { name: "table" }, options), submit("Seat them", "")),
  );
}

/** @param {GuestId[]} players */
function costOfRemoval(players) {
  const guests = casino().roster.filter((it) => players.includes(it.player));
  const out = guests.reduce((sum, it) => sum + (it.has_envelope ? 0 : it.out), 0);
  const costs = [
    out > 0 &&
      `They have ${dollars(out)} in real chips, which will count as lost unless it is counted in first. `,
    guests.some((it) => it.has_bet) && "They will leave the standings. ",
  ];
  return costs.filter(Boolean).join("");
}

/** @returns {import("../guests/roster.js").Removing} */
export function removing() {
  return {
    book: casino().takings,
    removal: (player, refund) => ({ type: "remove", player, refund }),
    costOfRemoval,
    comeback:
      casino().evening.stage === "prizes"
        ? null
        : (player, undo_refund) => act({ type: "return", player, undo_refund }).then(() => ""),
  };
}

/** @param {RosterEntry} person */
function strikeButton({ player, name, struck }) {
  const toggle = () => act({ type: "strike", player, struck: !struck });
  return struck
    ? button("Allow to win prizes", toggle)
    : careful("Strike from the prizes", `Strike ${name} from the prizes?`, toggle);
}

/** @param {RosterEntry} person */
function editor(person) {
  const { player } = person;
  /** @param {Record<string, string>} values */
  const rename = async ({ name, tier = person.tier, id = person.vip_id ?? "" }) => {
    await agreeToNewName(name);
    await act({
      type: "set_profile",
      player,
      profile:
        tier === "regular"
          ? { tier, name }
          : { tier: /** @type {Exclude<Tier, "regular">} */ (tier), name, id },
    });
  };
  // Rewards are earned only at Parlor's own tables.
  const vip = !isHiredOnly() && [
    choice("Tier", { name: "tier", value: person.tier }, Object.entries(TIERS)),
    field("VIP id (four digits)", {
      name: "id",
      value: person.vip_id ?? `${player}`.padStart(4, "0"),
      inputmode: "numeric",
      size: 5,
    }),
  ];
  const profile = [nameField("Name", { value: person.own_name }), vip];
  const figures = [
    vip && stat("Tier", TIERS[person.tier]),
    stat("Where", whereabouts(person)),
    stat("Cash", dollars(person.cash)),
    stat("Chips", dollars(person.chips)),
    person.struck && stat("Prizes", "Struck"),
  ];
  return card(
    person.name,
    h("div", { role: "status" }, h("dl.stats", {}, figures)),
    !isHiredOnly() && seatForm(person),
    form(`profile ${player}`, rename, h("div.row.fields", {}, profile, submit("Save", ""))),
    form(
      `top up ${player}`,
      ({ amount }) => act({ type: "top_up", player, amount: Number(amount) }),
      h("div.row.fields", {}, numberField("Top up by", "amount", 100), submit("Top up", "")),
    ),
    form(
      `cash ${player} ${person.cash}`,
      ({ cash }) => act({ type: "set_cash", player, cash: Number(cash) }),
      h("div.row.fields", {}, numberField("Cash", "cash", person.cash), submit("Set cash", "")),
    ),
    h(
      "div.row",
      {},
      !person.arrived &&
        casino().evening.stage !== "prizes" &&
        button("Let in", () => act({ type: "arrive", player })),
      person.place === "away" &&
        button("Put back on the list", () => act({ type: "rejoin", player })),
      person.broke &&
        button(`Refill: ${dollars(person.refill)}`, () =>
          act({ type: "answer_refill", player, yes: true }),
        ),
      guestControls(person),
    ),
    mergeForm(
      { ...person, number: player },
      guestNames(),
      "takes over their winnings, entries and prizes, but not their opening cash. Bets that are down go back, and so does any prize that this calls into question",
      casino().takings,
    ),
  );
}

/**
 * What the host can do for one guest at any kind of casino night.
 * @param {RosterEntry} person
 */
export function guestControls(person) {
  const { player, name } = person;
  return [
    strikeButton(person),
    phoneLink(player),
    removeButtons("Remove", [{ number: player, name }], removing()),
    button("Back to the list", () => goTo({ tab: "Guests" })),
  ];
}

export function roster() {
  const people = casino().roster;
  const chosen = openGuest(people, (it) => it.player);
  if (chosen) return editor(chosen);
  const rows = people.map((person) => {
    const { player, name, tier, has_phone, cash, chips, result } = person;
    const figures = [dollars(cash), dollars(chips), signed(result)];
    return {
      number: player,
      name,
      cells: [TIERS[tier], whereabouts(person), has_phone ? "Yes" : "No", ...figures],
    };
  });
  const [{ guest_cash, usual }, { is_wanted, currency }] = [casino().game, casino().takings];
  // A removed guest may be put back, with their id.
  const ids = [...people, ...casino().removed].map((person) => person.vip_id);
  const hasTiers = !is_wanted || people.some((it) => it.tier !== "regular");
  return rosterCard(["Tier", "Where", "Phone", "Cash", "Chips", "Tonight"], rows, {
    ...removing(),
    invitations: (guests, values, list) =>
      entrants(guests, values, guest_cash, ids).map((entrant, at) => {
        const ticket = is_wanted ? ticketOf(guests[at], list, values, currency) : null;
        return { type: "invite", entrant: { ...entrant, paid: ticket?.paid } };
      }),
    listOptions: (list) => [
      ticketFields(list, usual.least_cash, hasTiers, [...people, ...casino().removed]),
      is_wanted && priceFields(list, currency, casino().takings.lines),
    ],
  });
}

/** Everyone's figures once the night is closed. */
export function finalFigures() {
  const rows = matching(casino().roster, "").map(({ name, tier, cash, chips, result }) => [
    named(name),
    TIERS[tier],
    dollars(cash + chips),
    signed(result),
  ]);
  return card("Guests", grid("Guests", ["Name", "Tier", "Leaves with", "Tonight"], rows));
}
