// Saving one of the host's files.

import { button } from "./controls.js";
import { live } from "./live.js";
import { requestFile } from "./server.js";

/**
 * @param {string} label
 * @param {string} route
 * @param {string} fileName
 */
export function downloadButton(label, route, fileName) {
  return button(label, async () => {
    const anchor = document.createElement("a");
    anchor.href = URL.createObjectURL(await requestFile(live.secret, `host/${route}`));
    anchor.download = fileName;
    anchor.click();
  });
}
