// The shared wheel on the TV: everyone's chips on one layout, the ball, and then who won.

import { h } from "../kit/dom.js";
import { fitted, widthOf } from "../kit/fitting.js";
import { secondsUntil } from "../kit/live.js";
import { announce } from "../kit/notices.js";
import { counted, dollars, listed, named, signed } from "../kit/pieces.js";
import { cue } from "../kit/sound.js";
import { helpLines } from "../roulette/help.js";
import { layout } from "../roulette/layout.js";
import { landed, sharedLanding, tables, termsOf } from "../roulette/state.js";
import { ballName, recent } from "../roulette/wheel.js";
import { casino } from "./state.js";
import { call, roomWheel } from "./widgets.js";

/** @typedef {import("../kit/sound.js").Note} Note */

const TICKS_FROM = 5;
const OTHER_TABLES_SHOWN = 3;

/** @type {Record<string, Note[]>} */
const SOUNDS = {
  tick: [{ at: 0, hertz: 880, seconds: 0.15 }],
  closed: [660, 495].map((hertz, step) => ({ at: step * 0.18, hertz, seconds: 0.8 })),
  // The ball's bounces come ever closer together.
  landing: Array.from({ length: 12 }, (_, at) => ({
    at: 1.4 * (1 - 0.78 ** at),
    hertz: 2100 - 60 * at,
    seconds: 0.05,
  })),
  won: [523, 659, 784, 1047].map((hertz, step) => ({ at: step * 0.09, hertz, seconds: 0.9 })),
  lost: [330, 262].map((hertz, step) => ({ at: step * 0.25, hertz, seconds: 0.9 })),
};

/** Who led before the spin on show. @type {string | undefined} */
let earlierLeader;

/**
 * @param {SharedWheelView} room
 * @param {boolean} hasWinners
 */
export function roomSound(room, hasWinners) {
  const left = room.closes_at === null ? Infinity : secondsUntil(room.closes_at);
  const betting = left <= TICKS_FROM && left > 0 ? "tick" : "betting";
  const byStage = { betting, closed: "closed", settled: hasWinners ? "won" : "lost" };
  const name = sharedLanding(room) ? "landing" : byStage[room.stage];
  cue("room", name === "tick" ? `${left}` : name, SOUNDS[name] ?? []);
}

/** @param {SharedWheelView} room */
function leadLine(room) {
  const leaders = (casino().standings ?? []).filter((it) => it.rank === 1 && it.result > 0);
  const leader = leaders.length === 1 ? leaders[0].name : "";
  if (room.stage !== "settled") earlierLeader = leader;
  const isNew = earlierLeader !== undefined && leader !== earlierLeader;
  const words = leader && `${leader} ${isNew ? "takes the lead!" : "leads"}`;
  return h("p.lead", { key: words, class: isNew ? "is-new" : "" }, words);
}

function biggestWins() {
  const { winners, biggest_wins } = casino().crowd;
  const rows = biggest_wins.map(({ who, result }) => ({ name: who.name, figure: signed(result) }));
  const heading =
    winners > 0
      ? `${counted(winners, "winner")}${winners > rows.length ? ". The biggest" : ""}:`
      : "The house wins this one";
  return { heading, rows, width: 5 };
}

/** @param {SharedWheelView} room */
function boldestBets(room) {
  const { guests, bettors, bets, boldest } = casino().crowd;
  const rows = boldest.map(({ who, bet }) => ({
    name: who.name,
    figure: termsOf(room, bet).placed,
  }));
  const down = bets.reduce((sum, bet) => sum + bet.amount, 0);
  const heading =
    down > 0
      ? `${dollars(down)} down, from ${bettors} of ${counted(guests, "guest")}. The boldest:`
      : guests > 0
        ? `${counted(guests, "guest")} playing. Bet from your phone`
        : "Scan the code, and bet from your phone";
  return { heading, rows, width: 9 };
}

/** The last numbers of tables that have wheels of their own. */
function otherWheels() {
  const others = tables().filter((it) => it.recent.length > 0);
  const results = others
    .slice(0, OTHER_TABLES_SHOWN)
    .map((it) => `${it.name}: ${ballName(it.recent[0])}`);
  return results.length > 0 && h("p.quiet", {}, listed(results));
}

/** @param {SharedWheelView} room */
export function roomShow(room) {
  const ball = landed(room);
  if (ball) announce(`Spin ${room.round}: ${ballName(ball)}`);
  const { heading, rows, width } = ball ? biggestWins() : boldestBets(room);
  roomSound(room, rows.length > 0);
  const items = rows.map(({ name, figure }, at) =>
    h("li", { key: name, style: { "--place": at } }, named(name), h("b", {}, figure)),
  );
  const style = `ledger ${ball ? "wins" : "bets"}`;
  return h(
    "section.featured.room-show",
    { key: "room" },
    roomWheel(room),
    h(
      "div.stack",
      {},
      h("div.row.spread", {}, h("h2.banner", {}, call(room)), recent(room.recent)),
      h("h3", {}, heading),
      room.round === 1 && !room.has_bets && !ball && !casino().evening.message && helpLines(room),
      fitted(items, {
        width: widthOf(rows.map((it) => it.name)) + width + 6,
        largest: 1.5,
        style,
        tag: "ol",
      }),
      leadLine(room),
      otherWheels(),
    ),
    layout(casino().game.models[room.model], {
      bets: casino().crowd.bets,
      ball,
    }),
  );
}
