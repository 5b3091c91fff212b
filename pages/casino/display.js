// The TV: the shared wheel, one table large or every table in play, and then the prizes.

import { displayHead } from "../kit/display.js";
import { h } from "../kit/dom.js";
import { fitted, widthOf } from "../kit/fitting.js";
import { watchTable } from "../kit/live.js";
import { announce } from "../kit/notices.js";
import { dollars, leaders, listed, main, range } from "../kit/pieces.js";
import { reveal } from "../kit/reveal.js";
import { link } from "../kit/server.js";
import { soundButton } from "../kit/sound.js";
import { redraw } from "../kit/screen.js";
import { appeal } from "../takings/appeal.js";
import { invitation } from "../guests/invitation.js";
import { layout } from "../roulette/layout.js";
import { landed, modelOf, tables } from "../roulette/state.js";
import { ballName, recent } from "../roulette/wheel.js";
import { messageBanner, timeLeft } from "./evening.js";
import { roomShow } from "./shared-show.js";
import { casino, isHiredOnly, isPlayOver, prizeBeingDrawn } from "./state.js";
import {
  call,
  nobodyYet,
  prizeItem,
  rebuyItems,
  seatItems,
  seatList,
  standingItem,
  tableWheel,
} from "./widgets.js";

/** With more tables than these, there is no room for names, and then none for wheels. */
const MOST_WITH_NAMES = 4;
const MOST_WITH_WHEELS = 12;
const LEADERS = 8;
const NEXT_UP = 3;

/** @param {TableView} table */
function featured(table) {
  const ball = landed(table);
  if (ball) announce(`Round ${table.round}: ${ballName(ball)}`);
  const width = widthOf(table.seats.map((seat) => seat.name)) + 5;
  return h(
    "section.featured",
    { key: table.id },
    tableWheel(table),
    h(
      "div.stack",
      {},
      h("p.quiet", {}, `${table.name} · Round ${table.round} · ${range(table.limits)}`),
      h("div.row.spread", {}, h("h2.banner", {}, call(table)), recent(table.recent)),
      fitted(seatItems(table), { width, largest: 1.3, style: "ledger", tag: "ul" }),
    ),
    layout(modelOf(table), { bets: table.seats.flatMap((seat) => seat.bets), ball }),
  );
}

/** @param {TableView} table */
function action({ seats }) {
  const down = seats.reduce((sum, seat) => sum + seat.staked, 0);
  return h("p.quiet", {}, `${seats.length} playing, ${dollars(down)} down`);
}

/** @param {TableView[]} shown */
function several(shown) {
  const hasNames = shown.length <= MOST_WITH_NAMES;
  const hasWheels = shown.length <= MOST_WITH_WHEELS;
  /** @param {TableView} table */
  const panel = (table) =>
    h(
      "section.card.panel",
      { key: table.id, "aria-label": table.name },
      h("div.heading", {}, h("h2", {}, table.name), call(table)),
      hasWheels && h("div.results", {}, tableWheel(table), recent(table.recent.slice(0, 3))),
      hasNames ? seatList(table) : action(table),
    );
  const names = shown.flatMap((table) => table.seats.map((seat) => seat.name));
  const width = hasNames ? widthOf(names) + 10 : hasWheels ? 11.5 : 9.8;
  const style = hasNames ? "with-names" : hasWheels ? "with-wheels" : "brief";
  return fitted(shown.map(panel), { width, largest: 1.8, style: `fills ${style}` });
}

/**
 * @param {string} title
 * @param {CasinoStanding[]} standings
 * @param {number} largest
 */
function board(title, standings, largest) {
  const width = widthOf(standings.map((it) => it.name)) + 7;
  const list = fitted(standings.map(standingItem), { width, largest, style: "ledger", tag: "ol" });
  return h(
    "section.card.stack.grows",
    {},
    h("h2", {}, title),
    standings.length > 0 ? list : nobodyYet(),
  );
}

function prizeList() {
  const { prizes } = casino().evening;
  const width =
    widthOf(prizes.flatMap((it) => [it.name, it.winner?.name ?? "", `From ${it.donor ?? ""}`])) + 3;
  const list = fitted(prizes.map(prizeItem), {
    width,
    largest: 1.4,
    style: "ledger prizes",
    tag: "ol",
  });
  return h("section.card.stack.grows", {}, h("h2", {}, "Tonight's prizes"), list);
}

/** The prize that is being drawn, or else the last that was, or else the first to come. */
function prizeOnShow() {
  const { prizes, just_drawn, next_prize } = casino().evening;
  const drawing = prizeBeingDrawn();
  if (drawing) return reveal({ prize: drawing.name, donor: drawing.donor, isRolling: true });
  const prize = prizes.find((it) => it.number === (just_drawn ?? next_prize));
  const note = prize?.winner?.with ? `with ${prize.winner.with}` : "";
  return (
    prize && reveal({ prize: prize.name, donor: prize.donor, winner: prize.winner?.name, note })
  );
}

function ceremony() {
  const [{ standings }, prize] = [casino(), prizeOnShow()];
  if (!prize) return main("finale", messageBanner(), board("Final standings", standings ?? [], 2));
  const best = standings && board("Final standings", leaders(standings, LEADERS), 1.2);
  return main(
    "with-side",
    h("div.stack", {}, messageBanner(), prize),
    h("div.stack", {}, prizeList(), appeal() || best),
  );
}

function counting() {
  const words = [
    h("h2", {}, "That was the last spin"),
    h("p.winner.lengthy", {}, "The prizes are next"),
  ];
  const chips = h("p.won-with", {}, "Take any real chips to the cashier now.");
  const stage = h("div.stack", {}, messageBanner(), h("section.reveal", {}, words, chips));
  return main("with-side", stage, h("div.stack", {}, prizeList(), appeal()));
}

function closed() {
  const { standings, evening } = casino();
  const thanks = h("p.banner", {}, "Thank you for playing");
  const all = board("Final standings", standings ?? [], 2);
  if (evening.draws === 0) return main("finale", thanks, appeal(), all);
  return main(
    "with-side",
    h("div.stack", {}, thanks, all),
    h("div.stack", {}, prizeList(), appeal()),
  );
}

/** @param {number} time */
function clockTime(time) {
  return new Date(time).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
}

setInterval(() => document.querySelector(".hall-clock") && redraw(), 5000);

/**
 * With only hired tables there is no wheel to show.
 * @param {NightView} night
 */
function hall(night) {
  const { finish_time, prizes } = casino().evening;
  const ending = timeLeft() || (finish_time && `Last spins at ${clockTime(finish_time)}`);
  const clock = h(
    "section.card.hall-clock",
    {},
    h("h2", {}, clockTime(Date.now())),
    ending && h("p", {}, ending),
  );
  const offers = rebuyItems();
  return main(
    "with-side",
    h(
      "div.stack.hall",
      {},
      messageBanner(),
      h("div.hall-top", {}, clock, appeal()),
      prizes.length > 0 && prizeList(),
    ),
    h(
      "div.stack",
      {},
      invitation(night, true),
      offers.length > 0 &&
        h(
          "section.card.stack.grows",
          {},
          h("h2", {}, "Run out?"),
          fitted(offers, { width: 16, style: "ledger", tag: "ul" }),
        ),
    ),
  );
}

function wheels() {
  const [all, { room, crowd, overview }] = [tables(), casino()];
  const wanted = overview.tables.findIndex((table) => table.id === link.get("table"));
  watchTable(wanted < 0 ? null : wanted);
  const chosen = all.find((table) => table.index === wanted);
  if (wanted >= 0) return chosen && featured(chosen);
  const inPlay = all.filter((table) => table.seats.length > 0 && table.rounds_left !== 0);
  const isRoomInPlay = crowd.guests > 0 && room?.rounds_left !== 0;
  if (room && (isRoomInPlay || inPlay.length === 0)) return roomShow(room);
  return inPlay.length > 1 ? several(inPlay) : featured(inPlay[0] ?? all[0]);
}

/** @param {NightView} night */
export function display(night) {
  const { overview, standings, evening } = casino();
  const title = night.title ?? "Casino night";
  if (night.closed) return [displayHead(title), closed()];
  if (isPlayOver())
    return [
      displayHead(title, soundButton()),
      evening.stage === "prizes" ? ceremony() : counting(),
    ];
  if (isHiredOnly()) return [displayHead(title, soundButton()), hall(night)];
  const next = overview.next.slice(0, NEXT_UP);
  const more = overview.waiting > next.length ? [`${overview.waiting - next.length} more`] : [];
  const ending = timeLeft();
  const line = next.length > 0 && h("p", {}, `Next up: ${listed([...next, ...more])}`);
  return [
    displayHead(title, ending ? h("p.time-left", {}, ending) : line, soundButton()),
    main(
      "with-side",
      h(
        "div.stack.stage",
        { class: evening.message ? "has-message" : "" },
        messageBanner(),
        wheels(),
      ),
      h(
        "div.stack",
        {},
        invitation(night, !standings?.length && evening.stage === "playing"),
        appeal(),
        standings ? board("Leaderboard", leaders(standings, LEADERS), 1.2) : prizeList(),
      ),
    ),
  ];
}
