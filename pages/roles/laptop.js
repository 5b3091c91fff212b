// What the host must know about the laptop.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { live } from "../kit/live.js";
import { backupButton } from "./files.js";

/** The warnings that the host has read. @type {Set<string>} */
const dismissed = new Set();

/**
 * @param {string} text
 * @param {Child} remedy
 */
function warning(text, remedy) {
  return h("div.warning.row.spread.screen-only", { key: text, role: "alert" }, text, remedy);
}

/** @param {string} text */
function news(text) {
  return (
    !dismissed.has(text) &&
    warning(
      text,
      button("OK", () => dismissed.add(text)),
    )
  );
}

export function laptopWarnings() {
  const { laptop } = live.views;
  if (!laptop) return [];
  const { trouble, was_written_back, addresses, old_address, reach } = laptop;
  return [
    trouble && warning(`Nothing can be saved. ${trouble}`, backupButton()),
    was_written_back &&
      news("The data folder was deleted or moved. Every night has been written back to it."),
    reach === "no_network" &&
      warning("This laptop is on no network. Join a Wi-Fi, so that phones can reach it.", null),
    reach === "wifi" &&
      old_address &&
      news(
        `This laptop's address has changed from ${old_address} to ${addresses[0]}. ` +
          "Guests must join its Wi-Fi, scan the code again and type the same name.",
      ),
  ];
}
