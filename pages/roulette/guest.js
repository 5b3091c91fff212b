// A guest's phone on the roulette floor: in line, at a table, or between tables.

import { act } from "../kit/actions.js";
import { button, more, primary } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { announce } from "../kit/notices.js";
import {
  card,
  counted,
  dollars,
  main,
  masthead,
  ordinal,
  range,
  signed,
  stat,
} from "../kit/pieces.js";
import { careful } from "../kit/questions.js";
import { betting, otherBets } from "./betting.js";
import { floor, isOpen, landed, modelOf, mySeat, seatOf, staked } from "./state.js";
import { ballName, recent } from "./wheel.js";
import { TIERS, call, leaderboard, seatList, tableWheel, takings, vipBadge } from "./widgets.js";

/** @type {Record<Departure, string>} */
const DEPARTURES = {
  chose: "You have left the table",
  out_of_money: "You have less than that table's minimum bet",
  idle: "Your seat went to someone waiting",
  removed: "You have left the table",
  night_closed: "Thank you for playing",
};

let lastMoment = "";

/** @param {NightView} night */
export function guest(night) {
  const { me } = floor();
  const mine = mySeat();
  // Each new step begins at the top, or the wheel could spin out of sight.
  const moment = mine ? `${mine.table.id} ${isOpen(mine.table)}` : me.place;
  if (moment !== lastMoment) scrollTo(0, 0);
  lastMoment = moment;
  if (mine) return seated(mine.table, mine.seat);
  const situation = night.closed ? ending(me) : me.place === "waiting" ? waiting(me) : away(me);
  return [
    masthead(me.name, vipBadge(me.tier)),
    main(
      "narrow",
      situation,
      !night.closed && freeSeats(me),
      leaderboard(night.closed ? "Final standings" : "Leaderboard", 10),
    ),
  ];
}

/** @type {NonNullable<Game["missed"]>} */
export function missed(before, after) {
  const [was, now] = [mySeat(before), mySeat(after)];
  if (!was) return false;
  if (!now) return `${DEPARTURES[floor(after).me.farewell?.reason ?? "chose"]}.`;
  const { table, seat } = now;
  if (!seat.last || seat.last.round === was.seat.last?.round) return false;
  const roundsAgo = table.round - seat.last.round - Number(table.stage !== "settled");
  const ball = table.recent[roundsAgo];
  return `${ball ? `${ballName(ball)}. ` : ""}${verdict(seat.last.result)}`;
}

/** @param {FloorMe} me */
function purse(me) {
  return h(
    "dl.stats",
    {},
    stat("Cash", dollars(me.cash)),
    stat("Chips", dollars(me.chips)),
    stat("Tonight", signed(me.result)),
    me.rank !== null && stat("Place", ordinal(me.rank)),
  );
}

/** @param {FloorMe} me */
function ending(me) {
  return card(
    "Thank you for playing",
    me.rank !== null && h("p.banner", {}, `You came ${ordinal(me.rank)}`),
    purse(me),
  );
}

function needsTopUp() {
  return h("p", {}, "That is too little for any table. Ask the host for a top-up.");
}

/** @param {FloorMe} me */
function waiting(me) {
  if (!me.line) {
    return card(
      "You are on the list",
      purse(me),
      me.can_play ? h("p", {}, "The host will seat you.") : needsTopUp(),
    );
  }
  announce(`You are number ${me.line} in line`);
  return card(
    "You are in line",
    h("p.huge", {}, me.line === 1 ? "Next" : `No. ${me.line}`),
    h("p", {}, "Your table will appear here as soon as you have a seat."),
    purse(me),
  );
}

/** @param {FloorMe} me */
function away(me) {
  const title = DEPARTURES[me.farewell?.reason ?? "chose"];
  announce(title);
  return card(
    title,
    me.farewell && h("p", {}, `You left with ${takings(me.farewell)}.`),
    purse(me),
    me.can_play
      ? primary("Join the list again", () => act({ type: "rejoin", player: me.player }))
      : needsTopUp(),
  );
}

/** @param {FloorMe} me */
function freeSeats({ may_sit, player }) {
  const open = floor().overview.tables.filter(
    (it, index) => may_sit.includes(index) && it.free.length > 0,
  );
  if (open.length === 0) return null;
  const choices = open.map(({ id, name, limits, size, free }) =>
    button(
      `${name}: ${range(limits)}, ${size - free.length} playing`,
      () => act({ type: "sit", game: id, seat: free[0], player }),
      { key: id },
    ),
  );
  /** @param {TableBrief} table */
  const seats = ({ id, name, free }) =>
    h(
      "div.row",
      {},
      free.map((seat) =>
        button(`${name}, seat ${seat}`, () => act({ type: "sit", game: id, seat, player })),
      ),
    );
  return card("Pick a table", choices, more("Choose your own seat", open.map(seats)));
}

/** @param {number | null} result */
function verdict(result) {
  if (result === null) return "You sat this one out";
  if (result === 0) return "You break even";
  return result > 0 ? `You win ${dollars(result)}!` : `You lose ${dollars(-result)}`;
}

/**
 * @param {TableView} table
 * @param {SeatView} seat
 */
function outcome(table, seat) {
  const ball = landed(table);
  const result = seat.last?.round === table.round ? seat.last.result : null;
  announce(ball ? `Round ${table.round}: ${ballName(ball)}. ${verdict(result)}` : "No more bets");
  /** @param {BetView} bet */
  const line = ({ spot, amount, pay }) => {
    const name = modelOf(table).spots.find((it) => it.code === spot)?.name;
    return h(
      "li",
      {},
      h("span.name", {}, `${dollars(amount)} on ${name}`),
      pay !== null && h("b", {}, signed(pay - amount)),
    );
  };
  const hasWon = ball !== null && result !== null && result > 0;
  return h(
    "section.outcome",
    { key: "outcome" },
    tableWheel(table),
    h(
      "div.stack",
      {},
      h("p.banner", { class: hasWon ? "gain" : "" }, ball ? verdict(result) : "Round it goes…"),
      h("ul.ledger", { tabindex: 0, "aria-label": "Your bets" }, seat.bets.map(line)),
    ),
  );
}

/**
 * One line of a fixed height, so that a warning never moves the layout under a finger.
 * @param {TableView} table
 * @param {SeatView} seat
 */
function status(table, { rounds_to_spare: spare, bets }) {
  const when = spare === 1 ? "this round" : `within ${spare} rounds`;
  const isAtRisk = spare !== null && bets.length === 0 && isOpen(table);
  const warning =
    isAtRisk && h("p.warning", {}, `Others are waiting. Bet ${when} to keep your seat.`);
  return h("div.status", {}, h("h2", {}, call(table)), warning || recent(table.recent));
}

/**
 * @param {TableView} table
 * @param {SeatView} seat
 */
function seated(table, seat) {
  if (isOpen(table)) {
    announce(
      `Round ${table.round}: ${seat.bets.length > 0 ? `${dollars(staked(seat))} down` : "place your bets"}`,
    );
  }
  const leave = () => act({ type: "leave", game: table.id, ...seatOf(seat) });
  const model = modelOf(table);
  const terms = [
    `${model.title}. Up to ${counted(model.bets_per_round, "bet")} a round, of ${range(table.limits)}.`,
    model.on_zero === "la-partage" && " On zero, even-money bets get half back.",
    seat.tier !== "regular" && ` As a ${TIERS[seat.tier]}, you are paid rewards when you leave.`,
  ];
  const figures = h(
    "dl.stats",
    {},
    stat("Chips", dollars(seat.chips)),
    stat("Cash", dollars(seat.cash)),
  );
  return [
    masthead(seat.name, vipBadge(seat.tier), figures),
    main(
      "seated",
      h(
        "div.play",
        {},
        status(table, seat),
        isOpen(table) ? betting(table, seat) : outcome(table, seat),
      ),
      otherBets(table, seat),
      card(
        `${table.name}, seat ${seat.seat}`,
        seat.last && h("p", {}, `Round ${seat.last.round}, your last: `, signed(seat.last.result)),
        seatList(table),
        h("p.quiet", {}, terms),
        seat.leaving
          ? h("p", {}, "You will leave when this round ends.")
          : careful(
              "Leave the table",
              "Give up your seat?",
              leave,
              `${table.round} ${isOpen(table)}`,
            ),
      ),
    ),
  ];
}
