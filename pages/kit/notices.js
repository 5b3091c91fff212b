// Telling people what happened. Nothing here takes up room, so nothing moves because of it.

import { shell } from "./dom.js";

const SLOW_MS = 1000;
const CHECK_MS = 100;
const MARGIN = 8;

/** @type {Map<HTMLElement, number>} */
const timers = new Map();
/** @type {Set<() => boolean>} */
const overdue = new Set();

/**
 * Has a screen reader say `text`, unless it was the last thing said.
 * @param {string} text
 */
export function announce(text) {
  if (shell("announcer").textContent !== text) shell("announcer").textContent = text;
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
function showLongEnoughToRead(element, text) {
  Object.assign(element, { textContent: text, hidden: false });
  clearTimeout(timers.get(element));
  const hide = () => (element.hidden = true);
  timers.set(element, setTimeout(hide, 5000 + text.length * 60));
}

/** @param {string} text */
export function showNews(text) {
  showLongEnoughToRead(shell("news"), text);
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
  showLongEnoughToRead(bubble, reason);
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
