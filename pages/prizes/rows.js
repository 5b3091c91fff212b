// The list of prizes as the host writes it, in either game: a row for each, and one to spare.

import { LONGEST_NAME, choice, field } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf } from "../kit/drafts.js";

const MOST_PRIZES = 100;

/** @type {Record<Exclude<PrizeWay, "ranking">, string>} */
export const DRAWS = {
  door: "A door prize, among all who came",
  raffle_sold: "A raffle, by tickets sold",
  raffle_earned: "A raffle, by tickets earned in play",
};

/** @typedef {{way: string, name: string, donor: string}} PrizeRow */

/**
 * How a game's prizes are written.
 * @typedef {object} PrizeList
 * @property {[way: string, label: string][]} ways
 * @property {(way: string) => boolean} needsName A row of such a way is no prize until it has a name.
 * @property {[way: string, name: string]} labels Each is followed by the row's number.
 * @property {boolean} hasDonors
 */

/**
 * @param {PrizeRow[]} rows
 * @param {number} [over] How many rows the form starts with, all of which these replace.
 * @returns {Record<string, string>}
 */
export function rowsAsValues(rows, over = 0) {
  const fields = Array.from({ length: Math.max(rows.length, over) }, (_, at) => {
    const { way = "", name = "", donor = "" } = rows[at] ?? {};
    return [
      [`prize ${at}`, way],
      [`reward ${at}`, name],
      [`donor ${at}`, donor],
    ];
  });
  return Object.fromEntries(fields.flat());
}

/**
 * Every row, with a way for each that the host has not chosen one for: that of the row above, so
 * that ten baskets need only their names.
 * @param {Record<string, string | undefined>} values
 * @param {PrizeList} list
 */
function allRows(values, { needsName }) {
  /** @type {PrizeRow[]} */
  const rows = [];
  for (let at = 0; at < MOST_PRIZES; at++) {
    const above = rows[at - 1]?.way ?? "";
    const way = values[`prize ${at}`] ?? (needsName(above) ? above : "");
    rows.push({ way, name: values[`reward ${at}`] ?? "", donor: values[`donor ${at}`] ?? "" });
  }
  return rows;
}

/**
 * @param {PrizeRow} row
 * @param {PrizeList} list
 */
function isPrize({ way, name }, { needsName }) {
  return way !== "" && (name.trim() !== "" || !needsName(way));
}

/**
 * @param {Record<string, string | undefined>} values
 * @param {PrizeList} list
 */
export function rowsFrom(values, list) {
  return allRows(values, list).filter((row) => isPrize(row, list));
}

/**
 * What a form's rows hold now.
 * @param {string} form
 * @param {PrizeRow[]} start
 */
export function valuesNow(form, start) {
  return { ...rowsAsValues(start), ...draftOf(form) };
}

/**
 * @param {string} form The key of the form that they are in.
 * @param {PrizeRow[]} start
 * @param {PrizeList} list
 * @param {(row: PrizeRow, above: PrizeRow[]) => string} [hint] What a blank name stands for.
 */
export function prizeRows(form, start, list, hint) {
  const rows = allRows(valuesNow(form, start), list);
  const isInUse = (/** @type {PrizeRow} */ row) => isPrize(row, list) || row.name !== "";
  /** @param {PrizeRow} row @param {number} at */
  const fields = (row, at) => {
    /** @param {string} label @param {string} name @param {string} [value] @param {string} [placeholder] */
    const text = (label, name, value = "", placeholder = "") =>
      field(`${label} ${at + 1}`, {
        name: `${name} ${at}`,
        value,
        placeholder,
        maxlength: LONGEST_NAME,
      });
    const way = choice(
      `${list.labels[0]} ${at + 1}`,
      { name: `prize ${at}`, value: start[at]?.way ?? row.way },
      [["", "None"], ...list.ways],
    );
    return h(
      "div.row.fields.prize-fields",
      { key: at },
      way,
      text(list.labels[1], "reward", start[at]?.name, hint?.(row, rows.slice(0, at))),
      list.hasDonors && text("Donor", "donor", start[at]?.donor, "If any"),
      row.way === "" &&
        row.name.trim() !== "" &&
        h("p.warning", {}, "With None, this is not given."),
      // A row that only follows the one above is the spare one.
      !isInUse(row) &&
        row.way !== "" &&
        (row.way !== rows[at - 1]?.way || row.donor !== "") &&
        h("p.warning", {}, "Say what is won, or this is not given."),
    );
  };
  return rows
    .slice(0, Math.max(start.length - 1, rows.map(isInUse).lastIndexOf(true)) + 2)
    .map(fields);
}
