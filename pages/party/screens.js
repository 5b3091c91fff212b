// A party's screens: its set-up here, and the others beside.

import { TUMBLE_MS } from "../bunco/dice.js";
import { choice, form, more, submit, tick } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { counted } from "../kit/pieces.js";
import { Refusal } from "../kit/server.js";
import { Upload } from "../kit/upload.js";
import { hasRolled, party } from "./state.js";

export { display } from "./display.js";
export { guest, missed } from "./guest.js";
export { host, unsettled } from "./host.js";
export { emblem } from "./widgets.js";

export const title = "Bunco party";
export const blurb = "Teams, tables, the bell and prizes, for 2 to 400 guests.";

const RULES = {
  head_losers_drop: "Head-table losers drop to the last table",
  wipe_out: "Wipe-out: 1-1-1 after round 1 zeroes the team",
  mini_ends_turn: "A mini Bunco ends the turn",
  one_prize_each: "One prize a person",
};
const MOST_NOTICES = 4;

let file = new Upload("guests");
/** The typed list whose notices the host has been shown. */
let queried = "";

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
    const setup = {
      guests,
      rules,
      sets: Number(values.sets),
      dice: values.dice,
      keep_places: true,
      stop_leavers_cards: true,
    };
    await start({ kind: "party", setup: /** @type {PartySetup} */ (setup) });
    file = new Upload("guests");
  };
  return form(
    "party",
    begin,
    h(
      "div.row.fields",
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

/** @type {Game["suspense"]} */
export function suspense(before, after) {
  const numbers = Array.from({ length: party(before).game.tables }, (_, index) => index + 1);
  return numbers.some((number) => hasRolled(number, before, after)) ? TUMBLE_MS : 0;
}
