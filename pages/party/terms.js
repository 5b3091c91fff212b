// The fields for a party's dues and prizes, at set-up or later.

import { fieldRow, tick } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { realMoney } from "../kit/pieces.js";
import { DRAWS, prizeRows, rowsAsValues, rowsFrom, valuesNow } from "../prizes/rows.js";
import {
  amountField,
  blankIfNone,
  currencyField,
  isAmount,
  typedAmount,
} from "../takings/amounts.js";

/**
 * Door prizes, raffles and donors are only for a fundraiser, or a party that has some already.
 * @param {UsualParty} usual
 * @param {boolean} hasDraws
 * @returns {import("../prizes/rows.js").PrizeList}
 */
function listOf(usual, hasDraws) {
  const rankings = usual.prizes.filter(([kind]) => !(kind in DRAWS));
  return {
    ways: [...rankings, ...(hasDraws ? Object.entries(DRAWS) : [])],
    needsName: (way) => way in DRAWS,
    labels: ["Prize", "Amount or gift"],
    hasDonors: hasDraws,
  };
}

/** @param {PartyTerms} terms */
function rowsOf({ prizes }) {
  return prizes.map(({ kind, reward = "share", donor }) => ({
    way: kind,
    name: reward === "share" ? "" : Object.values(reward)[0],
    donor: donor ?? "",
  }));
}

/** @param {PartyTerms} terms */
export function hasDraws({ prizes }) {
  return prizes.some((it) => it.kind in DRAWS || it.donor);
}

/**
 * The terms as their fields hold them.
 * @param {PartyTerms} terms
 * @param {UsualParty} usual
 * @returns {Record<string, string>}
 */
export function termsAsValues(terms, usual) {
  const { currency, dues, kept_back, roll_off_ties } = terms;
  const money = { currency, dues: blankIfNone(dues), kept_back: blankIfNone(kept_back) };
  return {
    ...money,
    roll_off: roll_off_ties ? "on" : "",
    ...rowsAsValues(rowsOf(terms), usual.terms.prizes.length),
  };
}

/**
 * @param {string} typed
 * @param {Currency} currency
 * @returns {Reward}
 */
function rewardFrom(typed, currency) {
  if (!typed.trim()) return "share";
  return isAmount(typed, currency) ? { amount: typedAmount(typed, currency) } : { gift: typed };
}

/**
 * @param {Record<string, string>} values
 * @param {UsualParty} usual
 * @returns {PartyTerms}
 */
export function termsFrom(values, usual) {
  const { currency } = values;
  const prizes = rowsFrom(values, listOf(usual, true)).map(({ way, name, donor }) => ({
    kind: /** @type {PrizeKind} */ (way),
    reward: rewardFrom(name, currency),
    donor: donor.trim() || null,
  }));
  return {
    currency,
    dues: typedAmount(values.dues, currency),
    kept_back: typedAmount(values.kept_back, currency),
    prizes,
    roll_off_ties: !!values.roll_off,
  };
}

/**
 * @param {string} form The key of the form that they are in.
 * @param {PartyTerms} terms What they start at.
 * @param {UsualParty} usual
 * @param {boolean} isFundraiser Its currency is chosen with its takings.
 * @param {[PrizeKind, RealMoney][]} [amounts] What Parlor proposes for each prize.
 */
export function termsFields(form, terms, usual, isFundraiser, amounts = []) {
  /** @type {Parameters<typeof prizeRows>[3]} */
  const hint = ({ way }, above) => {
    const proposed =
      amounts.filter(([kind]) => kind === way)[above.filter((it) => it.way === way).length]?.[1] ??
      "0";
    return way in DRAWS
      ? "Such as a basket"
      : Number(proposed) > 0
        ? realMoney(terms.currency, proposed)
        : "A share";
  };
  const [start, list] = [rowsOf(terms), listOf(usual, isFundraiser || hasDraws(terms))];
  const hasGivenCash = rowsFrom(valuesNow(form, start), list).some(
    (it) => it.donor.trim() !== "" && isAmount(it.name, terms.currency),
  );
  return [
    fieldRow(
      amountField("Dues for each guest", "dues", {
        value: blankIfNone(terms.dues),
        placeholder: "None",
      }),
      amountField("Kept back for the club or a charity", "kept_back", {
        value: blankIfNone(terms.kept_back),
        placeholder: "Nothing",
      }),
      !isFundraiser && currencyField(terms.currency),
    ),
    prizeRows(form, start, list, hint),
    hasGivenCash &&
      h(
        "p.warning",
        {},
        "An amount comes off the takings, even with a donor. Note the donor's money under Takings, as a donation.",
      ),
    h("p.quiet", {}, "Choose a prize again for its runner-up."),
    tick("Roll off a tie, and do not share it", "roll_off", terms.roll_off_ties),
  ];
}
