// A guest list that is pasted or uploaded, read by the server, and checked before it is used.

import { button, choice } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf, keepValue, keptValue } from "../kit/drafts.js";
import { live } from "../kit/live.js";
import { counted } from "../kit/pieces.js";
import { Refusal, request } from "../kit/server.js";
import { checkSize, fileField } from "../kit/upload.js";

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string | null} ticket
 * @property {string | null} [plus_one_of]
 * @property {boolean} isTaken
 * @property {string} [note] Why it was left out.
 * @property {{cash?: number, tier?: Tier, id?: VipId}} [own] What set them apart on an earlier night.
 */

/** @typedef {Pick<GuestList, "notices" | "columns" | "name_columns"> & {text: string, entries: Entry[], serial: number}} Reading */
/** @typedef {{earlier: Entry[], reading: Reading | null, fileName: string, fault: string}} ListState */

/** @type {ListState} */
const NO_LIST = { earlier: [], reading: null, fileName: "", fault: "" };

/** All that it holds is kept with its form's draft, so a reload loses nothing. */
export class GuestListField {
  /** For choosing another column. A reload loses it. @type {File | undefined} */
  file;
  serial = 0;

  /** @param {string} form The key of the form that it is in. */
  constructor(form) {
    this.form = form;
  }

  state() {
    return keptValue(this.form, "guest list", NO_LIST);
  }

  /** @param {Partial<ListState>} [change] Without one, it keeps entries that were edited in place. */
  keep(change) {
    keepValue(this.form, "guest list", { ...this.state(), ...change });
  }

  typed() {
    return this.state().fileName ? "" : (draftOf(this.form).list ?? "").trim();
  }

  /** The reading, unless the text has changed since. */
  current() {
    const { reading } = this.state();
    return reading?.text === this.typed() ? reading : null;
  }

  /**
   * @param {Blob} source
   * @param {string} [column]
   */
  async read(source, column) {
    const [serial, text] = [++this.serial, this.typed()];
    try {
      checkSize(source);
      const route = `host/read/guests${column ? `?column=${column}` : ""}`;
      /** @type {GuestList} */
      const { guests, left_out, ...rest } = JSON.parse(await request(live.secret, route, source));
      const entries = [
        ...guests.map((guest) => ({ ...guest, isTaken: true })),
        ...left_out.map(({ line, text, why, ticket }) => ({
          // An address or a whole row must not become a name, so the host types one.
          name: why.includes("no name") || text.includes("@") ? "" : text,
          ticket,
          isTaken: false,
          note: `Line ${line}: ${text} (${why})`,
        })),
      ];
      if (serial === this.serial)
        this.keep({ reading: { ...rest, text, entries, serial: Date.now() }, fault: "" });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (serial === this.serial) this.keep({ reading: null, fault: error.message });
    }
  }

  /** @param {File | undefined} file */
  async choose(file) {
    Object.assign(this, { file, serial: this.serial + 1 });
    this.keep({ fileName: file?.name ?? "", reading: null, fault: "" });
    if (file) await this.read(file);
  }

  /** Those who would be used now. */
  guests() {
    return [...this.state().earlier, ...(this.current()?.entries ?? [])].filter(isUsed);
  }

  /** The guests, once the host has been shown anything that was not taken just as it was typed. */
  async take() {
    const text = this.typed();
    const isUnread = text !== "" && !this.current();
    if (isUnread) await this.read(new Blob([text]));
    const { fault, fileName } = this.state();
    if (fault && (text || fileName)) throw new Refusal(fault);
    const { entries = [], notices = [] } = this.current() ?? {};
    const names = entries.filter(isUsed).map(({ name }) => name);
    if (isUnread && (notices.length > 0 || names.join("\n") !== text.replace(/\s*\n\s*/g, "\n")))
      throw new Refusal(
        `Read ${counted(names.length, "guest")}. Check the list, then press again.`,
      );
    return this.guests();
  }

  view() {
    const text = h(
      "label.field",
      {},
      h("span", {}, "Guests, one a line, or any list pasted from a mail or a sheet"),
      h("textarea", { name: "list", rows: 4 }),
    );
    const remove = button("Remove", () => this.choose(undefined), {
      "aria-label": "Remove the list",
    });
    const { earlier, fileName, fault } = this.state();
    return [
      earlier.length > 0 && [
        h("h3", {}, `${counted(earlier.filter(isUsed).length, "guest")} from last time`),
        h("p.quiet", {}, "Clear a name to leave it out, and add newcomers below."),
        h(
          "div.list-preview",
          {},
          earlier.map((entry, at) => this.nameInput(entry, `Earlier guest ${at + 1}`)),
        ),
      ],
      fileName ? h("div.row.spread", {}, h("b.name", {}, `Using ${fileName}`), remove) : text,
      fileField("Or upload a list", (file) => this.choose(file)),
      fault !== "" && h("p.faults", { role: "status" }, fault),
      this.preview(),
    ];
  }

  preview() {
    const reading = this.current();
    if (!reading) return null;
    const { text, entries, serial, notices, name_columns, columns } = reading;
    const source = text ? new Blob([text]) : this.file;
    /** @param {Event} event */
    const onchange = ({ target }) =>
      source && this.read(source, /** @type {HTMLSelectElement} */ (target).value);
    const taken = name_columns.map((number) => columns[number - 1]).join(" + ");
    const options = columns.map((title, at) => /** @type {[number, string]} */ ([at + 1, title]));
    const leftOut = entries.filter((entry) => entry.note);
    return h(
      "div.stack",
      { key: serial },
      h("h3", { role: "status" }, `${counted(this.guests().length, "guest")} on the list`),
      notices.map((notice) => h("p.quiet", {}, notice)),
      source &&
        columns.length > 1 &&
        choice("Names come from", { onchange }, [["", taken || "No column"], ...options]),
      h(
        "div.list-preview",
        {},
        entries.map((entry, at) => entry.isTaken && this.nameInput(entry, `Guest ${at + 1}`)),
      ),
      leftOut.length > 0 && [
        h("h3", {}, "Left out. Tick any to bring back"),
        h(
          "div.list-preview",
          {},
          leftOut.map((entry) => this.bringBack(entry)),
        ),
      ],
    );
  }

  /**
   * @param {Entry} entry
   * @param {string} label
   */
  nameInput(entry, label) {
    /** @param {Event} event */
    const oninput = ({ target }) => {
      entry.name = /** @type {HTMLInputElement} */ (target).value;
      delete entry.plus_one_of;
      this.keep();
    };
    return h("input", {
      key: label,
      value: entry.name,
      maxlength: 60,
      oninput,
      "aria-label": label,
      placeholder: "Nobody",
    });
  }

  /** @param {Entry} entry */
  bringBack(entry) {
    const onchange = () => {
      entry.isTaken = !entry.isTaken;
      this.keep();
    };
    return h(
      "label.tick",
      {},
      h("input", { type: "checkbox", checked: entry.isTaken, onchange }),
      entry.note,
    );
  }
}

/** @param {Entry} entry */
function isUsed({ isTaken, name }) {
  return isTaken && name.trim() !== "";
}
