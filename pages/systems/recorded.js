// Recorded spins, to test a system on in place of sampled ones.

import { asHost } from "../kit/actions.js";
import { button, form, more, numberField } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf, keepValue, keptValue } from "../kit/drafts.js";
import { counted } from "../kit/pieces.js";
import { Refusal } from "../kit/server.js";
import { checkSize, fileField } from "../kit/upload.js";

const FORM = "recorded spins";
/** @type {{name: string, pockets: Pocket[] | null, messages: string[]}} */
const NOTHING = { name: "", pockets: null, messages: [] };

export function recordedSpins() {
  return keptValue(FORM, "file", NOTHING).pockets;
}

/** A file that was refused must not be quietly passed over for random spins. */
export function checkRecordedSpins() {
  const { pockets, messages } = keptValue(FORM, "file", NOTHING);
  if (!pockets && messages.length > 0)
    throw new Refusal("The file of spins was refused. Choose it again, or press Use random spins.");
}

/**
 * @param {string} model
 * @param {File | undefined} file
 */
async function read(model, file) {
  if (!file) return keepValue(FORM, "file", NOTHING);
  const column = Math.max(Math.floor(Number(draftOf("recorded column").column)) || 0, 0);
  try {
    checkSize(file);
    const { value, notices } = await asHost(`spins/${model}/${column}`, file);
    keepValue(FORM, "file", { name: file.name, pockets: value, messages: notices });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const message = error.message
      .replace(/--column/g, "the field Column")
      .replace(/--model/g, "wheel");
    keepValue(FORM, "file", {
      ...NOTHING,
      messages: [...message.split("\n"), "Then choose the file again."],
    });
  }
}

/** @param {string} model */
export function recordedFields(model) {
  const { name, pockets, messages } = keptValue(FORM, "file", NOTHING);
  const column = numberField("Column, if it is a sheet", "column", "", {
    min: 1,
    max: 1000,
    required: false,
    placeholder: "Find it",
  });
  return [
    more(
      "Use recorded spins",
      form("recorded column", () => {}, column),
      fileField("A list of numbers, or a sheet saved as CSV", (file) => read(model, file)),
      h(
        "div",
        { role: "status", class: !pockets && messages.length > 0 ? "faults" : "quiet" },
        messages.map((it) => h("p", {}, it)),
      ),
    ),
    (pockets || messages.length > 0) &&
      h(
        "div.row.spread",
        {},
        h(
          "b.name",
          {},
          pockets
            ? `Using ${counted(pockets.length, "spin")} from ${name}`
            : "The file was refused",
        ),
        button("Use random spins", () => read(model, undefined)),
      ),
  ];
}
