// The night as the server last sent it, kept current through sleep, drops and restarts.
//
// An update that holds a result waits here until its animation has ended, and so does every update
// behind it. No screen can therefore give a result away early.

import { shell } from "./dom.js";
import { showNews } from "./notices.js";
import { redraw } from "./screen.js";
import { bearing, sleep } from "./server.js";

/** The server speaks at least every four seconds. */
const SILENCE_MS = 10_000;
/** A refused secret is tried again, since its night may be resumed; too slowly to count as guessing. */
const WAIT_MS = { closed: 50, dropped: 600, refused: 6000, paused: 5200 };
/** WebKit can hold back a chunk until the next arrives, so it asks for one after each event. */
const FEED = /AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent)
  ? "/api/events?nudge"
  : "/api/events";

export const live = {
  /** @type {"connecting" | "live" | "refused" | "paused"} */
  status: "connecting",
  /** What screens show. @type {ServerViews} */
  views: {},
  /** Later states, oldest first, which only an animation may look at. @type {ServerViews[]} */
  upcoming: [],
  secret: "",
  /** How far the server's clock is ahead of `performance.now()`, which never jumps. */
  skew: 0,
};

/** @type {Partial<Record<Kind, Game>>} */
let games = {};
/** @type {((isFresh: boolean) => void)[]} */
const listeners = [];
let stream = new AbortController();
let generation = 0;
let lastDue = 0;

/**
 * `listener` hears of each change to `live.views`, and whether it is a new connection's first.
 * @param {(isFresh: boolean) => void} listener
 */
export function whenShown(listener) {
  listeners.push(listener);
}

/** @param {number} time On the server's clock. */
export function secondsUntil(time) {
  return Math.max(0, Math.ceil((time - performance.now() - live.skew) / 1000));
}

/** The latest state that has arrived, shown or not. */
export function newest() {
  return live.upcoming[live.upcoming.length - 1] ?? live.views;
}

/**
 * Follows the night until another secret takes the place of this one.
 * @param {string} secret
 * @param {typeof games} kinds They say which updates hold a result, and what a phone missed.
 */
export async function follow(secret, kinds) {
  const mine = ++generation;
  stream.abort();
  [games, live.secret] = [kinds, secret];
  begin("connecting", {});
  while (mine === generation) {
    // Browsers allow six connections to a host, so a hidden tab gives its own up.
    while (document.hidden) await sleep(200);
    if (mine !== generation) return;
    /** @type {keyof WAIT_MS} */
    const ending = await listen(secret).catch(() => (document.hidden ? "closed" : "dropped"));
    if (mine !== generation) return;
    shell("offline").hidden = ending !== "dropped";
    if (ending === "refused" || ending === "paused") begin(ending, {});
    await sleep(WAIT_MS[ending]);
  }
}

/**
 * Starts afresh: a new stream opens with the whole state, so nothing from an old one is kept.
 * @param {typeof live.status} status
 * @param {ServerViews} views
 */
function begin(status, views) {
  const missed = gameOf(live.views, views)?.missed?.(live.views, views);
  if (missed) showNews(`While you were away: ${missed}`);
  Object.assign(live, { status, views, upcoming: [] });
  lastDue = 0;
  changed(true);
}

/**
 * How long other screens will go on leading up to a result that a first state holds.
 * @param {ServerViews} views
 */
function suspenseLeft({ night, results = [] }) {
  const lengths = (night && games[night.kind]?.suspenses) ?? {};
  const ends = results.map(([kind, time]) => time + (lengths[kind] ?? 0));
  return Math.max(0, ...ends) - performance.now() - live.skew;
}

/**
 * The game, if both states are of one night.
 * @param {ServerViews} before
 * @param {ServerViews} after
 */
function gameOf(before, { night }) {
  return night && night.number === before.night?.number ? games[night.kind] : undefined;
}

/** @param {boolean} isFresh */
function changed(isFresh) {
  for (const listener of listeners) listener(isFresh);
  redraw();
}

/** @param {ServerViews} changes */
function receive(changes) {
  const [before, queue] = [newest(), live.upcoming];
  const views = { ...before, ...changes };
  const suspense = gameOf(before, views)?.suspense(before, views) ?? 0;
  const reveal = () => {
    if (live.upcoming !== queue || !queue.includes(views)) return;
    queue.splice(0, queue.indexOf(views) + 1);
    live.views = views;
    changed(false);
  };
  queue.push(views);
  if (suspense === 0 && queue.length === 1) return reveal();
  lastDue = Math.max(lastDue, performance.now() + suspense);
  setTimeout(reveal, lastDue - performance.now());
  redraw();
}

/**
 * Reads server-sent events with `fetch`, because `EventSource` cannot bear a header.
 * @param {string} secret
 * @returns {Promise<keyof WAIT_MS>}
 */
async function listen(secret) {
  const abort = (stream = new AbortController());
  let watchdog = setTimeout(() => abort.abort(), SILENCE_MS);
  const response = await fetch(FEED, { headers: bearing(secret), signal: abort.signal });
  if (response.status === 401)
    return (await response.json()).code === "paused" ? "paused" : "refused";
  if (!response.ok || !response.body) return "dropped";
  const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
  let [unfinished, isFirst] = ["", true];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => abort.abort(), SILENCE_MS);
    const events = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    unfinished = events.pop() ?? "";
    for (const event of events) {
      const { now, ...changes } = JSON.parse(event.slice("data: ".length));
      if (Object.keys(changes).length === 0) continue;
      // An event that was held up would make the clock seem behind, so the fastest one counts.
      const skew = now - performance.now();
      live.skew = isFirst ? skew : Math.max(live.skew, skew);
      shell("offline").hidden = true;
      if (isFirst && changes.results) await sleep(suspenseLeft(changes));
      if (abort.signal.aborted) return "closed";
      if (isFirst) begin("live", changes);
      else receive(changes);
      isFirst = false;
    }
  }
  return "closed";
}

document.addEventListener("visibilitychange", () => document.hidden && stream.abort());
addEventListener("offline", () => stream.abort());
