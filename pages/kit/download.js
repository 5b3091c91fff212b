// Saving one of the host's files.

import { button } from "./controls.js";
import { live } from "./live.js";
import { requestFile } from "./server.js";

/**
 * @param {string} label
 * @param {string} route
 * @param {string} fileName
 * @param {object} [body] Says what is wanted, for a route that must be told.
 */
export function downloadButton(label, route, fileName, body) {
  return button(label, async () => {
    const anchor = document.createElement("a");
    anchor.href = URL.createObjectURL(await requestFile(live.secret, `host/${route}`, body));
    anchor.download = fileName;
    anchor.click();
  });
}
