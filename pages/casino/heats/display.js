// A party game on the TV. One thing is on show at a time.

import { displayHead } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { fitted, widthOf } from "../../kit/fitting.js";
import { secondsUntil } from "../../kit/live.js";
import { counted, dollars, main, named, namesOf, qrCode, rankBadge } from "../../kit/pieces.js";
import { cue, soundButton } from "../../kit/sound.js";
import { invitation, isReachable } from "../../guests/invitation.js";
import { layout } from "../../roulette/layout.js";
import { sharedLanding } from "../../roulette/state.js";
import { recent } from "../../roulette/wheel.js";
import { messageBanner } from "../evening.js";
import { roomSound } from "../shared-show.js";
import { casino } from "../state.js";
import { HURRY_SECONDS } from "../widgets.js";
import { boldBets, heatLeaderItem, leaderItem, rules } from "./boards.js";
import { podiumScreen } from "./podium.js";
import { resultScreen, spinScreen } from "./spin.js";
import { heatName, heats, isFinal, spinName, totalDown } from "./state.js";
import { token, tokenAndName } from "./tokens.js";

const PRIZES_SHOWN = 3;
const IN_HALF_A_BOARD = 3;

/** @type {import("../../kit/sound.js").Note[]} */
const WELCOME = [660, 880].map((hertz, step) => ({ at: step * 0.08, hertz, seconds: 0.3 }));

/** @param {NightView} night */
function gathering(night) {
  const { arrivals, evening } = casino();
  const { count, latest } = arrivals;
  cue("arrivals", `${count}`, WELCOME);
  const names = latest.map((who) => h("li", { key: who.player }, tokenAndName(who)));
  const width = widthOf(latest.map((it) => it.name)) + 2.6;
  const prizes = evening.prizes
    .slice(0, PRIZES_SHOWN)
    .map(({ number, name }) => h("li", { key: number }, rankBadge(number), named(name)));
  const further = evening.prizes.length - prizes.length;
  return main(
    "with-side party-game",
    h(
      "div.stack",
      {},
      messageBanner(),
      h("h2.banner", {}, count > 0 ? `${count} in. Who's next?` : "Scan the code to play"),
      fitted(names.reverse(), { width, largest: 2, style: "arrivals", tag: "ul" }),
      h(
        "ol.three-rules",
        {},
        rules().map((rule) => h("li", {}, rule)),
      ),
    ),
    h(
      "div.stack",
      {},
      invitation(night, true),
      prizes.length > 0 &&
        h(
          "section.card.stack.grows",
          {},
          h("h2", {}, further > 0 ? `To win, with ${further} more` : "To win"),
          fitted(prizes, { width: 12, largest: 1.3, style: "ledger", tag: "ol" }),
        ),
    ),
  );
}

/**
 * @param {number | null} time
 * @param {boolean} [mayHurry]
 */
function countdown(time, mayHurry) {
  const left = time === null ? null : secondsUntil(time);
  const style = mayHurry && left !== null && left <= HURRY_SECONDS ? "hurry" : "";
  return left !== null && h("p.countdown", { role: "timer", class: style }, left);
}

/** @param {NightView} night */
function latecomers(night) {
  const words = h(
    "p",
    {},
    "Not in yet? Scan to join, or use the code ",
    h("b.code", {}, night.code),
  );
  return (
    isReachable(night.reach) &&
    h("section.card.latecomers", {}, qrCode(night.join, "QR code for joining"), words)
  );
}

/**
 * @param {string} title
 * @param {ReturnType<typeof leaderItem>[]} items
 */
function board(title, items) {
  const list = fitted(items, { width: 12, largest: 1.3, style: "ledger", tag: "ol" });
  return h("section.card.stack.grows", { key: title }, h("h2", {}, title), list);
}

/** In the final, the room follows both the heat and the night. */
function sideBoards() {
  const { heat_leaders, leaders } = heats();
  const hasBoth = isFinal() && heat_leaders.length > 0 && !!leaders?.length;
  const fits = (/** @type {{place: number}} */ it) => !hasBoth || it.place <= IN_HALF_A_BOARD;
  const ahead = heat_leaders.filter(fits).map(heatLeaderItem);
  const points = (leaders ?? []).filter(fits).map(leaderItem);
  if (hasBoth) return [board("Points so far", points), board("Ahead in the final", ahead)];
  if (ahead.length > 0) return board("Ahead in this heat", ahead);
  if (points.length > 0) return board("Points so far", points);
  return h(
    "section.card.stack.grows.rules-card",
    { key: "rules" },
    h("h2", {}, "How to win"),
    rules().map((it) => h("p", {}, it)),
  );
}

/**
 * @param {NightView} night
 * @param {SharedWheelView} room
 */
function betting(night, room) {
  const { crowd, evening, game } = casino();
  const down = totalDown();
  const isLast = heats().spin === heats().length.spins;
  const call = evening.paused
    ? "Paused for a moment"
    : isLast
      ? isFinal()
        ? "Last bets of the night!"
        : "Last bets of the heat!"
      : "Place your bets";
  const tally =
    down > 0
      ? `${crowd.bettors} of ${crowd.guests} have bet ${dollars(down)}`
      : "Tap a number or a colour on your phone";
  const marks = new Map(crowd.marks);
  /** @param {string} spot */
  const mark = (spot) => h("span.marks", {}, marks.get(spot)?.map(token));
  return main(
    "with-side party-game",
    h(
      "div.stack.table-top",
      {},
      messageBanner(),
      h(
        "div.calling",
        {},
        countdown(room.closes_at, true),
        h("div", {}, h("h2.banner", {}, call), h("p", {}, tally)),
        recent(room.recent),
      ),
      layout(game.models[room.model], { bets: crowd.bets, ball: null, mark }),
      h("ul.bold-bets", {}, boldBets(room)),
    ),
    h("div.stack", {}, sideBoards(), latecomers(night)),
  );
}

/** Each row slides from the place that it had before the heat. @param {Leader} leader @param {number} at */
function movingRow({ who, place, points, gained, place_before }, at) {
  const climbed = heats().heat > 1 ? place_before - place : 0;
  return h(
    "li",
    {
      key: who.player,
      style: { "--from": Math.min(climbed, 9 - at), "--row": at },
      class: heats().heat > 1 ? "moves" : "enters",
    },
    rankBadge(place),
    tokenAndName(who),
    climbed > 0 && h("span.gain", {}, `▲ ${climbed}`),
    gained < points && h("span.gained", {}, `+${gained}`),
    h("b", {}, points),
  );
}

/** @param {NightView} night */
function interval(night) {
  const { heat, heat_leaders, leaders, length, next_at } = heats();
  const winners = heat_leaders
    .filter((it) => it.place === heat_leaders[0].place)
    .map((it) => it.who);
  const names = winners.length > 2 ? `${winners[0].name} and others` : namesOf(winners);
  const isFinalNext = heat + 1 === length.count;
  const next = [
    h("h2", {}, isFinalNext ? "Next: the final" : `Next: heat ${heat + 1}`),
    countdown(next_at),
    h(
      "p",
      {},
      isFinalNext
        ? "Every point counts double!"
        : `Everyone is back to ${dollars(casino().game.guest_cash)}.`,
    ),
  ];
  const verdict =
    winners.length > 0
      ? [
          h(
            "p.tokens",
            {},
            winners.slice(0, 2).map((it) => token(it.player)),
          ),
          h("p.banner", {}, named(names)),
          h("p", {}, `${winners.length > 1 ? "share" : "wins"} heat ${heat}`),
        ]
      : h("p.banner", {}, "Nobody bet in that heat");
  return main(
    "with-side party-game interval",
    h(
      "div.stack",
      {},
      messageBanner(),
      h("h2.banner", {}, `The standings after ${counted(heat, "heat")}`),
      h("ol.standings", {}, (leaders ?? []).map(movingRow)),
    ),
    h(
      "div.stack",
      {},
      h("section.card.stack.heat-winner.grows", {}, verdict),
      h("section.card.stack.up-next", { class: isFinalNext ? "is-final" : "" }, next),
      latecomers(night),
    ),
  );
}

/** @param {NightView} night */
export function display(night) {
  const [{ phase, heat, minutes_left }, { room, crowd, evening }] = [heats(), casino()];
  const title = night.title ?? "Casino night";
  if (phase === "gathering") return [displayHead(title, soundButton()), gathering(night)];
  if (phase === "over" || !room) return [displayHead(title, soundButton()), podiumScreen()];
  const time = evening.paused
    ? h("p.time-left", {}, "Paused")
    : h("p.progress", {}, `About ${counted(minutes_left, "minute")} left`);
  if (phase === "break")
    return [displayHead(`${heatName(heat)} is over`, time, soundButton()), interval(night)];
  roomSound(room, crowd.winners > 0);
  const stakes = isFinal() && h("p.time-left", {}, "Double points");
  const head = displayHead(`${heatName(heat)} · ${spinName()}`, stakes, time, soundButton());
  const screen =
    room.stage === "settled"
      ? resultScreen(room)
      : room.stage === "closed" || sharedLanding(room)
        ? spinScreen(room)
        : betting(night, room);
  return [head, h("div.heat", { class: isFinal() ? "is-final" : "" }, screen)];
}
