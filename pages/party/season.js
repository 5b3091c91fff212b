// A club's season, between nights.

import { asHost } from "../kit/actions.js";
import { button, choice, field, fieldRow, form, more, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { downloadButton } from "../kit/download.js";
import { draftOf } from "../kit/drafts.js";
import { Fetched } from "../kit/fetched.js";
import { printButton, sheet } from "../kit/paper.js";
import { matching } from "../kit/names.js";
import { card, counted, grid, named, realMoney } from "../kit/pieces.js";

/** @type {Fetched<Season>} */
const fetched = new Fetched();
/** Counts the changes of spelling, each of which calls for the season again. */
let changes = 0;

/** @param {Season} season */
function spellings({ club, guests, spellings, maybe_same }) {
  /** @param {string} spelling @param {string | null} person */
  const change = (spelling, person) =>
    asHost("spelling", { club, spelling, person }).then(() => changes++);
  const names = matching(guests, "").map(
    ({ name }) => /** @type {[string, string]} */ ([name, name]),
  );
  /** @param {[string, string]} pair */
  const row = ([spelling, person]) =>
    h(
      "li",
      { key: spelling },
      named(`${spelling} counts as ${person}`),
      button("Take back", () => change(spelling, null), { "aria-label": `Take back ${spelling}` }),
    );
  const fields = [
    choice("This name", { name: "spelling" }, names),
    choice("Is really", { name: "person" }, names),
  ];
  const hints = maybe_same.map(([earlier, later]) =>
    h(
      "div.warning.row.spread",
      { key: `${earlier} ${later}` },
      `${earlier} and ${later} may be one person.`,
      button(`Count both as ${later}`, () => change(earlier, later)),
    ),
  );
  const byHand = more(
    "One person, two spellings",
    form(
      "spelling",
      ({ spelling, person }) => change(spelling, person),
      fieldRow(fields, submit("Count as one", "")),
    ),
    h("ul.ledger", {}, spellings.map(row)),
  );
  return [hints, byHand];
}

/** @param {Season} season */
function table({ club, parties, first, last, currency, guests, unfinished }) {
  const rows = guests.map((it) => [
    named(it.name),
    it.nights,
    it.wins,
    it.losses,
    it.buncos,
    it.minis,
    it.points,
    realMoney(currency, it.winnings.toFixed(2)),
  ]);
  const headings = ["Guest", "Nights", "Wins", "Losses", "Buncos", "Minis", "Points", "Winnings"];
  return sheet(
    `${club ?? "Bunco"}: the season`,
    `${counted(parties, "night")}, ${first} to ${last}`,
    unfinished && h("p", {}, unfinished),
    grid("The season", headings, rows),
  );
}

/** @param {string | null} club */
export function season(club) {
  const key = `season of ${club}`;
  const { from, to } = draftOf(key);
  const wanted = { club, from: from || null, to: to || null };
  const shown = fetched.get(JSON.stringify([wanted, changes]), () => asHost("season", wanted));
  const dates = fieldRow(
    field("From", { name: "from", type: "date" }),
    field("To", { name: "to", type: "date" }),
  );
  const hasParties = !fetched.fault && shown?.club === club && shown.parties > 0;
  const note =
    fetched.fault ||
    (shown
      ? `No party has been finished between those dates. ${shown.unfinished ?? ""}`
      : "Adding up the season…");
  const download = downloadButton("Download the season", "season.csv", "parlor-season.csv", wanted);
  return [
    h(
      "div.screen-only",
      {},
      card(
        "The season",
        form(key, () => {}, dates),
        hasParties
          ? [h("div.row", {}, printButton(), download), spellings(shown)]
          : h("p", { role: "status" }, note),
      ),
    ),
    hasParties && table(shown),
  ];
}
