// What the host does for guests in any game: adding one, and handing out personal links.

import { button, form, nameField, submit } from "./controls.js";
import { h } from "./dom.js";
import { act, asHost } from "./actions.js";
import { live } from "./live.js";
import { qrCode } from "./pieces.js";

/** @type {Map<string, QrLink>} */
const links = new Map();

/**
 * A button that makes a holder a new link, and then the link itself.
 * @param {string} holder
 * @param {string} label
 * @param {string} explanation
 */
export function personalLink(holder, label, explanation) {
  const id = `${live.views.night?.number} ${holder}`;
  const link = links.get(id);
  if (!link) return button(label, async () => links.set(id, await asHost("link", { holder })));
  return h(
    "div.handover",
    {},
    qrCode(link, "QR code for this link"),
    h("p", {}, `${explanation} Any earlier link has stopped working.`),
    h("a", { href: link.url, target: "_blank" }, link.url),
    button("Hide the link", () => links.delete(id)),
  );
}

/** @param {number} guest */
export function phoneLink(guest) {
  return personalLink(`guest ${guest}`, "Move to another phone", "Scan this with the new phone.");
}

/** @param {(name: string) => void} [afterwards] */
export function addGuestForm(afterwards) {
  /** @param {Record<string, string>} values @param {HTMLFormElement} element */
  const add = async ({ name }, element) => {
    await act({ type: "check_in", name });
    // The next name may be half typed by now.
    if (new FormData(element).get("name") === name) element.reset();
    afterwards?.(name);
  };
  const name = nameField("A guest without a phone");
  return form("add guest", add, h("div.row.fields", {}, name, submit("Add guest", "")));
}
