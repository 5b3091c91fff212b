// A guest list that is pasted or uploaded, read by the server, and checked before it is used.

import { asHost } from "../kit/actions.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf, keepValue, keptValue } from "../kit/drafts.js";
import { live } from "../kit/live.js";
import { hideRefusal } from "../kit/notices.js";
import { counted } from "../kit/pieces.js";
import { Refusal, request } from "../kit/server.js";
import { checkSize, fileField } from "../kit/upload.js";
import { columnsTable, lastStep, questionBox, sheetChoice } from "./columns.js";
import { entriesOf, isUsed, leftOutList, nameBoxes, ticketCounts, withEdits } from "./preview.js";

/** @typedef {import("./preview.js").Entry} Entry */
/** @typedef {import("./columns.js").Step} Step */
/** @typedef {Omit<ListRead, "guests" | "left_out" | "sample"> & {text: string, steps: Step[], entries: Entry[], serial: number}} Reading */
/** @typedef {{earlier: Entry[], reading: Reading | null, fileName: string, fault: string}} ListState */

/** @type {ListState} */
const NO_LIST = { earlier: [], reading: null, fileName: "", fault: "" };

/** @type {GuestListField[]} */
const fields = [];

/** Whether set-up has a sheet to show, for which its page must be wide. */
export function hasSheet() {
  return fields.some((it) => it.wanted === "guests" && it.current()?.columns.length);
}

/** The guests are kept with its form's draft. The file and its rows hold addresses, and are not. */
export class GuestListField {
  /** @type {File | undefined} */
  file;
  /** @type {string[][]} */
  sample = [];
  /** So that a choice does not undo one whose reading has yet to arrive. @type {Step[] | null} */
  stepsOnTheirWay = null;
  serial = 0;

  /**
   * @param {string} form The key of the form that it is in.
   * @param {"guests" | "newcomers"} [wanted] Newcomers are those who are not on tonight's list.
   */
  constructor(form, wanted = "guests") {
    this.form = form;
    this.wanted = wanted;
    fields.push(this);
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
   * @param {Step[]} [steps]
   */
  async read(source, steps = []) {
    const [serial, text] = [++this.serial, this.typed()];
    this.stepsOnTheirWay = steps;
    hideRefusal();
    const flags = steps.flatMap((it) => it.flags);
    try {
      checkSize(source);
      const route = `host/read/${this.wanted}?${new URLSearchParams(flags)}`;
      /** @type {ListRead} */
      const list = JSON.parse(await request(live.secret, route, source));
      if (serial !== this.serial) return;
      const { sample, guests: _guests, left_out: _leftOut, ...found } = list;
      this.sample = sample;
      const entries = withEdits(entriesOf(list), this.current()?.entries ?? []);
      this.keep({ reading: { ...found, text, steps, entries, serial: Date.now() }, fault: "" });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A choice that is refused leaves the sheet on show, for another.
      const reading = flags.length > 0 ? this.current() : null;
      if (serial === this.serial)
        this.keep({ reading: reading && { ...reading, serial: Date.now() }, fault: error.message });
    } finally {
      if (serial === this.serial) this.stepsOnTheirWay = null;
    }
  }

  /** @param {File | undefined} file */
  async choose(file) {
    Object.assign(this, { file, serial: this.serial + 1 });
    this.keep({ fileName: file?.name ?? "", reading: null, fault: "" });
    if (file) await this.read(file);
  }

  /** What the host has chosen so far, which the screen may not show yet. */
  steps() {
    return this.stepsOnTheirWay ?? this.current()?.steps ?? [];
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
    const { entries = [], notices = [], questions = [] } = this.current() ?? {};
    if (questions.length > 0)
      throw new Refusal(`First answer the question about the list: ${questions[0].text}`);
    const names = entries.filter(isUsed).map(({ name }) => name);
    if (isUnread && (notices.length > 0 || names.join("\n") !== text.replace(/\s*\n\s*/g, "\n")))
      throw new Refusal(
        `Read ${counted(names.length, "guest")}. Check the list, then press again.`,
      );
    return this.guests();
  }

  /**
   * Gives `work` the guests. The names that the host changed or cleared are then sent to the night,
   * so that a newer copy of the list does not bring them in after all.
   * @param {(guests: Entry[]) => Promise<void>} work
   */
  async use(work) {
    const guests = await this.take();
    const entries = this.current()?.entries ?? [];
    const names = entries.flatMap(({ name, listedAs = name }) =>
      listedAs === name ? [] : listedAs,
    );
    await work(guests);
    if (names.length > 0) await asHost("pass-over", { names });
  }

  view() {
    const text = h(
      "label.field",
      {},
      h("span", {}, "Guests, one a line, or any list pasted from a chat, a mail or a sheet"),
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
        nameBoxes(earlier, "Earlier guest", () => this.keep()),
      ],
      fileName ? h("div.row.spread", {}, h("b.name", {}, `Using ${fileName}`), remove) : text,
      fileField(fileName ? "Or upload a list in its place" : "Or upload a list", (file) =>
        this.choose(file),
      ),
      fault !== "" && h("p.faults", { role: "status" }, fault),
      this.preview(),
    ];
  }

  preview() {
    const reading = this.current();
    if (!reading) return null;
    const { text, steps, entries, serial, notices, questions, columns } = reading;
    const source = text ? new Blob([text]) : this.file;
    /** @param {Step} step */
    const choose = async (step) => {
      // Roles and answers belong to one sheet.
      const earlier = step.flags[0][0] === "sheet" ? [] : this.steps();
      if (source) await this.read(source, [...earlier, step]);
    };
    const takeBack = () => source && this.read(source, this.steps().slice(0, -1));
    const keep = () => this.keep();
    const sheet =
      source &&
      columns.length > 0 &&
      h(
        "div.stack",
        {},
        h("h3", {}, "What each column holds"),
        columnsTable({ ...reading, sample: this.sample }, choose),
      );
    const count = counted(this.guests().length, this.wanted === "guests" ? "guest" : "new guest");
    const guests = h(
      "div.stack",
      { key: serial },
      h("h3", { role: "status" }, `${count} ${questions.length > 0 ? "so far" : "on the list"}`),
      ticketCounts(entries),
      this.guests().length === 0 &&
        questions.length === 0 &&
        this.wanted === "guests" &&
        columns.length > 0 &&
        h("p.warning", {}, "Nobody is on the list. See that Name stands above a column of names."),
      // In mid-night they tell of work that the host must do by hand.
      notices.map((it) => h(this.wanted === "newcomers" ? "p.warning" : "p.quiet", {}, it)),
      nameBoxes(entries, "Guest", keep),
      leftOutList(entries, keep),
    );
    return [
      !source &&
        (columns.length > 0 || questions.length > 0) &&
        h(
          questions.length > 0 ? "p.warning" : "p.quiet",
          {},
          `Upload the file again to ${questions.length > 0 ? "answer a question about it" : "change how its columns are read"}.`,
        ),
      // Focus stays here when a question goes, and so keeps off the button that starts the night.
      source &&
        h(
          "div.stack",
          { "data-scope": "list", tabindex: -1 },
          sheetChoice(reading, choose),
          questions.length > 0 && questionBox(questions[0], choose),
          steps.length > 0 && lastStep(steps[steps.length - 1], takeBack),
        ),
      h(sheet ? "div.list-reading" : "div", {}, sheet, guests),
    ];
  }
}
