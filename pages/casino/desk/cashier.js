// The cashier's desk, on a volunteer's phone or the host's page: find a guest, then serve them.

import { h } from "../../kit/dom.js";
import { card } from "../../kit/pieces.js";
import { openGuest, place } from "../../kit/places.js";
import { lineEditor, lineId } from "../../takings/entries.js";
import { casino } from "../state.js";
import { closedCounter, counter, till } from "./counter.js";
import { entryEditor } from "./entries.js";
import { latestEntries, search } from "./search.js";

/** @param {boolean} [isHost] */
export function cashier(isHost) {
  const isOver = casino().evening.stage === "prizes";
  if (isOver && !isHost)
    return card(
      "The desk is closed",
      h("p", {}, "The prizes have begun. The host can still correct any entry."),
    );
  const entry = casino().cashier.entries.find((it) => it.number === place().entry);
  if (entry) return entryEditor(entry);
  const sale = till().lines.find((it) => lineId(it) === place().money);
  if (sale?.origin.in === "takings") return lineEditor(till(), sale, sale.origin.number, false);
  const chosen = openGuest(casino().roster, (it) => it.player);
  if (chosen) return isOver ? closedCounter(chosen) : counter(chosen);
  return [search(), latestEntries()];
}
