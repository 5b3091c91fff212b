// A file chooser whose file the server reads, as it would for the console.

import { asHost } from "./actions.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { keepValue, keptValue } from "./drafts.js";
import { counted } from "./pieces.js";
import { Refusal } from "./server.js";

const NOTHING = { value: null, messages: [], isRefused: false, fileName: "" };
const MOST_BYTES = 16 * 2 ** 20;

/** @param {Blob} file */
export function checkSize(file) {
  if (file.size > MOST_BYTES) throw new Refusal("The limit for a file is 16 MiB.");
}

/**
 * @param {string} label
 * @param {(file: File | undefined) => Promise<void>} read
 */
export function fileField(label, read) {
  /** @param {Event} event */
  const onchange = async (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    await read(input.files?.[0]);
    // A line below names the file, and unlike the chooser it outlasts a change of screen.
    input.value = "";
  };
  return h("label.field", {}, h("span", {}, label), h("input", { type: "file", onchange }));
}

/**
 * @template Value
 * @typedef {{value: Value | null, messages: string[], isRefused: boolean, fileName: string}} Uploaded
 */

/** @template {"games" | "players"} List */
export class Upload {
  /**
   * @param {string} form The key of the form that it is in, with whose draft it is kept.
   * @param {List} kind
   */
  constructor(form, kind) {
    this.form = form;
    this.kind = kind;
  }

  /** @returns {Uploaded<HostRoutes[`read/${List}`][1]["value"]>} */
  state() {
    return keptValue(this.form, this.kind, NOTHING);
  }

  /** @param {Partial<Uploaded<unknown>>} state */
  keep(state) {
    keepValue(this.form, this.kind, { ...NOTHING, ...state });
  }

  /** @param {File | undefined} file */
  async read(file) {
    if (!file) return this.keep({});
    try {
      checkSize(file);
      const { value, notices } = await asHost(`read/${this.kind}`, file);
      const summary = `Read ${counted(value.length, this.kind.slice(0, -1))}.`;
      this.keep({ fileName: file.name, value, messages: [summary, ...notices] });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.keep({ fileName: file.name, messages: error.message.split("\n"), isRefused: true });
    }
  }

  /** What the file held, if one was chosen. A refused file must not be quietly left out. */
  take() {
    const { isRefused, messages, value } = this.state();
    if (isRefused) throw new Refusal(`${messages[0]} (Mend the list of ${this.kind} first.)`);
    return value;
  }

  /** @param {string} label */
  view(label) {
    const { fileName, isRefused, messages: said } = this.state();
    const messages = said.map((message) => h("p", {}, message));
    const remove = button("Remove", () => this.read(undefined), {
      "aria-label": `Remove ${fileName}`,
    });
    return [
      fileField(label, (file) => this.read(file)),
      fileName !== "" && h("div.row.spread", {}, h("b.name", {}, `Using ${fileName}`), remove),
      h("div", { role: "status", class: isRefused ? "faults" : "quiet" }, messages),
    ];
  }
}
