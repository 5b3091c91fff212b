// The host's page between nights: choosing a game, setting it up, and every earlier night.

import { asHost } from "../kit/actions.js";
import { LONGEST_NAME, button, field, form, more, primary } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftDropper, draftOf, dropDrafts, fillIn } from "../kit/drafts.js";
import { live } from "../kit/live.js";
import { showNews } from "../kit/notices.js";
import { card, main, masthead, named } from "../kit/pieces.js";
import { goTo, place } from "../kit/places.js";
import { careful, unlessDoubted } from "../kit/questions.js";
import { randomKey, requestOnce } from "../kit/server.js";
import { admissionField } from "../guests/door.js";
import { season } from "../party/season.js";
import { systemScreen, systemTile } from "../systems/screen.js";
import { connectionButton, remedyFor } from "../guests/invitation.js";
import { backupButton, fileReport, openFileButton, sendClubButton } from "./files.js";
import { hasSheet } from "../guests/guest-list.js";
import { games } from "./games.js";
import { laptopWarnings } from "./laptop.js";

const NIGHTS_AT_A_TIME = 10;

let nightsShown = NIGHTS_AT_A_TIME;

/** @param {NewNight} night */
async function start(night) {
  const [{ title = "", door = "anyone" }, dropDraft] = [draftOf("night"), draftDropper("night")];
  const club = night.kind === "party" && night.setup.club;
  const options = {
    title: title.trim() || club || undefined,
    door: /** @type {Admission} */ (door),
  };
  await unlessDoubted((sure) => asHost("start", { id: randomKey(), sure, ...options, ...night }));
  dropDraft();
}

/** @param {Kind} kind */
function setUpScreen(kind) {
  const title = field("Title (optional)", { name: "title", maxlength: LONGEST_NAME });
  /** @param {Child[]} fields */
  const shared = (...fields) => form("night", () => {}, h("div.stack", {}, fields));
  const rehearse = button("Rehearse with pretend guests", () =>
    asHost("rehearse", { id: randomKey(), kind }),
  );
  const parts = {
    title: shared(title),
    titleAndDoor: shared(title, admissionField()),
    rehearsal: h(
      "div.row.rehearse",
      {},
      rehearse,
      h(
        "p.quiet",
        {},
        "A sample night starts by itself in half a minute, and takes five. Nothing is kept.",
      ),
    ),
  };
  return [
    masthead(
      "Parlor",
      button("Back", () => goTo({})),
    ),
    // Another kind of `main` would be drawn afresh, and fold up what was open.
    main(
      "",
      h(
        "div.narrow",
        { class: hasSheet() ? "with-sheet" : "" },
        card(games[kind].title, games[kind].setup(start, parts)),
      ),
    ),
  ];
}

/**
 * @param {number} night
 * @param {boolean} [keepsTitle] A club's next party does not, since a title may name the month.
 */
async function playAgain(night, keepsTitle = true) {
  const earlier = await asHost("again", { night });
  // A door that was shut at the end of one night is no way to begin another.
  const door = earlier.door !== "shut" ? earlier.door : "anyone";
  fillIn("night", { title: (keepsTitle && earlier.title) || "", door, again: night });
  games[earlier.night.kind].playAgain(earlier.night);
  goTo({ setUp: earlier.night.kind });
}

/**
 * What was typed is kept, but not what Play again filled in.
 * @param {Kind} kind
 */
function beginAfresh(kind) {
  if (draftOf("night").again) dropDrafts();
  goTo({ setUp: kind });
}

/** @param {number} night */
async function deleteNight(night) {
  await requestOnce(live.secret, "host/delete", "Parlor did not answer. Try again.", { night });
  showNews(`Night ${night} is deleted.`);
}

/** @param {ListedNight} night */
function nightRow({ number, kind, title, started, closed, summary, deletion }) {
  const name = title ?? games[kind].title;
  const heading = h("b", {}, `Night ${number}: ${name}`);
  return h(
    "li.row.spread",
    { key: number },
    h("span", {}, heading, h("br"), `${started} · ${closed ? "" : "Still open · "}${summary}`),
    h(
      "div.row",
      {},
      button(`${closed ? "Open" : "Resume"} night ${number}`, () =>
        asHost("resume", { night: number }),
      ),
      button("Play again", () => playAgain(number), {
        "aria-label": `Play again as night ${number}`,
      }),
      careful("Delete", `${name}, ${started}. ${deletion}`, () => deleteNight(number), "", {
        "aria-label": `Delete night ${number}`,
      }),
    ),
  );
}

/**
 * @param {Club} club
 * @param {ListedNight[]} nights
 */
function clubRow({ name, last_night }, nights) {
  const [begin, label] = [
    () => playAgain(last_night, false),
    { "aria-label": `Next party of ${name}` },
  ];
  const waiting = nights.find((it) => it.number === last_night && !it.closed);
  const resume = () => asHost("resume", { night: last_night });
  const next = waiting
    ? [
        primary(`Resume the party set up on ${waiting.started.split(" ")[0]}`, resume),
        careful(
          "Next party",
          "A party is still open, and any signs printed for it have its code. Set up another all the same?",
          begin,
          name,
          label,
        ),
      ]
    : primary("Next party", begin, label);
  const past = button("Season", () => goTo({ season: name }), {
    "aria-label": `Season of ${name}`,
  });
  return h(
    "li.row.spread",
    { key: name },
    h("b", {}, named(name)),
    h("div.row", {}, next, past, sendClubButton(name)),
  );
}

/** @param {ListedNight[]} nights @param {boolean} hasPartyWithNoClub */
function history(nights, hasPartyWithNoClub) {
  const typed = (draftOf("find night").find ?? "").trim().toLowerCase();
  const found = nights.filter(({ number, kind, title, started, summary }) =>
    `night ${number} ${title ?? ""} ${games[kind].title} ${started} ${summary}`
      .toLowerCase()
      .includes(typed),
  );
  const search = form(
    "find night",
    () => {},
    field("Find a night", { name: "find", type: "search" }),
  );
  return card(
    "Your nights",
    nights.length > NIGHTS_AT_A_TIME && search,
    h("ul.stack.divided", {}, found.slice(0, nightsShown).map(nightRow)),
    found.length > nightsShown && button("Show older nights", () => (nightsShown *= 3)),
    hasPartyWithNoClub &&
      button("The season of parties with no club", () => goTo({ season: "" }), { class: "link" }),
  );
}

/** @param {LobbyView} lobby */
export function lobbyScreen({ nights, clubs, has_party_with_no_club }) {
  const { setUp: kind, season: club, systems } = place();
  if (kind) return setUpScreen(kind);
  if (club !== undefined || systems)
    return [
      masthead(
        "Parlor",
        button("Back", () => goTo({})),
      ),
      main("lobby", systems ? systemScreen() : season(club || null)),
    ];
  const tiles = Object.entries(games).map(([kind, game]) => {
    const label = [game.emblem(), h("b", {}, game.title), h("span", {}, game.blurb)];
    return button(label, () => beginAfresh(/** @type {Kind} */ (kind)), { class: "tile" });
  });
  return [
    masthead("Parlor", h("div.row", {}, openFileButton())),
    main(
      "lobby",
      laptopWarnings(),
      h("h2.banner", {}, "What shall we play?"),
      clubs.length > 0 &&
        card(
          "Your clubs",
          h(
            "ul.stack",
            {},
            clubs.map((club) => clubRow(club, nights)),
          ),
        ),
      h("div.tiles", {}, tiles, systemTile()),
      nights.length > 0 && history(nights, has_party_with_no_club),
      live.views.laptop?.reach === "laptop" &&
        h("p.warning", {}, "Phones cannot reach this computer. ", remedyFor("laptop")),
      more("This laptop", h("div.row", {}, backupButton(), connectionButton())),
      fileReport(),
    ),
  ];
}
