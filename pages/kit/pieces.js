// Small things that every game's screens are made of.

import { h } from "./dom.js";
import { live } from "./live.js";

const ICON = new URL("../icon.svg", import.meta.url).pathname;
/** A word with more letters than these is set smaller on a phone, so that it need not break. */
const LONG_WORD = /\S{13}/;

/** @param {number} amount */
export function dollars(amount) {
  return `$${amount.toLocaleString("en-US")}`;
}

/**
 * @param {Currency} sign
 * @param {RealMoney} amount It may begin with a minus.
 */
export function realMoney(sign, amount) {
  const shown = amount.replace("-", "").replace(/\B(?=(\d{3})+\.)/g, ",");
  return `${amount.startsWith("-") ? "−" : ""}${sign}${/\p{L}$/u.test(sign) ? " " : ""}${shown}`;
}

/** @param {number[]} limits A table's minimum and maximum. */
export function range(limits) {
  return limits.map(dollars).join(" to ");
}

/** @param {number} amount */
export function signed(amount) {
  const [sign, style] = amount < 0 ? ["−", "loss"] : amount > 0 ? ["+", "gain"] : ["", ""];
  return h("span.amount", { class: style }, sign + dollars(Math.abs(amount)));
}

/**
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export function counted(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/** @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat("en-GB").format(names);
}

/** @param {{name: string}[]} all */
export function namesOf(all) {
  return listed(all.map((it) => it.name));
}

/**
 * One or more people's names, which may wrap between words but are never cut short.
 * @param {string} text
 * @param {Child[]} badges
 */
export function named(text, ...badges) {
  return h("span.name", { class: LONG_WORD.test(text) ? "long-word" : "" }, text, badges);
}

/**
 * The first `most` of a ranked list, and any who are level with the last of those.
 * @template {{rank: number}} Entry
 * @param {Entry[]} entries
 * @param {number} most
 */
export function leaders(entries, most) {
  return entries.filter((entry) => entry.rank <= most);
}

/** @param {number} rank */
export function ordinal(rank) {
  const endings = { one: "st", two: "nd", few: "rd", zero: "th", many: "th", other: "th" };
  return `${rank}${endings[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)]}`;
}

/** @param {number} rank */
export function rankBadge(rank) {
  return h("span.rank", { class: `rank-${rank}` }, rank);
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * The bar across the top of a page.
 * @param {string} title
 * @param {Child[]} children
 */
export function masthead(title, ...children) {
  document.title = title === "Parlor" ? title : `${title} · Parlor`;
  const logo = live.views.night?.is_rehearsal
    ? h("b.badge.rehearsal", {}, "Rehearsal")
    : h("img", { src: ICON, alt: "", width: 30, height: 30 });
  return h("header.masthead", {}, h("h1", {}, logo, h("span", {}, title)), children);
}

/**
 * @param {string} style
 * @param {Child[]} children
 */
export function main(style, ...children) {
  const title = live.views.night?.title;
  return h(
    "main",
    { class: style, key: style, tabindex: -1 },
    children,
    title && h("p.night-title", {}, title),
  );
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function card(title, ...children) {
  return h("section.card.stack", { key: title }, h("h2", {}, title), children);
}

/**
 * A whole page with one thing to say.
 * @param {string} title
 * @param {Child[]} children
 */
export function notice(title, ...children) {
  return [masthead("Parlor"), main("narrow notice", card(title, children))];
}

export function pausedNotice() {
  return notice(
    "The night is paused",
    h("p", {}, "Nothing is lost. This page will carry on by itself when the host resumes."),
  );
}

/**
 * A figure over its label.
 * @param {string} label
 * @param {Child} value
 */
export function stat(label, value) {
  return h("div.stat", {}, h("dt", {}, label), h("dd", {}, value));
}

/**
 * @param {string} caption
 * @param {string[]} headings
 * @param {Child[][]} rows The first cell of each heads its row.
 */
export function grid(caption, headings, rows) {
  /** @param {Child[]} cells */
  const row = ([first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell)),
    );
  const head = h(
    "tr",
    {},
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, rows.map(row)));
  return h("div.scroller", { role: "group", "aria-label": caption, tabindex: 0 }, table);
}

/**
 * @param {QrLink} link
 * @param {string} label
 */
export function qrCode({ size, path }, label) {
  const viewBox = `-3 -3 ${size + 6} ${size + 6}`;
  return h("svg.qr", { viewBox, role: "img", "aria-label": label }, h("path", { d: path }));
}

/**
 * The start of the hash of the night's key. A photo of it lets anyone check the draws afterwards.
 * @param {NightView | null} [night]
 */
export function seal(night) {
  return (
    night?.seal && h("p.quiet.seal", {}, `Seal ${night.seal}, for checking the draws afterwards`)
  );
}
