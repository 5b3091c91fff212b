// Sending actions. Each is pending from the tap until the update that holds it is shown.

import { shell } from "./dom.js";
import { live, newest, whenShown } from "./live.js";
import { sayIfSlow } from "./notices.js";
import { redraw } from "./screen.js";
import { Refusal, randomKey, request } from "./server.js";

/** By then a silent feed has been replaced, so an accepted action must be on show. */
const LONGEST_PENDING_MS = 15_000;

/** @typedef {{id: string, action: Action, isAccepted: boolean, resolve: () => void}} Pending */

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
  redraw();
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
});

/**
 * Sends an action after those before it, so that taps arrive in the order made.
 * @param {Action} action
 * @returns {Promise<void>}
 */
export function act(action) {
  if (!shell("offline").hidden) {
    return Promise.reject(new Refusal("This page is offline. Try again when it has reconnected."));
  }
  return new Promise((resolve, reject) => {
    const entry = { id: randomKey(), action, isAccepted: false, resolve };
    const body = { id: entry.id, night: live.views.night?.number, action };
    const accepted = () => {
      entry.isAccepted = true;
      setTimeout(() => finish([entry]), LONGEST_PENDING_MS);
    };
    /** @param {unknown} refusal */
    const refused = (refusal) => {
      reject(refusal);
      finish([entry]);
    };
    pending.push(entry);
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
