// The cashier's desk, on a volunteer's phone or the host's page: find a guest, then serve them.

import { act } from "../kit/actions.js";
import { button, field, fieldRow, form, more, numberField, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftDropper, draftOf } from "../kit/drafts.js";
import { showNews } from "../kit/notices.js";
import { matching } from "../kit/names.js";
import { capitalised, card, dollars, named, realMoney, stat } from "../kit/pieces.js";
import { goTo, place } from "../kit/places.js";
import { keepAsking } from "../kit/questions.js";
import { Refusal, sleep } from "../kit/server.js";
import { addGuestForm } from "../guests/adding.js";
import { PAYMENTS, entryEditor, entryList, unlessTooLarge } from "./entries.js";
import { casino } from "./state.js";

const NAMES_SHOWN = 12;
const ENTRIES_SHOWN = 20;
const ROSTER_LAG_MS = 600;

/** @param {GuestId} [guest] */
export function serve(guest) {
  draftDropper("find at cashier")();
  goTo({ tab: "Cashier", guest });
}

/** @param {RosterEntry} person */
function entriesOf({ player }) {
  return casino().cashier.entries.filter((entry) => entry.player === player);
}

/**
 * Names a guest in an action, which the server refuses if someone else has just served them.
 * @param {RosterEntry} person
 */
function asSeen(person) {
  return { player: person.player, seen: entriesOf(person).length };
}

/**
 * @param {RosterEntry} person
 * @param {CasinoAction} action
 */
async function deal(person, action) {
  await act(action);
  showNews(`${person.name}: ${entriesOf(person).pop()?.text}.`);
}

/**
 * A form for one amount, which is blank again once it is sent.
 * @param {string} key
 * @param {(values: Record<string, string>) => Promise<void>} send
 * @param {Child[]} children
 */
function amountForm(key, send, ...children) {
  return form(key, (values, element) => send(values).then(() => element.reset()), children);
}

/** @param {RosterEntry} person */
function handOut(person) {
  return amountForm(
    `hand out ${person.player}`,
    ({ amount }) => deal(person, { type: "hand_out", ...asSeen(person), amount: Number(amount) }),
    fieldRow(numberField("Chips to hand out", "amount", "", { min: 1 }), submit("Hand out")),
  );
}

/** @param {RosterEntry} person */
function countIn(person) {
  const subject = `count ${person.player} ${entriesOf(person).length}`;
  keepAsking(subject);
  /** @param {number} amount */
  const count = (amount) =>
    unlessTooLarge(subject, (sure) =>
      deal(person, { type: "count_in", ...asSeen(person), amount, sure }),
    );
  const [sizes, bySize] = [casino().cashier.chip_sizes, `count by size ${person.player}`];
  /** @param {Record<string, string | undefined>} counts */
  const worth = (counts) => sizes.reduce((sum, size) => sum + size * Number(counts[size] ?? 0), 0);
  const fields = sizes.map((size) =>
    numberField(`${dollars(size)} chips`, `${size}`, "", { required: false }),
  );
  return [
    amountForm(
      `count ${person.player}`,
      ({ amount }) => count(Number(amount)),
      fieldRow(numberField("All their chips are worth", "amount", ""), submit("Count in")),
    ),
    more(
      "Count by size of chip",
      amountForm(
        bySize,
        (counts) => {
          if (Object.values(counts).join("") !== "") return count(worth(counts));
          throw new Refusal("Type how many there are of each size, or 0 for none at all.");
        },
        h("div.chip-counts", {}, fields),
        h("p.proposal", { role: "status" }, `That makes ${dollars(worth(draftOf(bySize)))}`),
        submit("Count these in", ""),
      ),
    ),
  ];
}

/** @param {RosterEntry} person */
function cashOut(person) {
  if (person.chips === 0) return null;
  if (person.place === "seated")
    return h(
      "p.quiet",
      {},
      `They have ${dollars(person.chips)} more at a roulette table. To cash that out, they must leave it.`,
    );
  return button(`Cash out ${dollars(person.chips)} from roulette`, () =>
    deal(person, { type: "cash_out", ...asSeen(person) }),
  );
}

/** @param {RosterEntry} person */
function packages(person) {
  const { packages, currency } = casino().evening.house;
  /** @param {Package} offer */
  const row = (offer) => {
    const ways = PAYMENTS.map((paid_by) =>
      button(
        capitalised(paid_by),
        () => deal(person, { type: "sell", ...asSeen(person), package: offer, paid_by }),
        {
          "aria-label": `Sell ${offer.name}: ${paid_by}`,
        },
      ),
    );
    const terms = `${offer.name}: ${dollars(offer.gives)} for ${realMoney(currency, offer.price)}, paid by`;
    return h("div.stack", {}, h("p", {}, terms), h("div.row.even", {}, ways));
  };
  return packages.length > 0 && card("Sell a package", packages.map(row));
}

/** @param {RosterEntry} person */
function nextGuest({ name }) {
  return h(
    "div.row.spread",
    {},
    h("h2.name", {}, named(name)),
    button("Next guest", () => serve()),
  );
}

/** @param {RosterEntry} person */
function counter(person) {
  const entries = entriesOf(person).reverse();
  const figures = [stat("Cash", dollars(person.cash)), stat("Real chips out", dollars(person.out))];
  return [
    h(
      "section.card.stack",
      { key: person.player },
      nextGuest(person),
      h("dl.stats", {}, figures),
      person.advanced > 0 &&
        h(
          "p.warning",
          {},
          `A correction took back ${dollars(person.advanced)} that they had already spent. It comes out of their next count or cash-out.`,
        ),
      handOut(person),
      person.out > 0 && countIn(person),
      cashOut(person),
    ),
    packages(person),
    entryList("Tonight at the desk", entries),
  ];
}

/** @param {RosterEntry} person */
export function guestButton({ player, name, out }) {
  const label = [named(name), out > 0 && [" ", h("span.quiet", {}, `${dollars(out)} out`)]];
  return button(label, () => serve(player), { class: "listed", key: player });
}

function search() {
  const { roster } = casino();
  const typed = draftOf("find at cashier").find ?? "";
  // Those with chips out come first, since it is they who must come back.
  const found = matching(roster, typed).sort((a, b) => Math.sign(b.out) - Math.sign(a.out));
  const box = field("Find a guest", {
    name: "find",
    type: "search",
    placeholder: "Part of a name",
  });
  /** @param {string} name */
  const serveNewcomer = async (name) => {
    const find = () =>
      matching(casino().roster, name).find(
        (it) => it.player > (roster[roster.length - 1]?.player ?? 0),
      );
    // The list of guests follows an action by a moment.
    if (!find()) await sleep(ROSTER_LAG_MS);
    if (find()) serve(find()?.player);
  };
  return card(
    "Who is next?",
    form("find at cashier", () => found.length === 1 && serve(found[0].player), box),
    found.slice(0, NAMES_SHOWN).map(guestButton),
    found.length > NAMES_SHOWN && h("p.quiet", {}, "Type a few letters to find the rest."),
    found.length === 0 && h("p.quiet", {}, "Nobody has that name. Add them below."),
    casino().evening.stage !== "prizes" && addGuestForm(serveNewcomer),
  );
}

/** The latest entries for the name that is typed, even one that has been removed. */
function latestEntries() {
  const found = matching(casino().cashier.entries, draftOf("find at cashier").find ?? "");
  return entryList(
    "Latest entries",
    found.sort((a, b) => b.number - a.number).slice(0, ENTRIES_SHOWN),
    true,
  );
}

/** @param {boolean} [isHost] */
export function cashier(isHost) {
  const isOver = casino().evening.stage === "prizes";
  if (isOver && !isHost)
    return card(
      "The desk is closed",
      h("p", {}, "The prizes have begun. The host can still correct any entry."),
    );
  const entry = casino().cashier.entries.find((it) => it.number === place().entry);
  if (entry) return entryEditor(entry);
  const chosen = casino().roster.find((person) => person.player === place().guest);
  if (chosen)
    return isOver
      ? [nextGuest(chosen), entryList("Tonight at the desk", entriesOf(chosen).reverse())]
      : counter(chosen);
  return [search(), latestEntries()];
}
