// What is printed, in any game. A sheet looks on the screen as it will on Letter or A4.

import { primary } from "./controls.js";
import { h } from "./dom.js";
import { live } from "./live.js";

/**
 * Each sheet begins a page, and has the title and the date.
 * @param {string} title
 * @param {string} date
 * @param {Child[]} children
 */
export function sheet(title, date, ...children) {
  return h(
    "article.paper",
    {},
    h(
      "header",
      {},
      h("h2", {}, live.views.night?.is_rehearsal ? `Rehearsal: ${title}` : title),
      h("p", {}, date),
    ),
    children,
  );
}

export function printButton() {
  return primary("Print", () => print());
}

/**
 * @param {string[][]} rows Each is a label and a value.
 * @param {string} [style]
 */
export function lines(rows, style = "") {
  /** @param {string[]} row */
  const line = ([label, value]) =>
    h(
      "div",
      { class: /^Total( \(\d|$)/.test(label) ? "total" : "" },
      h("dt", {}, label),
      h("dd", {}, value),
    );
  return h("dl.lines", { class: style }, rows.map(line));
}
