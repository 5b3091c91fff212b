// What the set-up of a fundraiser asks in either game: its currency, its goal, and what tickets cost.

import { fieldRow } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf } from "../kit/drafts.js";
import { counted, realMoney } from "../kit/pieces.js";
import { Refusal } from "../kit/server.js";
import { amountField, currencyField, isSameCurrency, sumOf, typedAmount } from "./amounts.js";

/** @typedef {import("../guests/preview.js").Entry} Entry */
/** @typedef {import("../guests/guest-list.js").GuestListField} GuestListField */

/**
 * What so many tickets come to at a price that may be only half typed.
 * @param {string} typed
 * @param {number} count
 * @param {Currency} currency
 */
function inAll(typed, count, currency) {
  try {
    return sumOf(Array(count).fill(typedAmount(typed, currency)));
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/**
 * What most of tonight's listed tickets of a type cost. It is blank if there are none.
 * @param {string | null} type
 * @param {MoneyLine[]} lines
 */
function usualPrice(type, lines) {
  /** @type {Map<RealMoney, number>} */
  const counts = new Map();
  for (const { entry } of lines.filter((it) => it.is_refunded || !it.is_taken_back))
    if (entry.kind === "ticket" && entry.label === type && entry.paid_by === "ahead")
      counts.set(entry.amount, (counts.get(entry.amount) ?? 0) + 1);
  return Array.from(counts).sort((a, b) => b[1] - a[1])[0]?.[0] ?? "";
}

/**
 * A field for each type of ticket on a list. A price that is typed overrules the list's.
 * @param {GuestListField} list
 * @param {Currency} currency
 * @param {MoneyLine[]} [lines] Tonight's book, whose prices stand in for any that the list lacks.
 */
export function priceFields(list, currency, lines = []) {
  const guests = list.guests();
  const types = new Set(guests.map(({ ticket }) => ticket));
  // Names that are typed are not read until the form is sent.
  if (list.typed() && !list.current()) types.add(null);
  const sign = list.current()?.currencies[0] ?? currency;
  /** @param {string | null} ticket */
  const price = (ticket) => {
    const holders = guests.filter((it) => it.ticket === ticket);
    const total = sumOf(holders.map((it) => it.paid));
    const known = holders.some((it) => it.paid) ? "" : usualPrice(ticket, lines);
    const typed = (draftOf(list.form)[`price of ${ticket}`] ?? known).trim();
    const instead = typed && inAll(typed, holders.length, currency);
    const listed = `The list has ${realMoney(sign, total)} for ${counted(holders.length, "guest")}${typed ? ", which this price replaces" : ""}.`;
    return h(
      "div",
      { key: `price of ${ticket} ${known}` },
      amountField(`Real price of ${ticket ?? "a ticket"}`, `price of ${ticket}`, {
        value: known,
        placeholder: Number(total) > 0 ? "As on the list" : "Nothing paid",
      }),
      Number(total) > 0 && h("p.quiet", {}, listed),
      instead &&
        holders.length > 0 &&
        h(
          "p.proposal",
          {},
          `That makes ${realMoney(currency, instead)} from ${counted(holders.length, "guest")}.`,
        ),
    );
  };
  const notes = list.current()?.price_notes.map((it) => h("p.warning", {}, it));
  return [Array.from(types, price), notes];
}

/**
 * What a guest paid to come, by the fields of `priceFields`.
 * @param {Entry} guest
 * @param {GuestListField} list
 * @param {Record<string, string>} values
 * @param {Currency} currency
 * @returns {Ticket | null}
 */
export function ticketOf({ ticket, paid }, list, values, currency) {
  const typed = values[`price of ${ticket}`]?.trim();
  const other = list.current()?.currencies.find((it) => !isSameCurrency(it, currency));
  if (!typed && paid && other)
    throw new Refusal(
      `The list has prices in ${other}, and tonight's currency is ${currency}. Change the currency, or type a price for each type of ticket.`,
    );
  const amount = typed ? typedAmount(typed, currency) : paid;
  return amount ? { label: ticket, paid: amount } : null;
}

/**
 * @param {GuestListField} list
 * @param {Currency} usual
 */
export function fundraiserFields(list, usual) {
  const listed = list.current()?.currencies[0] ?? usual;
  return [
    fieldRow(
      currencyField(listed),
      amountField("Goal, to show on the TV", "goal_amount", { placeholder: "None" }),
    ),
    priceFields(list, draftOf(list.form).currency ?? listed),
  ];
}

/**
 * @param {Record<string, string>} values
 * @returns {Fundraiser}
 */
export function fundraiserFrom({ goal_amount: goal, currency }) {
  return { goal: goal.trim() ? typedAmount(goal, currency) : null };
}
