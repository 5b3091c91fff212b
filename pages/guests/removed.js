// Guests who were removed tonight, and putting one back.

import { asHost } from "../kit/actions.js";
import { button, more } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { live } from "../kit/live.js";
import { showNews } from "../kit/notices.js";
import { listed, named, namesOf, realMoney } from "../kit/pieces.js";
import { agreed } from "../kit/questions.js";
import { paidToCome } from "../takings/entries.js";

const IF_A_SLIP = "If the refund was a slip, use Removed guests instead.";

/**
 * Lists a removed guest again, and gives anything more that the host should know.
 * @typedef {(guest: GuestId, undoRefund: boolean, isAtDoor: boolean) => Promise<string>} Comeback
 */

/**
 * Only the host is told of those who were removed.
 * @param {"removed" | "roster"} view
 * @returns {RemovedGuest[]}
 */
export function guestsIn(view) {
  /** @typedef {(RosterEntry | RemovedGuest)[]} People */
  const people = /** @type {{removed?: People, roster?: People}} */ (live.views)[view] ?? [];
  return people.map((it) =>
    "player" in it ? { guest: it.player, name: it.name, warning: null } : it,
  );
}

/** @param {Claim | null} claim */
export function guestsMeantBy(claim) {
  return claim ? (claim.kind === "alike" ? claim.guests : [claim.guest]) : [];
}

/**
 * The removed guests whom these names would bring back, those whom they are only like, and the
 * names that are like them. Which is which is the server's to say.
 * @param {string[]} names
 */
async function removedAs(names) {
  const claims = guestsIn("removed").length > 0 ? await asHost("comebacks", { names }) : [];
  /** @param {Claim["kind"]} kind */
  const of = (kind) => {
    const guests = new Set(claims.filter((it) => it?.kind === kind).flatMap(guestsMeantBy));
    return guestsIn("removed").filter((it) => guests.has(it.guest));
  };
  const doubtful = names.filter((_, at) => claims[at]?.kind === "alike");
  return { exact: of("comeback"), alike: of("alike"), doubtful };
}

/**
 * What was refunded as the guest was removed, if anything.
 * @param {GuestId} guest
 */
export function refundOf(guest) {
  const { takings } = /** @type {{takings?: TakingsView}} */ (live.views);
  const refund = takings?.undoable_refunds.find((it) => it[0] === guest);
  return takings && refund && realMoney(takings.currency, refund[1]);
}

/**
 * @param {string | undefined} refund
 * @param {boolean} isUndone
 */
export function refundNews(refund, isUndone) {
  return refund ? `Their ${refund} ${isUndone ? "counts again" : "stays refunded"}.` : "";
}

/**
 * Asks before guests come back, if the way in or the game has anything to warn of.
 * @param {RemovedGuest[]} people
 * @param {(string | false | undefined)[]} warnings
 */
export async function agreeToBringBack(people, ...warnings) {
  const text = [...warnings, people[0]?.warning].filter(Boolean).join(" ");
  if (text) await agreed(`${text} Bring ${namesOf(people)} back?`);
}

/**
 * Asks if a typed name is a removed guest's, or like one, and gives any guest whom it will bring back.
 * @param {string} name
 */
export async function agreeToTypedName(name) {
  const { exact, alike } = await removedAs([name]);
  if (alike.length > 0)
    await agreed(
      `You removed ${namesOf(alike)} tonight. To bring a guest back, use Removed guests instead. Is ${name} someone else?`,
      { accept: "Add a new guest" },
    );
  const [person] = exact;
  if (!person) return undefined;
  const refund = refundOf(person.guest);
  await agreeToBringBack(
    [person],
    `${person.name} was removed tonight. If this is someone else, add an initial instead.`,
    refund && `Their ${refund} stays refunded. ${IF_A_SLIP}`,
  );
  return person;
}

/**
 * A new name may look like a way to give a guest a removed one's place, and is not.
 * @param {string} name
 */
export async function agreeToNewName(name) {
  const { exact, alike } = await removedAs([name]);
  const people = [...exact, ...alike];
  if (people.length > 0)
    await agreed(
      `You removed ${namesOf(people)} tonight, and a name does not bring a guest's ticket or results. If this is them, use Removed guests, and then merge the two. Rename anyway?`,
    );
}

/**
 * Asks about a list's names that are like removed guests', and before it brings any back, if that
 * may cost anyone anything.
 * @param {string[]} names
 * @param {TakingsView} book
 */
export async function agreeToListedNames(names, book) {
  const { exact: people, alike, doubtful } = await removedAs(names);
  if (alike.length > 0)
    await agreed(
      `You removed ${namesOf(alike)} tonight. To bring a guest back, clear their name from this list, and use Removed guests. Add ${listed(doubtful)} as new?`,
      { accept: "Add as new" },
    );
  /** @param {RemovedGuest} person */
  const wouldPayAgain = ({ guest }) =>
    book.lines.some((it) => it.is_refunded && it.entry.guest === guest) &&
    !paidToCome(book, [guest]);
  const refunded = people.filter(wouldPayAgain);
  const remedy = refunded.every((it) => refundOf(it.guest))
    ? IF_A_SLIP
    : "If the refund was a slip, first correct it under Takings.";
  return agreeToBringBack(
    people,
    refunded.length > 0 &&
      `${namesOf(refunded)} had a refund, so any price here counts as a new ticket that they have paid for. ${remedy}`,
  );
}

/** @param {Comeback} comeback */
export function removedFold(comeback) {
  /** @param {RemovedGuest} person */
  const row = (person) => {
    const { guest, name } = person;
    const refund = refundOf(guest);
    /** @param {boolean} undoRefund */
    const putBack = async (undoRefund) => {
      await agreeToBringBack([person]);
      const isAtDoor = live.views.door?.questions.some(
        ({ claim }) => claim?.kind === "comeback" && claim.guest === guest,
      );
      const advice = await comeback(guest, undoRefund, !!isAtDoor);
      const money = refundNews(refund, undoRefund);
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
  const rows = guestsIn("removed").map(row);
  return rows.length > 0 && more("Removed guests", rows);
}
