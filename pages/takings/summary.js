// The treasurer's page, once the night is closed.

import { asHost } from "../kit/actions.js";
import { h } from "../kit/dom.js";
import { downloadButton } from "../kit/download.js";
import { Fetched } from "../kit/fetched.js";
import { lines, printButton, sheet } from "../kit/paper.js";
import { realMoney } from "../kit/pieces.js";

/** Past this many, the standings are set small enough that 300 still fit the page. */
const MOST_AT_FULL_SIZE = 60;

/** @type {Fetched<Summary>} */
const fetched = new Fetched();

/** @param {NightView} night */
export function workbookButton({ number }) {
  return downloadButton("Download the workbook", "records/xlsx", `parlor-night-${number}.xlsx`);
}

/** @param {SummarySection[]} sections */
function columns(sections) {
  return h(
    "div.two-columns",
    {},
    sections.map(({ heading, rows }) => h("section", {}, h("h3", {}, heading), lines(rows))),
  );
}

/** @param {NightView} night */
export function summary(night) {
  const shown = fetched.get(night.started, () => asHost("summary", {}));
  if (!shown || fetched.fault) return h("p", {}, fetched.fault || "Adding up the night…");
  const { title, date, raised, currency, has_takings, sections, standings, seals, checksum } =
    shown;
  const places = standings.map(([rank, name, result]) => [`${rank}. ${name}`, result]);
  const ending = [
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
  ];
  const [real, play] = [false, true].map((isPlay) =>
    columns(sections.filter((it) => it.is_play_money === isPlay)),
  );
  const lead = h("p.headline-figure", {}, `Raised: ${realMoney(currency, raised)}`);
  return [
    h("div.row.ending.screen-only", {}, printButton(), workbookButton(night)),
    has_takings
      ? [sheet(title, date, lead, real), sheet(`${title}: the play`, date, play, ending)]
      : sheet(title, date, columns(sections), ending),
  ];
}
