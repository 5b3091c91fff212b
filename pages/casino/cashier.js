// The cashier's desk, on a volunteer's phone or the host's page: find a guest, then serve them.

import { act } from "../kit/actions.js";
import { button, field, fieldRow, form, more, numberField, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftDropper, draftOf } from "../kit/drafts.js";
import { showNews } from "../kit/notices.js";
import { matching } from "../kit/names.js";
import { card, dollars, named, realMoney, stat } from "../kit/pieces.js";
import { goTo, place } from "../kit/places.js";
import { ask, keepAsking, unlessDoubted } from "../kit/questions.js";
import { Refusal, sleep } from "../kit/server.js";
import { addGuestForm } from "../guests/adding.js";
import { AT_THE_DESK, PAYMENTS } from "../takings/amounts.js";
import { lineEditor, lineId, lineList, noteForm } from "../takings/entries.js";
import { askWhetherTheyCame, entryEditor, entryList, undoArrival } from "./entries.js";
import { casino, guestNames, isHiredOnly, wonWithTickets } from "./state.js";

const NAMES_SHOWN = 12;
const ENTRIES_SHOWN = 20;
const ROSTER_LAG_MS = 300;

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
  return form(key, (values, clear) => send(values).then(clear), children);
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
    unlessDoubted(subject, (sure) =>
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
  const subject = `sell ${person.player}`;
  keepAsking(subject);
  /** @param {Package} offer @param {Payment} paid_by */
  const sell = (offer, paid_by) => {
    const send = () => deal(person, { type: "sell", ...asSeen(person), package: offer, paid_by });
    const [last] = casino().cashier.entries.slice(-1);
    const sold = last?.player === person.player && !last.undone && last.deal;
    if (!sold || sold.kind !== "sale" || sold.package.name !== offer.name) return send();
    const text = `The last entry sold ${person.name} the same. Is this another?`;
    ask({ subject, text, answers: [["Yes", send]], decline: "No" });
  };
  /** @param {Package} offer */
  const row = (offer) => {
    const ways = AT_THE_DESK.map((paid_by) =>
      button(PAYMENTS[paid_by], () => sell(offer, paid_by), {
        "aria-label": `Sell ${offer.name}: ${paid_by}`,
      }),
    );
    const terms = `${offer.name}: ${dollars(offer.gives)} for ${realMoney(currency, offer.price)}, paid by`;
    return h("div.stack", {}, h("p", {}, terms), h("div.row.even", {}, ways));
  };
  return packages.length > 0 && card("Sell a package", packages.map(row));
}

function till() {
  return {
    currency: casino().evening.house.currency,
    guests: guestNames(),
    wonWithTickets,
    lines: casino().raffle_sales,
  };
}

/** @param {RosterEntry} person */
function raffle({ player, tickets_bought }) {
  const sales = till().lines.filter((it) => it.entry.guest === player);
  return [
    casino().evening.prizes.some((it) => it.way === "raffle_sold") &&
      card(
        "Raffle tickets",
        h("p", { role: "status" }, `They have bought ${tickets_bought || "none"}.`),
        noteForm(till(), player),
      ),
    lineList("Their raffle tickets", sales.reverse(), till().currency),
  ];
}

/** Changes with each guest who is checked in, so that the search starts afresh. */
let welcomed = 0;

/**
 * One tap, which also hands out their opening chips where there are real ones.
 * @param {RosterEntry} person
 */
function checkInButton({ player, name, cash, has_come, has_envelope, awaits_chips }) {
  const chips = `${dollars(cash)} in chips`;
  const welcome = async () => {
    await act({ type: "welcome", player });
    draftDropper("find at cashier")();
    welcomed++;
    showNews(
      `${name} is in.${awaits_chips ? ` Hand over ${chips}.` : has_envelope ? " Hand over their envelope." : ""}`,
    );
  };
  const label = `${has_come ? "Hand out" : "Check in"}${awaits_chips ? `${has_come ? "" : ","} ${dollars(cash)}` : ""}`;
  return (
    (!has_come || awaits_chips) &&
    casino().evening.stage !== "prizes" &&
    button(label, welcome, { "aria-label": `${label}: ${name}` })
  );
}

/**
 * Opening chips that were handed over but not noted would be counted in as winnings.
 * @param {RosterEntry} person
 */
function forgottenChips({ awaits_chips, cash, out }) {
  const words = `Their opening ${dollars(cash)} is not noted as handed out. If they got it, note that before you count them in.`;
  const isLate = out > 0 || (isHiredOnly() && casino().evening.stage !== "playing");
  return awaits_chips && isLate && h("p.warning", {}, words);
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
          `A correction took ${dollars(person.advanced)} more than they had. It comes out of their next count or cash-out.`,
        ),
      forgottenChips(person),
      checkInButton(person),
      person.cash > 0 && handOut(person),
      person.out > 0 &&
        (person.awaits_chips
          ? more("They never got it, so count them in", countIn(person))
          : countIn(person)),
      cashOut(person),
      person.is_only_checked_in && button("They have not come", () => undoArrival(person)),
    ),
    packages(person),
    raffle(person),
    entryList("Tonight at the desk", entries),
  ];
}

/** @param {RosterEntry} person */
export function guestButton({ player, name, out, has_envelope }) {
  const note = has_envelope ? "envelope" : `${dollars(out)} out`;
  const label = [named(name), out > 0 && [" ", h("span.quiet", {}, note)]];
  return button(label, () => serve(player), { class: "listed", key: player });
}

function search() {
  const { roster } = casino();
  const typed = draftOf("find at cashier").find ?? "";
  // At the end, those with chips out come first, since it is they who must come back.
  const mustReturn = (/** @type {RosterEntry} */ it) =>
    Number(it.out > 0 && !it.has_envelope && casino().evening.stage !== "playing");
  const found = matching(roster, typed).sort((a, b) => mustReturn(b) - mustReturn(a));
  /** @param {RosterEntry} person */
  const row = (person) =>
    h("div.desk-row", { key: person.player }, guestButton(person), checkInButton(person));
  const box = field("Find a guest", {
    name: "find",
    type: "search",
    placeholder: "Part of a name",
    "data-next-field": true,
  });
  /** @param {string} name */
  const serveNewcomer = async (name) => {
    const find = () =>
      matching(casino().roster, name).find(
        (it) => it.player > (roster[roster.length - 1]?.player ?? 0),
      );
    // The list of guests follows an action by a moment.
    for (let looks = 0; looks < 10 && !find(); looks++) await sleep(ROSTER_LAG_MS);
    if (find()) serve(find()?.player);
  };
  return card(
    "Who is next?",
    h(
      "div",
      { key: welcomed },
      form("find at cashier", () => found.length === 1 && serve(found[0].player), box),
    ),
    found.slice(0, NAMES_SHOWN).map(row),
    found.length > NAMES_SHOWN && h("p.quiet", {}, "Type a few letters to find the rest."),
    found.length === 0 && h("p.quiet", {}, "Nobody has that name. Add them below."),
    casino().evening.stage !== "prizes" && addGuestForm(serveNewcomer),
  );
}

/** The latest entries for the name that is typed, even one that has been removed. */
function latestEntries() {
  const found = matching(casino().cashier.entries, draftOf("find at cashier").find ?? "");
  // Envelopes that nobody has collected would crowd out all else.
  const away = new Set(casino().roster.flatMap((it) => (it.has_envelope ? [it.player] : [])));
  const isAway = (/** @type {BookLine} */ it) => Number(away.has(it.player));
  return entryList(
    "Latest entries",
    found.sort((a, b) => isAway(a) - isAway(b) || b.number - a.number).slice(0, ENTRIES_SHOWN),
    true,
  );
}

/** @param {boolean} [isHost] */
export function cashier(isHost) {
  askWhetherTheyCame();
  const isOver = casino().evening.stage === "prizes";
  if (isOver && !isHost)
    return card(
      "The desk is closed",
      h("p", {}, "The prizes have begun. The host can still correct any entry."),
    );
  const entry = casino().cashier.entries.find((it) => it.number === place().entry);
  if (entry) return entryEditor(entry);
  const sale = till().lines.find((it) => lineId(it) === place().money);
  if (sale?.origin.in === "takings") return lineEditor(till(), sale, sale.origin.number, false);
  const chosen = casino().roster.find((person) => person.player === place().guest);
  if (chosen)
    return isOver
      ? [
          nextGuest(chosen),
          h("p.quiet", {}, "The prizes have begun, so entries can be corrected but no more made."),
          entryList("Tonight at the desk", entriesOf(chosen).reverse()),
        ]
      : counter(chosen);
  return [search(), latestEntries()];
}
