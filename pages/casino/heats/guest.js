// A guest's phone at a party game. It is a controller, and the TV is the show.

import { act } from "../../kit/actions.js";
import { more, primary } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { keepDraft } from "../../kit/drafts.js";
import { secondsUntil } from "../../kit/live.js";
import { announce } from "../../kit/notices.js";
import {
  card,
  counted,
  dollars,
  listed,
  main,
  masthead,
  namesOf,
  ordinal,
  stat,
} from "../../kit/pieces.js";
import { beginAtTop } from "../../kit/screen.js";
import { betting, lastBet } from "../../roulette/betting.js";
import { hasReadHelp, helpLines, welcome } from "../../roulette/help.js";
import { isOpen, landed, termsOf } from "../../roulette/state.js";
import { eveningStrip } from "../evening.js";
import { betList, outcome, ownMoney, sayIfCorrected } from "../seat.js";
import { casino, mySeat, prizeBeingDrawn } from "../state.js";
import { isTied, tieNote, clock, moneyStats, prizeItem } from "../widgets.js";
import { awardItem, heatCard, pointsCard, rules } from "./boards.js";
import { heatName, heats, isAllTold, isFinal, spinName } from "./state.js";
import { token } from "./tokens.js";

function mine() {
  return /** @type {MyHeats} */ (casino().me.heats);
}

/** @param {TableView | undefined} table */
function howToWin(table) {
  const most = table?.most_per_number
    ? [
        `A spot takes ${dollars(table.most_per_number)} for each number that it covers, up to ${dollars(table.limits[1])}.`,
      ]
    : [];
  return h(
    "ol.help",
    {},
    [...rules(), ...most].map((rule) => h("li", {}, rule)),
  );
}

/** @param {TableView | undefined} table */
function gathering(table) {
  const { me, evening } = casino();
  // It is on this screen, so it need not hold up their first bet.
  if (table && !hasReadHelp()) keepDraft("help", "read", "on");
  const where = heats().has_tv ? "This is your token. Find it on the TV." : "This is your token.";
  return [
    card(
      "You're in!",
      h("p.own-token", {}, token(me.player)),
      h("p.centred", {}, `${where} The host will start soon.`),
    ),
    card("How to win", howToWin(table)),
    table && card("How to bet", helpLines(table)),
    evening.prizes.length > 0 && card("To win", h("p", {}, namesOf(evening.prizes))),
  ];
}

/**
 * What it would take to move up, or whether the bet that is down would do it.
 * @param {TableView} table
 * @param {SeatView} seat
 */
function coaching(table, seat) {
  const [{ to_pass, to_lead, place, field }, bet] = [mine(), lastBet(table, seat)];
  /** @param {number} gap */
  const rounded = (gap) => dollars(Math.ceil(gap / table.limits[0]) * table.limits[0]);
  if (bet) {
    const { placed, winnings } = termsOf(table, bet);
    const gain = winnings - (Math.max(seat.staked, bet.amount) - bet.amount);
    const effect =
      to_lead && gain >= to_lead
        ? ": enough to lead"
        : to_pass && gain >= to_pass
          ? ": enough to move up"
          : "";
    return `${placed} wins ${dollars(winnings)}${effect}`;
  }
  if (!to_pass || !to_lead)
    return place === 1 && field > 1
      ? heats().heat_leaders[1]?.place === 1
        ? "You share the lead"
        : "You lead this heat"
      : field > 1
        ? "Bet, to score in this heat"
        : isFinal()
          ? "The final: double points"
          : "Everyone starts level";
  const [pass, lead] = [rounded(to_pass), rounded(to_lead)];
  return pass === lead
    ? `Win ${lead} to take the lead`
    : `Win ${pass} to move up, or ${lead} to lead`;
}

/**
 * @param {TableView} table
 * @param {SeatView} seat
 */
function lookUp(table, seat) {
  announce("No more bets. Look up");
  return h(
    "section.outcome.look-up",
    { key: "look up" },
    h("p.arrow", { "aria-hidden": "true" }, "↑"),
    h("div.stack", {}, h("p.huge", {}, "Look up!"), betList(table, seat)),
  );
}

function spent() {
  const { spin, length } = heats();
  const next = isFinal()
    ? "Your points so far still count."
    : `You get ${dollars(casino().game.guest_cash)} again after ${counted(length.spins - spin + 1, "spin")}.`;
  return card("That's your cash for this heat", h("p", {}, next));
}

/**
 * @param {TableView} table
 * @param {SeatView} seat
 */
function playing(table, seat) {
  sayIfCorrected(table, seat);
  const [{ me, evening }, { place }, money] = [casino(), mine(), ownMoney(table, seat)];
  const isOut = money.cash + money.chips < table.limits[0] && seat.staked === 0;
  const isNew = !hasReadHelp() && !me.has_bet && seat.staked === 0;
  if (isOpen(table)) announce(`${spinName()}: place your bets`);
  const hasResult = seat.last?.round === table.round && seat.last.result !== null;
  const isSpent = isOut && !hasResult;
  const open = () => (isNew ? welcome(table, money) : betting(table, seat));
  const closed = heats().has_tv && !landed(table) ? lookUp : outcome;
  const status = h(
    "div.status",
    {},
    h(
      "h2",
      {},
      evening.paused && isOpen(table) ? "Paused" : [spinName(), " ", isOpen(table) && clock(table)],
    ),
    h("p.bet-terms", {}, isOpen(table) && !isOut ? coaching(table, seat) : heatName(heats().heat)),
  );
  const screen = {
    "data-screen": `${table.round} ${isOpen(table)}`,
    class: isSpent ? "is-spent" : "",
  };
  // The money moves as the ball lands, but places only as the round ends.
  const standing = place !== null && stat("This heat", landed(table) ? "…" : ordinal(place));
  return [
    masthead(me.name, token(me.player), h("dl.stats", {}, standing, moneyStats(money))),
    main(
      "seated",
      h(
        "div.play",
        screen,
        status,
        isSpent ? spent() : isOpen(table) ? open() : closed(table, seat),
      ),
      heatCard(),
      pointsCard(),
      more("How to play", howToWin(table), helpLines(table)),
    ),
  ];
}

function totals() {
  const [{ rank }, { points }] = [casino().me, mine()];
  return h(
    "dl.stats",
    {},
    stat("Points", points ?? 0),
    rank !== null && stat(isTied(rank) ? "Overall, tied" : "Overall", ordinal(rank)),
  );
}

function interval() {
  const [{ heat, next_at, length }, { place, field, scored }] = [heats(), mine()];
  const verdict =
    place === null
      ? "You sat that heat out"
      : place === 1
        ? `You won heat ${heat}!`
        : `${ordinal(place)} of ${field} in heat ${heat}`;
  const next = heat + 1 === length.count ? "The final, for double points," : `Heat ${heat + 1}`;
  announce(verdict);
  return [
    card(
      verdict,
      h("p.huge.gain", {}, `+${counted(scored[heat - 1]?.points ?? 0, "point")}`),
      totals(),
      h(
        "p",
        {},
        next_at === null
          ? `${next} begins when the host is ready.`
          : `${next} begins in ${secondsUntil(next_at)} s.`,
      ),
    ),
    pointsCard(),
  ];
}

/** @param {Recap} recap */
function recapCard({ biggest_win, longest_streak, spins_won, spins_played }) {
  const rows = mine().scored.map(({ place, points }, at) =>
    h(
      "li",
      {},
      h("span.name", {}, heatName(at + 1)),
      place === null ? "Sat out" : ordinal(place),
      h("b", {}, `+${points}`),
    ),
  );
  const figures = [
    stat("Spins won", `${spins_won} of ${spins_played}`),
    biggest_win > 0 && stat("Best spin", dollars(biggest_win)),
    longest_streak > 1 && stat("Best streak", longest_streak),
  ];
  return card("Your night", h("dl.stats", {}, figures), h("ol.ledger", {}, rows));
}

function ending() {
  const [{ me, evening }, { awards, has_tv }, { recap }, drawing] = [
    casino(),
    heats(),
    mine(),
    prizeBeingDrawn(),
  ];
  const won = [
    ...evening.prizes.filter((it) => it.winner?.player === me.player).map((it) => it.name),
    ...awards
      .filter((it) => it.winners.some(({ player }) => player === me.player))
      .map((it) => it.title),
  ];
  announce(won.length > 0 ? `You won ${listed(won)}` : "That was the last spin");
  const yours =
    won.length > 0 &&
    h(
      "section.card.stack.you-won",
      { key: "won" },
      h("p.huge", {}, "You won!"),
      h("p.banner", {}, listed(won)),
    );
  const prizes =
    evening.prizes.length > 0 &&
    card("Tonight's prizes", h("ol.ledger", {}, evening.prizes.map(prizeItem)));
  if (!isAllTold())
    return [
      yours,
      card(
        "That was the last spin",
        h("p.huge", {}, has_tv ? "Look up!" : "Who won?"),
        h("p.centred", {}, drawing ? `${drawing.name} goes to…` : "The winners are on their way."),
      ),
      !has_tv && prizes,
    ];
  return [
    yours,
    card(
      "Thank you for playing",
      me.struck && h("p", {}, "The host has taken you out of the running for prizes."),
      totals(),
      me.rank !== null && tieNote(me.rank),
    ),
    recap && recapCard(recap),
    pointsCard(),
    prizes,
    awards.length > 0 && card("Awards", h("ul.stack", {}, awards.map(awardItem))),
  ];
}

function away() {
  const { player, place, can_play } = casino().me;
  if (place === "waiting") return card("One moment", h("p", {}, "You are being dealt in."));
  return can_play
    ? card(
        "You are taking a break",
        primary("Play again", () => act({ type: "rejoin", player })),
      )
    : spent();
}

export function guest() {
  const [{ me }, { phase }, seated] = [casino(), heats(), mySeat()];
  beginAtTop(`${phase} ${seated && isOpen(seated.table)}`);
  if (phase === "playing" && seated)
    return [...playing(seated.table, seated.seat), ...eveningStrip()];
  const screens = {
    gathering: () => gathering(seated?.table),
    playing: away,
    break: interval,
    over: ending,
  };
  return [masthead(me.name, token(me.player)), main("narrow", screens[phase]()), ...eveningStrip()];
}
