// Real amounts, as people type them.

import { choice, field } from "../kit/controls.js";
import { Refusal } from "../kit/server.js";

/** @type {Record<Payment, string>} */
export const PAYMENTS = { cash: "Cash", card: "Card", ahead: "Paid ahead", other: "Other" };
/** @type {Payment[]} */
export const AT_THE_DESK = ["cash", "card", "other"];

/** The words that stand for each sign. @type {[RegExp, string][]} */
const SIGNS = [
  [/^(dollars?|bucks?|usd|cad|aud|nzd)$/i, "$"],
  [/^(euros?|eur)$/i, "€"],
  [/^(pounds?|quid|gbp)$/i, "£"],
  [/^(francs?|fr)$/i, "CHF"],
];

const MISTYPED_ZERO = /^\p{Sc}?o+$/iu;

/** @param {string} word */
function asSign(word) {
  return (SIGNS.find(([words]) => words.test(word))?.[1] ?? word).toLowerCase();
}

/**
 * @param {string} sign
 * @param {Currency} currency
 */
export function isSameCurrency(sign, currency) {
  const [one, other] = [asSign(sign), asSign(currency.trim())];
  // A bare $ will do for C$.
  return one === other || (/^\p{Sc}$/u.test(one) && other.includes(one));
}

/** All that stands beside the number. @param {string} text */
function signIn(text) {
  return text.replace(/\bcash\b|[\d\s.,'-]/gi, "");
}

/**
 * Whether a text is a number, with at most a currency or a word for money beside it.
 * @param {string} text
 * @param {Currency} currency
 */
export function isAmount(text, currency) {
  const sign = signIn(text);
  const isMoney =
    !/\p{L}/u.test(sign) ||
    SIGNS.some(([words]) => words.test(sign)) ||
    /^chf$/i.test(sign) ||
    MISTYPED_ZERO.test(sign);
  return /\d/.test(text) && (isMoney || isSameCurrency(sign, currency));
}

/**
 * An amount without its currency. One in another currency is refused, and never just relabelled.
 * @param {string} text
 * @param {Currency} currency
 */
export function typedAmount(text, currency) {
  const [typed, sign] = [text.trim(), signIn(text)];
  const unreadable = new Refusal(`“${typed}” is not an amount. Type it like 20 or 12.50.`);
  if (!typed) return "0";
  if (!/\d/.test(typed) || MISTYPED_ZERO.test(sign)) throw unreadable;
  if (sign && !isSameCurrency(sign, currency))
    throw new Refusal(
      `“${typed}” is not in ${currency}, which is tonight's currency. Type it in ${currency}, or change the currency.`,
    );
  if (typed.includes("-"))
    throw new Refusal(
      "An amount cannot be below zero. Note money that went out as a cost, or correct the entry that was wrong.",
    );
  const number = typed.replace(/^[^\d.,]+|\D+$/g, "").replace(/^[.,]/, "0.");
  const parts = withoutThousands(number).match(/^(\d+)(?:[.,](\d\d?))?$/);
  if (!parts) throw unreadable;
  const [, units, hundredths = ""] = parts;
  if (Number(units) >= 1e9) throw new Refusal(`“${typed}” is too much. The limit is a billion.`);
  return `${Number(units)}.${hundredths.padEnd(2, "0")}`;
}

/**
 * A lone decimal mark before three digits may as well have one decimal too many. Parlor's own mark
 * is the point, and the browser's language may add the comma.
 * @param {string} number
 */
function withoutThousands(number) {
  const mark = number.match(/^[1-9]\d{0,2}([.,'\s])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d\d?)?$/)?.[1];
  if (!mark) return number;
  const groups = number.split(mark);
  const isDecimalMark = mark === "." || (mark === "," && (1.5).toLocaleString().includes(","));
  if (isDecimalMark && /^\d+.\d{3}$/.test(number))
    throw new Refusal(
      `“${number}” could be ${groups.join("")}, or ${number.slice(0, -1)}. Type the one that you mean.`,
    );
  return groups.join("");
}

/** @param {(RealMoney | undefined)[]} amounts */
export function sumOf(amounts) {
  const cents = amounts.reduce((sum, it) => sum + Math.round(100 * Number(it ?? 0)), 0);
  return (cents / 100).toFixed(2);
}

/** @param {RealMoney | null | undefined} amount */
export function blankIfNone(amount) {
  return amount && Number(amount) > 0 ? amount : "";
}

/**
 * @param {string} label
 * @param {string} name
 * @param {Props} [props]
 */
export function amountField(label, name, props = {}) {
  return field(label, { name, inputmode: "decimal", maxlength: 20, ...props });
}

/** @param {Currency} value */
export function currencyField(value) {
  return field("Currency sign", { name: "currency", value, required: true, maxlength: 4 });
}

/** @param {Payment | null} value */
export function paymentField(value) {
  return choice("Paid by", { name: "paid_by", value: value ?? "" }, [
    ...Object.entries(PAYMENTS),
    ["", "Not noted"],
  ]);
}

/** @param {string | undefined} typed */
export function paymentIn(typed) {
  return /** @type {Payment | null} */ (typed || null);
}
