// From a guest list to a casino night's guests. The host gives each type of ticket its cash and tier.

import { LONGEST_NAME, choice, numberField } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { TIERS } from "./widgets.js";

const FIRST_VIP_ID = 1000;

/** @typedef {import("../guests/preview.js").Entry} Entry */

/**
 * One of tonight's guests who came in with a type of ticket. A night that 1.1 began has only the
 * start of a long type, which two may share, so the list must say that they have this one.
 * @param {string} ticket
 * @param {Entry[]} entries
 * @param {RosterEntry[]} tonight
 */
function holderOf(ticket, entries, tonight) {
  const start = ticket.slice(0, LONGEST_NAME).trimEnd();
  /** @param {RosterEntry} guest */
  const hasStart = ({ listed_as, own_name }) =>
    listed_as?.[0] === start && entries.some((it) => it.ticket === ticket && it.name === own_name);
  return tonight.find((it) => it.listed_as?.[0] === ticket) ?? tonight.find(hasStart);
}

/**
 * @param {import("../guests/guest-list.js").GuestListField} list
 * @param {number} least The least cash that a guest may have.
 * @param {boolean} hasTiers
 * @param {RosterEntry[]} [tonight] A type that one of them holds starts as theirs did.
 */
export function ticketFields(list, least, hasTiers, tonight = []) {
  const tickets = new Set(list.guests().flatMap(({ ticket }) => ticket ?? []));
  const usual = { min: least, required: false, placeholder: "As for everyone" };
  return Array.from(tickets, (ticket) => {
    const holder = holderOf(ticket, list.current()?.entries ?? [], tonight);
    return h(
      "div.row.fields",
      { key: ticket },
      numberField(`Cash for ${ticket}`, `cash of ${ticket}`, holder?.listed_as?.[1] ?? "", usual),
      hasTiers &&
        choice(
          `Tier for ${ticket}`,
          { name: `tier of ${ticket}`, value: holder?.tier },
          Object.entries(TIERS),
        ),
    );
  });
}

/**
 * @param {Entry[]} guests
 * @param {Record<string, string>} values Those of the form that holds `ticketFields`.
 * @param {number} usualCash
 * @param {(string | null)[]} idsInUse
 * @returns {NewGuest[]}
 */
export function entrants(guests, values, usualCash, idsInUse) {
  let id = FIRST_VIP_ID;
  const nextId = () => {
    while (idsInUse.includes(`${id}`) || guests.some((it) => it.own?.id === `${id}`)) id++;
    return `${id++}`;
  };
  return guests.map(({ name, ticket, plus_one_of, own }) => {
    const tier = /** @type {Tier} */ (own?.tier ?? values[`tier of ${ticket}`] ?? "regular");
    const profile = tier === "regular" ? { tier, name } : { tier, name, id: own?.id ?? nextId() };
    return {
      profile,
      plus_one_of,
      cash: own?.cash ?? Number(values[`cash of ${ticket}`] || usualCash),
      ticket,
    };
  });
}

/**
 * The reverse of `entrants`: an earlier night's guests, and the fields of their types of ticket.
 * @param {NewGuest[]} players
 * @param {number} usualCash
 */
export function fromEntrants(players, usualCash) {
  /** The first holder of each type of ticket stands for it. @type {Map<string | null, {cash: number, tier: Tier}>} */
  const usual = new Map([[null, { cash: usualCash, tier: "regular" }]]);
  /** @type {Record<string, string | number>} */
  const values = {};
  const entries = players.map(({ profile, cash, ticket = null, plus_one_of }) => {
    const { tier } = profile;
    if (!usual.has(ticket)) {
      usual.set(ticket, { cash, tier });
      Object.assign(values, {
        [`cash of ${ticket}`]: cash === usualCash ? "" : cash,
        [`tier of ${ticket}`]: tier,
      });
    }
    const own = {
      cash: cash === usual.get(ticket)?.cash ? undefined : cash,
      tier: tier === usual.get(ticket)?.tier ? undefined : tier,
      id: "id" in profile ? profile.id : undefined,
    };
    return { name: profile.name ?? "", ticket, plus_one_of, isTaken: true, own };
  });
  return { entries, values };
}
