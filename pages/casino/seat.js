// A guest's phone while they have a seat: the layout, or the spin and what it brought them.

import { act } from "../kit/actions.js";
import { more } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { announce, showNews } from "../kit/notices.js";
import { card, counted, dollars, main, masthead, range, signed } from "../kit/pieces.js";
import { careful } from "../kit/questions.js";
import { betting, lastBet, otherBets } from "../roulette/betting.js";
import { hasReadHelp, helpLines, welcome } from "../roulette/help.js";
import { isOpen, landed, modelOf, seatOf, sharesWheel, termsOf } from "../roulette/state.js";
import { ballName, recent } from "../roulette/wheel.js";
import { casino } from "./state.js";
import {
  TIERS,
  call,
  leaderboard,
  moneyStats,
  placeStat,
  seatList,
  tableWheel,
  ticketStat,
  vipBadge,
} from "./widgets.js";

/** @param {number | null} result */
export function verdict(result) {
  if (result === null) return "You sat this one out";
  if (result === 0) return "You break even";
  return result > 0 ? `You win ${dollars(result)}!` : `You lose ${dollars(-result)}`;
}

/**
 * @param {TableView} table
 * @param {SeatView} seat
 */
export function betList(table, seat) {
  /** @param {BetView} bet */
  const line = (bet) => {
    const { placed, winnings } = termsOf(table, bet);
    const figure =
      bet.pay === null
        ? h("span.quiet", {}, `could win ${dollars(winnings)}`)
        : h("b", {}, signed(bet.pay - bet.amount));
    return h("li", {}, h("span.name", {}, placed), figure);
  };
  return h("ul.ledger", { tabindex: 0, "aria-label": "Your bets" }, seat.bets.map(line));
}

/**
 * @param {TableView} table
 * @param {SeatView} seat
 */
export function outcome(table, seat) {
  const ball = landed(table);
  const result = seat.last?.round === table.round ? seat.last.result : null;
  announce(ball ? `Round ${table.round}: ${ballName(ball)}. ${verdict(result)}` : "No more bets");
  const hasWon = ball !== null && result !== null && result > 0;
  return h(
    "section.outcome",
    { key: "outcome" },
    tableWheel(table),
    h(
      "div.stack",
      {},
      h("p.banner", { class: hasWon ? "gain" : "" }, ball ? verdict(result) : "Round it goes…"),
      betList(table, seat),
    ),
  );
}

/**
 * One line of a fixed height, so that a warning never moves the layout under a finger.
 * @param {TableView} table
 * @param {SeatView} seat
 */
function status(table, seat) {
  const { rounds_to_spare: spare, bets } = seat;
  const when = spare === 1 ? "this round" : `within ${spare} rounds`;
  const isAtRisk = spare !== null && bets.length === 0 && isOpen(table);
  const warning =
    isAtRisk && h("p.warning", {}, `Others are waiting. Bet ${when} to keep your seat.`);
  const bet = isOpen(table) && lastBet(table, seat);
  const said = bet && termsOf(table, bet);
  const terms = said && h("p.bet-terms", {}, `${said.placed} wins ${dollars(said.winnings)}`);
  return h("div.status", {}, h("h2", {}, call(table)), warning || terms || recent(table.recent));
}

/**
 * While the standings are secret a table tells nobody's money, so it comes from the guest's own view.
 * @param {TableView} table
 * @param {SeatView} seat
 */
export function ownMoney(table, seat) {
  const { me } = casino();
  const down = table.stage === "settled" ? 0 : seat.staked;
  return { cash: seat.cash ?? me.cash, chips: seat.chips ?? me.chips - down };
}

/** @param {{cash: number, chips: number}} money */
function figures(money) {
  const { me } = casino();
  return h("dl.stats", {}, ticketStat(me), placeStat(me), moneyStats(money));
}

/** @type {LastRound | null} */
let lastSeen = null;
let hadBets = false;

/**
 * Money must not change without a word when the dealer corrects a round that has ended.
 * @param {TableView} table
 * @param {SeatView} seat
 */
export function sayIfCorrected(table, { last, bets }) {
  const isCorrected =
    last?.ball &&
    lastSeen?.ball &&
    last.round === lastSeen.round &&
    last.ball.pocket !== lastSeen.ball.pocket;
  if (last?.ball && isCorrected && table.stage === "betting")
    showNews(
      `The last number was really ${ballName(last.ball)}. ${verdict(last.result)}${hadBets && bets.length === 0 ? " Your new bets have come off." : ""}`,
    );
  [lastSeen, hadBets] = [last, bets.length > 0];
}

/**
 * @param {TableView} table
 * @param {SeatView} seat
 */
export function seated(table, seat) {
  sayIfCorrected(table, seat);
  if (isOpen(table)) {
    announce(
      `Round ${table.round}: ${seat.bets.length > 0 ? `${dollars(seat.staked)} down` : "place your bets"}`,
    );
  }
  const leave = () => act({ type: "leave", game: table.id, ...seatOf(seat) });
  const model = modelOf(table);
  const terms = [
    `${model.title}. Up to ${counted(model.bets_per_round, "bet")} a round, of ${range(table.limits)}.`,
    model.on_zero === "la-partage" && " On zero, even-money bets get half back.",
    seat.tier !== "regular" && ` As a ${TIERS[seat.tier]}, you are paid rewards when you leave.`,
  ];
  const isNew = !hasReadHelp() && !casino().me.has_bet && seat.bets.length === 0;
  const money = ownMoney(table, seat);
  const inPlay = isOpen(table) ? betting(table, seat) : outcome(table, seat);
  return [
    masthead(seat.name, vipBadge(seat.tier), figures(money)),
    main(
      "seated",
      h(
        "div.play",
        { "data-screen": `${table.round} ${isOpen(table)}` },
        status(table, seat),
        isNew ? welcome(table, money) : inPlay,
      ),
      casino().evening.stage === "last_spins" && leaderboard("Leaderboard", 10),
      more("How to play", helpLines(table)),
      otherBets(table, seat),
      card(
        `${table.name}, seat ${seat.seat}`,
        seat.last && h("p", {}, "Your last round: ", signed(seat.last.result)),
        !sharesWheel(table) && seatList(table),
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
