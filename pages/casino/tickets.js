// From a guest list to a casino night's guests. The host gives each type of ticket its cash and tier.

import { choice, numberField } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { TIERS } from "./widgets.js";

const FIRST_VIP_ID = 1000;
const LONGEST_NAME = 60;

/** @typedef {import("../guests/guest-list.js").Entry} Entry */

/**
 * @param {Entry[]} guests
 * @param {number} least The least cash that a guest may have.
 */
export function ticketFields(guests, least) {
  const tickets = new Set(guests.flatMap(({ ticket }) => ticket ?? []));
  const usual = { min: least, required: false, placeholder: "The usual" };
  return Array.from(tickets, (ticket) =>
    h(
      "div.row.fields",
      { key: ticket },
      numberField(`Cash for ${ticket}`, `cash of ${ticket}`, "", usual),
      choice(`Type for ${ticket}`, { name: `tier of ${ticket}` }, Object.entries(TIERS)),
    ),
  );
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
    while (idsInUse.includes(`${id}`)) id++;
    return `${id++}`;
  };
  return guests.map(({ name, ticket, plus_one_of }) => {
    const tier = /** @type {Tier} */ (values[`tier of ${ticket}`] ?? "regular");
    const profile = tier === "regular" ? { tier, name } : { tier, name, id: nextId() };
    return {
      profile,
      plus_one_of,
      cash: Number(values[`cash of ${ticket}`] || usualCash),
      ticket: ticket?.slice(0, LONGEST_NAME),
    };
  });
}
