// Guests who were removed tonight, and putting one back.

import { act } from "../kit/actions.js";
import { button, more } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { live } from "../kit/live.js";
import { isSameName } from "../kit/names.js";
import { showNews } from "../kit/notices.js";
import { named, realMoney } from "../kit/pieces.js";
import { Refusal } from "../kit/server.js";
import { sumOf } from "../takings/amounts.js";

/** A dealer is not told of them. */
function removedGuests() {
  const { removed = [] } = /** @type {{removed?: (RosterEntry | PartyGuest)[]}} */ (live.views);
  return removed.map((it) =>
    "player" in it ? { number: it.player, name: it.own_name } : { number: it.guest, name: it.name },
  );
}

/**
 * As a new guest, they would be cut off from their ticket and their money.
 * @param {string[]} names
 */
export function refuseRemoved(names) {
  const gone = removedGuests().find((it) => names.some((name) => isSameName(name, it.name)));
  if (gone)
    throw new Refusal(
      `${gone.name} was removed tonight. The host can put them back under Guests, Removed guests. If this is someone else, add an initial to the name.`,
    );
}

/**
 * @param {TakingsView} book
 * @param {(number: GuestId) => Action} comeback
 */
export function removedFold({ lines, currency }, comeback) {
  /** @param {{number: GuestId, name: string}} guest */
  const row = ({ number: guest, name }) => {
    const refunds = lines.filter((it) => it.is_refunded && it.entry.guest === guest);
    const refunded = realMoney(currency, sumOf(refunds.map((it) => it.entry.amount)));
    /** @param {MoneyLine[]} tickets Those that count again. */
    const putBack = async (tickets) => {
      await act(comeback(guest));
      const numbers = tickets.flatMap(({ origin }) => ("number" in origin ? [origin.number] : []));
      await Promise.all(
        numbers.map((number) =>
          act({ type: "correct_money", number, entry: null, take_back: false, sure: false }),
        ),
      );
      const money = tickets.length > 0 ? "counts again" : "stays refunded";
      showNews(`${name} is back.${refunds.length > 0 ? ` Their ${refunded} ${money}.` : ""}`);
    };
    /** @param {string} label @param {MoneyLine[]} tickets */
    const offer = (label, tickets) =>
      button(label, () => putBack(tickets), { "aria-label": `${label}: ${name}` });
    return h(
      "div.row.spread",
      { key: guest },
      named(name),
      h(
        "div.row",
        {},
        refunds.length > 0 && offer(`Put back, and count ${refunded} again`, refunds),
        offer(refunds.length > 0 ? "Put back, still refunded" : "Put back", []),
      ),
    );
  };
  const rows = removedGuests().map(row);
  return rows.length > 0 && more("Removed guests", rows);
}
