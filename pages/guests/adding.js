// What the host does for guests in any game: adding one, merging two, and personal links.

import { act, asHost } from "../kit/actions.js";
import { button, choice, fieldRow, form, more, nameField, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { live } from "../kit/live.js";
import { matching } from "../kit/names.js";
import { showNews } from "../kit/notices.js";
import { qrCode } from "../kit/pieces.js";
import { goTo } from "../kit/places.js";
import { agreed, careful, keepAsking } from "../kit/questions.js";
import { Refusal } from "../kit/server.js";
import { paidToCome } from "../takings/entries.js";
import { agreeToTypedName } from "./removed.js";

/** @type {Map<string, QrLink>} */
const links = new Map();

/**
 * A link that is on show goes when the night or its address changes.
 * @param {string} holder
 */
function linkId(holder) {
  return `${live.views.night?.number} ${live.views.night?.address} ${holder}`;
}

/**
 * @param {string} holder
 * @param {boolean} [keep] Whether a link that they have already stays in use.
 */
export async function showLink(holder, keep = true) {
  links.set(linkId(holder), await asHost("link", { holder, keep }));
}

/** @param {string} holder */
export function linkOnShow(holder) {
  return links.get(linkId(holder));
}

/**
 * A button that shows a holder's link, and makes one only if there is none.
 * @param {string} holder
 * @param {string} label
 * @param {string} explanation
 */
export function personalLink(holder, label, explanation) {
  const link = linkOnShow(holder);
  if (!link) return button(label, () => showLink(holder));
  const question =
    "Every phone that has this link will be locked out, and must scan the new one. Replace it?";
  return h(
    "div.handover",
    {},
    qrCode(link, "QR code for this link"),
    h("p", {}, explanation),
    h("a", { href: link.url, target: "_blank" }, link.url),
    button("Hide the link", () => links.delete(linkId(holder))),
    careful("Replace the link", question, () => showLink(holder, false), link.url),
  );
}

/** @param {number} guest */
export function phoneLink(guest) {
  const explanation =
    "Scan this with the new phone. Any old one works too, until you replace the link.";
  return personalLink(`guest ${guest}`, "Move to another phone", explanation);
}

/**
 * @param {TakingsView} book
 * @param {{number: GuestId, name: string}} guest
 * @param {{number: GuestId, name: string}} listed
 */
function ticketsOnMerging(book, guest, listed) {
  const [ticket, own] = [guest, listed].map((it) => paidToCome(book, [it.number]));
  if (!ticket) return "";
  const remedy = own
    ? `${listed.name} has one of ${own} already, and both will count. If only one was paid for, take the other back under Takings.`
    : `If ${guest.name} is someone else, add them again, and correct that entry under Takings.`;
  return `${guest.name}'s ticket of ${ticket} goes to ${listed.name} too. ${remedy}`;
}

/**
 * For a guest who came in under a name of their own, although they were on the list.
 * @param {{number: GuestId, name: string, has_phone: boolean}} guest
 * @param {{number: GuestId, name: string}[]} others
 * @param {string} outcome What the one on the list gains.
 * @param {TakingsView} [book]
 */
export function mergeForm(guest, others, outcome, book) {
  const subject = `merge ${guest.number}`;
  keepAsking(subject);
  /** @param {Record<string, string>} values */
  const merge = async (values) => {
    const listed = others.find((it) => `${it.number}` === values.listed);
    if (!listed) throw new Refusal("Choose the name that they are listed under.");
    const text = [
      `${guest.name} leaves the list for good, and ${listed.name} ${outcome}.`,
      guest.has_phone &&
        `${guest.name}'s phone becomes ${listed.name}'s, and any other that ${listed.name} had is locked out.`,
      book && ticketsOnMerging(book, guest, listed),
      "Merge them?",
    ];
    await agreed(text.filter(Boolean).join(" "), { subject });
    await act({ type: "merge", guest: guest.number, listed: listed.number });
    goTo({ tab: "Guests", guest: listed.number });
  };
  const names = matching(others, "")
    .filter((it) => it.number !== guest.number)
    .map((it) => /** @type {[number, string]} */ ([it.number, it.name]));
  const listed = choice("They are really", { name: "listed" }, [["", "Choose a name"], ...names]);
  return (
    names.length > 0 &&
    more(
      "On the list under another name?",
      form(subject, merge, fieldRow(listed, submit("Merge", ""))),
    )
  );
}

/**
 * @param {(name: string) => unknown} [afterwards]
 * @param {string} [label]
 */
export function addGuestForm(afterwards, label = "A guest without a phone") {
  /** @param {Record<string, string>} values @param {() => void} clear */
  const add = async ({ name }, clear) => {
    const { takings } = /** @type {{takings?: TakingsView}} */ (live.views);
    const returned = await agreeToTypedName(name);
    await act({ type: "check_in", name });
    clear();
    if (returned) showNews(`${returned.name} is back on the list.`);
    else if (takings?.is_wanted)
      showNews(`${name} is in. Note any ticket that they buy under Takings.`);
    await afterwards?.(name);
  };
  const name = nameField(label);
  return form("add guest", add, h("div.row.fields", {}, name, submit("Add guest", "")));
}
