// Guests who were removed tonight, and putting one back.

import { button, more } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { live } from "../kit/live.js";
import { isOneGuestsName } from "../kit/names.js";
import { showNews } from "../kit/notices.js";
import { listed, named, realMoney } from "../kit/pieces.js";
import { agreed } from "../kit/questions.js";
import { paidToCome } from "../takings/entries.js";

const IF_A_SLIP = "If the refund was a slip, use Removed guests instead.";

/**
 * Lists a removed guest again, and gives anything more that the host should know.
 * @typedef {(guest: GuestId, undoRefund: boolean) => Promise<string>} Comeback
 */

/** Only the host is told of them. @returns {RemovedGuest[]} */
function removedGuests() {
  const { removed = [] } = /** @type {{removed?: (RosterEntry | RemovedGuest)[]}} */ (live.views);
  return removed.map((it) =>
    "player" in it ? { guest: it.player, name: it.name, warning: null } : it,
  );
}

/**
 * The guest whom a name would bring back, unless a listed guest has it now.
 * @param {string} name
 */
function removedAs(name) {
  const { roster = [] } = /** @type {{roster?: {name: string}[]}} */ (live.views);
  const hasName = (/** @type {{name: string}} */ it) => isOneGuestsName(name, it.name);
  const person = removedGuests().filter(hasName).pop();
  return person && !roster.some(hasName) ? person : undefined;
}

/**
 * What was refunded as the guest was removed, if anything.
 * @param {TakingsView} book
 * @param {GuestId} guest
 */
function refundOf(book, guest) {
  const refund = book.undoable_refunds.find((it) => it[0] === guest);
  return refund && realMoney(book.currency, refund[1]);
}

/**
 * Asks before guests come back, if the way in or the game has anything to warn of.
 * @param {RemovedGuest[]} people
 * @param {(string | false | undefined)[]} warnings
 */
async function agreeToBringBack(people, ...warnings) {
  const text = [...warnings, people[0]?.warning].filter(Boolean).join(" ");
  if (text) await agreed(`${text} Bring ${listed(people.map((it) => it.name))} back?`);
}

/**
 * Asks before a typed name brings a removed guest back, and gives the guest whom it will.
 * @param {string} name
 * @param {TakingsView | undefined} book
 */
export async function agreeToTypedName(name, book) {
  const person = removedAs(name);
  if (!person) return undefined;
  const refund = book && refundOf(book, person.guest);
  await agreeToBringBack(
    [person],
    `${person.name} was removed tonight. If this is someone else, add an initial instead.`,
    refund && `Their ${refund} stays refunded. ${IF_A_SLIP}`,
  );
  return person;
}

/**
 * Asks before a list brings removed guests back, if that may cost anyone anything.
 * @param {string[]} names
 * @param {TakingsView} book
 */
export function agreeToListedNames(names, book) {
  const people = names.flatMap((name) => removedAs(name) ?? []);
  /** @param {RemovedGuest} person */
  const wouldPayAgain = ({ guest }) =>
    book.lines.some((it) => it.is_refunded && it.entry.guest === guest) &&
    !paidToCome(book, [guest]);
  const refunded = people.filter(wouldPayAgain);
  const remedy = refunded.every((it) => refundOf(book, it.guest))
    ? IF_A_SLIP
    : "If the refund was a slip, first correct it under Takings.";
  return agreeToBringBack(
    people,
    refunded.length > 0 &&
      `${listed(refunded.map((it) => it.name))} had a refund, so any price here counts as a new ticket that they have paid for. ${remedy}`,
  );
}

/**
 * @param {TakingsView} book
 * @param {Comeback} comeback
 */
export function removedFold(book, comeback) {
  /** @param {RemovedGuest} person */
  const row = (person) => {
    const { guest, name } = person;
    const refund = refundOf(book, guest);
    /** @param {boolean} undoRefund */
    const putBack = async (undoRefund) => {
      await agreeToBringBack([person]);
      const advice = await comeback(guest, undoRefund);
      const money = refund && `Their ${refund} ${undoRefund ? "counts again" : "stays refunded"}.`;
      showNews([`${name} is back on the list.`, money, advice].filter(Boolean).join(" "));
    };
    /** @param {string} label @param {boolean} undoRefund */
    const offer = (label, undoRefund) =>
      button(label, () => putBack(undoRefund), { "aria-label": `${label}: ${name}` });
    return h(
      "div.row.spread",
      { key: guest },
      named(name),
      h(
        "div.row",
        {},
        refund && offer(`Put back, and count ${refund} again`, true),
        offer(refund ? "Put back, still refunded" : "Put back", false),
      ),
    );
  };
  const rows = removedGuests().map(row);
  return rows.length > 0 && more("Removed guests", rows);
}
