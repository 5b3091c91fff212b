// What the host does for guests in any game: adding one, and handing out personal links.

import { act, asHost } from "../kit/actions.js";
import { button, form, nameField, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { live } from "../kit/live.js";
import { qrCode } from "../kit/pieces.js";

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
