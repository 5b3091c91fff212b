// A guest's phone: the code, a name, and then the game.

import { button, form, nameField, primary, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftDropper, draftOf, keepValue, keptValue } from "../kit/drafts.js";
import { follow, live } from "../kit/live.js";
import { couldBeSameName, isSameName, matching } from "../kit/names.js";
import { showNews } from "../kit/notices.js";
import { notice, pausedNotice } from "../kit/pieces.js";
import { careful } from "../kit/questions.js";
import { redraw, show } from "../kit/screen.js";
import { Refusal, randomKey, recall, remember, request } from "../kit/server.js";
import * as atTables from "../casino/guest.js";
import * as inHeats from "../casino/heats/guest.js";
import * as casinoPace from "../casino/pace.js";
import { casino } from "../casino/state.js";
import * as atParty from "../party/guest.js";
import * as partyPace from "../party/pace.js";
import { codeScreen, knock, untilHostAnswers } from "./code.js";

/** @type {Partial<Record<Kind, Pace & {guest(night: NightView): View[]}>>} */
const games = {
  roulette: {
    ...casinoPace,
    missed: atTables.missed,
    guest: (night) => (casino().heats ? inHeats.guest() : atTables.guest(night)),
  },
  party: { ...partyPace, missed: atParty.missed, guest: atParty.guest },
};

const NAMES_SHOWN = 24;
const DOOR_REFRESH_MS = 10_000;

let code = recall("guest", "code");
/** One key for every try at joining, so that a guest who is already in is never a second guest. */
let key = recall("guest", "key");
/** @type {Door | "asking" | "shut" | "paused" | null} */
let door = null;
let isKnocking = false;
/** The code and the name that this page had when it was last in. */
let seated = { code: "", name: "" };
/** The name that was typed and is somebody's already. */
let takenName = "";
/** Somebody's guest, who has been tapped and must now give a name. @type {Unclaimed | null} */
let plusOne = null;
/** A name that was typed, and those on the list whose it might be. @type {{name: string, listed: Unclaimed[]} | null} */
let doubt = null;
/** What the server said, while the host has yet to answer. */
let waitingNote = "";
let hasAskedAgain = false;
/** How many tries at joining have begun or been given up, so that only the last goes on. */
let attempts = 0;

/** @typedef {{name: string, returning?: boolean} | {guest: number, own_name?: string}} Who */

/** Whom the host was asked to let in, so that a reload goes on waiting for the answer. @param {Who | null} who */
function noteAsking(who) {
  keepValue("door", code, who);
}

function stopAsking() {
  attempts++;
  waitingNote = "";
  noteAsking(null);
}

/** @param {Who} who */
async function join(who) {
  const attempt = ++attempts;
  key ||= randomKey();
  // Kept before it is sent, so that a reload in between still finds the seat.
  remember("parlor.guest.key", key);
  /** @param {string} reason */
  const onWaiting = (reason) => {
    if (attempt !== attempts) return false;
    waitingNote = reason;
    noteAsking(who);
    return true;
  };
  try {
    await untilHostAnswers(code, "join", { key, ...who }, onWaiting);
  } catch (error) {
    if (attempt !== attempts) return;
    if (!(error instanceof Refusal)) throw error;
    // The night changed while the name was being typed.
    if (error.status === 401) door = error.code === "paused" ? "paused" : "shut";
    if (error.status === 403) {
      // The key of a guest whom the host removed is of no more use, and nor is their listed name.
      remember("parlor.guest.key", (key = randomKey()));
      [plusOne, doubt] = [null, null];
      await tryDoor();
    }
    if (error.code !== "name_taken" || !("name" in who)) throw error;
    takenName = who.name;
    return;
  } finally {
    if (attempt === attempts) stopAsking();
  }
  // It may be only the few letters that found a listed name.
  draftDropper(`name for ${code}`)();
  follow(key, games);
  [door, plusOne, doubt, takenName] = [null, null, null, ""];
}

/** @param {Unclaimed} listed */
function ownNameScreen({ guest, label }) {
  return notice(
    `Welcome, ${label}`,
    form(
      `own name ${guest}`,
      ({ name }) => join({ guest, own_name: name }),
      nameField("Your own name"),
      submit("Join"),
    ),
    button("That's not me", () => (plusOne = null)),
  );
}

function takenScreen() {
  return notice(
    `${takenName} is here already`,
    h("p", {}, "If that is you, the host can bring your place to this phone."),
    primary("That's me", () => join({ name: takenName, returning: true })),
    button("I'm someone else, and will add an initial", () => (takenName = "")),
  );
}

/** @param {NonNullable<typeof doubt>} names */
function doubtScreen({ name, listed }) {
  const isOne = listed.length === 1;
  return notice(
    isOne ? `Are you ${listed[0].label}?` : "Are you one of these?",
    h("p", {}, "A name on the list keeps the place that was booked for you."),
    listed.map(({ guest, label }) =>
      primary(isOne ? "Yes, that's me" : label, () => join({ guest })),
    ),
    button(`No, join as ${name}`, () => join({ name })),
    button("Back", () => (doubt = null)),
  );
}

/** @param {Unclaimed} listed */
function claimButton(listed) {
  const { guest, label, is_plus_one } = listed;
  if (is_plus_one) return button(label, () => (plusOne = listed));
  return careful(label, `Are you ${label}?`, () => join({ guest }));
}

/** @param {Record<string, string>} values */
async function joinAs({ name }) {
  // The list is some seconds old, and the name may have been added, claimed or removed since.
  await tryDoor();
  const unclaimed = door && typeof door === "object" ? door.unclaimed : [];
  const listed = unclaimed.find((it) => isSameName(it.name, name));
  const alike = unclaimed.filter((it) => !it.is_plus_one && couldBeSameName(it.name, name));
  if (!listed && alike.length === 0) return join({ name });
  if (!listed) return void (doubt = { name: name.trim(), listed: alike.slice(0, NAMES_SHOWN) });
  throw new Refusal(
    `${listed.name} is on the list. If that is you, tap the name below. If not, add an initial.`,
  );
}

/** @param {Door} door */
function nameScreen(door) {
  const { kind, title, closed, admission, unclaimed } = door;
  if (closed) return notice("This night is over", h("p", {}, "Thank you for coming."));
  if (kind === "bunco") return notice("No phone needed", h("p", {}, "Play on the host's screen."));
  const asked = keptValue("door", code, /** @type {Who | null} */ (null));
  if (asked && !waitingNote && !hasAskedAgain)
    join(asked).catch((error) => showNews(error.message));
  hasAskedAgain = true;
  if (asked)
    return notice(
      "Waiting for the host",
      h("p.proposal", {}, waitingNote),
      h("p", {}, "Keep this page open."),
      button("Cancel", () => {
        stopAsking();
        return request(code, "withdraw", { key });
      }),
    );
  if (takenName) return takenScreen();
  if (plusOne) return ownNameScreen(plusOne);
  if (doubt) return doubtScreen(doubt);
  const draft = `name for ${code}`;
  const ownName = seated.code === code ? seated.name : "";
  const found = matching(unclaimed, draftOf(draft).name ?? "");
  return notice(
    `Welcome to ${title ?? (kind === "party" ? "Bunco night" : "casino night")}`,
    door.is_rehearsal &&
      h("p.warning", {}, "Rehearsal: the other guests are pretend, and nothing is kept."),
    ownName !== "" && h("p.warning", {}, "The host has moved or removed this phone's seat."),
    admission === "shut" &&
      h("p.warning", {}, "The door is shut to all who are not in yet, even those on the list."),
    form(draft, joinAs, nameField("Your name", { value: ownName }), submit("Join")),
    found.length > 0 && [
      h("h3", {}, "On the list? Tap your name"),
      h("div.row", {}, found.slice(0, NAMES_SHOWN).map(claimButton)),
    ],
    found.length > NAMES_SHOWN && h("p.quiet", {}, "Type a few letters to find yours."),
    h("p.quiet", {}, "Joined before? Find or type the same name to get your place back."),
  );
}

async function tryDoor() {
  if (isKnocking) return;
  isKnocking = true;
  const tried = code;
  const answer = await knock(tried).catch((error) => {
    if (error.code === "paused") return "paused";
    return error.status === 401 ? "unknown" : door === "asking" ? "shut" : door;
  });
  isKnocking = false;
  // To go on trying an old code would count as guessing, and hold up phones that share an address.
  if (door !== null && tried === code)
    [door, code] = answer === "unknown" ? ["shut", ""] : [answer, code];
  redraw();
}

// Names get claimed, and nights end or resume, while someone stands at the door.
setInterval(() => door && code && !document.hidden && tryDoor(), DOOR_REFRESH_MS);

function entrance() {
  if (door === null && code) {
    door = "asking";
    tryDoor();
  }
  if (door === "asking") return notice("One moment");
  if (door === "paused") return pausedNotice();
  if (door && door !== "shut") return nameScreen(door);
  return codeScreen("Scan the code on the TV, or type it here.", (accepted, answer) => {
    [code, door] = [accepted, answer];
    remember("parlor.guest.code", code);
  });
}

if (key) follow(key, games);
show(() => {
  const { night, me } = /** @type {ServerViews & {me?: {name: string}}} */ (live.views);
  if (live.status === "paused") return pausedNotice();
  if (!live.secret || live.status === "refused") return entrance();
  // What the door said before this guest was let in is out of date by the time they are back at it.
  if (night) [door, seated] = [null, { code, name: me?.name ?? "" }];
  return (night && games[night.kind]?.guest(night)) ?? notice("One moment");
});
