// A guest's phone at a casino night: in line, between tables, or at the prizes.

import { act } from "../kit/actions.js";
import { button, more, primary } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { announce, showNews } from "../kit/notices.js";
import {
  card,
  counted,
  dollars,
  listed,
  main,
  masthead,
  ordinal,
  range,
  signed,
  stat,
} from "../kit/pieces.js";
import { beginAtTop } from "../kit/screen.js";
import { isOpen } from "../roulette/state.js";
import { ballName } from "../roulette/wheel.js";
import { eveningStrip } from "./evening.js";
import { seated, verdict } from "./seat.js";
import { casino, isHiredOnly, isPlayOver, mySeat, prizeBeingDrawn } from "./state.js";
import {
  isTied,
  tieNote,
  leaderboard,
  moneyStats,
  placeStat,
  prizeItem,
  rebuyItems,
  takings,
  ticketStat,
  vipBadge,
} from "./widgets.js";

/** @type {Record<Departure, string>} */
const DEPARTURES = {
  chose: "You have left the table",
  out_of_money: "You have less than that table's minimum bet",
  idle: "Your seat went to someone waiting",
  removed: "You have left the table",
  night_closed: "Thank you for playing",
};

/** @type {{player: GuestId, corrections: number, bets: number} | null} */
let lastSeen = null;

/**
 * Money must not change without a word when the cashier corrects an entry.
 * @param {CasinoMe} me
 * @param {number} bets How many they have down.
 */
function sayIfCorrected({ player, corrections }, bets) {
  if (lastSeen?.player === player && corrections > lastSeen.corrections)
    showNews(
      `The cashier has corrected one of your entries.${bets < lastSeen.bets ? " Your bets have come off." : ""}`,
    );
  lastSeen = { player, corrections, bets };
}

/** @param {NightView} night */
export function guest(night) {
  const { me } = casino();
  const mine = mySeat();
  sayIfCorrected(me, mine?.seat.bets.length ?? 0);
  beginAtTop(mine ? `${mine.table.id} ${isOpen(mine.table)}` : me.place);
  const isOver = night.closed || isPlayOver() || mine?.table.rounds_left === 0;
  if (mine && !isOver) return [...seated(mine.table, mine.seat), ...eveningStrip()];
  const isAway = isHiredOnly() || (me.out > 0 && !me.can_play);
  const between = isAway
    ? withRealChips
    : me.broke
      ? broke
      : me.place === "waiting"
        ? waiting
        : away;
  const isFinal = night.closed || casino().evening.stage === "prizes";
  return [
    masthead(me.name, vipBadge(me.tier)),
    main(
      "narrow",
      isOver ? ending(me, night) : [between(me), freeSeats(me)],
      !mine &&
        (isFinal || !isHiredOnly()) &&
        leaderboard(isFinal ? "Final standings" : "Leaderboard", 10),
    ),
    ...(night.closed ? [] : eveningStrip()),
  ];
}

/** @type {NonNullable<Game["missed"]>} */
export function missed(before, after) {
  const [was, now] = [mySeat(before), mySeat(after)];
  if (!was) return false;
  if (!now) return `${DEPARTURES[casino(after).me.farewell?.reason ?? "chose"]}.`;
  const { seat } = now;
  if (!seat.last || seat.last.round === was.seat.last?.round) return false;
  const { ball } = seat.last;
  return `${ball ? `${ballName(ball)}. ` : ""}${verdict(seat.last.result)}`;
}

/** @param {CasinoMe} me */
function purse(me) {
  // Nobody knows how real chips have fared until they are counted.
  const isResultKnown = me.out === 0 || me.result !== 0;
  return h(
    "dl.stats",
    {},
    (me.out === 0 || me.cash + me.chips > 0) && moneyStats(me),
    isResultKnown && stat("Tonight", signed(me.result)),
    me.out > 0 && stat("Real chips", dollars(me.out)),
    isResultKnown && placeStat(me),
    ticketStat(me),
    me.tickets_bought > 0 && stat("Raffle tickets", me.tickets_bought),
  );
}

/**
 * A guest's place, with the reason if that alone would promise them a prize.
 * @param {CasinoMe} me
 */
function placing({ rank, struck }) {
  if (struck) return h("p", {}, "The host has taken you out of the running for prizes.");
  if (rank === null) return null;
  return [
    h("p.banner", {}, `You ${isTied(rank) ? "tied for" : "came"} ${ordinal(rank)}`),
    tieNote(rank),
  ];
}

/**
 * @param {CasinoMe} me
 * @param {NightView} night
 */
function ending(me, night) {
  const { stage, prizes, next_prize, draws } = casino().evening;
  const won = prizes.filter((it) => it.winner?.player === me.player).map((it) => it.name);
  const isDone = night.closed || (stage === "prizes" && next_prize === null);
  const [drawing, place] = [prizeBeingDrawn(), isDone && placing(me)];
  const next =
    me.out > 0
      ? "Take your real chips to the cashier now, or they count as lost."
      : "Watch the TV for the prizes.";
  announce(won.length > 0 ? `You won ${listed(won)}` : "Play is over");
  return [
    won.length > 0 &&
      h(
        "section.card.stack.you-won",
        { key: "won" },
        h("p.huge", {}, "You won!"),
        h("p.banner", {}, listed(won)),
      ),
    card(
      isDone
        ? "Thank you for playing"
        : stage === "prizes"
          ? "The prizes"
          : "That was the last spin",
      place,
      !isDone && h("p", {}, drawing ? `${drawing.name} goes to…` : next),
      purse(me),
    ),
    draws > 0 && card("Tonight's prizes", h("ol.ledger", {}, prizes.map(prizeItem))),
  ];
}

/** For a guest who cannot afford a table here, and yet is not broke. */
function needsCounting() {
  return h("p", {}, "To play here again, have the cashier count in your real chips.");
}

function rebuys() {
  const offers = rebuyItems();
  return offers.length > 0 && h("ul.ledger", {}, offers);
}

/** @param {CasinoMe} me */
function wayBack({ player, refill, refills_left, refill_request }) {
  const { when_broke, packages } = casino().evening.house;
  const ask = () => act({ type: "ask_for_refill", player });
  if (refills_left > 0) {
    const left = h(
      "p.quiet",
      {},
      `You have ${counted(refills_left, "refill")} left. They do not count as winnings.`,
    );
    return [
      h("p", {}, "It happens to everyone. Have another go, on the house."),
      primary(`Take ${dollars(refill)} and play on`, ask),
      left,
    ];
  }
  if (refill_request === "asked")
    return h("p", { role: "status" }, "The host has been asked. Keep this page open.");
  if (refill_request === "refused" && when_broke.policy === "ask")
    return [h("p", { role: "status" }, "The host has said no for now."), button("Ask again", ask)];
  if (when_broke.policy === "ask") return primary("Ask the host for more", ask);
  const remedy =
    packages.length > 0 ? "The cashier can sell you more:" : "Ask the host for a top-up.";
  return [h("p", {}, `That is too little for any table. ${remedy}`), rebuys()];
}

/** @param {CasinoMe} me */
function broke(me) {
  announce("You are out of chips");
  return card("You are out of chips", wayBack(me), purse(me));
}

/** @param {CasinoMe} me */
function withRealChips(me) {
  const [title, words] =
    me.out > 0
      ? [
          "You are playing with real chips",
          "Take them to the cashier when you stop, to be counted.",
        ]
      : [
          "Your chips are at the desk",
          me.cash > 0 ? `Ask the cashier for up to ${dollars(me.cash)}.` : "You have none left.",
        ];
  announce(title);
  const offers = rebuys();
  return card(
    title,
    h("p", {}, words),
    !isHiredOnly() && needsCounting(),
    purse(me),
    offers && [h("p", {}, "Run out? The cashier can sell you more:"), offers],
  );
}

/** @param {CasinoMe} me */
function waiting(me) {
  if (!me.line) {
    return card(
      "You are on the list",
      purse(me),
      me.can_play ? h("p", {}, "The host will seat you.") : needsCounting(),
    );
  }
  announce(`You are number ${me.line} in line`);
  return card(
    "You are in line",
    h("p.huge", {}, me.line === 1 ? "Next" : `No. ${me.line}`),
    h("p", {}, "Your table will appear here as soon as you have a seat."),
    purse(me),
    button("Leave the line", () => act({ type: "leave_line", player: me.player })),
  );
}

/** @param {CasinoMe} me */
function away(me) {
  const title = me.farewell ? DEPARTURES[me.farewell.reason] : "You are taking a break";
  announce(title);
  return card(
    title,
    me.farewell && h("p", {}, `You left with ${takings(me.farewell)}.`),
    purse(me),
    me.can_play
      ? primary(casino().room ? "Play again" : "Join the list again", () =>
          act({ type: "rejoin", player: me.player }),
        )
      : needsCounting(),
  );
}

/** @param {CasinoMe} me */
function freeSeats({ may_sit, player }) {
  const open = casino().overview.tables.filter(
    (it, index) => may_sit.includes(index) && it.free.length > 0,
  );
  if (open.length === 0) return null;
  const choices = open.map(({ id, name, limits, wheel, size, free }) =>
    button(
      `${name}: ${range(limits)}, ${size - free.length} playing${wheel === "manual" ? ", with a real wheel" : ""}`,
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
