// Nights as files, for the host: a backup, a club for its next host, and opening either.

import { attempt, button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { saveFile } from "../kit/download.js";
import { live } from "../kit/live.js";
import { card, counted } from "../kit/pieces.js";
import { redraw } from "../kit/screen.js";
import { Refusal, requestOnce } from "../kit/server.js";

const LINES_SHOWN = 12;

/** @typedef {{title: string, lines: string[]}} FileReport */

/** What the last press did, or is doing. @type {FileReport | null} */
let report = null;

/** @param {FileReport | null} next */
function tell(next) {
  report = next;
  redraw();
}

/** @param {string} subject */
function fileName(subject) {
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return `${subject} ${day.map((it) => `${it}`.padStart(2, "0")).join("-")}.db`;
}

export function backupButton() {
  const failure = "The backup was cut short. Check that the disk has room, and try again.";
  return button("Download a backup", async () =>
    saveFile(await requestOnce(live.secret, "host/backup", failure), fileName("Parlor backup")),
  );
}

/** @param {string} club */
export function sendClubButton(club) {
  const send = async () => {
    const [name, failure] = [fileName(club), "The club was not saved. Try again."];
    saveFile(await requestOnce(live.secret, "host/club-file", failure, { club }), name);
    const lines = [
      `“${name}” is with your downloads. It holds this club and nothing else.`,
      "If you have set up a party ahead, that is in it too. Play it on one laptop only.",
      "Send it by mail or on a stick. The next host starts Parlor and presses Open a file.",
    ];
    tell({ title: "Ready to send", lines });
  };
  return button("Send to the next host", send, { "aria-label": `Send to the next host: ${club}` });
}

/** @param {File} file */
async function open(file) {
  tell({ title: `Opening ${file.name}…`, lines: [] });
  const failure = "The file did not reach Parlor. Check that both are still there, and try again.";
  try {
    const reply = await requestOnce(live.secret, "host/restore", failure, file);
    /** @type {FileOpened} */
    const { done } = JSON.parse(await reply.text());
    tell({ title: `Opened ${file.name}`, lines: done });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell({ title: `${file.name} was not opened`, lines: [error.message] });
  }
}

export function openFileButton() {
  /** @param {Event} event */
  const onchange = ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    const [file, source] = [input.files?.[0], input.previousElementSibling ?? input];
    // Emptied, so that the same file can be chosen again.
    if (file) attempt(source, () => open(file).finally(() => (input.value = "")));
  };
  return [
    button("Open a file", () => document.getElementById("night-file")?.click()),
    h("input", { id: "night-file", type: "file", hidden: true, onchange }),
  ];
}

/** Stays until it has been read, and lies over the page so that nothing moves under a finger. */
export function fileReport() {
  if (!report) return null;
  const { title, lines } = report;
  // The last lines sum up, so it is the middle of a long list that is left out.
  const left = lines.length - LINES_SHOWN;
  const shown =
    left > 1
      ? [
          ...lines.slice(0, LINES_SHOWN - 2),
          `And ${counted(left, "more night")}.`,
          ...lines.slice(-2),
        ]
      : lines;
  return h(
    "div.report",
    { key: "report", role: "status" },
    card(
      title,
      shown.map((line) => h("p", {}, line)),
      lines.length > 0 && button("OK", () => tell(null)),
    ),
  );
}
