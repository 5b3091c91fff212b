// The host's list of guests in any game: sorted, searchable, and changed many at a time.

import { act } from "../kit/actions.js";
import { button, field, form, more, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf } from "../kit/drafts.js";
import { showNews } from "../kit/notices.js";
import { matching } from "../kit/names.js";
import { card, counted, grid } from "../kit/pieces.js";
import { goTo } from "../kit/places.js";
import { careful } from "../kit/questions.js";
import { redraw } from "../kit/screen.js";
import { Refusal } from "../kit/server.js";
import { paidToCome, raffleWarning } from "../takings/entries.js";
import { addGuestForm } from "./adding.js";
import { GuestListField } from "./guest-list.js";
import { agreeToListedNames, removedFold } from "./removed.js";

const SEARCHED_FROM = 12;
const MOST_TOLD = 3;

/** @typedef {{number: number, name: string, cells: Child[]}} RosterRow */
/** @typedef {import("./preview.js").Entry} Entry */

/** @type {Set<number>} */
const ticked = new Set();
const added = new GuestListField("add list", "newcomers");

/**
 * Sends them all, and then says which were refused.
 * @param {[name: string, action: Action][]} actions
 * @param {string} [news] For when all is done.
 */
async function actOnEach(actions, news) {
  /** @type {string[]} */
  const refused = [];
  await Promise.all(
    actions.map(([name, action]) =>
      act(action).catch((why) => refused.push(`${name}: ${why.message}`)),
    ),
  );
  const done = `Done for ${actions.length - refused.length} of ${counted(actions.length, "guest")}.`;
  const reasons = refused.slice(0, MOST_TOLD).join(" ");
  if (refused.length > 0) throw new Refusal(actions.length > 1 ? `${done} ${reasons}` : reasons);
  showNews(news ?? done);
}

/** @param {RosterRow} row */
function nameCell({ number, name }) {
  const onchange = () => {
    if (!ticked.delete(number)) ticked.add(number);
    redraw();
  };
  const box = { type: "checkbox", checked: ticked.has(number), "aria-label": `Select ${name}` };
  return h(
    "span.ticked-name",
    { key: number },
    h("input", { ...box, onchange }),
    button(name, () => goTo({ tab: "Guests", guest: number }), { class: "link" }),
  );
}

/**
 * @param {{name: string}[]} guests
 * @param {number} mostNamed Any more are only counted.
 */
function who(guests, mostNamed) {
  return guests.length > mostNamed
    ? counted(guests.length, "guest")
    : guests.map((it) => it.name).join(", ");
}

/**
 * @typedef {object} Removing
 * @property {TakingsView} book
 * @property {(number: number, refund: boolean) => Action} removal
 * @property {(numbers: number[]) => string} costOfRemoval
 * @property {import("./removed.js").Comeback | null} comeback It is null once it is too late to remove or put back.
 */

/**
 * @param {string} label
 * @param {{number: number, name: string}[]} guests
 * @param {Removing} game
 */
export function removeButtons(label, guests, { book, removal, costOfRemoval, comeback }) {
  if (!comeback)
    return h(
      "p.quiet",
      {},
      "The prizes have begun, so nobody can be removed. You can still strike a guest from the prizes.",
    );
  const numbers = guests.map((it) => it.number);
  const [names, paid] = [who(guests, MOST_TOLD), paidToCome(book, numbers)];
  /** @param {boolean} refund */
  const remove = async (refund) => {
    await actOnEach(
      guests.map(({ name, number }) => [name, removal(number, refund)]),
      `Removed ${names}${refund ? `, and refunded ${paid}` : ""}. They are under Removed guests.`,
    );
    for (const number of numbers) ticked.delete(number);
  };
  // The name comes first, where a wrong tick is noticed.
  /** @param {string} money */
  const question = (money) =>
    `Remove ${names} for the night? ${money}${costOfRemoval(numbers)}${raffleWarning(book, numbers)}`.trim();
  return [
    careful(
      label,
      question(paid ? `The ${paid} that they paid to come stays in the takings. ` : ""),
      () => remove(false),
    ),
    paid &&
      careful(`Remove, and refund ${paid}`, question(`${paid} comes off the takings. `), () =>
        remove(true),
      ),
  ];
}

/**
 * @typedef {object} Inviting
 * @property {(guests: Entry[], values: Record<string, string>, list: GuestListField) => Action[]} invitations
 * @property {(list: GuestListField) => Child} [listOptions]
 */

/**
 * @param {string[]} headings Of the cells that follow the name.
 * @param {RosterRow[]} rows
 * @param {Removing & Inviting} game
 */
export function rosterCard(headings, rows, game) {
  const { invitations, listOptions } = game;
  const shown = matching(rows, draftOf("find guest").find ?? "");
  const chosen = rows.filter((row) => ticked.has(row.number));
  /** @param {Record<string, string>} values @param {() => void} clear */
  const addList = (values, clear) =>
    added.use(async (guests) => {
      if (guests.length === 0) throw new Refusal("There is nobody new to add.");
      const actions = invitations(guests, values, added);
      await agreeToListedNames(
        guests.map((it) => it.name),
        game.book,
      );
      clear();
      await actOnEach(actions.map((action, at) => [guests[at].name, action]));
    });
  const listForm = form(
    "add list",
    addList,
    added.view(),
    listOptions?.(added),
    submit("Add them", ""),
  );
  const search = form(
    "find guest",
    () => {},
    field("Find a guest", { name: "find", type: "search" }),
  );
  const cells = shown.map((row) => [nameCell(row), ...row.cells]);
  return card(
    "Guests",
    addGuestForm(),
    more("Add a list", listForm),
    game.comeback && removedFold(game.comeback),
    (rows.length >= SEARCHED_FROM || shown.length < rows.length) && search,
    rows.length > 0
      ? grid("Guests", ["Name", ...headings], cells)
      : h("p.quiet", {}, "Guests appear here as they scan the code."),
    chosen.length > 0 &&
      h("div.row.pinned", {}, removeButtons(`Remove ${who(chosen, 1)}`, chosen, game)),
  );
}
