// Drawing the page, and telling people what happened.

import { patch, shell } from "./dom.js";

/** @type {() => View[]} */
let describe = () => [];
let isDue = false;
/** @type {number | undefined} */
let refusalTimer;

/** @param {() => View[]} page */
export function show(page) {
  describe = page;
  redraw();
}

/** Any number of changes before the next frame cost one drawing. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    const hadFocus = shell("app").contains(document.activeElement);
    patch(shell("app"), describe());
    if (hadFocus && !shell("app").contains(document.activeElement)) rescueFocus();
  });
}

/** When the control in use goes away, the keyboard lands on the next thing to do. */
function rescueFocus() {
  const next = document.querySelector("main .primary") ?? document.querySelector("main");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * Has a screen reader say `text`, unless it was the last thing said.
 * @param {string} text
 */
export function announce(text) {
  if (shell("announcer").textContent !== text) shell("announcer").textContent = text;
}

/**
 * Shows why something was refused, beside where it was asked for.
 * @param {string} reason
 * @param {DOMRect} place
 */
export function showRefusal(reason, place) {
  const MARGIN = 8;
  const bubble = shell("refusal");
  bubble.textContent = reason;
  bubble.hidden = false;
  bubble.style.left = "0";
  const { width, height } = bubble.getBoundingClientRect();
  const centred = place.left + place.width / 2 - width / 2;
  const above = place.top - height - MARGIN;
  const top = Math.min(above > 0 ? above : place.bottom + MARGIN, innerHeight - height - MARGIN);
  bubble.style.left = `${Math.max(MARGIN, Math.min(centred, innerWidth - width - MARGIN))}px`;
  bubble.style.top = `${Math.max(MARGIN, top)}px`;
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(hideRefusal, 5000 + reason.length * 60);
}

export function hideRefusal() {
  shell("refusal").hidden = true;
}

addEventListener("pointerdown", hideRefusal);
addEventListener("keydown", (event) => event.key === "Escape" && hideRefusal());
