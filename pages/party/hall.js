// A party in a hall on the TV, where most tables are too far off to read a card about each.

import { h } from "../kit/dom.js";
import { fitted, widthOf } from "../kit/fitting.js";
import { matching } from "../kit/names.js";
import { announce } from "../kit/notices.js";
import { named } from "../kit/pieces.js";
import { confetti } from "../kit/reveal.js";
import { redraw } from "../kit/screen.js";
import { play } from "../kit/sound.js";
import { die } from "../bunco/dice.js";
import { party, tableAt, tableName, tables, waitingFor } from "./state.js";
import { teamLines } from "./widgets.js";

const CHEER_MS = 4000;
/** @type {import("../kit/sound.js").Note[]} */
const CHEER = [523, 659, 784].map((hertz, step) => ({
  at: step * 0.1,
  hertz,
  seconds: 0.6,
  type: "triangle",
}));

/** Everyone from A to Z, with their table. */
export function seatsByName() {
  const guests = tables().flatMap(({ number, seats }) =>
    seats.filter((it) => !it.ghost).map(({ name, moved }) => ({ name, moved, number })),
  );
  const items = matching(guests, "").map(({ name, moved, number }) =>
    h(
      "li",
      { class: moved ? "moved" : "" },
      named(name),
      h("b", {}, number === 1 ? "Head" : number),
    ),
  );
  return fitted(items, {
    width: widthOf(guests.map((it) => it.name)) + 4,
    largest: 1.8,
    style: "ledger by-name",
    tag: "ul",
    isDownwards: true,
  });
}

export function roundInHall() {
  const [{ target, dice, scoring }, head] = [party().game, tableAt(1)];
  // Until it is entered, nobody knows a score that is kept on paper.
  const isScoreKnown = dice === "drawn" || scoring === "rolls" || head.finished;
  const marks = tables().map(({ number, finished }) =>
    h("li", { class: finished ? "done" : "" }, number === 1 ? "Head" : number, finished && " ✓"),
  );
  return [
    h(
      "div.hall-round",
      {},
      h("div.target", { role: "img", "aria-label": `The target is ${target}` }, die(target, true)),
      h(
        "section.card.stack.head-score",
        { class: isScoreKnown ? "" : "unscored", "aria-label": tableName(1) },
        h("h2", {}, tableName(1)),
        teamLines(head),
      ),
    ),
    h("p.banner.waiting-for", { role: "status" }, waitingFor()),
    fitted(marks, { width: 4.6, largest: 1.8, style: "table-marks", tag: "ul" }),
  ];
}

/** How many Buncos each seat was last seen to have. @type {Map<string, number> | null} */
let counted = null;
/** @type {{words: string, until: number} | null} */
let cheering = null;

/** Who has rolled a Bunco, by a key for each place where one may show. */
function buncosNow() {
  const { round, rung_by, stage } = party().game;
  const atTables = tables().flatMap(({ number, seats, scores }) =>
    seats.map(({ roller_name }, at) => ({
      key: `${round} ${number} ${at}`,
      count: scores.buncos[at],
      words: `${roller_name}, ${tableName(number).toLowerCase()}`,
    })),
  );
  // A Bunco that ends the whole round arrives with the next seating.
  const ringing = rung_by?.score === "bunco" &&
    stage !== "playing" && [
      { key: `${round - 1} 1 rang`, count: 1, words: `${rung_by.name}, head table` },
    ];
  return [...atTables, ...(ringing || [])];
}

/** Takes the stage for a moment whenever anyone rolls a Bunco. */
export function buncoCheer() {
  const now = buncosNow();
  const wasAtHead = (/** @type {string} */ key) =>
    [0, 1, 2, 3].some((at) => counted?.get(key.replace("rang", `${at}`)));
  const fresh =
    counted &&
    now.find(
      ({ key, count }) =>
        count > (counted?.get(key) ?? 0) && !(key.endsWith("rang") && wasAtHead(key)),
    );
  counted = new Map(now.map(({ key, count }) => [key, count]));
  if (fresh) {
    cheering = { words: fresh.words, until: performance.now() + CHEER_MS };
    setTimeout(redraw, CHEER_MS + 1);
    play(CHEER);
  }
  if (!cheering || cheering.until <= performance.now()) return null;
  announce(`Bunco! ${cheering.words}`);
  return h(
    "section.reveal.revealed.cheer",
    { key: cheering.until },
    confetti(),
    h("p.winner", {}, "BUNCO!"),
    h("p.won-with", {}, named(cheering.words)),
  );
}
