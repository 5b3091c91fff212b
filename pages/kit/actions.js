// Sending actions. Each is pending from the tap until the update that holds it is shown.

import { shell } from "./dom.js";
import { keepValue, keptValue } from "./drafts.js";
import { live, newest, whenShown } from "./live.js";
import { sayIfSlow, showLost, showNews } from "./notices.js";
import { redraw } from "./screen.js";
import { Refusal, randomKey, request } from "./server.js";

/** By then a silent feed has been replaced, so an accepted action must be on show. */
const LONGEST_PENDING_MS = 15_000;

/** The refusals which say only that the game had moved on. */
const TOO_LATE = [
  "wrong_round",
  "bets_closed",
  "after_last_spin",
  "play_is_over",
  "seat_changed",
  "table_finished",
];

/** @typedef {{id: string, action: Action, name?: string}} Sent */
/** @typedef {Sent & {isAccepted: boolean, resolve: () => void}} Pending */

/** Oldest first. @type {Pending[]} */
let pending = [];
/** @type {Promise<unknown>} */
let lastSent = Promise.resolve();

/** For a screen to show what it has asked for as if it had happened. */
export function pendingActions() {
  return pending.map(({ action }) => action);
}

/** @param {Pending[]} shown */
function finish(shown) {
  pending = pending.filter((entry) => !shown.includes(entry));
  for (const entry of shown) entry.resolve();
  if (shown.some((entry) => entry.name)) keepTaps();
  redraw();
}

function keepTaps() {
  keepValue(
    "unanswered",
    "taps",
    pending.filter((entry) => entry.name),
  );
}

let hasResumed = false;

/** Taps that a reload cut off are sent again. Their ids keep any from counting twice. */
function resumeTaps() {
  hasResumed = true;
  for (const tap of keptValue("unanswered", "taps", /** @type {Sent[]} */ ([])))
    send(tap).catch(({ message }) => message && showNews(`${tap.name}: ${message}`));
}

/**
 * How many pending actions `views` takes in. They are sent in order, so those are the oldest.
 * @param {ServerViews} views
 */
function answeredIn({ answered = [] }) {
  return pending.map(({ id }) => answered.includes(id)).lastIndexOf(true) + 1;
}

whenShown((isFresh) => {
  const count = answeredIn(live.views);
  finish(pending.filter((entry, at) => at < count || (isFresh && entry.isAccepted)));
  if (live.views.night && !hasResumed) resumeTaps();
});

/**
 * Sends an action after those before it, so that taps arrive in the order made.
 * @param {Action} action
 * @param {string} [name] For a tap that counts only in its round: what to call it if it is lost.
 * @returns {Promise<void>}
 */
export function act(action, name) {
  if (shell("offline").hidden) return send({ id: randomKey(), action, name });
  return Promise.reject(
    new Refusal(`This page is offline, so ${name ?? "that"} was not sent. Try again in a moment.`),
  );
}

/**
 * @param {Sent} sent
 * @returns {Promise<void>}
 */
function send({ id, action, name }) {
  return new Promise((resolve, reject) => {
    const entry = { id, action, name, isAccepted: false, resolve };
    const body = { id, night: live.views.night?.number, action };
    const accepted = () => {
      entry.isAccepted = true;
      setTimeout(() => finish([entry]), LONGEST_PENDING_MS);
    };
    /** @param {Refusal} refusal */
    const refused = (refusal) => {
      // A guest who has lost their seat meanwhile is told that it is not theirs.
      const isLost = name && (TOO_LATE.includes(refusal.code) || refusal.code === "forbidden");
      if (isLost) showLost(name);
      reject(isLost ? new Refusal("") : refusal);
      finish([entry]);
    };
    pending.push(entry);
    if (name) keepTaps();
    sayIfSlow(() => pending.indexOf(entry) >= answeredIn(newest()));
    lastSent = lastSent.then(() => request(live.secret, "act", body)).then(accepted, refused);
    redraw();
  });
}

/**
 * One of the host's own requests.
 * @template {keyof HostRoutes} Path
 * @param {Path} path
 * @param {HostRoutes[Path][0]} body
 * @returns {Promise<HostRoutes[Path][1]>}
 */
export async function asHost(path, body) {
  return JSON.parse(await request(live.secret, `host/${path}`, body));
}
