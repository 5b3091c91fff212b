// What a party prints: cards, tallies, signs and rules beforehand, and the scorecards afterwards.

import { field, form, tabs } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf, keepDraft } from "../kit/drafts.js";
import { printButton, sheet } from "../kit/paper.js";
import { matching } from "../kit/names.js";
import { grid, named, qrCode } from "../kit/pieces.js";
import { party, tableInWords, tableName } from "./state.js";
import { scorecard } from "./widgets.js";

/** With the most sets, so many still fit a Letter page. */
const CARDS_A_PAGE = 6;
const FEWEST_SPARES = 2;
const ROUNDS_A_TALLY = 18;

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} size
 */
function inPages(items, size) {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

/**
 * @param {NightView} night
 * @param {Child[]} pages
 */
function sheets(night, pages) {
  return pages.map((page) => sheet(night.title ?? "Bunco party", night.date, page));
}

/**
 * @param {PartyGuest[]} guests
 * @param {(guest: PartyGuest) => Child} body
 * @param {View[]} [spares]
 */
function cardPages(guests, body, spares = []) {
  const cards = matching(guests, "").map((guest) =>
    h("section.printed-card", {}, h("h3", {}, named(guest.name)), body(guest)),
  );
  return inPages([...cards, ...spares], CARDS_A_PAGE).map((page) =>
    h("div.printed-cards", {}, page),
  );
}

function blankCard() {
  const { sets, targets } = party().game;
  const rows = Array.from({ length: sets }, (_, at) => [`${at + 1}`, ...targets.map(() => "")]);
  const sums = ["Wins", "Losses", "Buncos", "Minis"].map((sum) => h("span", {}, `${sum} ____`));
  return [grid("Scorecard", ["Set", ...targets.map(String)], rows), h("p.sums", {}, sums)];
}

/** A card for each guest, and nameless ones for subs and latecomers, to the end of a page. */
function blankCards() {
  const guests = party().roster.filter((guest) => guest.here);
  const all = Math.ceil((guests.length + FEWEST_SPARES) / CARDS_A_PAGE) * CARDS_A_PAGE;
  const spare = () =>
    h("section.printed-card", {}, h("h3", {}, "Name ______________"), blankCard());
  return cardPages(guests, blankCard, Array.from({ length: all - guests.length }, spare));
}

function tallies() {
  const { sets, targets } = party().game;
  const rounds = Array.from({ length: sets }, (_, at) =>
    targets.map((target) => [`Set ${at + 1}: ${target}s`, "", "", "", ""]),
  ).flat();
  return party().pot.moves.flatMap((_, at) =>
    inPages(rounds, ROUNDS_A_TALLY).map((rows) =>
      h(
        "div.tally",
        {},
        h("h3", {}, tableName(at + 1)),
        grid("Tally", ["Round", "Us", "Them", "Buncos", "Minis"], rows),
      ),
    ),
  );
}

/** @param {NightView} night */
function signs({ join, address, code }) {
  return party().pot.moves.map(([winners, losers], at) => {
    /** @param {number} to */
    const move = (to) => (to === at + 1 ? "stay here" : `go to ${tableInWords(to)}`);
    return h(
      "div.sign",
      {},
      h("h3", {}, tableName(at + 1)),
      h("p", {}, `Winners ${move(winners)}`),
      h("p", {}, `Losers ${move(losers)}`),
      qrCode(join, "QR code for joining"),
      h(
        "p.small-print",
        {},
        `Scan to join, or open ${address.replace("http://", "")} and type ${code}`,
      ),
    );
  });
}

/** @type {Record<string, (night: NightView) => Child[]>} */
const PRINTS = {
  "Blank scorecards": blankCards,
  "Table tallies": tallies,
  "Table signs": signs,
  "Rule sheet": () => [
    h(
      "div.rule-sheet",
      {},
      h("h3", {}, "How to play Bunco"),
      h(
        "ol",
        {},
        party().pot.how_to_play.map((step) => h("li", {}, step)),
      ),
    ),
  ],
};

/**
 * @param {NightView} night
 * @param {Child[]} pages
 * @param {string} ifNone
 */
function preview(night, pages, ifNone) {
  return pages.length > 0 ? [printButton(), sheets(night, pages)] : h("p", {}, ifNone);
}

/** @param {NightView} night */
export function paper(night) {
  const chosen = draftOf("paper").print ?? Object.keys(PRINTS)[0];
  const choices = tabs(Object.keys(PRINTS), chosen, (name) => keepDraft("paper", "print", name));
  const date = draftOf("paper date").date || night.date;
  const dateField = field("Date of the party", { name: "date", type: "date", value: night.date });
  return h(
    "div.stack",
    {},
    choices,
    h(
      "div.screen-only",
      {},
      form("paper date", () => {}, dateField),
    ),
    preview({ ...night, date }, PRINTS[chosen](night), "Add the guests first."),
  );
}

/** @param {NightView} night */
export function scorecards(night) {
  const players = party().roster.filter((guest) => guest.card.length > 0);
  return h(
    "div.stack",
    {},
    preview(night, cardPages(players, scorecard), "Cards appear after the first round."),
  );
}
