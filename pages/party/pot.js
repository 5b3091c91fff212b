// The host's pot: who has paid, and how it is split.

import { act } from "../kit/actions.js";
import { button, fieldRow, form, more, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { isUnsaved } from "../kit/drafts.js";
import { showNews } from "../kit/notices.js";
import { goTo } from "../kit/places.js";
import { card, counted, realMoney, stat } from "../kit/pieces.js";
import { unlessDoubted } from "../kit/questions.js";
import { settingsForm } from "../kit/settings.js";
import { paymentField, paymentIn } from "../takings/amounts.js";
import { bookScreen } from "../takings/book.js";
import { openLine } from "../takings/entries.js";
import { party } from "./state.js";
import { termsFields, termsFrom } from "./terms.js";

export function hasDues() {
  return Number(party().pot.terms.dues) > 0;
}

/** Even a guest who has gone home since. */
function stillToPay() {
  return party().roster.filter((it) => it.has_come && !it.paid);
}

/** Says why the prizes are smaller than they should be, if they are. */
export function unpaidWarning() {
  const { pot } = party();
  const owing = stillToPay().length;
  if (!hasDues() || owing === 0) return "";
  if (pot.payers === 0)
    return "Nobody is marked as paid, so the pot is empty and no prize has an amount. ";
  return `The pot leaves out ${counted(owing, "guest")} not marked as paid. `;
}

/** The fields keep what was typed, so it looks as if it were in force. */
export function unsavedWarning() {
  return isUnsaved("terms") ? "A change under Pot is not saved, and does not count. " : "";
}

/** The pot so far, and one tap for the usual case. */
export function dues() {
  const { game, pot } = party();
  const owing = stillToPay().map((it) => it.guest);
  const figures = [
    stat("Pot", realMoney(pot.terms.currency, pot.pot)),
    stat("Paid", pot.payers),
    stat("Still to pay", owing.length),
  ];
  const allPaid = button(
    "All who came have paid",
    () => act({ type: "set_paid", guests: owing, paid: true }),
    { disabled: owing.length === 0 },
  );
  const short =
    pot.shortfall &&
    (owing.length === 0 || game.stage === "prizes") &&
    `The amounts come to ${realMoney(pot.terms.currency, pot.shortfall)} more than the pot, so the last prizes are cut. Change them under Pot.`;
  return (
    hasDues() && [
      h("div.card.row.spread", {}, h("dl.stats", {}, figures), allPaid),
      short && h("p.warning", {}, short),
    ]
  );
}

/** Beside a prize with an amount, one that is left at a share looks as if it had money too. */
export function emptyShareWarning() {
  const { prizes } = party().pot.terms;
  const hasAmount = prizes.some(({ reward }) => reward !== "share" && "amount" in reward);
  const words =
    "With no dues there is no pot, so a prize that is a share has no money. Give it an amount or a gift under Pot.";
  return (
    !hasDues() &&
    hasAmount &&
    prizes.some((it) => it.reward === "share") &&
    h("p.warning", {}, words)
  );
}

/** @param {PartyTerms} terms */
async function setTerms(terms) {
  await unlessDoubted((sure) => act({ type: "set_terms", terms, sure }));
  showNews("Saved.");
}

export function pot() {
  const { terms, usual, amounts } = party().pot;
  /** @param {Record<string, string>} values */
  const save = (values) => setTerms(termsFrom({ currency: terms.currency, ...values }, usual));
  const isUnoffered = terms.prizes.length > amounts.length;
  return h(
    "div.stack",
    {},
    emptyShareWarning(),
    dues(),
    card(
      "The pot and the prizes",
      h(
        "p.quiet",
        {},
        "Parlor only notes what you collect. A prize for play that has no amount or gift takes the share shown.",
      ),
      isUnoffered &&
        h("p.warning", {}, "A table gave only who won, so there is no prize for points tonight."),
      settingsForm(
        "terms",
        terms,
        save,
        "Save",
        termsFields("terms", terms, usual, party().takings.is_wanted, amounts),
      ),
    ),
    !party().takings.is_wanted &&
      more(
        "Raising money?",
        button("Keep a book of the takings, with door prizes and raffles", () =>
          act({ type: "set_goal", goal: null, sure: false }),
        ),
      ),
  );
}

/**
 * Dues and prize money follow from the party's terms, so only the way of paying is an entry's own.
 * @param {MoneyLine} line
 */
function potEditor({ entry: { kind, guest, paid_by }, name }) {
  /** @param {boolean} paid @param {Payment | null} [paid_by] */
  const mark = (paid, paid_by) =>
    act({ type: "set_paid", guests: guest ? [guest] : [], paid, paid_by }).then(() => openLine());
  return card(
    kind === "dues" ? `${name}'s dues` : "Prize money",
    kind === "dues" &&
      form(
        `dues ${guest}`,
        (values) => mark(true, paymentIn(values.paid_by)),
        fieldRow(paymentField(paid_by), submit("Correct the entry")),
      ),
    h("p.quiet", {}, "The amount is set under Pot."),
    h(
      "div.row",
      {},
      kind === "dues" && button("They have not paid", () => mark(false)),
      button("Change the pot", () => goTo({ tab: "Pot" })),
      button("Back", () => openLine()),
    ),
  );
}

export function takings() {
  const {
    takings: book,
    roster,
    pot: { terms },
  } = party();
  return bookScreen(book, {
    guests: roster.map((it) => ({ number: it.guest, name: it.name })),
    setCurrency: (currency) => setTerms({ ...terms, currency }),
    ownEditor: potEditor,
  });
}
