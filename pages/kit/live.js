// The night as the server last sent it, kept current through sleep, drops and restarts.

import { shell } from "./dom.js";
import { redraw } from "./screen.js";
import { Refusal, bearing, randomKey, request, sleep } from "./server.js";

/** The server speaks at least every four seconds. */
const SILENCE_MS = 10_000;
/** A refused secret is tried again, since its night may be resumed; too slowly to count as guessing. */
const WAIT_MS = { closed: 50, dropped: 600, refused: 6000 };

export const live = {
  /** @type {"connecting" | "live" | "refused"} */
  status: "connecting",
  /** @type {ServerViews} */
  views: {},
  secret: "",
  /** How far the server's clock is ahead of this device's. */
  skew: 0,
};

let stream = new AbortController();
let generation = 0;
/** @type {Promise<unknown>} */
let lastAction = Promise.resolve();

/**
 * Follows the night until another secret takes the place of this one.
 * @param {string} secret
 */
export async function follow(secret) {
  const mine = ++generation;
  stream.abort();
  Object.assign(live, { status: "connecting", views: {}, secret });
  redraw();
  while (mine === generation) {
    // Browsers allow six connections to a host, so a hidden tab gives its own up.
    while (document.hidden) await sleep(200);
    /** @type {keyof WAIT_MS} */
    const ending = await listen(secret).catch(() => (document.hidden ? "closed" : "dropped"));
    if (mine !== generation) return;
    shell("offline").hidden = ending !== "dropped";
    if (ending === "refused") {
      Object.assign(live, { status: "refused", views: {} });
      redraw();
    }
    await sleep(WAIT_MS[ending]);
  }
}

/**
 * Reads server-sent events with `fetch`, because `EventSource` cannot bear a header.
 * @param {string} secret
 * @returns {Promise<"closed" | "dropped" | "refused">}
 */
async function listen(secret) {
  const abort = (stream = new AbortController());
  let watchdog = setTimeout(() => abort.abort(), SILENCE_MS);
  const response = await fetch("/api/events", { headers: bearing(secret), signal: abort.signal });
  if (!response.ok || !response.body) return response.status === 401 ? "refused" : "dropped";
  const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
  // A new stream starts with the whole state, so nothing from the old one is kept.
  const views = {};
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => abort.abort(), SILENCE_MS);
    const events = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    unfinished = events.pop() ?? "";
    for (const event of events) {
      const { now, ...changed } = JSON.parse(event.slice("data: ".length));
      if (Object.keys(changed).length === 0) continue;
      Object.assign(live, { status: "live", views: Object.assign(views, changed) });
      live.skew = now - Date.now();
      shell("offline").hidden = true;
      redraw();
    }
  }
  return "closed";
}

document.addEventListener("visibilitychange", () => document.hidden && stream.abort());
addEventListener("offline", () => stream.abort());

/**
 * Sends an action after those before it, so that taps arrive in the order made.
 * @param {Action} action
 */
export function act(action) {
  if (!shell("offline").hidden) {
    return Promise.reject(new Refusal("This page is offline. Try again when it has reconnected."));
  }
  const body = { id: randomKey(), night: live.views.night?.number, action };
  const sent = lastAction.then(() => request(live.secret, "act", body));
  lastAction = sent.catch(() => {});
  return sent;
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
