// The host's sheet for a round with real dice. Sixteen tables fit on a laptop's screen.

import { act } from "../kit/actions.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { settle } from "../kit/settling.js";
import { finalScores, finalWinner } from "./scoring.js";
import { isInHall, party, roundAt, tableName, tables } from "./state.js";
import { teamLines } from "./widgets.js";

/**
 * Moves the keyboard on to the next table that has no result, once the host has entered one.
 * @param {number} number
 */
function goOnFrom(number) {
  const open = tables().filter((it) => !it.finished);
  const next = open.find((it) => it.number > number) ?? open[0];
  const control = next && document.querySelector(`[data-scope="${next.number}"] [data-first]`);
  if (control instanceof HTMLElement) control.focus();
  if (control instanceof HTMLButtonElement) settle(control);
}

/** @param {PartyTable} table */
function scoreCard(table) {
  const entry = party().game.scoring === "winner" ? finalWinner : finalScores;
  const undo = button("Undo", () => act({ type: "undo_entry", ...roundAt(table) }), {
    class: "corner",
    "aria-label": `Undo the result: ${tableName(table.number)}`,
  });
  return h(
    "section.card.stack.score-card",
    {
      key: table.number,
      class: table.finished ? "finished" : "",
      "aria-label": tableName(table.number),
      "data-scope": table.number,
      tabindex: -1,
    },
    h("h2", {}, tableName(table.number)),
    table.finished ? [teamLines(table), undo] : entry(table, () => goOnFrom(table.number)),
  );
}

export function scoreSheet() {
  return h(isInHall() ? "div.score-sheet" : "div.cards", {}, tables().map(scoreCard));
}
