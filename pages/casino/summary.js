// The treasurer's page, once the night is closed.

import { asHost } from "../kit/actions.js";
import { h } from "../kit/dom.js";
import { downloadButton } from "../kit/download.js";
import { Fetched } from "../kit/fetched.js";
import { lines, printButton, sheet } from "../kit/paper.js";

/** Past this many, the standings are set small enough that 300 still fit the page. */
const MOST_AT_FULL_SIZE = 60;

/** @type {Fetched<Summary>} */
const fetched = new Fetched();

/** @param {NightView} night */
export function summary({ number, started }) {
  const shown = fetched.get(started, () => asHost("summary", {}));
  if (!shown) return h("p", {}, fetched.fault || "Adding up the night…");
  const { title, date, sections, standings, seals, checksum } = shown;
  const places = standings.map(([rank, name, result]) => [`${rank}. ${name}`, result]);
  const guests = downloadButton(
    "Download the guests' figures",
    "records/guests",
    `parlor-night-${number}-guests.csv`,
  );
  return [
    h("div.row.ending.screen-only", {}, printButton(), guests),
    sheet(
      title,
      date,
      h(
        "div.two-columns",
        {},
        sections.map(({ heading, rows }) => h("section", {}, h("h3", {}, heading), lines(rows))),
      ),
      places.length > 0 && [
        h("h3", {}, "Final standings"),
        lines(places, places.length > MOST_AT_FULL_SIZE ? "many small" : "many"),
      ],
      seals.length > 0 && h("p.checksum", {}, `Seal ${seals.join(", ")}`),
      h(
        "p.checksum",
        {},
        "Checksum ",
        checksum.match(/.{1,8}/g)?.map((part) => [part, h("wbr", {})]),
      ),
    ),
  ];
}
