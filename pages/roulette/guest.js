// A guest's phone on the roulette floor: in line, at a table, or between tables.

import { button, careful, more, primary } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { act } from "../kit/live.js";
import { card, counted, dollars, main, masthead, range, signed, stat } from "../kit/pieces.js";
import { announce } from "../kit/screen.js";
import { betting } from "./betting.js";
import { floor, landed, modelOf, seatOf, staked, tables } from "./state.js";
import { ballName, recent } from "./wheel.js";
import { call, leaderboard, seatList, tableWheel } from "./widgets.js";

/** @type {Record<string, string>} */
const DEPARTURES = {
  chose: "You have left the table",
  out_of_money: "You ran out of chips",
  idle: "Your seat went to someone waiting",
};

let wasOpen = false;

/** @param {NightView} night */
export function guest(night) {
  const { me } = floor();
  const table = tables().find((it) => it.index === me.table);
  const seat = table?.seats.find((it) => it.seat === me.seat);
  if (table && seat) return seated(table, seat);
  const purse = h(
    "dl.stats",
    {},
    stat("Cash", dollars(me.cash)),
    stat("Chips", dollars(me.chips)),
    stat("Tonight", signed(me.result)),
  );
  const situation = night.closed
    ? card("Thank you for playing", purse)
    : me.place === "waiting"
      ? waiting(me, purse)
      : away(me, purse);
  return [
    masthead(me.name),
    main(
      "narrow",
      situation,
      !night.closed && freeSeats(me),
      leaderboard(night.closed ? "Final standings" : "Leaderboard", 10),
    ),
  ];
}

/**
 * @param {FloorMe} me
 * @param {View} purse
 */
function waiting(me, purse) {
  if (!me.line)
    return card(
      "You are on the list",
      h(
        "p",
        {},
        me.arrived
          ? "No table is within your means. Ask the host for a top-up."
          : "The host will let you in.",
      ),
      purse,
    );
  announce(`You are number ${me.line} in line`);
  const place = h("p.huge", {}, me.line === 1 ? "Next" : `No. ${me.line}`);
  return card(
    "You are in line",
    place,
    h("p", {}, "Your table will appear here as soon as you have a seat."),
    purse,
  );
}

/**
 * @param {FloorMe} me
 * @param {View} purse
 */
function away(me, purse) {
  const title = DEPARTURES[me.farewell?.reason ?? "chose"] ?? DEPARTURES.chose;
  const rewards = me.farewell ? me.farewell.rewards.cash_back + me.farewell.rewards.bonus : 0;
  announce(title);
  return card(
    title,
    purse,
    rewards > 0 && h("p", {}, `Your cash includes ${dollars(rewards)} of VIP rewards.`),
    primary("Join the list again", () => act({ type: "rejoin", player: me.player })),
  );
}

/** @param {FloorMe} me */
function freeSeats(me) {
  const { overview } = floor();
  const open = overview.tables.filter((table) => table.free.length > 0);
  if (open.length === 0 || !me.may_sit) return null;
  const choices = open.map(({ id, limits, size, free }) =>
    button(
      `${id}: ${range(limits)}, ${size - free.length} playing`,
      () => act({ type: "sit", game: id, seat: free[0], player: me.player }),
      { key: id },
    ),
  );
  /** @param {(typeof open)[number]} table */
  const seats = ({ id, free }) =>
    h(
      "div.row",
      {},
      free.map((seat) =>
        button(`${id}, seat ${seat}`, () =>
          act({ type: "sit", game: id, seat, player: me.player }),
        ),
      ),
    );
  return card("Pick a table", choices, more("Choose your own seat", open.map(seats)));
}

/**
 * @param {TableView} table
 * @param {SeatView} seat
 */
function outcome(table, seat) {
  const ball = landed(table);
  const result = seat.last?.round === table.round ? seat.last.result : null;
  const words =
    result === null
      ? "You sat this one out"
      : result > 0
        ? `You win ${dollars(result)}!`
        : result < 0
          ? `You lose ${dollars(-result)}`
          : "You break even";
  if (ball) announce(`Round ${table.round}: ${ballName(ball)}. ${words}`);
  /** @param {BetView} bet */
  const line = ({ spot, amount, pay }) => {
    const name = modelOf(table).spots.find((it) => it.code === spot)?.name;
    return h(
      "li",
      {},
      h("span.name", {}, `${dollars(amount)} on ${name}`),
      pay !== null && h("b.reveal", {}, signed(pay - amount)),
    );
  };
  return h(
    "section.outcome.stack",
    { key: "outcome" },
    tableWheel(table),
    ball && h("p.banner.reveal", { class: result !== null && result > 0 ? "gain" : "" }, words),
    h("ul.ledger", {}, seat.bets.map(line)),
  );
}

/**
 * @param {TableView} table
 * @param {SeatView} seat
 */
function seated(table, seat) {
  const isOpen = table.stage === "betting";
  // The layout is longer than a phone, and the wheel must not be left out of sight above it.
  if (wasOpen && !isOpen) scrollTo(0, 0);
  wasOpen = isOpen;
  if (isOpen)
    announce(
      `Round ${table.round}: ${seat.bets.length > 0 ? `${dollars(staked(seat))} down` : "place your bets"}`,
    );
  if (table.stage === "closed") announce("No more bets");
  const leave = careful("Leave the table", "Give up your seat?", () =>
    act({ type: "leave", game: table.id, ...seatOf(seat) }),
  );
  const model = modelOf(table);
  const terms = [
    `${model.title}. Up to ${counted(model.bets_per_round, "bet")} a round, of ${range(table.limits)}.`,
    model.on_zero === "la-partage" && " On zero, even-money bets get half back.",
  ];
  return [
    masthead(
      seat.name,
      h("dl.stats", {}, stat("Chips", dollars(seat.chips)), stat("Cash", dollars(seat.cash))),
    ),
    main(
      "seated",
      h("div.row.spread.status", {}, h("h2", {}, call(table)), isOpen && recent(table.recent)),
      seat.idle > 0 &&
        isOpen &&
        h(
          "p.warning",
          {},
          `Others are waiting. Sit out ${floor().game.most_idle_rounds} rounds and you give up the seat.`,
        ),
      isOpen ? betting(table, seat) : outcome(table, seat),
      card(
        `Table ${table.id}, seat ${seat.seat}`,
        seat.last &&
          isOpen &&
          h("p", {}, `Round ${seat.last.round}, your last: `, signed(seat.last.result)),
        seatList(table),
        h("p.quiet", {}, terms),
        seat.leaving ? h("p", {}, "You will leave when this round ends.") : leave,
      ),
    ),
  ];
}
