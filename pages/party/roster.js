// The host's list at a party: who came, who has paid, and who is standing in for whom.

import { act } from "../kit/actions.js";
import { button, fieldRow, form, nameField, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { card, listed } from "../kit/pieces.js";
import { goTo, openGuest } from "../kit/places.js";
import { mergeForm, phoneLink } from "../guests/adding.js";
import { agreeToNewName } from "../guests/removed.js";
import { rosterCard } from "../guests/roster.js";
import { priceFields, ticketOf } from "../takings/setup.js";
import { dues, hasDues } from "./pot.js";
import { party } from "./state.js";

/** @param {PartyGuest} person */
function membership({ guest, name, sub }) {
  /** @param {Record<string, string>} values */
  const addSub = async (values) => {
    await act({ type: "add_sub", name: values.name, member: guest });
    goTo({ tab: "Guests" });
  };
  return [
    !sub &&
      form(
        `sub for ${guest}`,
        addSub,
        fieldRow(
          nameField(`A sub for ${name}`, { "data-next-field": "" }),
          submit("Add the sub", ""),
        ),
      ),
    h(
      "div.row.spread",
      {},
      h(
        "p.quiet",
        { role: "status" },
        sub
          ? "A sub, who will not be on next time's list."
          : "A member, who will be on next time's list, even if removed for tonight.",
      ),
      button(sub ? "Make a member" : "Mark as a sub", () =>
        act({ type: "set_sub", guest, sub: !sub }),
      ),
    ),
  ];
}

/** @param {PartyGuest} person */
function editor(person) {
  const { guest, name, here, keeps_seat } = person;
  const nameRow = fieldRow(nameField("Name", { value: name }), submit("Rename", ""));
  /** @param {Record<string, string>} values */
  const rename = async (values) => {
    await agreeToNewName(values.name);
    await act({ type: "rename", guest, name: values.name });
  };
  return card(
    name,
    party().pot.club && membership(person),
    form(`rename ${guest}`, rename, nameRow),
    h(
      "div.row",
      {},
      attendance(person),
      button(
        "Cannot move about, so keeps their seat",
        () => act({ type: "keep_seat", guest, keeps: !keeps_seat }),
        { "aria-pressed": `${keeps_seat}` },
      ),
      here && phoneLink(guest),
      button("Back to the list", () => goTo({ tab: "Guests" })),
    ),
    mergeForm(
      { ...person, number: guest },
      party().roster.map((it) => ({ number: it.guest, name: it.name })),
      "takes over their seat and the rounds that they have played",
      party().takings,
    ),
  );
}

/**
 * @param {string} label
 * @param {string} name
 * @param {() => unknown} work
 */
function rowButton(label, name, work) {
  return button(label, work, { "aria-label": `${label}: ${name}` });
}

/** @param {PartyGuest} person */
function attendance({ guest, name, here, has_come, paid }) {
  const arrival = party().game.checks_in && !has_come ? "Check in" : "Let in";
  const presence = rowButton(here ? "Mark absent" : arrival, name, () =>
    act(here ? { type: "leave", guest } : { type: "return", guest }),
  );
  const payment = rowButton(paid ? "Paid" : "Mark paid", name, () =>
    act({ type: "set_paid", guests: [guest], paid: !paid }),
  );
  return hasDues() ? [presence, payment] : [presence];
}

/** @param {PartyGuest} person */
function row(person) {
  const { guest, name, here, sub, keeps_seat, table, has_phone } = person;
  const standIn = !here && party().roster.find((it) => it.here && it.stands_in_for === guest);
  const addSub =
    party().pot.club && !sub && rowButton("Add a sub", name, () => goTo({ tab: "Guests", guest }));
  const whereabouts = here
    ? `${table === 1 ? "Head" : (table ?? "Waiting")}${sub ? " (sub)" : ""}${keeps_seat ? " (stays)" : ""}`
    : (standIn && `Sub: ${standIn.name}`) || addSub || "Not here";
  return {
    number: guest,
    name,
    cells: [whereabouts, has_phone ? "Yes" : "No", ...attendance(person)],
  };
}

/** @param {GuestId[]} guests */
function costOfRemoval(guests) {
  const { game, roster } = party();
  const people = roster.filter((it) => guests.includes(it.guest));
  if (game.stage === "gathering" || !people.some((it) => it.has_come || it.tickets_bought > 0))
    return "";
  const won = (game.prizes?.shown ?? [])
    .filter(({ winners }) => winners.some((it) => guests.includes(it.guest)))
    .map((it) => it.title);
  const costs = [
    `They will leave the standings, and lose ${listed(won) || "any prize"}. Other prizes may change hands. `,
    people.some((it) => it.here) && "If they are only going home, mark them absent instead. ",
  ];
  return costs.filter(Boolean).join("");
}

/**
 * They may never have come, so they get no seat unless they are at the door.
 * @type {import("../guests/removed.js").Comeback}
 */
async function comeback(guest, undo_refund, isAtDoor) {
  await act({ type: "return", guest, absent: !isAtDoor, undo_refund });
  if (isAtDoor) return "Their phone was at the door, so they are marked as here.";
  return "They are marked absent, so they have no seat and are in no lucky draw. If they are here, seat them with the button beside their name.";
}

export function roster() {
  const people = party().roster;
  const chosen = openGuest(people, (it) => it.guest);
  if (chosen) return editor(chosen);
  const { is_wanted, currency } = party().takings;
  const list = rosterCard(
    ["Table", "Phone", "Playing", ...(hasDues() ? ["Dues"] : [])],
    people.map(row),
    {
      book: party().takings,
      removal: (guest, refund) => ({ type: "remove", guest, refund }),
      costOfRemoval,
      comeback,
      invitations: (guests, values, added) =>
        guests.map((guest) => ({
          type: "invite",
          name: guest.name,
          plus_one_of: guest.plus_one_of ?? null,
          ticket: is_wanted ? ticketOf(guest, added, values, currency) : null,
        })),
      listOptions: (added) => is_wanted && priceFields(added, currency, party().takings.lines),
    },
  );
  return h("div.stack", {}, dues(), list);
}
