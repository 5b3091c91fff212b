// Telling people what happened. Nothing here takes up room, so nothing moves because of it, and
// nothing outlives the screen that it was about.

import { shell } from "./dom.js";
import { aroundDrawing, redraw } from "./screen.js";

const SLOW_MS = 1000;
const CHECK_MS = 100;
const MARGIN = 8;
/** Time for a screen reader to take up what is announced. */
const HEARD_MS = 3000;

/** @type {Map<HTMLElement, number>} */
const timers = new Map();
/** @type {Set<() => boolean>} */
const overdue = new Set();
/** The screen that each notice came with, once that has been drawn. @type {Map<HTMLElement, string>} */
const screens = new Map();
let announced = "";
/** @type {number | undefined} */
let clearing;

/**
 * Has a screen reader say `text`, unless it was the last thing said. Of a drawing's, the last counts.
 * @param {string} text
 */
export function announce(text) {
  announced = text;
}

aroundDrawing(() => {
  announced = "";
  return () => {
    const announcer = shell("announcer");
    if (announced) {
      clearTimeout(clearing);
      clearing = undefined;
      if (announcer.textContent !== announced) announcer.textContent = announced;
    } else clearing ??= setTimeout(() => (announcer.textContent = ""), HEARD_MS);
  };
});

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
function showLongEnoughToRead(element, text) {
  Object.assign(element, { textContent: text, hidden: false });
  clearTimeout(timers.get(element));
  const hide = () => (element.hidden = true);
  timers.set(element, setTimeout(hide, 5000 + text.length * 60));
  screens.set(element, "");
  redraw();
}

/** A page marks with `data-screen` whatever else sets one of its screens apart, such as the round. */
function screenOnShow() {
  const marks = Array.from(document.querySelectorAll("[data-screen]"), (it) =>
    it.getAttribute("data-screen"),
  );
  return JSON.stringify([history.state, document.querySelector("main")?.className, marks]);
}

aroundDrawing(() => () => {
  for (const [element, screen] of screens) {
    if (!screen) screens.set(element, screenOnShow());
    else if (screen !== screenOnShow()) element.hidden = true;
    if (element.hidden) screens.delete(element);
  }
});

/** @param {string} text */
export function showNews(text) {
  showLongEnoughToRead(shell("news"), text);
}

/** The taps that the notice on show says were lost. @type {string[]} */
let lostTaps = [];

/**
 * This notice stays through a change of screen, since that change is why the tap came too late.
 * @param {string} tap
 */
export function showLost(tap) {
  lostTaps = [...(shell("lost").hidden ? [] : lostTaps), tap];
  const [first, ...others] = lostTaps;
  const all = others.length > 2 ? `${first} and ${others.length} more taps` : lostTaps.join(", ");
  showLongEnoughToRead(shell("lost"), `${all} did not arrive in time, and did not count.`);
  screens.delete(shell("lost"));
}

/**
 * Says that something is still being sent, from a second on and for as long as that is so.
 * @param {() => boolean} isUnanswered
 */
export function sayIfSlow(isUnanswered) {
  const check = () => {
    if (isUnanswered()) overdue.add(isUnanswered);
    else overdue.delete(isUnanswered);
    shell("slow").hidden = overdue.size === 0;
    if (overdue.has(isUnanswered)) setTimeout(check, CHECK_MS);
  };
  setTimeout(check, SLOW_MS);
}

/**
 * Shows why something was refused, beside where it was asked for.
 * @param {string} reason
 * @param {DOMRect} place
 */
export function showRefusal(reason, place) {
  const bubble = shell("refusal");
  // News of the last success would seem to be about this.
  shell("news").hidden = true;
  showLongEnoughToRead(bubble, reason);
  // Where buttons fill the screen, the only place that covers none of them is the masthead.
  const hasNoRoom = !!document.querySelector(".guest-page [data-screen]");
  bubble.className = hasNoRoom ? "strip" : "bubble";
  bubble.style.cssText = "";
  if (hasNoRoom) return;
  bubble.style.left = "0";
  const { width, height } = bubble.getBoundingClientRect();
  const centred = place.left + place.width / 2 - width / 2;
  const above = place.top - height - MARGIN;
  const top = Math.min(above > 0 ? above : place.bottom + MARGIN, innerHeight - height - MARGIN);
  bubble.style.left = `${Math.max(MARGIN, Math.min(centred, innerWidth - width - MARGIN))}px`;
  bubble.style.top = `${Math.max(MARGIN, top)}px`;
}

export function hideRefusal() {
  shell("refusal").hidden = true;
}

addEventListener("keydown", (event) => event.key === "Escape" && hideRefusal());
