// A guest list that is pasted or uploaded, read by the server, and checked before it is used.

import { button, choice } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf } from "../kit/drafts.js";
import { live } from "../kit/live.js";
import { counted } from "../kit/pieces.js";
import { redraw } from "../kit/screen.js";
import { Refusal, request } from "../kit/server.js";
import { checkSize, fileField } from "../kit/upload.js";

/** @typedef {{name: string, ticket: string | null, plus_one_of?: string, isTaken: boolean, note?: string}} Entry */

export class GuestListField {
  /** @type {{source: Blob, text: string, list: GuestList, entries: Entry[], serial: number} | null} */
  reading = null;
  /** @type {File | undefined} */
  file;
  fault = "";
  serial = 0;

  /** @param {string} form The key of the form that it is in. */
  constructor(form) {
    this.form = form;
  }

  typed() {
    return this.file ? "" : (draftOf(this.form).list ?? "").trim();
  }

  /** The reading, unless the text has changed since. */
  current() {
    return this.reading?.text === this.typed() ? this.reading : null;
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
      const list = JSON.parse(await request(live.secret, route, source));
      const entries = [
        ...list.guests.map((guest) => ({ ...guest, isTaken: true })),
        ...list.left_out.map(({ line, text, why, ticket }) => ({
          // An address or a whole row must not become a name, so the host types one.
          name: why.includes("no name") || text.includes("@") ? "" : text,
          ticket,
          isTaken: false,
          note: `Line ${line}: ${text} (${why})`,
        })),
      ];
      if (serial === this.serial)
        [this.reading, this.fault] = [{ source, text, list, entries, serial }, ""];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (serial === this.serial) [this.reading, this.fault] = [null, error.message];
    }
    redraw();
  }

  /** @param {File | undefined} file */
  async choose(file) {
    Object.assign(this, { file, reading: null, fault: "", serial: this.serial + 1 });
    if (file) await this.read(file);
  }

  /** Those who would be used now. */
  guests() {
    return (this.current()?.entries ?? []).filter((it) => it.isTaken && it.name.trim());
  }

  /** The guests, once the host has been shown anything that was not taken just as it was typed. */
  async take() {
    const text = this.typed();
    const isUnread = text !== "" && !this.current();
    if (isUnread) await this.read(new Blob([text]));
    if (this.fault && (text || this.file)) throw new Refusal(this.fault);
    const names = this.guests().map(({ name }) => name);
    const hasNotices = this.current()?.list.notices.length;
    if (isUnread && (hasNotices || names.join("\n") !== text.replace(/\s*\n\s*/g, "\n")))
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
    return [
      this.file
        ? h("div.row.spread", {}, h("b.name", {}, `Using ${this.file.name}`), remove)
        : text,
      fileField("Or upload a list", (file) => this.choose(file)),
      this.fault !== "" && h("p.faults", { role: "status" }, this.fault),
      this.preview(),
    ];
  }

  preview() {
    const reading = this.current();
    if (!reading) return null;
    const { source, list, entries, serial } = reading;
    /** @param {Event} event */
    const onchange = ({ target }) =>
      this.read(source, /** @type {HTMLSelectElement} */ (target).value);
    const taken = list.name_columns.map((number) => list.columns[number - 1]).join(" + ");
    const columns = list.columns.map(
      (title, at) => /** @type {[number, string]} */ ([at + 1, title]),
    );
    const leftOut = entries.filter((entry) => entry.note);
    return h(
      "div.stack",
      { key: serial },
      h("h3", { role: "status" }, `${counted(this.guests().length, "guest")} on the list`),
      list.notices.map((notice) => h("p.quiet", {}, notice)),
      columns.length > 1 &&
        choice("Names come from", { onchange }, [["", taken || "No column"], ...columns]),
      h(
        "div.list-preview",
        {},
        entries.map((entry, at) => entry.isTaken && nameInput(entry, at)),
      ),
      leftOut.length > 0 && [
        h("h3", {}, "Left out. Tick any to bring back"),
        h("div.list-preview", {}, leftOut.map(bringBack)),
      ],
    );
  }
}

/**
 * @param {Entry} entry
 * @param {number} at
 */
function nameInput(entry, at) {
  /** @param {Event} event */
  const oninput = ({ target }) => {
    entry.name = /** @type {HTMLInputElement} */ (target).value;
    delete entry.plus_one_of;
    redraw();
  };
  const label = { "aria-label": `Guest ${at + 1}`, placeholder: "Nobody" };
  return h("input", { key: at, value: entry.name, maxlength: 60, oninput, ...label });
}

/** @param {Entry} entry */
function bringBack(entry) {
  const onchange = () => {
    entry.isTaken = !entry.isTaken;
    redraw();
  };
  return h(
    "label.tick",
    {},
    h("input", { type: "checkbox", checked: entry.isTaken, onchange }),
    entry.note,
  );
}
