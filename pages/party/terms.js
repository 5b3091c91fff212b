// The fields for a party's dues and prizes, at set-up or later.

import { choice, field, fieldRow, tick } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf } from "../kit/drafts.js";
import { realMoney, typedAmount } from "../kit/pieces.js";

const MONEY_WORDS = /(dollar|buck|euro|pound|franc)s?|quid|cash|usd|cad|aud|eur|gbp/g;

/** @param {RealMoney} amount */
function blankIfNone(amount) {
  return Number(amount) > 0 ? amount : "";
}

/**
 * The terms as their fields hold them.
 * @param {PartyTerms} terms
 * @param {UsualParty} usual
 * @returns {Record<string, string>}
 */
export function termsAsValues({ currency, dues, kept_back, prizes, roll_off_ties }, usual) {
  const rows = usual.prizes.flatMap((_, at) => {
    const { kind = "", reward = "share" } = prizes[at] ?? {};
    return [
      [`prize ${at}`, kind],
      [`reward ${at}`, reward === "share" ? "" : Object.values(reward)[0]],
    ];
  });
  const money = { currency, dues: blankIfNone(dues), kept_back: blankIfNone(kept_back) };
  return { ...money, roll_off: roll_off_ties ? "on" : "", ...Object.fromEntries(rows) };
}

/**
 * A number with only the currency or a word for money beside it is an amount, and not a gift.
 * @param {string} typed
 * @param {string} currency
 * @returns {Reward}
 */
function rewardFrom(typed, currency) {
  if (!typed.trim()) return "share";
  const bare = typed
    .toLowerCase()
    .replace(MONEY_WORDS, "")
    .replace(currency.trim().toLowerCase(), "");
  return /\p{L}/u.test(bare) || !/\d/.test(bare) ? { gift: typed } : { amount: typedAmount(bare) };
}

/**
 * @param {Record<string, string>} values
 * @param {UsualParty} usual
 * @returns {PartyTerms}
 */
export function termsFrom(values, usual) {
  const prizes = usual.prizes
    .map((_, at) => ({
      kind: /** @type {PrizeKind} */ (values[`prize ${at}`]),
      reward: rewardFrom(values[`reward ${at}`] ?? "", values.currency),
    }))
    .filter((prize) => prize.kind);
  return {
    ...usual.terms,
    currency: values.currency,
    dues: typedAmount(values.dues),
    kept_back: typedAmount(values.kept_back),
    prizes,
    roll_off_ties: !!values.roll_off,
  };
}

/**
 * @param {string} form The key of the form that they are in.
 * @param {PartyTerms} terms What they start at.
 * @param {UsualParty} usual
 * @param {[PrizeKind, RealMoney][]} [amounts] What Parlor proposes for each prize.
 */
export function termsFields(form, terms, usual, amounts = []) {
  const start = termsAsValues(terms, usual);
  const now = { ...start, ...draftOf(form) };
  /** @param {string} label @param {string} name @param {string} placeholder */
  const text = (label, name, placeholder, inputmode = "decimal") =>
    field(label, { name, value: start[name], placeholder, inputmode, maxlength: 60 });
  /** @param {number} at */
  const row = (at) => {
    const proposed = amounts.find(([kind]) => kind === now[`prize ${at}`])?.[1] ?? "0";
    const hint = Number(proposed) > 0 ? realMoney(terms.currency, proposed) : "A share";
    const kind = choice(`Prize ${at + 1}`, { name: `prize ${at}`, value: start[`prize ${at}`] }, [
      ["", "None"],
      ...usual.prizes,
    ]);
    return h(
      "div.row.fields",
      { key: at },
      kind,
      text(`Amount or gift ${at + 1}`, `reward ${at}`, hint, "text"),
    );
  };
  const lastChosen = usual.prizes.map((_, at) => !!now[`prize ${at}`]).lastIndexOf(true);
  return [
    fieldRow(
      text("Dues for each guest", "dues", "None"),
      text("Kept back for the club or a charity", "kept_back", "Nothing"),
      field("Currency sign", {
        name: "currency",
        value: start.currency,
        required: true,
        maxlength: 4,
      }),
    ),
    usual.prizes.slice(0, lastChosen + 2).map((_, at) => row(at)),
    tick("Roll off a tie, and do not share it", "roll_off", terms.roll_off_ties),
  ];
}
