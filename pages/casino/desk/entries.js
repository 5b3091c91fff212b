// The entries in the cashier's books, and putting one right.

import { act } from "../../kit/actions.js";
import { button, choice, fieldRow, form, numberField, submit } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { draftOf } from "../../kit/drafts.js";
import { matching } from "../../kit/names.js";
import { showNews } from "../../kit/notices.js";
import { card, listed, named, realMoney } from "../../kit/pieces.js";
import { goTo, place } from "../../kit/places.js";
import { ask, careful, keepAsking, unlessDoubted } from "../../kit/questions.js";
import { PAYMENTS, amountField, paymentIn, typedAmount } from "../../takings/amounts.js";
import { casino } from "../state.js";

/** @param {number} [entry] */
function open(entry) {
  goTo({ tab: place().tab ?? "Cashier", guest: place().guest, entry });
}

/**
 * @param {string} title
 * @param {BookLine[]} entries
 * @param {boolean} [showsNames]
 */
export function entryList(title, entries, showsNames) {
  /** @param {BookLine} entry */
  const row = ({ number, name, text, undone }) =>
    h(
      "li",
      { key: number },
      named(
        showsNames ? name : "",
        h(undone ? "s.below" : "span.below", {}, text),
        undone && h("span.quiet", {}, "Taken back"),
      ),
      button("Correct", () => open(number), { "aria-label": `Correct entry ${number}` }),
    );
  return entries.length > 0 && card(title, h("ul.ledger", {}, entries.map(row)));
}

/**
 * Sends a correction, and says what it did to the prizes.
 * @param {GuestId | null} loser Who no longer has the entry.
 * @param {CasinoAction} action
 * @param {string} done
 */
async function correct(loser, action, done) {
  const given = () =>
    casino()
      .evening.prizes.filter((it) => it.winner)
      .map((it) => it.name);
  const before = given();
  await act(action);
  const lost = before.filter((name) => !given().includes(name));
  open();
  const stranded = casino().cashier.entries.find(
    ({ deal, undone }) => deal.kind === "count_in" && deal.out === 0 && !undone,
  );
  const steps = [
    lost.length > 0 && `Under Finish, give ${listed(lost)} again.`,
    stranded &&
      `${stranded.name} now has a count with no chips handed out. Correct entry ${stranded.number} too.`,
  ];
  showNews([done, ...steps].filter(Boolean).join(" "));
  const person = casino().roster.find((it) => it.player === loser);
  if (person?.is_only_checked_in) askWhetherTheyCame(person);
}

/** @param {RosterEntry} person */
export async function undoArrival({ player, name }) {
  await act({ type: "undo_arrival", player });
  showNews(`${name} has not come.`);
}

/** @param {RosterEntry} person They have lost the entry that showed that they had come. */
function askWhetherTheyCame(person) {
  ask({
    text: `${person.name} is still checked in, and could win a door prize. Have they come?`,
    answers: [["No, they have not", () => undoArrival(person)]],
    decline: "Yes, they have",
  });
}

/** @param {BookLine} entry */
function correctionForm({ number, player, name, deal, undone }) {
  const { packages, currency } = casino().evening.house;
  const offers =
    deal.kind === "sale"
      ? [
          deal.package,
          ...packages.filter((it) => JSON.stringify(it) !== JSON.stringify(deal.package)),
        ]
      : [];
  const key = `entry ${number} ${player} ${JSON.stringify(deal)}`;
  keepAsking(key);
  const offer = Math.min(Number(draftOf(key).offer ?? 0), offers.length - 1);
  /** @param {Record<string, string>} values */
  const packageOf = (values) =>
    deal.kind === "sale"
      ? { ...offers[offer], price: typedAmount(values[`price ${offer}`], currency) }
      : null;
  /** @param {Record<string, string>} values */
  const send = ({ guest, amount, paid_by, ...sale }) =>
    unlessDoubted(
      (sure) =>
        correct(
          guest && Number(guest) !== player ? player : null,
          {
            type: "correct_deal",
            number,
            player: guest ? Number(guest) : null,
            amount: amount ? Number(amount) : null,
            package: packageOf(sale),
            paid_by: paymentIn(paid_by),
            sure,
          },
          "Corrected.",
        ),
      key,
    );
  const others = matching(casino().roster, "").filter((it) => it.player !== player);
  const guests = [{ player, name }, ...others].map(
    (it) => /** @type {[number, string]} */ ([it.player, it.name]),
  );
  const fields = [
    deal.kind === "lost" && numberField("They turned up, and are worth", "amount", ""),
    !["lost", "cash_out"].includes(deal.kind) && choice("Guest", { name: "guest" }, guests),
    "amount" in deal && numberField("Amount", "amount", deal.amount),
    deal.kind === "sale" && [
      choice(
        "Package",
        { name: "offer" },
        offers.map((it, at) => [at, `${it.name}, ${realMoney(currency, it.price)}`]),
      ),
      h(
        "div",
        { key: offer },
        amountField("Real price", `price ${offer}`, { value: offers[offer].price, required: true }),
      ),
      choice("Paid by", { name: "paid_by", value: deal.paid_by }, Object.entries(PAYMENTS)),
    ],
  ];
  return form(key, send, fieldRow(fields), submit(undone ? "Put it back" : "Correct the entry"));
}

/** @param {BookLine} entry */
export function entryEditor(entry) {
  const { number, player, name, text, deal, undone } = entry;
  const takeBack = () => correct(player, { type: "undo_deal", number }, "Taken back.");
  return card(
    `Entry ${number}`,
    h("p", {}, named(`${name}: ${text}${undone ? " (taken back)" : ""}`)),
    (undone || deal.kind !== "cash_out") && correctionForm(entry),
    deal.kind === "sale" &&
      h(
        "p.quiet",
        {},
        "If the package has the wrong price, add it again under Cashier, Packages for sale.",
      ),
    casino().evening.draws > 0 &&
      h("p.quiet", {}, "Any prize that this affects is taken back, for you to give again."),
    h(
      "div.row",
      {},
      !undone &&
        deal.kind !== "lost" &&
        careful("Take back", `Take back “${text}”?`, takeBack, `${number}`),
      button("Back", () => open()),
    ),
  );
}
