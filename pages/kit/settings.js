// A form that changes something in force. Its fields keep what was typed, so it must say when that
// has not been saved.

import { button, form, submit } from "./controls.js";
import { h } from "./dom.js";
import { draftDropper, isUnsaved } from "./drafts.js";

/** Changes with each change that is discarded, so that the fields start afresh. */
let discarded = 0;

/**
 * @param {string} key
 * @param {unknown} inForce What the fields start from.
 * @param {(values: Record<string, string>) => unknown} save
 * @param {string} label That of the button which saves.
 * @param {Child} fields
 */
export function settingsForm(key, inForce, save, label, fields) {
  const discard = () => {
    draftDropper(key)();
    discarded++;
  };
  const unsaved = isUnsaved(key) && [h("p", {}, "Not saved yet."), button("Discard", discard)];
  const bar = h("div.row", { class: unsaved ? "save-bar warning" : "" }, submit(label), unsaved);
  return h("div", { key: JSON.stringify([inForce, discarded]) }, form(key, save, fields, bar));
}
