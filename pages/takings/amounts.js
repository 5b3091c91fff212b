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
    !/\p{L}/u.test(sign) || SIGNS.some(([words]) => words.test(sign)) || /^chf$/i.test(sign);
  return /\d/.test(text) && (isMoney || isSameCurrency(sign, currency));
}

/**
 * An amount without its currency. One in another currency is refused, and never just relabelled.
 * @param {string} text
 * @param {Currency} currency
 */
export function typedAmount(text, currency) {
  const sign = signIn(text);
  if (sign && /\d/.test(text) && !isSameCurrency(sign, currency))
    throw new Refusal(
      `“${text.trim()}” is not in ${currency}, which is tonight's currency. Type it in ${currency}, or change the currency.`,
    );
  if (text.includes("-"))
    throw new Refusal(
      "An amount cannot be below zero. Note money that went out as a cost, or correct the entry that was wrong.",
    );
  if (!/\d/.test(text)) return text.trim() || "0";
  const number = text.replace(/^[^\d.,]+|\D+$/g, "").replace(/^[.,]/, "0.");
  // No amount has three decimals, so a mark before three digits groups thousands.
  const mark = number.match(/^[1-9]\d{0,2}([.,'\s])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d\d?)?$/)?.[1];
  const plain = mark ? number.split(mark).join("") : number;
  // Anything else is left for the server to explain.
  return /^\d{1,9}([.,]\d\d?)?$/.test(plain) ? Number(plain.replace(",", ".")).toFixed(2) : plain;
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
