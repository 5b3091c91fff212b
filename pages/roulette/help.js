// Roulette in three lines, for a guest who has never played.

import { primary } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf, keepDraft } from "../kit/drafts.js";
import { dollars } from "../kit/pieces.js";
import { modelOf } from "./state.js";

/** @param {{model: string}} table */
export function helpLines(table) {
  const { spots } = modelOf(table);
  const number = spots.find((it) => it.kind === "straight");
  const hasDots = spots.some((it) => it.kind === "split");
  const lines = [
    "Pick a chip, then tap where you think the ball will land. Tap again to bet more.",
    `Red or black wins nearly half the time.${number ? ` One number wins ${number.pays} times your bet.` : ""}`,
    hasDots
      ? "To bet on two or more numbers at once, press Bet on, and then tap a dot between them."
      : "Undo takes a bet back.",
  ];
  return h(
    "ol.help",
    {},
    lines.map((line) => h("li", {}, line)),
  );
}

export function hasReadHelp() {
  return draftOf("help").read === "on";
}

/**
 * @param {TableView} table
 * @param {{cash: number, chips: number}} money
 */
export function welcome(table, { cash, chips }) {
  return h(
    "section.card.stack.first-time",
    { key: "welcome" },
    h("h2", {}, `You have ${dollars(cash + chips)} of play money`),
    helpLines(table),
    primary("Let's play", () => keepDraft("help", "read", "on")),
  );
}
