// Small things that every game's screens are made of.

import { h } from "./dom.js";

/** @param {number} amount */
export function dollars(amount) {
  return `$${amount.toLocaleString("en-US")}`;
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
  const logo = h("img", { src: "/assets/icon.svg", alt: "", width: 30, height: 30 });
  return h("header.masthead", {}, h("h1", {}, logo, h("span", {}, title)), children);
}

/**
 * @param {string} style
 * @param {Child[]} children
 */
export function main(style, ...children) {
  return h("main", { class: style, key: style, tabindex: -1 }, children);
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
  return [masthead("Parlor"), main("narrow centred", card(title, children))];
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
 * How to join, for the display and the host.
 * @param {NightView} night
 */
export function invitation(night) {
  return h(
    "section.card.invitation",
    {},
    h("h2", {}, night.on_lan ? "Scan to join" : "Phones cannot join"),
    night.on_lan && qrCode(night.join, "QR code for joining"),
    !night.on_lan &&
      h("p", {}, "To let them, start Parlor with ", h("code", {}, "serve --lan"), "."),
    h(
      "p",
      {},
      night.on_lan ? "Or open " : "On this computer, open ",
      h("b", {}, night.address.replace("http://", "")),
    ),
    h("p", {}, "and type the code ", h("b.code", {}, night.code)),
    night.on_lan && h("p.quiet", {}, "Phones must be on the same Wi-Fi as the host."),
  );
}
