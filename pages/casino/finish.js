// The host's steps to the end of play: the last spins, and the count.

import { act } from "../kit/actions.js";
import { button, field, fieldRow, form, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { matching } from "../kit/names.js";
import { card, dollars, listed, stat } from "../kit/pieces.js";
import { showNews } from "../kit/notices.js";
import { careful } from "../kit/questions.js";
import { Refusal } from "../kit/server.js";
import { sharesWheel, tables } from "../roulette/state.js";
import { guestButton } from "./desk/search.js";
import { costOfEndingPlay } from "./closing.js";
import { pauseButton } from "./evening.js";
import { beginPrizes, prizesCard } from "./giving.js";
import { casino } from "./state.js";

const HOUR_MS = 3_600_000;
/** A time that is further off than this is more likely one that has just passed. */
const LONGEST_NIGHT_MS = 18 * HOUR_MS;

/** @type {Record<FinishStage, string>} */
const STAGES = {
  playing: "Set a time, and screens will warn the room. Or call the last spins when you are ready.",
  last_spins: "The last round is being played on",
  counting: "Play has stopped. Count in any real chips, then go on to the prizes.",
  prizes: "Play is over.",
};

/**
 * The next time that the clock will say so, which may be after midnight.
 * @param {string} clockTime
 */
function nextTime(clockTime) {
  const [time, [hours, minutes]] = [new Date(), clockTime.split(":").map(Number)];
  time.setHours(hours, minutes, 0, 0);
  if (time.getTime() <= Date.now()) time.setDate(time.getDate() + 1);
  if (time.getTime() - Date.now() > LONGEST_NIGHT_MS)
    throw new Refusal("That time has passed. Choose a later one, or press Last spins.");
  return time.getTime();
}

/** @param {number | null} at */
function setFinish(at) {
  return act({ type: "set_finish", at });
}

function timing() {
  const { finish_time, stage } = casino().evening;
  const time = field("Last spins at", { name: "time", type: "time", required: true });
  const shown =
    finish_time &&
    new Date(finish_time).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  return [
    form(
      "finish",
      (values) => setFinish(nextTime(values.time)),
      fieldRow(time, submit("Set the time", "")),
    ),
    stage === "playing" &&
      shown &&
      h(
        "div.row.spread",
        {},
        h("p.proposal", { role: "status" }, `The last spins begin at ${shown}.`),
        button("Clear the time", () => setFinish(null)),
      ),
  ];
}

/** A time that is still to come is kept. One that has passed would call the last spins again. */
async function playOn() {
  const { finish_time: time } = casino().evening;
  const isPast = time !== null && time <= Date.now();
  await setFinish(isPast ? null : time);
  if (isPast) showNews("The time that you set has passed. Set another, or press Last spins.");
}

function pauseWarning() {
  const words = "The clocks are paused, so no round ends and no finish comes by itself.";
  return h("div.warning.row.spread", { role: "status" }, words, pauseButton());
}

function finishCard() {
  const { evening } = casino();
  const isPlaying = evening.stage === "playing";
  const unfinished = tables().filter((table) => table.rounds_left && table.seats.length > 0);
  const wheels = listed([
    ...new Set(unfinished.map((it) => (sharesWheel(it) ? "the room's wheel" : it.name))),
  ]);
  const hasRoundToPlay = unfinished.some((it) => it.stage !== "settled" || it.rounds_left !== 1);
  const warnings = [
    hasRoundToPlay && `The last round on ${wheels} is called off.`,
    ...costOfEndingPlay(),
    "Play cannot start again. Go on to the prizes?",
  ];
  const onward = careful(
    "On to the prizes",
    warnings.filter(Boolean).join(" "),
    beginPrizes,
    evening.stage,
  );
  return card(
    "The finish",
    h(
      "div.row",
      {},
      button("Last spins", () => act({ type: "call_last_spins" }), {
        class: "primary",
        disabled: !isPlaying,
      }),
      button("Play on", playOn, { disabled: isPlaying }),
      !isPlaying && onward,
    ),
    evening.paused && evening.stage !== "counting"
      ? pauseWarning()
      : h(
          "p",
          { role: "status" },
          wheels && !hasRoundToPlay
            ? `The last round on ${wheels} has been paid.`
            : [STAGES[evening.stage], wheels && ` ${wheels}.`],
        ),
    timing(),
  );
}

function realChips() {
  const { cashier, roster } = casino();
  const holders = matching(roster, "").filter((person) => person.out > 0 && !person.has_envelope);
  const withRemoved = holders.reduce((rest, person) => rest - person.out, cashier.out);
  const figures = [
    stat("Handed out", dollars(cashier.handed_out)),
    stat("Counted in", dollars(cashier.counted_in)),
    stat("Still out", dollars(cashier.out)),
    cashier.in_envelopes > 0 && stat("In envelopes", dollars(cashier.in_envelopes)),
  ];
  return (
    cashier.handed_out > 0 &&
    card(
      "Real chips",
      h("dl.stats", {}, figures),
      holders.map(guestButton),
      withRemoved > 0 &&
        h(
          "p",
          {},
          `${dollars(withRemoved)} is with guests whom you removed. If it comes back, take back their entries under Cashier.`,
        ),
    )
  );
}

export function finish() {
  return h(
    "div.stack",
    {},
    casino().evening.stage !== "prizes" && [finishCard(), realChips()],
    prizesCard(),
  );
}
