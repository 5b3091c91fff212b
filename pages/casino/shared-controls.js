// What the host does for the whole room: its wheel, a pause, a message, and requests for refills.

import { act } from "../kit/actions.js";
import { button, field, fieldRow, form, more, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { card, dollars } from "../kit/pieces.js";
import { personalLink } from "../guests/adding.js";
import { roomSteps } from "../roulette/dealing.js";
import { sharesWheel, tables } from "../roulette/state.js";
import { recent } from "../roulette/wheel.js";
import { pauseButton } from "./evening.js";
import { brokeSettings, changeHouse } from "./house.js";
import { countdownField } from "./setup.js";
import { casino } from "./state.js";
import { call } from "./widgets.js";

/** @param {SharedWheelView} room */
export function wheelSettings({ wheel }) {
  const isReal = wheel === "manual";
  const seconds = countdownField("Seconds to bet", casino().evening.house.countdown_seconds);
  const [first] = tables().filter(sharesWheel);
  return more(
    "The room's wheel",
    !isReal &&
      form(
        "room countdown",
        ({ countdown }) => changeHouse({ countdown_seconds: Number(countdown) }),
        fieldRow(seconds, submit("Change the time", "")),
      ),
    button(isReal ? "Use the wheel on the TV" : "Use a real wheel", () =>
      act({ type: "set_room_wheel", wheel: isReal ? "drawn" : "manual" }),
    ),
    isReal &&
      personalLink(
        `dealer ${first.index + 1}`,
        "Show the dealer's link",
        "Whoever scans this types the number for the whole room.",
      ),
  );
}

export function microphone() {
  const { message, longest_message } = casino().evening;
  const text = field("Message for every screen", {
    name: "message",
    required: true,
    maxlength: longest_message,
  });
  /** @param {Record<string, string>} values @param {() => void} clear */
  const show = ({ message }, clear) => act({ type: "announce", message }).then(clear);
  return [
    form("message", show, fieldRow(text, submit("Show it", ""))),
    message &&
      h(
        "div.row.spread",
        {},
        h("b.name", {}, `Showing: ${message}`),
        button("Take it down", () => act({ type: "announce", message: null })),
      ),
  ];
}

export function roomCard() {
  const { room } = casino();
  return h(
    "div",
    { "data-scope": "room", tabindex: -1 },
    card(
      "The room",
      room &&
        h(
          "div.round-line",
          {},
          h("h3", {}, `Spin ${room.round}: `, call(room)),
          recent(room.recent.slice(0, 3)),
        ),
      roomSteps(),
      h("div.row", {}, pauseButton()),
      more("Put a message on every screen", microphone()),
      room && wheelSettings(room),
      brokeSettings(),
    ),
  );
}

export function requests() {
  /** @param {RosterEntry} person */
  const row = ({ player, name, refill }) =>
    h(
      "div.warning.row.spread",
      { key: `refill ${player}`, role: "alert" },
      `${name} is broke, and asks for more.`,
      h(
        "div.row",
        {},
        button(`Give ${dollars(refill)}`, () => act({ type: "answer_refill", player, yes: true })),
        button("Refuse", () => act({ type: "answer_refill", player, yes: false })),
      ),
    );
  return casino()
    .roster.filter((person) => person.refill_request === "asked")
    .map(row);
}
