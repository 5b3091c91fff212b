// The host gives the prizes, one at a time.

import { act } from "../kit/actions.js";
import { final } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { card, counted, listed, named } from "../kit/pieces.js";
import { careful } from "../kit/questions.js";
import { redraw } from "../kit/screen.js";
import { absentRow } from "../prizes/absent.js";
import { costOfClosing } from "./closing.js";
import { prizeSettings } from "./prize-list.js";
import { casino, prizeBeingDrawn } from "./state.js";
import { prizeBadge } from "./widgets.js";

const FIRST_PRIZE_WAIT_MS = 1000;

/** @type {Record<PrizeWay, string>} */
const WAYS = {
  ranking: "By the standings",
  door: "Door prize",
  raffle_earned: "Raffle, by tickets earned",
  raffle_sold: "Raffle, by tickets sold",
};

/** @param {number} prize */
function draw(prize) {
  return act({ type: "draw_prize", prize, seen: casino().evening.draws });
}

/** @param {CasinoPrize} prize */
export function prizeRow(prize) {
  const { number, name, donor, way, winner, absent } = prize;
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
    prizeBadge(prize),
    named(name, lines),
    h("div.row", {}, remedies),
  );
}

/** The first prize's button takes the place of the question that led to it, so it waits a moment. */
let isJustBegun = false;

export async function beginPrizes() {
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

export function prizesCard() {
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
      careful("Close the night and see the summary", question, close, `${draws}`, {
        disabled: !!prizeBeingDrawn(),
      }),
  );
}
