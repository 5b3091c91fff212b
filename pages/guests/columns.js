// A sheet with each column's role above it, and the question that its reading has raised.

import { button, choice } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { aroundDrawing } from "../kit/screen.js";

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

/** @typedef {{words: string, flags: [string, string][]}} Step A choice of the host's, with its flags of `parlor guests`. */
/** @typedef {(step: Step) => Promise<void>} Choose Reads the list again with one more. */

/** Beyond this many columns, some are out of sight. */
const FEW_COLUMNS = 4;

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
      answers.map(({ label, flags }) =>
        button(label, () => choose({ words: `${text} ${label}`, flags })),
      ),
    ),
  );
}

/**
 * @param {Step} step
 * @param {() => unknown} takeBack
 */
export function lastStep({ words }, takeBack) {
  return h("div.row.spread", {}, h("span.quiet", {}, words), button("Take back", takeBack));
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
  const onchange = (event) => {
    const number = chosenIn(event);
    return choose({ words: `Sheet: ${sheets[Number(number) - 1]}`, flags: [["sheet", number]] });
  };
  const options = sheets.map((name, at) => /** @type {[number, string]} */ ([at + 1, name]));
  return sheets.length > 1 && choice("Sheet", { onchange, value: sheet ?? 1 }, options);
}

/**
 * @param {Pick<ListRead, "columns" | "roles" | "sample" | "questions">} sheet
 * @param {Choose} choose
 */
export function columnsTable({ columns, roles, sample, questions }, choose) {
  const offered = (questions[0]?.answers ?? []).flatMap((it) => it.flags);
  const asked = new Set(
    offered.flatMap(([flag, value]) => (flag === "role" ? parseInt(value) - 1 : [])),
  );
  /** @param {string} title @param {number} at */
  const roleCell = (title, at) => {
    /** @param {Event} event */
    const onchange = (event) => {
      const role = /** @type {ColumnRole} */ (chosenIn(event));
      return choose({ words: `${title}: ${ROLES[role]}`, flags: [["role", `${at + 1}=${role}`]] });
    };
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
      columns.map((title, at) => h(asked.has(at) ? "th.asked" : "th", { scope: "col" }, title)),
    ),
  );
  const table = h("table", {}, head, h("tbody", {}, sample.map(row)));
  const given = roles.flatMap((role, at) =>
    role === "none" ? [] : `${ROLES[role]}: ${columns[at]}`,
  );
  return [
    columns.length > FEW_COLUMNS && h("p.quiet", {}, given.join(" · ")),
    h(
      "div.scroller.list-sheet",
      { role: "group", "aria-label": "The sheet's first rows", tabindex: 0 },
      table,
    ),
  ];
}

// A column that is newly asked about comes into sight.
aroundDrawing(() => {
  const asked = () =>
    /** @type {HTMLElement | null} */ (document.querySelector(".list-sheet .asked"));
  const before = asked();
  return () => {
    const [title, sheet] = [asked(), asked()?.closest(".list-sheet")];
    if (title && sheet && title !== before) sheet.scrollLeft = title.offsetLeft - title.offsetWidth;
  };
});
