// Setting up a party game, which needs nothing filled in.

import { asHost } from "../../kit/actions.js";
import { choice, form, more, submit, tick } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { draftOf, fillIn } from "../../kit/drafts.js";
import { counted } from "../../kit/pieces.js";
import { GuestListField } from "../../guests/guest-list.js";
import { namesField, namesIn, rowsOf } from "../prize-list.js";
import { usual } from "../state.js";
import { entrants, fromEntrants } from "../tickets.js";

const FORM = "party game";
const LENGTHS = [2, 4, 6, 8, 12];

const list = new GuestListField(FORM);

/** @param {CasinoForm} earlier */
export function fillInFrom({ players, wheel, guest_cash, house, heats }) {
  fillIn(FORM, {
    count: heats?.count ?? usual().heats.count,
    prizes: rowsOf(house)
      .map((it) => it.name)
      .join("\n"),
    real: wheel === "manual" ? "on" : "",
  });
  const { entries } = fromEntrants(players, guest_cash);
  list.keep({ earlier: entries.map((it) => ({ ...it, own: undefined })) });
}

/**
 * @param {number} count
 * @returns {[number, string]}
 */
function lengthOption(count) {
  const minutes = 15 * Math.ceil((count * usual().heat_seconds) / 60 / 15);
  return [
    count,
    `About ${minutes === 60 ? "an hour" : `${minutes} minutes`}: ${counted(count, "heat")}`,
  ];
}

/** @param {(night: NewNight) => Promise<void>} start */
export function partyGameForm(start) {
  const { cash, minimum, maximum, house, heats, heat_countdown_seconds } = usual();
  /** @param {Record<string, string>} values */
  const open = (values) =>
    list.use(async (guests) => {
      const { model, chips } = await asHost("plan", {
        guests: 1,
        model: null,
        cash: null,
        limits: null,
      });
      /** @type {CasinoForm} */
      const setup = {
        games: [{ model, chips, limits: [minimum, maximum], dealing: { by: "room" } }],
        players: entrants(guests, {}, cash, []),
        wheel: values.real ? "manual" : "drawn",
        guest_cash: cash,
        house: {
          ...house,
          countdown_seconds: heat_countdown_seconds,
          prizes: namesIn(values.prizes),
        },
        heats: { ...heats, count: Number(values.count) },
      };
      await start({ kind: "roulette", setup });
    });
  const counts = new Set([...LENGTHS, Number(draftOf(FORM).count || heats.count)]);
  return form(
    FORM,
    open,
    choice(
      "Length",
      { name: "count", value: heats.count },
      [...counts].sort((a, b) => a - b).map(lengthOption),
    ),
    namesField(house),
    list.guests().length > 0 &&
      h(
        "p.proposal",
        { role: "status" },
        `${counted(list.guests().length, "guest")} on your list.`,
      ),
    more(
      "A guest list, or a real wheel",
      tick("We have a real wheel, and I will type its numbers", "real"),
      list.view(),
    ),
    submit("Open the doors"),
  );
}
