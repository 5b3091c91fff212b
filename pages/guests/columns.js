// A sheet with each column's role above it, and the question that its reading has raised.

import { button, choice } from "../kit/controls.js";
import { h } from "../kit/dom.js";

/** @type {Record<ColumnRole, string>} */
const ROLES = {
  none: "Not used",
  name: "Name",
  first_name: "First name",
  surname: "Surname",
  buyer: "Buyer",
  coming: "Coming",
  refunded: "Refunded",
  quantity: "Quantity",
  plus_ones: "Plus-ones",
  plus_one_name: "Plus-one's name",
  ticket_type: "Ticket type",
  order: "Order",
  price: "Price",
};

/** Reads the list again with more of the flags of `parlor guests`. @typedef {(flags: [string, string][]) => Promise<void>} Choose */

/**
 * @param {ListQuestion} question
 * @param {Choose} choose
 */
export function questionBox({ text, answers }, choose) {
  return h(
    "div.list-question",
    { key: text, role: "group", "aria-label": "A question about the list" },
    h("p", { role: "status" }, h("b", {}, text)),
    h(
      "div.row",
      {},
      answers.map(({ label, flags }) => button(label, () => choose(flags))),
    ),
  );
}

/** @param {Event} event */
function chosenIn({ target }) {
  return /** @type {HTMLSelectElement} */ (target).value;
}

/**
 * @param {Pick<ListRead, "sheets" | "sheet">} workbook
 * @param {Choose} choose
 */
export function sheetChoice({ sheets, sheet }, choose) {
  /** @param {Event} event */
  const onchange = (event) => choose([["sheet", chosenIn(event)]]);
  const options = sheets.map((name, at) => /** @type {[number, string]} */ ([at + 1, name]));
  return sheets.length > 1 && choice("Sheet", { onchange, value: sheet ?? 1 }, options);
}

/**
 * @param {Pick<ListRead, "columns" | "roles" | "sample">} sheet
 * @param {Choose} choose
 */
export function columnsTable({ columns, roles, sample }, choose) {
  /** @param {string} title @param {number} at */
  const roleCell = (title, at) => {
    /** @param {Event} event */
    const onchange = (event) => choose([["role", `${at + 1}=${chosenIn(event)}`]]);
    const options = Object.entries(ROLES).map(([value, label]) =>
      h("option", { key: `${value} ${roles[at]}`, value, selected: value === roles[at] }, label),
    );
    return h(
      "td",
      {},
      h(
        "select",
        { onchange, "aria-label": `Role of ${title}`, class: roles[at] === "none" ? "" : "given" },
        options,
      ),
    );
  };
  /** @param {string[]} cells */
  const row = (cells) =>
    h(
      "tr",
      {},
      cells.map((text, at) => h(roles[at] === "none" ? "td.quiet" : "td", {}, text)),
    );
  const head = h(
    "thead",
    {},
    h("tr", {}, columns.map(roleCell)),
    h(
      "tr",
      {},
      columns.map((title) => h("th", { scope: "col" }, title)),
    ),
  );
  const table = h("table", {}, head, h("tbody", {}, sample.map(row)));
  return h(
    "div.scroller.list-sheet",
    { role: "group", "aria-label": "The sheet's first rows", tabindex: 0 },
    table,
  );
}
