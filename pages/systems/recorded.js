// Recorded spins, to test a system on in place of sampled ones.

import { asHost } from "../kit/actions.js";
import { button, form, more, numberField, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftDropper, draftOf, isUnsaved, keepValue, keptValue } from "../kit/drafts.js";
import { hideRefusal } from "../kit/notices.js";
import { counted } from "../kit/pieces.js";
import { Refusal } from "../kit/server.js";
import { checkSize, fileField } from "../kit/upload.js";
import { forThePage } from "./wording.js";

const FORM = "recorded spins";
const TYPED = "typed spins";
const COLUMN = "recorded column";
const TYPED_NAME = "what you typed";
/** Enough to check an evening's spins against where they came from. */
const SPINS_SHOWN = 100;
/** @type {{name: string, pockets: Pocket[] | null, messages: string[]}} */
const NOTHING = { name: "", pockets: null, messages: [] };

/** The chosen file, to read again for another wheel or column. It does not outlast a reload. @type {File | undefined} */
let chosen;

export function recordedSpins() {
  return keptValue(FORM, "file", NOTHING).pockets;
}

export function hasUnreadSpins() {
  return isUnsaved(TYPED);
}

/**
 * Spins that were refused, or only typed, must not be quietly passed over for random ones.
 * @param {string} model
 */
export async function checkRecordedSpins(model) {
  await readAgain(model);
  const { pockets, messages } = keptValue(FORM, "file", NOTHING);
  if (!pockets && messages.length > 0)
    throw new Refusal(`The recorded spins were refused. ${messages[0]}`);
}

/** Reads the spins that were given last, with the wheel and the column as they are now. @param {string} model */
export async function readAgain(model) {
  const [{ spins }, { name }] = [draftOf(TYPED), keptValue(FORM, "file", NOTHING)];
  if (spins?.trim()) await useTyped(model, spins);
  else if (name === TYPED_NAME && spins !== undefined) {
    // The box has been emptied.
    keepValue(FORM, "typed", "");
    await read(model, undefined);
  } else if (name === TYPED_NAME) await useTyped(model, keptValue(FORM, "typed", ""));
  else if (chosen) await read(model, chosen);
  else if (name && keptValue(FORM, "column", 0) !== column())
    refuse(name, [`Choose ${name} again, to read another column.`]);
  if (spins?.trim() === "") draftDropper(TYPED)();
}

function column() {
  return Math.max(Math.floor(Number(draftOf(COLUMN).column)) || 0, 0);
}

/** @param {string} model @param {string} spins */
async function useTyped(model, spins) {
  if (!spins.trim()) throw new Refusal("Type the numbers first, such as 17 32 0 5.");
  keepValue(FORM, "typed", spins);
  await read(model, new File([spins], TYPED_NAME));
}

/** @param {string} name @param {string[]} messages */
function refuse(name, messages) {
  keepValue(FORM, "file", { ...NOTHING, name, messages });
}

/**
 * @param {string} model
 * @param {File | undefined} file
 */
async function read(model, file) {
  // Numbers that were typed earlier must not overrule this choice at the next test.
  draftDropper(TYPED)();
  hideRefusal();
  chosen = file;
  // A column is of one sheet, and would drop most of a plain list.
  const { name } = keptValue(FORM, "file", NOTHING);
  if (name && name !== file?.name && keptValue(FORM, "column", 0) === column())
    draftDropper(COLUMN)();
  if (!file) return keepValue(FORM, "file", NOTHING);
  try {
    checkSize(file);
    // A copy, since a browser will not read a file again once it has changed on disk.
    chosen = new File([await new Response(file).arrayBuffer()], file.name);
    keepValue(FORM, "column", column());
    const { value, notices } = await asHost(`spins/${model}/${column()}`, chosen);
    keepValue(FORM, "file", {
      name: file.name,
      pockets: value,
      messages: notices.map((it) => forThePage(it, model)),
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refuse(file.name, forThePage(error.message, model).split("\n"));
  }
}

/** @param {string} model */
export function recordedFields(model) {
  const { name, pockets, messages } = keptValue(FORM, "file", NOTHING);
  const columnField = numberField("Column, if it is a sheet", "column", "", {
    min: 1,
    max: 1000,
    required: false,
    placeholder: "Find it",
    onchange: () => readAgain(model),
  });
  const used = keptValue(FORM, "column", 0);
  const source = used > 0 ? `column ${used} of ${name}` : name;
  const typed = h(
    "label.field",
    {},
    h("span", {}, "Or type the numbers, oldest first"),
    h(
      "textarea",
      { name: "spins", rows: 3, placeholder: "17 32 0 5" },
      keptValue(FORM, "typed", ""),
    ),
  );
  return [
    more(
      "Use recorded spins",
      fileField("A list of numbers, or a sheet saved as CSV", (file) => read(model, file)),
      h(
        "div",
        { key: name },
        form(COLUMN, () => {}, columnField),
      ),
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
            ? `Using ${counted(pockets.length, "spin")} from ${source}: ${pockets.slice(0, SPINS_SHOWN).join(", ")}${pockets.length > SPINS_SHOWN ? ", …" : ""}`
            : "The spins were refused",
        ),
        button("Use random spins", () => read(model, undefined)),
      ),
  ];
}
