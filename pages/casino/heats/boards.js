// The lists and rules that the TV, phones and the host all show of a party game.

import { h } from "../../kit/dom.js";
import { card, counted, dollars, listed, rankBadge, signed } from "../../kit/pieces.js";
import { termsOf } from "../../roulette/state.js";
import { casino } from "../state.js";
import { heats } from "./state.js";
import { token, tokenAndName } from "./tokens.js";

const BOLD_BETS = 3;

/** @param {SharedWheelView} room */
export function boldBets(room) {
  const boldest = casino().crowd.boldest.slice(0, BOLD_BETS);
  return boldest.map(({ who, bet }) =>
    h(
      "li",
      { key: who.player },
      h("p", {}, tokenAndName(who)),
      h("b", {}, termsOf(room, bet).placed),
    ),
  );
}

/** @param {Leader} leader */
export function leaderItem({ who, place, points }) {
  return h("li", { key: who.player }, rankBadge(place), tokenAndName(who), h("b", {}, points));
}

/** @param {HeatLeader} leader */
export function heatLeaderItem({ who, place, result }) {
  return h(
    "li",
    { key: who.player },
    rankBadge(place),
    tokenAndName(who),
    h("b", {}, signed(result)),
  );
}

export function pointsCard() {
  const leaders = heats().leaders ?? [];
  return (
    leaders.length > 0 &&
    card("Leaderboard, in points", h("ol.ledger", {}, leaders.map(leaderItem)))
  );
}

export function heatCard() {
  const { phase, heat_leaders } = heats();
  const isShown = phase === "playing" && heat_leaders.length > 0;
  return (
    isShown && card("Ahead in this heat", h("ol.ledger", {}, heat_leaders.map(heatLeaderItem)))
  );
}

export function rules() {
  const { count, spins } = heats().length;
  return [
    `${counted(count, "heat")} of ${counted(spins, "spin")}. Everyone starts each with ${dollars(casino().game.guest_cash)} of play money.`,
    "In each heat, score a point for playing and one for each guest you beat or tie.",
    "The last heat counts double, and the most points win.",
  ];
}

/** @param {AwardView} award */
export function awardItem({ title, feat, winners, others }) {
  const names = [...winners.map((it) => it.name), ...(others > 0 ? [`${others} more`] : [])];
  return h(
    "li.award",
    { key: title },
    h("h3", {}, title),
    h(
      "p.who",
      {},
      winners.map((it) => token(it.player)),
      h("b.name", {}, listed(names)),
    ),
    h("p", {}, feat),
  );
}
