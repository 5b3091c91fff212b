// A casino night's list of prizes, at set-up or later.

import { fieldRow, more, numberField, tick } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { isUnsaved } from "../kit/drafts.js";
import { settingsForm } from "../kit/settings.js";
import { DRAWS, prizeRows, rowsFrom, valuesNow } from "../prizes/rows.js";
import { changeHouse } from "./house.js";
import { casino, usual } from "./state.js";

/** @type {import("../prizes/rows.js").PrizeList} */
const LIST = {
  ways: [["ranking", "The standings, best prize first"], ...Object.entries(DRAWS)],
  needsName: () => true,
  labels: ["Way of winning", "Prize"],
  hasDonors: true,
};

/** @param {House} house */
export function rowsOf({ prizes, raffle }) {
  const plainWay = raffle ? "raffle_earned" : "ranking";
  return prizes.map((it) =>
    typeof it === "string"
      ? { way: plainWay, name: it, donor: "" }
      : { way: it.way ?? plainWay, name: it.name, donor: it.donor ?? "" },
  );
}

/** @param {import("../prizes/rows.js").PrizeRow[]} rows */
function hasEarnedTickets(rows) {
  return rows.some((it) => it.way === "raffle_earned");
}

/** @param {Raffle} terms */
function raffleFields({ ticket_price, most_tickets, may_win_again }) {
  return [
    fieldRow(
      numberField("Play money for a ticket", "price", ticket_price, { min: 1 }),
      numberField("Most tickets each", "most", most_tickets ?? "", {
        min: 1,
        required: false,
        placeholder: "No limit",
      }),
    ),
    tick("A guest may win more than once", "again", may_win_again),
    h("p.quiet", {}, "Everyone who came earns at least one ticket."),
  ];
}

/**
 * @param {string} key That of the form that they are in.
 * @param {House} house
 */
export function prizeFields(key, house) {
  const start = rowsOf(house);
  const hasRaffle = hasEarnedTickets(rowsFrom(valuesNow(key, start), LIST));
  return [
    h("p.quiet", {}, "They are given from the last to the first. Clear a name to drop its prize."),
    prizeRows(key, start, LIST),
    hasRaffle && raffleFields(house.raffle ?? usual().raffle),
  ];
}

/**
 * @param {Record<string, string>} values
 * @returns {Pick<House, "prizes" | "raffle">}
 */
export function prizesFrom(values) {
  const [rows, { price, most, again }] = [rowsFrom(values, LIST), values];
  const raffle = {
    ticket_price: Number(price),
    most_tickets: most ? Number(most) : null,
    may_win_again: !!again,
  };
  return {
    prizes: rows.map(({ way, name, donor }) => ({
      name,
      donor: donor.trim() || null,
      way: /** @type {PrizeWay} */ (way),
    })),
    raffle: hasEarnedTickets(rows) ? raffle : null,
  };
}

/** A party game's prizes all go by points, so they need only their names. @param {House} house */
export function namesField(house) {
  const box = h(
    "textarea",
    { name: "prizes", rows: 4 },
    rowsOf(house)
      .map((it) => it.name)
      .join("\n"),
  );
  return h("label.field", {}, h("span", {}, "Prizes, one a line, best first"), box);
}

/** @param {string} typed */
export function namesIn(typed) {
  return typed.split("\n").filter((line) => line.trim());
}

export function prizeSettings() {
  const [{ house }, { heats }] = [casino().evening, casino()];
  /** @param {Record<string, string>} values */
  const save = (values) =>
    changeHouse(heats ? { prizes: namesIn(values.prizes) } : prizesFrom(values));
  const fields = heats ? namesField(house) : prizeFields("prizes", house);
  return [
    more(
      "Change the prizes",
      settingsForm("prizes", house.prizes, save, "Save the prizes", fields),
    ),
    unsavedPrizes() && h("p.warning", {}, unsavedPrizes()),
  ];
}

export function unsavedPrizes() {
  return isUnsaved("prizes") && "A change to the prizes is not saved, and does not count.";
}
