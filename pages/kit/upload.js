// A file chooser whose file the server reads, as it would for the console.

import { asHost } from "./actions.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { counted } from "./pieces.js";
import { redraw } from "./screen.js";
import { Refusal } from "./server.js";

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

/** @template {"games" | "players"} List */
export class Upload {
  /** @type {HostRoutes[`read/${List}`][1]["value"] | null} */
  value = null;
  /** @type {string[]} */
  messages = [];
  isRefused = false;
  fileName = "";

  /** @param {List} kind */
  constructor(kind) {
    this.kind = kind;
  }

  /** @param {Blob | undefined} file */
  async read(file) {
    Object.assign(this, { value: null, messages: [], isRefused: false });
    this.fileName = file instanceof File ? file.name : "";
    try {
      if (file) {
        checkSize(file);
        const { value, notices } = await asHost(`read/${this.kind}`, file);
        const summary = `Read ${counted(value.length, this.kind.slice(0, -1))}.`;
        Object.assign(this, { value, messages: [summary, ...notices] });
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      Object.assign(this, { messages: error.message.split("\n"), isRefused: true });
    }
    redraw();
  }

  /** What the file held, if one was chosen. A refused file must not be quietly left out. */
  take() {
    if (this.isRefused)
      throw new Refusal(`${this.messages[0]} (Mend the list of ${this.kind} first.)`);
    return this.value;
  }

  /** @param {string} label */
  view(label) {
    const messages = this.messages.map((message) => h("p", {}, message));
    const remove = button("Remove", () => this.read(undefined), {
      "aria-label": `Remove ${this.fileName}`,
    });
    return [
      fileField(label, (file) => this.read(file)),
      this.fileName !== "" &&
        h("div.row.spread", {}, h("b.name", {}, `Using ${this.fileName}`), remove),
      h("div", { role: "status", class: this.isRefused ? "faults" : "quiet" }, messages),
    ];
  }
}
