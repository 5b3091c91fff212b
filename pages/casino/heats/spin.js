// The spin and its result, which take the whole TV.

import { h } from "../../kit/dom.js";
import { announce } from "../../kit/notices.js";
import { counted, dollars, main, named, signed } from "../../kit/pieces.js";
import { confetti } from "../../kit/reveal.js";
import { sharedLanding, termsOf } from "../../roulette/state.js";
import { ballName, wheel } from "../../roulette/wheel.js";
import { messageBanner } from "../evening.js";
import { casino } from "../state.js";
import { token, tokenAndName } from "./tokens.js";

const BOLD_BETS = 3;

/**
 * The drawing stays still, and the layers that hold it turn, which even a weak TV does smoothly.
 * @param {SharedWheelView} room
 */
export function spinScreen(room) {
  const [{ game, crowd }, ball] = [casino(), sharedLanding(room)];
  const down = crowd.bets.reduce((sum, bet) => sum + bet.amount, 0);
  const bold = crowd.boldest
    .slice(0, BOLD_BETS)
    .map(({ who, bet }) =>
      h(
        "li",
        { key: who.player },
        h("p", {}, tokenAndName(who)),
        h("b", {}, termsOf(room, bet).placed),
      ),
    );
  return main(
    "party-game spinning",
    h(
      "div.stack.aside",
      {},
      h("h2.banner", {}, "No more bets"),
      h("p", {}, `${dollars(down)} is riding on it`),
      messageBanner(),
    ),
    h(
      "div.big-wheel",
      { class: ball ? "lands" : "turns" },
      h("div.rotor", {}, wheel(game.models[room.model].wheel, "betting", ball)),
      h("div.orbit", {}, h("i", {})),
    ),
    h("ul.bold-bets.aside", {}, bold),
  );
}

/** @param {Ball} ball */
function number({ colour, pocket }) {
  return h("p.number.landed", { class: colour }, h("span.unseen", {}, `${colour} `), pocket);
}

/**
 * @param {Ball} ball
 * @param {BigWin} win
 */
function bigWin(ball, { who, result }) {
  const others = casino().crowd.winners - 1;
  return main(
    "party-game big-win",
    confetti(),
    h("div.row", {}, number(ball), h("h2", {}, "Big win!")),
    h(
      "p.hero",
      { class: who.name.length > 14 ? "lengthy" : "" },
      token(who.player),
      named(who.name),
    ),
    h("p.haul", {}, signed(result)),
    others > 0 && h("p", {}, `and ${counted(others, "more winner")}`),
  );
}

/** @param {SharedWheelView} room */
export function resultScreen(room) {
  const [{ crowd, game }, [ball]] = [casino(), room.recent];
  const { winners, biggest_wins: wins } = crowd;
  announce(`${ballName(ball)}. ${counted(winners, "winner")}`);
  // A win that doubles a guest's start is big, unless it is shared.
  if (wins[0]?.result >= game.guest_cash && wins[0].result !== wins[1]?.result)
    return bigWin(ball, wins[0]);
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
