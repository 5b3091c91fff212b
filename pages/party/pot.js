// The host's pot: who has paid, and how it is split.

import { act } from "../kit/actions.js";
import { button, form, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { showNews } from "../kit/notices.js";
import { card, counted, realMoney, stat } from "../kit/pieces.js";
import { party } from "./state.js";
import { termsFields, termsFrom } from "./terms.js";

export function hasDues() {
  return Number(party().pot.terms.dues) > 0;
}

/** Says why the prizes are smaller than they should be, if they are. */
export function unpaidWarning() {
  const { pot, roster } = party();
  const owing = roster.filter((it) => it.here && !it.paid).length;
  if (!hasDues() || owing === 0) return "";
  if (pot.payers === 0)
    return "Nobody is marked as paid, so the pot is empty and no prize has an amount. ";
  return `The pot leaves out ${counted(owing, "guest")} not marked as paid. `;
}

/** The pot so far, and one tap for the usual case. */
export function dues() {
  const { game, pot, roster } = party();
  const owing = roster.filter((it) => it.here && !it.paid).map((it) => it.guest);
  const figures = [
    stat("Pot", realMoney(pot.terms.currency, pot.pot)),
    stat("Paid", pot.payers),
    stat("Still to pay", owing.length),
  ];
  const allPaid = button(
    "Everyone here has paid",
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

export function pot() {
  const { terms, usual, amounts } = party().pot;
  /** @param {Record<string, string>} values */
  const save = async (values) => {
    await act({
      type: "set_terms",
      terms: termsFrom(values, usual),
    });
    showNews("Saved.");
  };
  const isUnoffered = terms.prizes.length > amounts.length;
  return h(
    "div.stack",
    {},
    dues(),
    card(
      "The pot and the prizes",
      h(
        "p.quiet",
        {},
        "Parlor only notes what you collect. A prize with no amount or gift takes the share shown.",
      ),
      isUnoffered &&
        h("p.warning", {}, "A table gave only who won, so there is no prize for points tonight."),
      h(
        "div",
        { key: JSON.stringify(terms) },
        form("terms", save, termsFields("terms", terms, usual, amounts), submit("Save")),
      ),
    ),
  );
}
