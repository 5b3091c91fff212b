// The host's page at a party game. They press Start, and the rest is theirs only if they want it.

import { act } from "../../kit/actions.js";
import { button, final, more, tabs } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { live, secondsUntil } from "../../kit/live.js";
import { card, counted, stat } from "../../kit/pieces.js";
import { goTo, place } from "../../kit/places.js";
import { careful } from "../../kit/questions.js";
import { invitation } from "../../guests/invitation.js";
import { lastRoomNumber, roomSteps } from "../../roulette/dealing.js";
import { recent } from "../../roulette/wheel.js";
import { pauseButton } from "../evening.js";
import { prizeRow } from "../giving.js";
import { prizeSettings } from "../prize-list.js";
import { microphone, wheelSettings } from "../shared-controls.js";
import { casino } from "../state.js";
import { summary } from "../../takings/summary.js";
import { call } from "../widgets.js";
import { awardItem, heatCard, pointsCard } from "./boards.js";
import { roster } from "./roster.js";
import { heatName, heats, isAllTold, spinName } from "./state.js";

function arrived() {
  return casino().roster.filter((it) => it.arrived).length;
}

function status() {
  const [{ phase, heat, next_at }, { room, evening }] = [heats(), casino()];
  if (phase === "gathering") return `${counted(arrived(), "guest")} in so far`;
  if (phase === "playing")
    return [`${heatName(heat)}, ${spinName().toLowerCase()}: `, room && call(room)];
  if (isAllTold()) return "The podium is up";
  if (evening.paused) return "Paused";
  if (phase === "over") return "The winners are being revealed";
  return `${heatName(heat + 1)} begins${next_at === null ? "" : ` in ${secondsUntil(next_at)} s`}`;
}

function lengthButtons() {
  const [{ phase, heat, length, most_heats }, { stage }] = [heats(), casino().evening];
  /** @param {number} count */
  const set = (count) => act({ type: "set_heats", count });
  const [add, isSet] = [() => set(length.count + 1), stage === "prizes"];
  const undoubled = `Heat ${heat} will no longer count double, since it will not be the last. Add a heat?`;
  return [
    heat === length.count && !isSet
      ? careful("Add a heat", undoubled, add, `${length.count}`)
      : button("Add a heat", add, { disabled: isSet || length.count >= most_heats }),
    heat > 0 &&
      heat + 1 < length.count &&
      careful(
        "Go to the last heat",
        "The next heat will be the last, and count double. Go to it?",
        () => set(heat + 1),
        `${heat}`,
      ),
    phase === "break" &&
      careful(
        "Stop here",
        "Give the prizes on the points so far, and play no more?",
        () => act({ type: "begin_prizes" }),
        `${heat}`,
      ),
  ];
}

function gameCard() {
  const [{ phase, heat, length, minutes_left }, { room, evening }] = [heats(), casino()];
  const begin = final(
    phase === "gathering" ? "Start" : "Start the next heat now",
    () => act({ type: "begin_heat", heat: heat + 1 }),
    {
      class: phase === "gathering" ? "grand" : "",
      disabled: phase === "playing" || phase === "over",
    },
  );
  const advice =
    phase === "gathering"
      ? live.views.night?.is_rehearsal
        ? "Open the display, and scan its code with your phone. It starts by itself in a moment."
        : `Put the display on the TV, and press Start when most are in. Latecomers can join at any time.${room?.wheel === "manual" ? "" : " It then runs by itself."}`
      : `${counted(length.count, "heat")} in all, and about ${counted(minutes_left, "minute")} to go.`;
  const finish = careful("Close the night and see the summary", "Close the night for good?", () =>
    act({ type: "close" }),
  );
  return card(
    "The game",
    h("div.round-line", {}, h("h3", {}, status()), room && recent(room.recent.slice(0, 3))),
    isAllTold()
      ? finish
      : [
          phase !== "over" && h("p.quiet", {}, advice),
          h(
            "div.row",
            {},
            begin,
            (phase !== "gathering" || evening.paused) && pauseButton(),
            lengthButtons(),
          ),
        ],
    phase === "playing" ? roomSteps() : lastRoomNumber(),
    more("Put a message on every screen", microphone()),
    room && phase !== "over" && wheelSettings(room),
  );
}

function gameTab() {
  const { awards } = heats();
  return h(
    "div.stack",
    { "data-scope": "room", tabindex: -1 },
    gameCard(),
    card("Prizes", h("ol.ledger", {}, casino().evening.prizes.map(prizeRow)), prizeSettings()),
    awards.length > 0 && card("Awards", h("ul.stack", {}, awards.map(awardItem))),
  );
}

/** @param {NightView} night */
export function host(night) {
  if (night.closed) return summary(night);
  const { tab = "Game" } = place();
  return [
    h(
      "div.row.spread",
      {},
      tabs(["Game", "Guests"], tab, (name) => goTo({ tab: name })),
      h("dl.stats", {}, stat("Playing", arrived())),
    ),
    h(
      "div.with-side",
      {},
      tab === "Guests" ? roster() : gameTab(),
      h("div.stack", {}, invitation(night, true), heatCard(), pointsCard()),
    ),
  ];
}
