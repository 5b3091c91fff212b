// A guest's phone: the code, a name, and then the game.

import { form, nameField, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf } from "../kit/drafts.js";
import { follow, live } from "../kit/live.js";
import { notice, pausedNotice } from "../kit/pieces.js";
import { careful } from "../kit/questions.js";
import { redraw, show } from "../kit/screen.js";
import { Refusal, randomKey, recall, remember, request } from "../kit/server.js";
import { codeScreen, knock } from "./code.js";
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

/** @param {{name: string} | {guest: number}} who */
async function join(who) {
  key ||= randomKey();
  // Kept before it is sent, so that a reload in between still finds the seat.
  remember("parlor.guest.key", key);
  try {
    await request(code, "join", { key, ...who });
  } catch (error) {
    // The night changed while the name was being typed.
    if (error instanceof Refusal && error.status === 401)
      door = error.code === "paused" ? "paused" : "shut";
    // The key of a guest whom the host removed is of no more use.
    if (!(error instanceof Refusal) || error.status !== 403) throw error;
    remember("parlor.guest.key", (key = randomKey()));
    await request(code, "join", { key, ...who });
  }
  follow(key, games);
  door = null;
}

/** @param {Door} door */
function nameScreen({ kind, closed, unclaimed }) {
  if (closed) return notice("This night is over", h("p", {}, "Thank you for coming."));
  if (kind === "bunco") return notice("No phone needed", h("p", {}, "Play on the host's screen."));
  const draft = `name for ${code}`;
  const typed = (draftOf(draft).name ?? "").trim().toLowerCase();
  const name = nameField("Your name");
  const matching = unclaimed.filter((it) => it.name.toLowerCase().includes(typed));
  const names = matching
    .slice(0, NAMES_SHOWN)
    .map(({ guest, label }) => careful(label, `Are you ${label}?`, () => join({ guest })));
  /** @param {Record<string, string>} values */
  const joinAs = ({ name }) => {
    const listed = unclaimed.find((it) => it.name.toLowerCase() === name.trim().toLowerCase());
    if (!listed) return join({ name });
    throw new Refusal(
      `${listed.name} is on the list. If that is you, tap the name below. If not, add an initial.`,
    );
  };
  return notice(
    kind === "party" ? "Welcome to Bunco night" : "Welcome to casino night",
    seatedAt === code && h("p.warning", {}, "The host has moved or removed this phone's seat."),
    form(draft, joinAs, name, submit("Join")),
    names.length > 0 && [h("h3", {}, "On the list? Tap your name"), h("div.row", {}, names)],
    matching.length > NAMES_SHOWN && h("p.quiet", {}, "Type a few letters to find yours."),
    h("p.quiet", {}, "Joined before on another phone? The host can move your seat here."),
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
