// The display's window, and the bar across its top.

import { button } from "./controls.js";
import { live } from "./live.js";
import { masthead } from "./pieces.js";
import { redraw } from "./screen.js";
import { Refusal } from "./server.js";

/** Safari had only its own names for these before 16.4. @type {any} */
const page = document;

/**
 * It opens a window and not a tab, so that it can be dragged to the TV.
 * @param {string} label
 * @param {TableId} [table]
 */
export function displayButton(label, table) {
  return button(label, () => {
    const address = `/display#key=${live.views.door?.display_key}${table ? `&table=${table}` : ""}`;
    // compat: optional
    if (!open(address, "_blank", "popup,width=1280,height=720"))
      throw new Refusal("The browser blocked that window. Allow pop-ups for this page.");
  });
}

function fullScreenButton() {
  const root = page.documentElement;
  // compat: optional
  const fill = root.requestFullscreen ?? root.webkitRequestFullscreen;
  // compat: optional
  const isFull = page.fullscreenElement ?? page.webkitFullscreenElement;
  return fill && !isFull && button("Full screen", () => fill.call(root), { class: "small" });
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function displayHead(title, ...children) {
  return masthead(title, children, fullScreenButton());
}

addEventListener("fullscreenchange", redraw);
