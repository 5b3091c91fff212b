// The night as the server last sent it, kept current through sleep, drops and restarts.
//
// An update that holds a result waits here until its animation has ended, and so does every update
// behind it. No screen can therefore give a result away early.

import { patched } from "./changes.js";
import { shell } from "./dom.js";
import { showNews } from "./notices.js";
import { redraw } from "./screen.js";
import { sleep } from "./server.js";

/** The server speaks at least every four seconds. */
const SILENCE_MS = 10_000;
/** A refused secret is tried again, since its night may be resumed; too slowly to count as guessing. */
const WAIT_MS = { closed: 50, dropped: 600, refused: 6000, paused: 5200 };
/** @type {Record<string, keyof WAIT_MS>} */
const REFUSALS = { unknown_secret: "refused", paused: "paused" };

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

/** @type {Partial<Record<Kind, Pace>>} */
let games = {};
/** @type {((isFresh: boolean) => void)[]} */
const listeners = [];
/** @type {{end: (ending: keyof WAIT_MS) => void, say: (message: object) => void} | undefined} */
let feed;
/** @type {number | null} */
let watchedTable = null;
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
 * Asks for one table in full. A table on the room's wheel otherwise comes in brief, or not at all.
 * @param {number | null} index
 */
export function watchTable(index) {
  if (index !== watchedTable) feed?.say({ table: index });
  watchedTable = index;
}

/**
 * Follows the night until another secret takes the place of this one.
 * @param {string} secret
 * @param {typeof games} kinds They say which updates hold a result, and what a phone missed.
 */
export async function follow(secret, kinds) {
  const mine = ++generation;
  feed?.end("closed");
  [games, live.secret] = [kinds, secret];
  begin("connecting", {});
  while (mine === generation) {
    // A hidden page gives its feed up, since a phone may freeze it with no word.
    while (document.hidden) await sleep(200);
    if (mine !== generation) return;
    const ending = await listen(secret);
    if (mine !== generation) return;
    shell("offline").hidden = ending !== "dropped";
    if (ending === "refused" || ending === "paused") begin(ending, {});
    await sleep(WAIT_MS[ending]);
  }
}

/**
 * Starts afresh: a new feed opens with the whole state, so nothing from an old one is kept.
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
function suspenseLeft(views) {
  const { night, results = [] } = views;
  const lengths = (night && games[night.kind]?.suspenses(views)) ?? {};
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

/** @param {ServerViews} views */
function receive(views) {
  const [before, queue] = [newest(), live.upcoming];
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
 * Follows one connection until it ends, and says how.
 * @param {string} secret
 * @returns {Promise<keyof WAIT_MS>}
 */
function listen(secret) {
  return new Promise((resolve) => {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/events`);
    let [watchdog, isOver] = [0, false];
    /** The views as the server knows them to be, once it has sent any. @type {ServerViews | null} */
    let latest = null;
    /** Updates wait behind a first state that holds a result. @type {Promise<unknown>} */
    let turn = Promise.resolve();

    // A socket whose network has gone may take minutes to close, so this does not wait for it.
    /** @param {keyof WAIT_MS} ending */
    const end = (ending) => {
      isOver = true;
      clearTimeout(watchdog);
      socket.close();
      resolve(ending);
    };
    const expectWord = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(end, SILENCE_MS, "dropped");
    };
    /** @param {object} message */
    const say = (message) =>
      socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
    /** @param {{now: number, gone?: (keyof ServerViews)[]}} event */
    const take = ({ now, gone = [], ...changes }) => {
      if (gone.length + Object.keys(changes).length === 0) return;
      const isFirst = latest === null;
      /** @type {ServerViews} */
      const views = patched(latest, changes);
      for (const name of gone) delete views[name];
      latest = views;
      // An event that was held up would make the clock seem behind, so the fastest one counts.
      const skew = now - performance.now();
      live.skew = isFirst ? skew : Math.max(live.skew, skew);
      shell("offline").hidden = true;
      if (isFirst && views.results) turn = sleep(suspenseLeft(views));
      turn.then(() => isOver || (isFirst ? begin("live", views) : receive(views)));
    };

    feed = { end, say };
    expectWord();
    socket.onopen = () => say({ secret, table: watchedTable });
    socket.onclose = ({ wasClean }) => end(wasClean ? "closed" : "dropped");
    socket.onmessage = ({ data }) => {
      if (isOver) return;
      expectWord();
      const message = JSON.parse(data);
      if ("error" in message) end(REFUSALS[message.code] ?? "dropped");
      else take(message);
    };
  });
}

document.addEventListener("visibilitychange", () => document.hidden && feed?.end("closed"));
addEventListener("offline", () => feed?.end("dropped"));
