// The host's list of guests at a party game, and betting for one who has no phone.

import { act, asHost } from "../../kit/actions.js";
import { button, fieldRow, form, nameField, submit } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { watchTable } from "../../kit/live.js";
import { card, dollars } from "../../kit/pieces.js";
import { openGuest } from "../../kit/places.js";
import { mergeForm } from "../../guests/adding.js";
import { agreeToNewName } from "../../guests/removed.js";
import { rosterCard } from "../../guests/roster.js";
import { betting } from "../../roulette/betting.js";
import { tables } from "../../roulette/state.js";
import { guestControls, removing } from "../roster.js";
import { casino } from "../state.js";
import { entrants } from "../tickets.js";
import { heats } from "./state.js";

/** Guests have seats all the same, which nobody is shown. @param {GuestId} player */
async function dealIn(player) {
  const free = () => tables().find((it) => it.seats.length < it.size);
  if (!free()) {
    const [{ model, limits, dealing }] = tables();
    const { chips } = await asHost("plan", { guests: 1, model, cash: null, limits: null });
    await act({ type: "open_game", game: { model, limits, dealing, chips } });
  }
  await act({ type: "place", game: (free() ?? tables()[0]).id, player });
}

/** @param {RosterEntry} person */
function bettingFor({ player, table: index }) {
  if (heats().phase === "over") return null;
  if (index === null) return button("Bet for them from here", () => dealIn(player));
  const table = tables()[index];
  const seat = table.seats.find((it) => it.player === player);
  if (heats().phase !== "playing")
    return h("p.quiet", {}, "During a heat, you can bet for them here.");
  if (!seat || table.is_brief) return h("p", {}, "One moment");
  const heading = h("h3", {}, `They have ${dollars((seat.cash ?? 0) + (seat.chips ?? 0))}`);
  return h("div.play", {}, h("div.status", {}, heading), betting(table, seat));
}

/** @param {RosterEntry} person */
function editor(person) {
  const { player, name } = person;
  /** @param {Record<string, string>} values */
  const rename = async (values) => {
    await agreeToNewName(values.name);
    await act({ type: "set_profile", player, profile: { tier: "regular", name: values.name } });
  };
  const everyone = casino().roster.map((it) => ({ number: it.player, name: it.name }));
  return card(
    name,
    bettingFor(person),
    form(
      `profile ${player}`,
      rename,
      fieldRow(nameField("Name", { value: person.own_name }), submit("Save", "")),
    ),
    h("div.row", {}, guestControls(person)),
    mergeForm(
      { ...person, number: player },
      everyone,
      "takes over all that they won in each heat, from which points are counted again",
    ),
  );
}

export function roster() {
  const { roster: people, game } = casino();
  const chosen = openGuest(people, (it) => it.player);
  watchTable(chosen?.table ?? null);
  if (chosen) return editor(chosen);
  const rows = people.map(({ player, name, arrived, has_phone, points }) => ({
    number: player,
    name,
    cells: [arrived ? "Yes" : "Not yet", has_phone ? "Yes" : "No", points ?? "–"],
  }));
  return rosterCard(["Here", "Phone", "Points"], rows, {
    ...removing(),
    invitations: (guests) =>
      entrants(guests, {}, game.guest_cash, []).map((entrant) => ({ type: "invite", entrant })),
  });
}
