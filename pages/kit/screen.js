// Drawing the page. Other parts of the kit hook in before and after each drawing.

import { patch, shell } from "./dom.js";

/** @typedef {() => void} Step */

/** @type {(() => View[]) | undefined} */
let describe;
/** @type {(() => View[])[]} */
const layers = [];
/** @type {(() => Step)[]} */
const watchers = [];
let isDue = false;

/** @param {() => View[]} page */
export function show(page) {
  describe = page;
  redraw();
}

/**
 * Adds something that is described after the page, and drawn over it.
 * @param {() => View[]} layer
 */
export function addLayer(layer) {
  layers.push(layer);
}

/**
 * `watcher` runs before each drawing, and the step that it returns runs afterwards.
 * @param {() => Step} watcher
 */
export function aroundDrawing(watcher) {
  watchers.push(watcher);
}

/** Any number of changes before the next frame cost one drawing. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    // In a browser that is too old, the loader has put its notice in the page's place.
    if (!describe || !shell("app")) return;
    const steps = watchers.map((watcher) => watcher());
    patch(shell("app"), [...describe(), ...layers.flatMap((layer) => layer())]);
    for (const step of steps) step();
  });
}

let stepShown = "";

/**
 * A page begins each new step of the night at its top, or the step could happen out of sight.
 * @param {string} step
 */
export function beginAtTop(step) {
  if (step !== stepShown) scrollTo(0, 0);
  stepShown = step;
}

let measuredWidth = 0;

/** `100vh` includes a phone's toolbars. Only a turn measures again, so a keyboard moves nothing. */
function measureScreen() {
  if (innerWidth !== measuredWidth || !matchMedia("(pointer: coarse)").matches) {
    document.documentElement.style.setProperty("--screen", `${innerHeight}px`);
  }
  measuredWidth = innerWidth;
  redraw();
}

measureScreen();
addEventListener("resize", measureScreen);
