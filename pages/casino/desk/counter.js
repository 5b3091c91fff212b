// Serving one guest at the cashier's desk: chips out and in, packages and raffle tickets.

import { act } from "../../kit/actions.js";
import { button, fieldRow, form, more, numberField, submit } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { draftOf } from "../../kit/drafts.js";
import { showNews } from "../../kit/notices.js";
import { card, dollars, named, realMoney, stat } from "../../kit/pieces.js";
import { agreed, keepAsking, unlessDoubted } from "../../kit/questions.js";
import { Refusal } from "../../kit/server.js";
import { AT_THE_DESK, PAYMENTS } from "../../takings/amounts.js";
import { lineList, noteForm } from "../../takings/entries.js";
import { casino, guestNames, isHiredOnly } from "../state.js";
import { entryList, undoArrival } from "./entries.js";
import { checkInButton, serve } from "./search.js";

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
    unlessDoubted(
      (sure) => deal(person, { type: "count_in", ...asSeen(person), amount, sure }),
      subject,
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
  const sell = async (offer, paid_by) => {
    const [last] = casino().cashier.entries.slice(-1);
    const sold = last?.player === person.player && !last.undone && last.deal;
    if (sold && sold.kind === "sale" && sold.package.name === offer.name)
      await agreed(`The last entry sold ${person.name} the same. Is this another?`, { subject });
    await deal(person, { type: "sell", ...asSeen(person), package: offer, paid_by });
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

export function till() {
  return {
    currency: casino().evening.house.currency,
    guests: guestNames(),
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
export function counter(person) {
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
export function closedCounter(person) {
  return [
    nextGuest(person),
    h("p.quiet", {}, "The prizes have begun, so entries can be corrected but no more made."),
    entryList("Tonight at the desk", entriesOf(person).reverse()),
  ];
}
