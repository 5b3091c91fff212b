// Recorded spins, to test a system on in place of sampled ones.

import { asHost } from "../kit/actions.js";
import { button, form, more, numberField, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftDropper, draftOf, keepValue, keptValue } from "../kit/drafts.js";
import { counted } from "../kit/pieces.js";
import { Refusal } from "../kit/server.js";
import { checkSize, fileField } from "../kit/upload.js";

const FORM = "recorded spins";
const TYPED = "typed spins";
/** Enough to see that they were read as they were meant. */
const SPINS_SHOWN = 15;
/** @type {{name: string, pockets: Pocket[] | null, messages: string[]}} */
const NOTHING = { name: "", pockets: null, messages: [] };

export function recordedSpins() {
  return keptValue(FORM, "file", NOTHING).pockets;
}

/**
 * Spins that were refused, or only typed, must not be quietly passed over for random ones.
 * @param {string} model
 */
export async function checkRecordedSpins(model) {
  const { spins } = draftOf(TYPED);
  if (spins?.trim()) await useTyped(model, spins);
  const { pockets, messages } = keptValue(FORM, "file", NOTHING);
  if (!pockets && messages.length > 0)
    throw new Refusal(`The recorded spins were refused. ${messages[0]}`);
}

/** @param {string} model @param {string} spins */
async function useTyped(model, spins) {
  if (!spins.trim()) throw new Refusal("Type the numbers first, such as 17 32 0 5.");
  await read(model, new File([spins], "what you typed"));
  keepValue(FORM, "typed", spins);
}

/** @param {string} message In the command line's words. */
function forThePage(message) {
  return message.replace(/--column/g, "the field Column").replace(/--model/g, "wheel");
}

/**
 * @param {string} model
 * @param {File | undefined} file
 * @param {string} [wanted] The column of a sheet.
 */
async function read(model, file, wanted) {
  // Numbers that were typed earlier must not overrule this choice at the next test.
  draftDropper(TYPED)();
  if (!file) return keepValue(FORM, "file", NOTHING);
  const column = Math.max(Math.floor(Number(wanted)) || 0, 0);
  try {
    checkSize(file);
    const { value, notices } = await asHost(`spins/${model}/${column}`, file);
    keepValue(FORM, "file", { name: file.name, pockets: value, messages: notices.map(forThePage) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    keepValue(FORM, "file", {
      ...NOTHING,
      messages: [...forThePage(error.message).split("\n"), "Then give the spins again."],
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
  const typed = h(
    "label.field",
    {},
    h("span", {}, "Or type the numbers"),
    h(
      "textarea",
      { name: "spins", rows: 3, placeholder: "17 32 0 5" },
      keptValue(FORM, "typed", ""),
    ),
  );
  return [
    more(
      "Use recorded spins",
      fileField("A list of numbers, or a sheet saved as CSV", (file) =>
        read(model, file, draftOf("recorded column").column),
      ),
      form("recorded column", () => {}, column),
      form(TYPED, ({ spins }) => useTyped(model, spins), typed, submit("Use these", "")),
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
            ? `Using ${counted(pockets.length, "spin")} from ${name}: ${pockets.slice(0, SPINS_SHOWN).join(", ")}${pockets.length > SPINS_SHOWN ? ", …" : ""}`
            : "The spins were refused",
        ),
        button("Use random spins", () => read(model, undefined)),
      ),
  ];
}
