// Finding the next guest at the cashier's desk, and checking them in.

import { act } from "../../kit/actions.js";
import { button, field, form } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { draftDropper, draftOf } from "../../kit/drafts.js";
import { matching } from "../../kit/names.js";
import { showNews } from "../../kit/notices.js";
import { card, dollars, named } from "../../kit/pieces.js";
import { goTo } from "../../kit/places.js";
import { sleep } from "../../kit/server.js";
import { addGuestForm } from "../../guests/adding.js";
import { casino } from "../state.js";
import { entryList } from "./entries.js";

const NAMES_SHOWN = 12;
const ENTRIES_SHOWN = 20;
const ROSTER_LAG_MS = 300;

/** @param {GuestId} [guest] */
export function serve(guest) {
  draftDropper("find at cashier")();
  goTo({ tab: "Cashier", guest });
}

/** Changes with each guest who is checked in, so that the search starts afresh. */
let welcomed = 0;

/**
 * One tap, which also hands out their opening chips where there are real ones.
 * @param {RosterEntry} person
 */
export function checkInButton({ player, name, cash, has_come, has_envelope, awaits_chips }) {
  const chips = `${dollars(cash)} in chips`;
  const welcome = async () => {
    await act({ type: "welcome", player });
    draftDropper("find at cashier")();
    welcomed++;
    showNews(
      `${name} is in.${awaits_chips ? ` Hand over ${chips}.` : has_envelope ? " Hand over their envelope." : ""}`,
    );
  };
  const label = `${has_come ? "Hand out" : "Check in"}${awaits_chips ? `${has_come ? "" : ","} ${dollars(cash)}` : ""}`;
  return (
    (!has_come || awaits_chips) &&
    casino().evening.stage !== "prizes" &&
    button(label, welcome, { "aria-label": `${label}: ${name}` })
  );
}

/** @param {RosterEntry} person */
export function guestButton({ player, name, out, has_envelope }) {
  const note = has_envelope ? "envelope" : `${dollars(out)} out`;
  const label = [named(name), out > 0 && [" ", h("span.quiet", {}, note)]];
  return button(label, () => serve(player), { class: "listed", key: player });
}

export function search() {
  const { roster } = casino();
  const typed = draftOf("find at cashier").find ?? "";
  // At the end, those with chips out come first, since it is they who must come back.
  const mustReturn = (/** @type {RosterEntry} */ it) =>
    Number(it.out > 0 && !it.has_envelope && casino().evening.stage !== "playing");
  const found = matching(roster, typed).sort((a, b) => mustReturn(b) - mustReturn(a));
  /** @param {RosterEntry} person */
  const row = (person) =>
    h("div.desk-row", { key: person.player }, guestButton(person), checkInButton(person));
  const box = field("Find a guest", {
    name: "find",
    type: "search",
    placeholder: "Part of a name",
    "data-next-field": true,
  });
  /** @param {string} name */
  const serveNewcomer = async (name) => {
    const find = () =>
      matching(casino().roster, name).find(
        (it) => it.player > (roster[roster.length - 1]?.player ?? 0),
      );
    // The list of guests follows an action by a moment.
    for (let looks = 0; looks < 10 && !find(); looks++) await sleep(ROSTER_LAG_MS);
    if (find()) serve(find()?.player);
    // Only the host's page has the book.
    if (!casino().takings) showNews(`${name} is in. Tell the host of any ticket that they buy.`);
  };
  return card(
    "Who is next?",
    h(
      "div",
      { key: welcomed },
      form("find at cashier", () => found.length === 1 && serve(found[0].player), box),
    ),
    found.slice(0, NAMES_SHOWN).map(row),
    found.length > NAMES_SHOWN && h("p.quiet", {}, "Type a few letters to find the rest."),
    found.length === 0 &&
      h(
        "p.quiet",
        {},
        "Nobody on the list has that name. Add them below, unless they were removed: then the host can put them back.",
      ),
    casino().evening.stage !== "prizes" &&
      addGuestForm(serveNewcomer, "A guest who is not on the list"),
  );
}

/** The latest entries for the name that is typed, even one that has been removed. */
export function latestEntries() {
  const found = matching(casino().cashier.entries, draftOf("find at cashier").find ?? "");
  // Envelopes that nobody has collected would crowd out all else.
  const away = new Set(casino().roster.flatMap((it) => (it.has_envelope ? [it.player] : [])));
  const isAway = (/** @type {BookLine} */ it) => Number(away.has(it.player));
  return entryList(
    "Latest entries",
    found.sort((a, b) => isAway(a) - isAway(b) || b.number - a.number).slice(0, ENTRIES_SHOWN),
    true,
  );
}
