// Saving one of the host's files.

import { button } from "./controls.js";
import { live } from "./live.js";
import { requestFile } from "./server.js";

/** Until then the browser keeps its copy of a file, which for a backup may be large. */
const SAVED_WITHIN_MS = 600_000;

/**
 * @param {string} label
 * @param {string} route
 * @param {string} fileName
 * @param {object} [body] Says what is wanted, for a route that must be told.
 */
export function downloadButton(label, route, fileName, body) {
  return button(label, async () =>
    saveFile(await requestFile(live.secret, `host/${route}`, body), fileName),
  );
}

/**
 * @param {Blob} content
 * @param {string} name
 */
export function saveFile(content, name) {
  const anchor = document.createElement("a");
  Object.assign(anchor, { href: URL.createObjectURL(content), download: name }).click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), SAVED_WITHIN_MS);
}
