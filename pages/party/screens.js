// A party's screens: its set-up here, and the others beside.

import { TUMBLE_MS } from "../bunco/dice.js";
import { choice, form, more, submit, tick } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { fillIn } from "../kit/drafts.js";
import { GuestListField } from "../kit/guest-list.js";
import { counted } from "../kit/pieces.js";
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

let list = new GuestListField("party");

/** @type {Game["playAgain"]} */
export function playAgain({ setup, guests }) {
  const { dice, sets, rules } = /** @type {PartySetup} */ (setup);
  const ticks = Object.entries(rules).map(([rule, isOn]) => [rule, isOn ? "on" : ""]);
  list = new GuestListField("party");
  fillIn("party", { dice, sets, list: guests.join("\n"), ...Object.fromEntries(ticks) });
}

/** @param {(night: NewNight) => Promise<void>} start */
export function setup(start) {
  /** @param {Record<string, string>} values */
  const begin = async (values) => {
    const guests = (await list.take()).map(({ name }) => name);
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
    list = new GuestListField("party");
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
    list.view(),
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
