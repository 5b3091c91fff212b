// Nothing slides under a finger: a control that appears where another just was ignores input for
// a moment. It is judged from what is on the screen, so no screen has to ask for it.

import { aroundDrawing } from "./screen.js";

const MOMENT_MS = 500;
const CONTROLS = "button, summary, a";
/** Neighbours share their borders, which is no overlap. */
const SLACK = 3;

/** @typedef {{control: Element, box: DOMRect}} Spot */

/** Where controls were until a moment ago. @type {(Spot & {until: number})[]} */
let vacated = [];
/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/** @param {Element} control */
export function settle(control) {
  control.setAttribute("data-settling", "");
  clearTimeout(timers.get(control));
  const end = () => control.removeAttribute("data-settling");
  timers.set(control, setTimeout(end, MOMENT_MS));
}

/** @returns {Map<Element, DOMRect>} */
function survey() {
  const boxes = new Map();
  for (const control of document.querySelectorAll(CONTROLS)) {
    const box = control.getBoundingClientRect();
    const isFolded = control.tagName !== "SUMMARY" && control.closest("details:not([open])");
    if (box.width > 0 && !isFolded) boxes.set(control, box);
  }
  return boxes;
}

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
function overlap(one, other) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return across > SLACK && down > SLACK;
}

/**
 * @param {DOMRect} box
 * @param {DOMRect | undefined} other The same control at another time, if it was there.
 */
function hasMoved(box, other) {
  return !other || Math.abs(box.left - other.left) + Math.abs(box.top - other.top) > 2 * SLACK;
}

aroundDrawing(() => {
  const before = survey();
  return () => {
    const [after, now] = [survey(), performance.now()];
    const earlier = Array.from(before, ([control, box]) => ({
      control,
      box,
      until: now + MOMENT_MS,
    }));
    vacated = vacated.filter((spot) => spot.until > now);
    const taken = [...earlier, ...vacated];
    for (const [control, box] of after) {
      /** @param {Spot} spot */
      const isAnothers = (spot) => spot.control !== control && overlap(box, spot.box);
      if (hasMoved(box, before.get(control)) && taken.some(isAnothers)) settle(control);
    }
    vacated.push(...earlier.filter(({ control, box }) => hasMoved(box, after.get(control))));
  };
});

addEventListener(
  "click",
  (event) => {
    const control = event.target instanceof Element && event.target.closest("[data-settling]");
    // Enter in a field clicks its form's button, and that was aimed at the field.
    const isAimed = event.detail > 0 || control === document.activeElement;
    if (!control || !isAimed) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
