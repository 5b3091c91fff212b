// Guests who were removed tonight, and putting one back.

import { act } from "../kit/actions.js";
import { button, more } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { live } from "../kit/live.js";
import { isSameName } from "../kit/names.js";
import { showNews } from "../kit/notices.js";
import { listed, named, realMoney } from "../kit/pieces.js";
import { agreed } from "../kit/questions.js";
import { paidToCome } from "../takings/entries.js";

const IF_A_SLIP = "If the refund was a slip, use Removed guests instead.";

/**
 * Lists a removed guest again, and gives anything more that the host should know.
 * @typedef {(guest: GuestId) => Promise<string>} Comeback
 */

/** Only the host is told of them. */
function removedGuests() {
  const { removed = [] } = /** @type {{removed?: (RosterEntry | PartyGuest)[]}} */ (live.views);
  return removed.map((it) => ({ guest: "player" in it ? it.player : it.guest, name: it.name }));
}

/** @param {string} name */
function removedAs(name) {
  return removedGuests()
    .filter((it) => isSameName(name, it.name))
    .pop();
}

/**
 * The guest's last refund, unless they have bought a ticket since.
 * @param {TakingsView} book
 * @param {GuestId} guest
 */
function refundOf(book, guest) {
  const line = book.lines.filter((it) => it.is_refunded && it.entry.guest === guest).pop();
  if (line?.origin.in !== "takings" || paidToCome(book, [guest])) return null;
  return { number: line.origin.number, amount: realMoney(book.currency, line.entry.amount) };
}

/**
 * Asks before a typed name brings a removed guest back, and says whether it will.
 * @param {string} name
 * @param {TakingsView | undefined} book
 */
export async function agreeToComeback(name, book) {
  const person = removedAs(name);
  if (!person) return false;
  const refund = book && refundOf(book, person.guest);
  const money = refund ? `Their ${refund.amount} stays refunded. ${IF_A_SLIP} ` : "";
  await agreed(
    `${person.name} was removed tonight. If this is someone else, add an initial instead. ${money}Bring ${person.name} back?`,
  );
  return true;
}

/**
 * Asks before a list charges a refunded guest again.
 * @param {string[]} names
 * @param {TakingsView} book
 */
export async function agreeToNewTickets(names, book) {
  const refunded = names
    .flatMap((name) => removedAs(name) ?? [])
    .filter((it) => refundOf(book, it.guest));
  if (refunded.length > 0)
    await agreed(
      `${listed(refunded.map((it) => it.name))} had a refund, so any price here counts as a new ticket that they have paid for. ${IF_A_SLIP} Add them?`,
    );
}

/**
 * @param {TakingsView} book
 * @param {Comeback} comeback
 */
export function removedFold(book, comeback) {
  /** @param {{guest: GuestId, name: string}} person */
  const row = ({ guest, name }) => {
    const refund = refundOf(book, guest);
    /** @param {boolean} isPaid */
    const putBack = async (isPaid) => {
      const advice = await comeback(guest);
      if (refund && isPaid) {
        const { number } = refund;
        await act({ type: "correct_money", number, entry: null, take_back: false, sure: false });
      }
      const money =
        refund && `Their ${refund.amount} ${isPaid ? "counts again" : "stays refunded"}.`;
      showNews([`${name} is back on the list.`, money, advice].filter(Boolean).join(" "));
    };
    /** @param {string} label @param {boolean} isPaid */
    const offer = (label, isPaid) =>
      button(label, () => putBack(isPaid), { "aria-label": `${label}: ${name}` });
    return h(
      "div.row.spread",
      { key: guest },
      named(name),
      h(
        "div.row",
        {},
        refund && offer(`Put back, and count ${refund.amount} again`, true),
        offer(refund ? "Put back, still refunded" : "Put back", false),
      ),
    );
  };
  const rows = removedGuests().map(row);
  return rows.length > 0 && more("Removed guests", rows);
}
