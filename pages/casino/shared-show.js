// The shared wheel on the TV: everyone's chips on one layout, the ball, and then who won.

import { h } from "../kit/dom.js";
import { fitted, widthOf } from "../kit/fitting.js";
import { secondsUntil } from "../kit/live.js";
import { announce } from "../kit/notices.js";
import { counted, dollars, listed, named, signed } from "../kit/pieces.js";
import { cue } from "../kit/sound.js";
import { helpLines } from "../roulette/help.js";
import { layout } from "../roulette/layout.js";
import { landed, sharedLanding, sharesWheel, staked, tables, termsOf } from "../roulette/state.js";
import { ballName, recent } from "../roulette/wheel.js";
import { casino } from "./state.js";
import { call, roomWheel } from "./widgets.js";

/** @typedef {import("../kit/sound.js").Note} Note */
/** @typedef {{table: TableView, seat: SeatView}} Place */

const NAMES_SHOWN = 5;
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
function sound(room, hasWinners) {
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

/** @param {Place[]} places */
function biggestWins(places) {
  const wins = places.flatMap(({ table, seat: { name, last } }) =>
    last?.round === table.round && last.result > 0 ? [{ name, result: last.result }] : [],
  );
  const rows = wins
    .sort((a, b) => b.result - a.result)
    .map(({ name, result }) => ({ name, figure: signed(result) }));
  const heading =
    wins.length > 0 ? `${counted(wins.length, "winner")}. The biggest:` : "The house wins this one";
  return { heading, rows, width: 5 };
}

/** @param {Place[]} places */
function boldestBets(places) {
  const bets = places.flatMap(({ table, seat: { name, bets } }) =>
    [...bets]
      .sort((a, b) => b.amount - a.amount)
      .slice(0, 1)
      .map((bet) => ({ name, table, bet })),
  );
  const rows = bets
    .sort((a, b) => b.bet.amount - a.bet.amount)
    .map(({ name, table, bet }) => ({ name, figure: termsOf(table, bet).placed }));
  const down = places.reduce((sum, { seat }) => sum + staked(seat), 0);
  const heading =
    down > 0
      ? `${dollars(down)} down, from ${bets.length} of ${counted(places.length, "guest")}`
      : places.length > 0
        ? `${counted(places.length, "guest")} playing. Bet from your phone`
        : "Scan the code, and bet from your phone";
  return { heading, rows, width: 9 };
}

/** The last numbers of tables that have wheels of their own. */
function otherWheels() {
  const others = tables().filter((it) => !sharesWheel(it) && it.recent.length > 0);
  const results = others
    .slice(0, OTHER_TABLES_SHOWN)
    .map((it) => `${it.name}: ${ballName(it.recent[0])}`);
  return results.length > 0 && h("p.quiet", {}, listed(results));
}

/** @param {SharedWheelView} room */
export function roomShow(room) {
  const places = tables()
    .filter(sharesWheel)
    .flatMap((table) => table.seats.map((seat) => ({ table, seat })));
  const ball = landed(room);
  if (ball) announce(`Spin ${room.round}: ${ballName(ball)}`);
  const { heading, rows, width } = (ball ? biggestWins : boldestBets)(places);
  sound(room, rows.length > 0);
  const shown = rows.slice(0, NAMES_SHOWN);
  const items = shown.map(({ name, figure }, at) =>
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
      room.round === 1 &&
        !room.has_bets &&
        !ball &&
        !casino().evening.message &&
        helpLines(tables().filter(sharesWheel)[0]),
      fitted(items, {
        width: widthOf(shown.map((it) => it.name)) + width + 6,
        largest: 1.5,
        style,
        tag: "ol",
      }),
      leadLine(room),
      otherWheels(),
    ),
    layout(casino().game.models[room.model], {
      bets: places.flatMap(({ seat }) => seat.bets),
      ball,
    }),
  );
}
