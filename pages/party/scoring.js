// Keeping score with real dice: a tap for each scoring roll, or the final scores alone.

import { button, form, more, numberField, primary, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { act } from "../kit/live.js";
import { roundAt, party } from "./state.js";

/** The mini or Bunco that waits to be told who rolled it, as "round table team kind". */
let asking = "";

/**
 * @param {string} key
 * @param {PlayedTable} table Its scores are what the fields start at.
 * @param {string} label
 * @param {(scores: Scores) => unknown} send
 */
export function scoresForm(key, { seats, teams, scores }, label, send) {
  /** @param {"buncos" | "minis"} kind @param {string} title */
  const counts = (kind, title) =>
    h(
      "div.counts",
      {},
      seats.map(({ name }, at) =>
        numberField(`${name}'s ${title}`, `${kind} ${at}`, scores[kind][at], { max: 999 }),
      ),
    );
  /** @param {Record<string, string>} values */
  const read = (values) => {
    /** @param {keyof Scores} kind */
    const numbers = (kind) => scores[kind].map((_, at) => Number(values[`${kind} ${at}`]));
    const typed = { points: numbers("points"), buncos: numbers("buncos"), minis: numbers("minis") };
    return send(/** @type {Scores} */ (typed));
  };
  const points = [0, 1].map((team) =>
    numberField(teams[team].name, `points ${team}`, scores.points[team] || "", {
      max: 999,
      required: false,
      placeholder: 0,
    }),
  );
  return form(
    `${key} ${JSON.stringify(scores)}`,
    read,
    h("div.counts", {}, points),
    more("Buncos and minis", counts("buncos", "Buncos"), counts("minis", "minis")),
    submit(label),
  );
}

/** @param {PartyTable} table */
export function finalScores(table) {
  const key = `final ${party().game.round} ${table.number}`;
  return scoresForm(key, table, "Confirm the scores", (scores) =>
    act({ type: "confirm", ...roundAt(table), scores }),
  );
}

/**
 * @param {PartyTable} table
 * @param {number} team
 */
function teamPad(table, team) {
  const { round, wipe_out } = party().game;
  const { name, seats } = table.teams[team];
  const prefix = `${round} ${table.number} ${team} `;
  /** @param {Throw} kind @param {Chair} [seat] */
  const tally = (kind, seat = seats[0]) => {
    asking = "";
    return act({ type: "tally", ...roundAt(table), seat, throw: kind });
  };
  const kind = asking.startsWith(prefix) && /** @type {Throw} */ (asking.slice(prefix.length));
  const buttons = kind
    ? [
        h("p", {}, "Who rolled it?"),
        seats.map((seat) => primary(table.seats[seat - 1].name, () => tally(kind, seat))),
        button("Cancel", () => (asking = "")),
      ]
    : [
        button("+1", () => tally("one"), { class: "big" }),
        button("+2", () => tally("two"), { class: "big" }),
        button("Mini", () => (asking = `${prefix}mini`)),
        button("Bunco", () => (asking = `${prefix}bunco`)),
        wipe_out && button("Wipe-out", () => tally("wipe_out")),
      ];
  return h(
    "div.stack.pad",
    { role: "group", "aria-label": name },
    h("h3.team", {}, name),
    h("p.huge", {}, table.scores.points[team]),
    buttons,
  );
}

/** @param {PartyTable} table */
export function pads(table) {
  return h("div.counts", {}, teamPad(table, 0), teamPad(table, 1));
}

/** @param {PartyTable} table */
export function undoButton(table) {
  return (
    table.can_undo &&
    button(table.finished ? "Undo the confirmation" : "Undo the last tap", () =>
      act({ type: "undo_entry", ...roundAt(table) }),
    )
  );
}

/** @param {PartyTable} head */
export function bellButton(head) {
  const { bell, round } = party().game;
  if (!bell) return button("Ring the bell", () => act({ type: "ring_bell", round }));
  return !head.finished && button("Take back the bell", () => act({ type: "undo_bell", round }));
}
