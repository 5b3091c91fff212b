// A party's screens: its set-up and the TV here, and the guest's and the host's beside.

import { die } from "../bunco/dice.js";
import { choice, form, more, submit, tick } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { counted, invitation, main, masthead } from "../kit/pieces.js";
import { announce, redraw } from "../kit/screen.js";
import { Refusal } from "../kit/server.js";
import { Upload } from "../kit/upload.js";
import { bell, bellIcon, canSound } from "./bell.js";
import { party, roundName, tables } from "./state.js";
import { houseRules, prizes, standings, tableCard } from "./widgets.js";

export { guest } from "./guest.js";
export { host } from "./host.js";

export const title = "Bunco party";
export const blurb = "Teams, tables, the bell and prizes, for 2 to 400 guests.";

const RULES = {
  head_losers_drop: "Head-table losers drop to the last table",
  wipe_out: "Wipe-out: 1-1-1 after round 1 zeroes the team",
  mini_ends_turn: "A mini Bunco ends the turn",
  one_prize_each: "One prize a person",
};
/** More tables than these are shown a page at a time. */
const TABLES_A_PAGE = 20;
const PAGE_MS = 8000;
const MOST_NOTICES = 4;

let file = new Upload("guests");
/** The typed list whose notices the host has been shown. */
let queried = "";

export function emblem() {
  return h("div.cup.resting", {}, die(4, true), bellIcon(), die(4, true));
}

/**
 * If any of the list was skipped or joined, the host hears of it once before the party starts.
 * @param {string} text
 */
async function readTyped(text) {
  const typed = new Upload("guests");
  await typed.read(text.trim() ? new Blob([text]) : undefined);
  const guests = typed.take() ?? [];
  const [summary, ...notices] = typed.messages;
  if (notices.length > 0 && text !== queried) {
    queried = text;
    throw new Refusal(
      `${summary} ${notices.slice(0, MOST_NOTICES).join(". ")}. If that is right, press again.`,
    );
  }
  return guests;
}

/** @param {(night: NewNight) => Promise<void>} start */
export function setup(start) {
  /** @param {Record<string, string>} values */
  const begin = async (values) => {
    const guests = [...(await readTyped(values.guests)), ...(file.take() ?? [])];
    const rules = Object.fromEntries(Object.keys(RULES).map((rule) => [rule, rule in values]));
    const setup = { guests, rules, sets: Number(values.sets), dice: values.dice };
    await start({ kind: "party", setup: /** @type {PartySetup} */ (setup) });
    file = new Upload("guests");
  };
  return form(
    "party",
    begin,
    h(
      "div.row",
      {},
      choice("Dice", { name: "dice" }, [
        ["drawn", "On phones"],
        ["manual", "Real dice"],
      ]),
      choice(
        "Length",
        { name: "sets", value: 2 },
        [1, 2, 3, 4].map((sets) => [sets, `${counted(sets, "set")}: ${sets * 6} rounds`]),
      ),
    ),
    h(
      "label.field",
      {},
      h("span", {}, "Guests, one a line. Or leave it empty and let them scan the code."),
      h("textarea", { name: "guests", rows: 6 }),
    ),
    file.view("Or upload a list"),
    more(
      "House rules",
      Object.entries(RULES).map(([name, label]) => tick(label, name)),
    ),
    submit("Start the party"),
  );
}

function floor() {
  const all = tables();
  const page =
    Math.floor(Date.now() / PAGE_MS) % Math.max(1, Math.ceil(all.length / TABLES_A_PAGE));
  const shown = all.slice(page * TABLES_A_PAGE, (page + 1) * TABLES_A_PAGE);
  const columns = all.length <= 2 ? 1 : Math.ceil(Math.sqrt(Math.min(all.length, TABLES_A_PAGE)));
  return h(
    "div.panels.party-floor",
    { class: `across-${columns}`, style: { "--columns": columns } },
    shown.map((table) => tableCard(table)),
  );
}

setInterval(
  () => party().night?.kind === "party" && party().game.tables > TABLES_A_PAGE && redraw(),
  1000,
);

/** @param {NightView} night */
export function display(night) {
  const { stage, target, here } = party().game;
  const heading = {
    gathering: "Welcome to Bunco night",
    between: `Find your table for ${roundName().toLowerCase()}`,
    playing: `${roundName()}: roll ${target}s`,
    prizes: "Tonight's prizes",
  }[stage];
  announce(heading);
  const welcome = h(
    "div.stack.welcome",
    {},
    emblem(),
    h("p.banner", {}, `${counted(here, "guest")} so far`),
    houseRules(),
  );
  const body = stage === "gathering" ? welcome : stage === "prizes" ? prizes() : floor();
  return [
    masthead(
      "Bunco party",
      !canSound() && h("p.quiet", {}, "Click once on this screen so that the bell can sound."),
    ),
    main(
      "wide with-side",
      h("div.stack", {}, bell(), h("h2.banner", {}, heading), body),
      h(
        "div.stack",
        { class: stage === "gathering" ? "" : "compact" },
        stage !== "prizes" && invitation(night),
        stage !== "gathering" && standings(stage === "prizes" ? 14 : 7),
      ),
    ),
  ];
}
