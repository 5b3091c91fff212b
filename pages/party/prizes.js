// A party's prizes, as the host gives them and as the phones and the TV show them.

import { act } from "../kit/actions.js";
import { button, final, more } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { fitted } from "../kit/fitting.js";
import { lines, printButton, sheet } from "../kit/paper.js";
import { card, counted, grid, listed, named, namesOf } from "../kit/pieces.js";
import { careful } from "../kit/questions.js";
import { reveal } from "../kit/reveal.js";
import { absentRow } from "../prizes/absent.js";
import { workbookButton } from "../takings/summary.js";
import { dues, emptyShareWarning, unpaidWarning, unsavedWarning } from "./pot.js";
import { awaitsDraw, latestPrize, party, prizeBeingShown } from "./state.js";

const TROPHY =
  "M7 3h10v2h4v3a5 5 0 0 1-4.500 5 5 5 0 0 1-3.500 2.900V18h3v3H8v-3h3v-2.100A5 5 0 0 1 7.500 13 5 5 0 0 1 3 8V5h4zM5 7v1a3 3 0 0 0 2 2.800V7zm12 0v3.800A3 3 0 0 0 19 8V7z";
/** A prize that more people share takes several plaques, so that pages can turn between them. */
const WINNERS_A_PLAQUE = 6;
const MOST_NAMED_AT_ONCE = 4;
const ROLLS_SHOWN = 4;

function prizes() {
  return /** @type {PrizesView} */ (party().game.prizes);
}

/** @param {PrizeView} prize */
function heading({ title, count }) {
  return count ? `${title}: ${count}` : title;
}

/** @param {PrizeView} prize */
export function winnersOf({ winners, is_undecided, is_drawn, title }) {
  const nobody = !is_drawn
    ? "Nobody"
    : prizes().undrawn.includes(title)
      ? "Not drawn"
      : "Nobody was in the draw";
  return namesOf(winners) || (is_undecided ? "The host is deciding" : nobody);
}

/** @param {PrizeView} prize */
function rewardOf({ reward, is_gift, winners }) {
  const shared = is_gift ? ", to share" : " each";
  return reward ? `${reward}${winners.length > 1 ? shared : ""}` : "";
}

/** What its winners get, or how its roll-off stands. @param {PrizeView} prize */
function noteOn(prize) {
  const { kind, is_tied, winners, rolls } = prize;
  const rolled = rolls
    .slice(-ROLLS_SHOWN)
    .map(({ name, total }) => `${name} rolled ${total}. `)
    .join("");
  if (is_tied) return `A tie! The highest roll takes it. ${rolled}`;
  if (kind === "traveller" && winners.length === 0 && party().game.traveller)
    return `${party().game.traveller} has it, but already has a prize.`;
  return rolled + rewardOf(prize);
}

/** @param {PrizeView} prize */
function plaque(prize, note = noteOn(prize)) {
  return h(
    "section.card.stack.prize",
    {},
    h("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: TROPHY })),
    h("h2", {}, heading(prize)),
    h("p", { class: prize.winners.length > 0 ? "winners" : "quiet" }, named(winnersOf(prize))),
    note && h("p", {}, note),
    prize.donor && h("p.quiet", {}, named(`Given by ${prize.donor}`)),
  );
}

function plaques() {
  return h(
    "div.plaques.screen-only",
    {},
    prizes().shown.map((prize) => plaque(prize)),
  );
}

/** @param {[ListedGuest, number]} roller */
function rollOff([{ guest }, seen]) {
  return act({ type: "roll_off", guest, seen });
}

/** @param {PartyGuest} me */
export function myPrizes(me) {
  const { shown, tie, next } = prizes();
  const mine = tie?.to_roll.find(([it]) => it.guest === me.guest);
  const won = shown.filter(
    (it) => !it.is_tied && it.winners.some(({ guest }) => guest === me.guest),
  );
  const [coming, titles] = [
    prizeBeingShown()?.title,
    won.map((it) => (it.reward ? `${it.title} (${rewardOf(it)})` : it.title)),
  ];
  return [
    mine &&
      button("Roll for the prize", () => rollOff(mine), { class: "primary grand", key: mine[1] }),
    won.length > 0 &&
      h(
        "section.card.stack.you-won",
        { key: "won" },
        h("p.huge", {}, "You won!"),
        h("p.banner", {}, listed(titles)),
      ),
    (coming || next) && h("p.caption", {}, coming ? `${coming} goes to…` : "Watch the TV."),
    plaques(),
  ];
}

/** @param {NightView} night */
export function prizesOnTv(night) {
  const { shown, next, to_draw } = prizes();
  const [coming, last] = [
    prizeBeingShown(),
    shown.find((it) => it.is_rolling_off) ?? latestPrize(prizes()),
  ];
  if (coming) return reveal({ prize: coming.title, donor: coming.donor, isRolling: true });
  if (!last && next) return reveal({ prize: next });
  if (last && !night.closed) {
    if (to_draw && awaitsDraw(last, prizes())) return reveal({ prize: to_draw[1] });
    const winner =
      last.winners.length > MOST_NAMED_AT_ONCE
        ? `${counted(last.winners.length, "guest")} are level`
        : winnersOf(last);
    return reveal({ prize: heading(last), donor: last.donor, winner, note: noteOn(last) });
  }
  const all = shown.flatMap((prize) => {
    const length = Math.max(1, Math.ceil(prize.winners.length / WINNERS_A_PLAQUE));
    /** @param {number} at */
    const share = (at) => prize.winners.slice(at * WINNERS_A_PLAQUE, (at + 1) * WINNERS_A_PLAQUE);
    return Array.from({ length }, (_, at) =>
      plaque({ ...prize, winners: share(at) }, noteOn(prize)),
    );
  });
  return fitted(all, { width: 20, largest: 1.3, style: "fills" });
}

/** @param {PrizeView} prize */
function nameTheWinner({ kind, nth, tied }) {
  return h(
    "div.row",
    {},
    tied.map(({ guest, name }) =>
      button(`${name} won it`, () => act({ type: "name_winner", prize: kind, nth, guest })),
    ),
  );
}

function ties() {
  const { tie, shown } = prizes();
  /** @param {PrizeView} prize */
  const open = (prize) =>
    card(
      `A tie: ${prize.title}`,
      h("p", {}, "They can roll on their phones, or you can roll for them."),
      h(
        "div.row",
        {},
        tie?.to_roll.map((it) =>
          button(`Roll for ${it[0].name}`, () => rollOff(it), { key: `${it[0].guest} ${it[1]}` }),
        ),
      ),
      h("p", {}, "Or roll real dice, and say who won."),
      nameTheWinner(prize),
    );
  return shown.map((prize) =>
    prize.is_rolling_off
      ? open(prize)
      : prize.tied.length > 0 &&
        prize.winners.length === 1 &&
        more(`Change the winner: ${prize.title}`, nameTheWinner(prize)),
  );
}

/** @param {number} prize */
function draw(prize) {
  return act({ type: "draw_lucky", seen: prizes().draws, prize });
}

function nextPrize() {
  const { next, shown, tie, to_draw } = prizes();
  const label = to_draw
    ? `Draw: ${to_draw[1]}`
    : next
      ? `Show: ${next}`
      : "Every prize has been shown";
  const step = () => (to_draw ? draw(to_draw[0]) : act({ type: "show_prize", seen: shown.length }));
  return final(prizeBeingShown() ? "Drum roll…" : label, step, {
    key: "give",
    class: "grand",
    disabled: !!tie || !!prizeBeingShown() || !(next || to_draw),
  });
}

/** For a winner who is not there to take their prize. */
function redraws() {
  const { shown, draws, tie } = prizes();
  /** @param {PrizeView} prize @param {number} at */
  const drawn = (prize, at) => {
    const who = winnersOf(prize);
    const question =
      prize.kind === "lucky_draw"
        ? "Give the lucky draw to someone else?"
        : `Draw ${prize.title} again? ${who} stays out of the draws until you put them back.`;
    return (
      prize.is_drawn &&
      prize.winners.length > 0 &&
      h(
        "div.row.spread",
        { key: at },
        named(
          `${prize.title}: ${who}${prize.can_draw_again || tie ? "" : ". Nobody else can be drawn."}`,
        ),
        careful("Draw again", question, () => draw(at + 1), `${draws} ${at}`, {
          "aria-label": `Draw again: ${prize.title}`,
          disabled: !prize.can_draw_again || !!prizeBeingShown(),
        }),
      )
    );
  };
  /** @param {PartyGuest} person */
  const absent = ({ guest, name }) =>
    absentRow(guest, name, () => act({ type: "put_back", guest }));
  return [
    shown.map(drawn).reverse(),
    party()
      .roster.filter((it) => it.absent)
      .map(absent),
  ];
}

/** @param {NightView} night */
function results(night) {
  const { pot, standings } = party();
  const winners = prizes().shown.map((prize) => [heading(prize), winnersOf(prize)]);
  const places = standings.map(({ rank, name, totals }) => [
    named(`${rank}. ${name}`),
    totals.wins,
    totals.losses,
    totals.buncos,
    totals.minis,
  ]);
  return sheet(
    night.title ?? "Bunco party",
    night.date,
    // On a screen, the plaques above say the same.
    winners.length > 0 && h("div.paper-only", {}, h("h3", {}, "Winners"), lines(winners)),
    pot.pay_list.length > 0 && [h("h3", {}, "Who gets what"), lines(pot.pay_list, "pay-list")],
    pot.each_person.length > 0 && [
      h("h3", {}, "For each person"),
      lines(pot.each_person, "each-person"),
    ],
    places.length > 0 && [
      h("h3", {}, "Final standings"),
      grid("Final standings", ["Guest", "Wins", "Losses", "Buncos", "Minis"], places),
    ],
  );
}

/** @param {NightView} night */
export function giving(night) {
  const unpaid = unpaidWarning();
  return h(
    "div.stack",
    {},
    !night.closed &&
      h(
        "div.stack.screen-only",
        {},
        nextPrize(),
        unpaid && [h("p.warning", {}, unpaid), dues()],
        emptyShareWarning(),
        unsavedWarning() && h("p.warning", {}, unsavedWarning()),
        ties(),
        redraws(),
      ),
    plaques(),
    !prizes().next && [
      results(night),
      h("div.row.screen-only", {}, printButton(), night.closed && workbookButton(night)),
    ],
  );
}
