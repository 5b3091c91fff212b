// A dealer's steps through a round. Each keeps its own place, so that none appears under a finger.

import { act } from "../kit/actions.js";
import { button, field, fieldRow, final, form, more, primary, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { showNews } from "../kit/notices.js";
import { sleep } from "../kit/server.js";
import { fixtures, sharedWheel, roundOf, sharesWheel } from "./state.js";

/**
 * One round of a wheel, whether it is a table's own or the room's.
 * @typedef {object} Round
 * @property {string} name
 * @property {TableStage} stage
 * @property {boolean} hasBets
 * @property {boolean} isLast The last spins have been called, and this wheel has yet to stop.
 * @property {boolean} canReopen
 * @property {Record<"close" | "reopen" | "draw" | "correct" | "end", CasinoAction>} steps
 * @property {(pocket: string) => CasinoAction} spin
 * @property {Ball | undefined} last The number of a round that has ended, while it can be corrected.
 * @property {(pocket: string) => CasinoAction} correctLast
 */

/**
 * @param {TableView} table
 * @returns {Round}
 */
function ownRound(table) {
  const round = roundOf(table);
  return {
    name: `${table.id} ${table.round}`,
    stage: table.stage,
    hasBets: table.seats.some((seat) => seat.bets.length > 0),
    isLast: !!table.rounds_left,
    canReopen: table.can_reopen,
    steps: {
      close: { type: "close_bets", ...round },
      reopen: { type: "reopen_bets", ...round },
      draw: { type: "draw", ...round },
      correct: { type: "undo_spin", ...round },
      end: { type: "end_round", ...round, leaving: [] },
    },
    spin: (pocket) => ({ type: "spin", ...round, pocket }),
    last: table.to_correct ? table.recent[0] : undefined,
    correctLast: (pocket) => ({
      type: "correct_spin",
      game: table.id,
      round: table.to_correct ?? 0,
      pocket,
    }),
  };
}

/**
 * @param {SharedWheelView} room
 * @returns {Round}
 */
function roomRound({ round, stage, has_bets, can_reopen, rounds_left, to_correct, recent }) {
  return {
    name: `room ${round}`,
    stage,
    hasBets: has_bets,
    isLast: !!rounds_left,
    canReopen: can_reopen,
    steps: {
      close: { type: "close_room_bets", round },
      reopen: { type: "reopen_room_bets", round },
      draw: { type: "draw_room", round },
      correct: { type: "undo_room_spin", round },
      end: { type: "end_room_round", round },
    },
    spin: (pocket) => ({ type: "spin_room", round, pocket }),
    last: to_correct ? recent[0] : undefined,
    correctLast: (pocket) => ({ type: "correct_room_spin", round: to_correct ?? 0, pocket }),
  };
}

/** @param {Round} round */
function drawnWheel({ stage, hasBets, steps }) {
  const draw = () => act(steps.draw);
  const closeAndDraw = async () => {
    await act(steps.close);
    await sleep(fixtures().dealers_spin_ms);
    // The host may have spun it meanwhile, which is all that was wanted.
    await draw().catch(() => {});
  };
  if (stage === "closed") return final("Spin", draw, { key: "spin" });
  return final("No more bets: spin", closeAndDraw, {
    key: "spin",
    disabled: stage !== "betting" || !hasBets,
  });
}

/** @param {Round} round */
function realWheel({ name, stage, hasBets, steps, spin }) {
  if (stage === "betting")
    return primary("No more bets", () => act(steps.close), { disabled: !hasBets });
  if (stage === "settled") return button("Correct the number", () => act(steps.correct));
  const number = field("Winning number", {
    name: "pocket",
    required: true,
    inputmode: "numeric",
    size: 3,
    "data-next-field": true,
  });
  return form(
    `number ${name}`,
    ({ pocket }) => act(spin(pocket)),
    fieldRow(number, submit("Pay out")),
  );
}

/** @param {Round} round */
function lastNumber({ name, last, correctLast }) {
  /** @param {Record<string, string>} values @param {() => void} clear */
  const correct = async ({ pocket }, clear) => {
    await act(correctLast(pocket));
    clear();
    showNews(`The last number is now ${pocket}, and every bet on it has been paid again.`);
  };
  const number = field(`Not ${last?.pocket}, but`, {
    name: "pocket",
    required: true,
    inputmode: "numeric",
    size: 3,
  });
  return more(
    "Was the last number wrong?",
    last
      ? form(`last number ${name}`, correct, fieldRow(number, submit("Correct it", "")))
      : h("p.quiet", {}, "After Next round, it can be corrected here until bets close again."),
  );
}

/**
 * @param {Round} round
 * @param {boolean} isReal
 */
function stepsOf(round, isReal) {
  const canEnd =
    round.stage === "settled" || (!round.hasBets && (round.stage === "closed" || round.isLast));
  return h(
    "div.steps",
    { class: isReal ? "real" : "" },
    h("div.step", {}, isReal ? realWheel(round) : drawnWheel(round)),
    isReal && button("Reopen bets", () => act(round.steps.reopen), { disabled: !round.canReopen }),
    final("Next round", () => act(round.steps.end), { disabled: !canEnd }),
    isReal && lastNumber(round),
  );
}

/** The steps, if the shared wheel is a real one. */
export function roomSteps() {
  const room = sharedWheel();
  return room?.wheel === "manual" && stepsOf(roomRound(room), true);
}

/** For when no round is in play, and a real wheel's last number can still be put right. */
export function lastRoomNumber() {
  const room = sharedWheel();
  return room?.to_correct ? lastNumber(roomRound(room)) : null;
}

/**
 * The steps, if the table's wheel has a dealer.
 * @param {TableView} table
 */
export function dealersSteps(table) {
  if (sharesWheel(table)) return roomSteps();
  return table.dealing.by === "dealer" && stepsOf(ownRound(table), table.wheel === "manual");
}
