// A guest's phone: the code, a name, and then the game.

import { button, form, nameField, primary, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf } from "../kit/drafts.js";
import { follow, live } from "../kit/live.js";
import { matching, notice, pausedNotice } from "../kit/pieces.js";
import { careful } from "../kit/questions.js";
import { redraw, show } from "../kit/screen.js";
import { Refusal, randomKey, recall, remember } from "../kit/server.js";
import { codeScreen, knock, untilHostAnswers } from "./code.js";
import { games } from "./games.js";

const NAMES_SHOWN = 24;
const DOOR_REFRESH_MS = 10_000;

let code = recall("guest", "code");
/** One key for every try at joining, so that a guest who is already in is never a second guest. */
let key = recall("guest", "key");
/** @type {Door | "asking" | "shut" | "paused" | null} */
let door = null;
let isKnocking = false;
/** The code of the night that this page was last let into. */
let seatedAt = "";
/** The name that was typed and is somebody's already. */
let takenName = "";
/** Somebody's guest, who has been tapped and must now give a name. @type {Unclaimed | null} */
let plusOne = null;
let isWaiting = false;

/** @param {{name: string, returning?: boolean} | {guest: number, own_name?: string}} who */
async function join(who) {
  key ||= randomKey();
  // Kept before it is sent, so that a reload in between still finds the seat.
  remember("parlor.guest.key", key);
  const onWaiting = () => {
    isWaiting = true;
    redraw();
    return true;
  };
  try {
    await untilHostAnswers(code, "join", { key, ...who }, onWaiting);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The night changed while the name was being typed.
    if (error.status === 401) door = error.code === "paused" ? "paused" : "shut";
    // Where the door has no rules, the key of a guest whom the host removed is of no more use.
    if (error.status === 403) remember("parlor.guest.key", (key = randomKey()));
    if (error.code !== "name_taken" || !("name" in who)) throw error;
    takenName = who.name;
    return;
  } finally {
    isWaiting = false;
  }
  follow(key, games);
  [door, plusOne, takenName] = [null, null, ""];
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

/** @param {Unclaimed} listed */
function claimButton(listed) {
  const { guest, label, is_plus_one } = listed;
  if (is_plus_one) return button(label, () => (plusOne = listed));
  return careful(label, `Are you ${label}?`, () => join({ guest }));
}

/** @param {Door} door */
function nameScreen(door) {
  const { kind, title, closed, admission, unclaimed } = door;
  if (closed) return notice("This night is over", h("p", {}, "Thank you for coming."));
  if (kind === "bunco") return notice("No phone needed", h("p", {}, "Play on the host's screen."));
  if (isWaiting)
    return notice("Waiting for the host", h("p", {}, "They have been asked. Keep this page open."));
  if (takenName) return takenScreen();
  if (plusOne) return ownNameScreen(plusOne);
  const draft = `name for ${code}`;
  const found = matching(unclaimed, draftOf(draft).name ?? "");
  /** @param {Record<string, string>} values */
  const joinAs = ({ name }) => {
    const listed = matching(unclaimed, name).find((it) => it.name.length === name.trim().length);
    if (!listed) return join({ name });
    throw new Refusal(
      `${listed.name} is on the list. If that is you, tap the name below. If not, add an initial.`,
    );
  };
  return notice(
    `Welcome to ${title ?? (kind === "party" ? "Bunco night" : "casino night")}`,
    seatedAt === code && h("p.warning", {}, "The host has moved or removed this phone's seat."),
    admission === "shut" &&
      h("p.warning", {}, "The door is shut to all who are not in yet, even those on the list."),
    form(draft, joinAs, nameField("Your name"), submit("Join")),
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
  const answer = await knock(tried).catch((error) =>
    error.code === "paused" ? "paused" : error.status === 401 || door === "asking" ? "shut" : door,
  );
  isKnocking = false;
  if (door !== null && tried === code) door = answer;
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
  const { night } = live.views;
  if (live.status === "paused") return pausedNotice();
  if (!live.secret || live.status === "refused") return entrance();
  // What the door said before this guest was let in is out of date by the time they are back at it.
  if (night) [door, seatedAt] = [null, night.code];
  return (night && games[night.kind].guest?.(night)) ?? notice("One moment");
});
