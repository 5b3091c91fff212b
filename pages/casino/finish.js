// The host's steps to the end of the night: the last spins, the count, and the prizes.

import { act } from "../kit/actions.js";
import { button, field, fieldRow, final, form, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { matching } from "../kit/names.js";
import { card, counted, dollars, listed, named, rankBadge, stat } from "../kit/pieces.js";
import { showNews } from "../kit/notices.js";
import { careful } from "../kit/questions.js";
import { redraw } from "../kit/screen.js";
import { Refusal } from "../kit/server.js";
import { absentRow } from "../prizes/absent.js";
import { sharesWheel, tables } from "../roulette/state.js";
import { guestButton } from "./cashier.js";
import { prizeSettings } from "./prize-list.js";
import { casino, prizeBeingDrawn } from "./state.js";

const FIRST_PRIZE_WAIT_MS = 1000;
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

/** @type {Record<PrizeWay, string>} */
const WAYS = {
  ranking: "By the standings",
  door: "Door prize",
  raffle_earned: "Raffle, by tickets earned",
  raffle_sold: "Raffle, by tickets sold",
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
  const resume = button("Start the clocks again", () => act({ type: "pause", paused: false }));
  const words = "The clocks are paused, so no round ends and no finish comes by itself.";
  return h("div.warning.row.spread", { role: "status" }, words, resume);
}

/** What happens to money that is still in play when play ends. */
function costOfEndingPlay() {
  const { out } = casino().cashier;
  const hasBets = tables().some(
    (it) => it.stage !== "settled" && it.seats.some((seat) => seat.staked > 0),
  );
  return [
    hasBets && "The bets that are down go back.",
    out > 0 && `${dollars(out)} in real chips is still out, and will count as lost.`,
  ];
}

/** @type {NonNullable<Game["costOfClosing"]>} */
export function costOfClosing() {
  const [{ prizes, stage, next_prize }, { heats }] = [casino().evening, casino()];
  const left = stage !== "prizes" || next_prize ? prizes.filter((it) => !it.winner) : [];
  const names = left.length > 3 ? counted(left.length, "prize") : listed(left.map((it) => it.name));
  const forfeit =
    left.length > 0 &&
    `Nobody will win ${names}${heats ? ", since the podium has not been shown" : "; prizes are given under Finish"}.`;
  return [...costOfEndingPlay(), forfeit].map((cost) => (cost ? `${cost} ` : "")).join("");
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

export function realChips() {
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

/** @param {number} prize */
function draw(prize) {
  return act({ type: "draw_prize", prize, seen: casino().evening.draws });
}

/** @param {CasinoPrize} prize */
export function prizeRow({ number, name, donor, way, winner, absent }) {
  const { draws } = casino().evening;
  const notes = [
    winner && `${winner.name}${winner.with ? `, with ${winner.with}` : ""}`,
    absent.length > 0 && `Absent: ${listed(absent)}`,
  ];
  const remedies = winner && [
    way !== "ranking" &&
      careful(
        "Not here",
        `Draw ${name} again? ${winner.name} stays out of the draws until you put them back.`,
        () => draw(number),
        `${draws}`,
      ),
    careful(
      "Strike",
      `Strike ${winner.name} from the prizes? Any prize that this affects is given again.`,
      () => act({ type: "strike", player: winner.player, struck: true }),
      `${number}`,
    ),
  ];
  const terms = [!casino().heats && WAYS[way], donor && `from ${donor}`].filter(Boolean).join(", ");
  const lines = [
    terms && h("span.below.quiet", {}, terms),
    notes.map((note) => note && h("b.below", {}, note)),
  ];
  return h(
    "li.row.prize-row",
    { key: number },
    rankBadge(number),
    named(name, lines),
    h("div.row", {}, remedies),
  );
}

/** The first prize's button takes the place of the question that led to it, so it waits a moment. */
let isJustBegun = false;

async function beginPrizes() {
  isJustBegun = true;
  try {
    await act({ type: "begin_prizes" });
  } finally {
    setTimeout(() => {
      isJustBegun = false;
      redraw();
    }, FIRST_PRIZE_WAIT_MS);
  }
}

function absentees() {
  /** @param {RosterEntry} person */
  const row = ({ player, name }) =>
    absentRow(player, name, () => act({ type: "put_back", player }));
  return casino()
    .roster.filter((person) => person.absent)
    .map(row);
}

/** @param {PrizeWay} way */
function whoIsIn(way) {
  const { roster } = casino();
  /** @param {(person: RosterEntry) => number} count */
  const total = (count) => roster.reduce((sum, person) => sum + count(person), 0);
  const sold = total((it) => it.tickets_bought);
  return {
    ranking: "The standings give theirs from the last prize to the first, and a tie is drawn.",
    door: `Door prizes are among the ${counted(
      total((it) => Number(it.has_come)),
      "guest",
    )} who came.`,
    raffle_earned: `Play has earned ${counted(
      total((it) => it.tickets ?? 0),
      "ticket",
    )}.`,
    raffle_sold:
      sold > 0
        ? `Guests have bought ${counted(sold, "ticket")}.`
        : "No raffle tickets have been sold, so nobody can win that raffle.",
  }[way];
}

function prizesCard() {
  const { stage, prizes, next_prize, draws } = casino().evening;
  const next = prizes.find((it) => it.number === next_prize);
  const label = next
    ? `${next.way === "ranking" ? "Reveal" : "Draw"} ${next.name}`
    : prizes.every((it) => it.winner)
      ? "No prize is left to give"
      : "Nobody is left to win the rest";
  const ways = Array.from(new Set(prizes.map((it) => it.way)), whoIsIn);
  const close = () => act({ type: "close" });
  const question = `${costOfClosing()}Close the night for good?`;
  return card(
    "Prizes",
    stage === "prizes" &&
      final(prizeBeingDrawn() ? "Drum roll…" : label, () => next && draw(next.number), {
        key: "give",
        class: "grand",
        disabled: !next || isJustBegun || !!prizeBeingDrawn(),
      }),
    h("p.quiet", { role: "status" }, ways.join(" ")),
    h("ol.ledger", {}, prizes.map(prizeRow)),
    absentees(),
    prizeSettings(),
    stage === "prizes" &&
      careful("Close the night and see the summary", question, close, `${draws}`),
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
