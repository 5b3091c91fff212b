// A dealer's steps through a round. Each keeps its own place, so that none appears under a finger.

import { act } from "../kit/actions.js";
import { button, field, final, form, primary, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { sleep } from "../kit/server.js";
import { floor, roundOf } from "./state.js";

/** @param {TableView} table */
function canClose(table) {
  return table.stage === "betting" && table.seats.some((seat) => seat.bets.length > 0);
}

/** @param {TableView} table */
function drawnWheel(table) {
  const draw = () => act({ type: "draw", ...roundOf(table) });
  const closeAndDraw = async () => {
    await act({ type: "close_bets", ...roundOf(table) });
    await sleep(floor().game.dealers_spin_ms);
    // The host may have spun it meanwhile, which is all that was wanted.
    await draw().catch(() => {});
  };
  if (table.stage === "closed") return final("Spin", draw, { key: "spin" });
  return final("No more bets: spin", closeAndDraw, { key: "spin", disabled: !canClose(table) });
}

/** @param {TableView} table */
function realWheel(table) {
  const round = roundOf(table);
  if (table.stage === "betting") {
    return primary("No more bets", () => act({ type: "close_bets", ...round }), {
      disabled: !canClose(table),
    });
  }
  if (table.stage === "settled")
    return button("Correct the number", () => act({ type: "undo_spin", ...round }));
  const number = field("Winning number", {
    name: "pocket",
    required: true,
    inputmode: "numeric",
    size: 3,
    "data-next-field": true,
  });
  return form(
    `number ${table.id} ${table.round}`,
    ({ pocket }) => act({ type: "spin", ...round, pocket }),
    h("div.row.fields", {}, number, submit("Pay out")),
  );
}

/**
 * The steps, if the table has a dealer.
 * @param {TableView} table
 */
export function dealersSteps(table) {
  if (table.dealing.by === "itself") return null;
  const isReal = floor().game.wheel === "manual";
  const reopen = () => act({ type: "reopen_bets", ...roundOf(table) });
  const next = () => act({ type: "end_round", ...roundOf(table), leaving: [] });
  return h(
    "div.steps",
    { class: isReal ? "real" : "" },
    h("div.step", {}, isReal ? realWheel(table) : drawnWheel(table)),
    isReal && button("Reopen bets", reopen, { disabled: !table.can_reopen }),
    final("Next round", next, { disabled: table.stage !== "settled" }),
  );
}
