// The spin and its result, which take the whole TV.

import { h } from "../../kit/dom.js";
import { announce } from "../../kit/notices.js";
import { counted, dollars, main, signed } from "../../kit/pieces.js";
import { confetti } from "../../kit/reveal.js";
import { sharedLanding } from "../../roulette/state.js";
import { ballName, wheel } from "../../roulette/wheel.js";
import { messageBanner } from "../evening.js";
import { casino } from "../state.js";
import { boldBets } from "./boards.js";
import { totalDown } from "./state.js";
import { tokenAndName } from "./tokens.js";

const MOST_HEROES = 3;

/**
 * The drawing stays still, and the layers that hold it turn, which even a weak TV does smoothly.
 * @param {SharedWheelView} room
 */
export function spinScreen(room) {
  const [{ game }, ball] = [casino(), sharedLanding(room)];
  return main(
    "party-game spinning",
    h(
      "div.stack.aside",
      {},
      h("h2.banner", {}, "No more bets"),
      h("p", {}, `${dollars(totalDown())} is riding on it`),
      messageBanner(),
    ),
    h(
      "div.big-wheel",
      { class: ball ? "lands" : "turns" },
      h("div.rotor", {}, wheel(game.models[room.model].wheel, "betting", ball)),
      h("div.orbit", {}, h("i", {})),
    ),
    h("ul.bold-bets.aside", {}, boldBets(room)),
  );
}

/** @param {Ball} ball */
function number({ colour, pocket }) {
  return h("p.number.landed", { class: colour }, h("span.unseen", {}, `${colour} `), pocket);
}

/**
 * @param {Ball} ball
 * @param {BigWin[]} wins All of one size.
 */
function bigWin(ball, wins) {
  const others = casino().crowd.winners - wins.length;
  const isLengthy = wins.length > 1 || wins[0].who.name.length > 14;
  return main(
    "party-game big-win",
    confetti(),
    h("div.row", {}, number(ball), h("h2", {}, "Big win!")),
    wins.map(({ who }) => h("p.hero", { class: isLengthy ? "lengthy" : "" }, tokenAndName(who))),
    h("p.haul", {}, signed(wins[0].result), wins.length > 1 && h("small", {}, " each")),
    others > 0 && h("p", {}, `and ${counted(others, "more winner")}`),
  );
}

/** @param {SharedWheelView} room */
export function resultScreen(room) {
  const [{ crowd, game }, [ball]] = [casino(), room.recent];
  const { winners, biggest_wins: wins } = crowd;
  announce(`${ballName(ball)}. ${counted(winners, "winner")}`);
  // A win that doubles a guest's start is big.
  const big = wins.filter((it) => it.result >= game.guest_cash && it.result === wins[0].result);
  if (big.length > 0 && big.length <= MOST_HEROES) return bigWin(ball, big);
  const rows = wins.map(({ who, result }, at) =>
    h(
      "li.enters",
      { key: who.player, style: { "--row": at } },
      tokenAndName(who),
      h("b", {}, signed(result)),
    ),
  );
  return main(
    "party-game result",
    number(ball),
    h(
      "div.stack",
      {},
      messageBanner(),
      h("h2.banner", {}, winners > 0 ? counted(winners, "winner") : "The wheel wins this one"),
      h("ol.standings", {}, rows),
    ),
  );
}
