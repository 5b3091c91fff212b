// Keeping score with real dice: a tap for each scoring roll, or the final scores alone.

import { button, form, more, numberField, primary, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { act } from "../kit/live.js";
import { atTable, namesAt, party, teamName } from "./state.js";

/** The mini or Bunco that waits to be told who rolled it, as "round table team kind". */
let asking = "";

/**
 * @param {string} key
 * @param {string[]} names By seat.
 * @param {Scores} scores What the fields start at.
 * @param {string} label
 * @param {(scores: Scores) => unknown} send
 */
export function scoresForm(key, names, scores, label, send) {
  /** @param {"buncos" | "minis"} kind @param {string} title */
  const counts = (kind, title) =>
    h(
      "div.counts",
      {},
      names.map((name, at) =>
        numberField(`${name}'s ${title}`, `${kind} ${at}`, scores[kind][at], { max: 999 }),
      ),
    );
  /** @param {Record<string, string>} values */
  const read = (values) => {
    /** @param {keyof Scores} kind */
    const numbers = (kind) => scores[kind].map((_, at) => Number(values[`${kind} ${at}`]));
    return send({ points: numbers("points"), buncos: numbers("buncos"), minis: numbers("minis") });
  };
  const points = [0, 1].map((team) =>
    numberField(teamName(names, team), `points ${team}`, scores.points[team] || "", {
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
  return scoresForm(key, namesAt(table), table.scores, "Confirm the scores", (scores) =>
    atTable(table, "confirm", { scores }),
  );
}

/**
 * @param {PartyTable} table
 * @param {number} team
 */
function teamPad(table, team) {
  const { round, wipe_out } = party().game;
  const [names, prefix] = [namesAt(table), `${round} ${table.number} ${team} `];
  /** @param {string} kind @param {number} [at] */
  const tally = (kind, at = team) => {
    asking = "";
    return atTable(table, "tally", { seat: at + 1, throw: kind });
  };
  const kind = asking.startsWith(prefix) && asking.slice(prefix.length);
  const buttons = kind
    ? [
        h("p", {}, "Who rolled it?"),
        [team, team + 2].map((at) => primary(names[at], () => tally(kind, at))),
        button("Cancel", () => (asking = "")),
      ]
    : [
        button("+1", () => tally("one"), { class: "big" }),
        button("+2", () => tally("two"), { class: "big" }),
        button("Mini", () => (asking = `${prefix}mini`)),
        button("Bunco", () => (asking = `${prefix}bunco`)),
        wipe_out && button("Wipe-out", () => tally("wipe_out")),
      ];
  const name = teamName(names, team);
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
      atTable(table, "undo_entry"),
    )
  );
}

/** @param {PartyTable} head */
export function bellButton(head) {
  const { bell, round } = party().game;
  if (!bell) return button("Ring the bell", () => act({ type: "ring_bell", round }));
  return !head.finished && button("Take back the bell", () => act({ type: "undo_bell", round }));
}
