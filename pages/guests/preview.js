// The guests that a list was read as, and those who were left out, for the host to check and change.

import { h } from "../kit/dom.js";
import { counted } from "../kit/pieces.js";
import { LONGEST_NAME } from "../kit/controls.js";

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string | null} ticket
 * @property {RealMoney} [paid] By the list.
 * @property {string | null} [plus_one_of]
 * @property {string} [listedAs] The name that a list gave.
 * @property {boolean} isTaken
 * @property {string} [note] Why it was left out.
 * @property {{cash?: number, tier?: Tier, id?: VipId}} [own] What set them apart on an earlier night.
 */

/** @param {Entry} entry */
export function isUsed({ isTaken, name }) {
  return isTaken && name.trim() !== "";
}

/**
 * @param {ListRead} list
 * @returns {Entry[]}
 */
export function entriesOf({ guests, left_out }) {
  /** @param {LeftOut} line */
  const leftOut = ({ line, text, why, column, name, ticket, paid }) => {
    const cause = column ? `${why}, by “${column}”` : why;
    const note = `Line ${line}: ${text} (${cause})`;
    return { name: name ?? text.slice(0, LONGEST_NAME), ticket, paid, isTaken: false, note };
  };
  return [
    ...guests.map((guest) => ({ ...guest, listedAs: guest.name, isTaken: true })),
    ...left_out.map(leftOut),
  ];
}

/**
 * A new reading's entries, with the changes that the host made to the reading before.
 * @param {Entry[]} entries
 * @param {Entry[]} edited
 */
export function withEdits(entries, edited) {
  /** @param {Entry} entry */
  const origin = ({ listedAs, note }) => note ?? listedAs;
  const changed = edited.filter((it) => (it.note ? it.isTaken : it.name !== it.listedAs));
  const byOrigin = new Map(changed.map((it) => [origin(it), it]));
  return entries.map((entry) => {
    const edit = byOrigin.get(origin(entry));
    return edit ? { ...edit, ticket: entry.ticket, paid: entry.paid } : entry;
  });
}

/**
 * Enter ends a name. It would otherwise send the form, and start the night.
 * @param {KeyboardEvent} event
 */
function keepEnter(event) {
  if (event.key === "Enter") event.preventDefault();
}

/**
 * A box for each name, which is changed in place.
 * @param {Entry[]} entries
 * @param {string} noun What each is called, before its number.
 * @param {() => void} keep
 */
export function nameBoxes(entries, noun, keep) {
  /** @param {Entry} entry @param {number} at */
  const box = (entry, at) => {
    /** @param {Event} event */
    const oninput = ({ target }) => {
      entry.name = /** @type {HTMLInputElement} */ (target).value;
      delete entry.plus_one_of;
      keep();
    };
    const input = h("input", {
      value: entry.name,
      maxlength: LONGEST_NAME,
      oninput,
      onkeydown: keepEnter,
      "aria-label": `${noun} ${at + 1}`,
      placeholder: "Nobody",
    });
    return (
      entry.isTaken &&
      h("div.invitee", { key: at }, input, entry.ticket && h("span.quiet", {}, entry.ticket))
    );
  };
  return h("div.list-preview", {}, entries.map(box));
}

/** @param {Entry[]} entries */
export function ticketCounts(entries) {
  /** @type {Map<string | null, number>} */
  const counts = new Map();
  for (const { ticket } of entries.filter(isUsed))
    counts.set(ticket, (counts.get(ticket) ?? 0) + 1);
  const each = Array.from(counts, ([ticket, count]) => `${ticket ?? "No type"}: ${count}`);
  return Array.from(counts.keys()).some(Boolean) && h("p.ticket-counts", {}, each.join(" · "));
}

/**
 * @param {Entry[]} entries
 * @param {() => void} keep
 */
export function leftOutList(entries, keep) {
  /** @param {Entry} entry */
  const row = (entry) => {
    const onchange = () => {
      entry.isTaken = !entry.isTaken;
      keep();
    };
    return h(
      "label.tick",
      {},
      h("input", { type: "checkbox", checked: entry.isTaken, onchange }),
      entry.note,
    );
  };
  const leftOut = entries.filter((entry) => entry.note);
  return (
    leftOut.length > 0 && [
      h("h3", {}, `${counted(leftOut.length, "line")} left out. Tick any to bring back`),
      h("div.list-preview.left-out", {}, leftOut.map(row)),
    ]
  );
}
