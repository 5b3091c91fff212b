// A question that must be answered before something that cannot be undone. It opens at the other
// end of the screen from the finger, and goes away with the screen that asked it.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { addLayer, aroundDrawing, redraw } from "./screen.js";
import { Refusal } from "./server.js";

/**
 * @typedef {object} Question
 * @property {string} subject It stays only while a screen calls `keepAsking` with this.
 * @property {string} text
 * @property {[label: string, work: () => unknown][]} answers
 * @property {string} decline
 */

/** @type {(Question & {isAtTop: boolean, opener: Element | null}) | null} */
let asked = null;
let isStillWanted = false;
let fingerY = 0;

function close() {
  // compat: optional
  if (asked?.opener instanceof HTMLElement) asked.opener.focus({ preventScroll: true });
  asked = null;
  redraw();
}

/** @param {Question} question */
export function ask(question) {
  asked ??= { ...question, isAtTop: fingerY > innerHeight / 2, opener: document.activeElement };
  redraw();
}

/** @param {string} subject */
export function keepAsking(subject) {
  isStillWanted ||= asked?.subject === subject;
}

/**
 * A button that asks once more.
 * @param {string} label
 * @param {string} text
 * @param {() => unknown} work
 * @param {string} [moment] If it changes, the question no longer stands.
 * @param {Props} [props]
 */
export function careful(label, text, work, moment = "", props = {}) {
  const subject = `${text} ${moment}`;
  keepAsking(subject);
  return button(
    label,
    () => ask({ subject, text, answers: [["Yes", work]], decline: "No" }),
    props,
  );
}

/** The refusals which only ask whether an amount is meant. */
const DOUBTS = ["large_count", "large_correction", "large_amount", "repeated_amount"];

/**
 * Sends an amount, and asks first if the server finds it surprising.
 * @param {string} subject
 * @param {(sure: boolean) => Promise<unknown>} send
 */
export async function unlessDoubted(subject, send) {
  await send(false).catch((error) => {
    if (!(error instanceof Refusal) || !DOUBTS.includes(error.code)) throw error;
    ask({
      subject,
      text: error.message,
      answers: [["Yes", () => send(true)]],
      decline: "No, change it",
    });
    // A form that is refused keeps what was typed, and the question already gives the reason.
    throw new Refusal("");
  });
}

addLayer(() => {
  if (!isStillWanted) asked = null;
  isStillWanted = false;
  if (!asked) return [];
  const answers = asked.answers.map(([label, work]) =>
    button(label, () => Promise.resolve(work()).finally(close), { class: "primary final" }),
  );
  const dialog = h(
    "div.card.stack",
    { role: "alertdialog", "aria-modal": "true", "aria-label": asked.text },
    h("h2", {}, asked.text),
    h("div.row", {}, answers, button(asked.decline, close)),
  );
  return [h("div.question", { key: asked.subject, class: asked.isAtTop ? "at-top" : "" }, dialog)];
});

/** @returns {HTMLElement[]} */
function choices() {
  return Array.from(document.querySelectorAll(".question button"));
}

// The keyboard starts on the answer that does nothing.
aroundDrawing(() => () => {
  if (!document.activeElement?.closest(".question")) choices().pop()?.focus();
});

addEventListener("pointerdown", (event) => (fingerY = event.clientY));
addEventListener("popstate", close);
addEventListener("keydown", (event) => {
  if (asked && event.key === "Escape") close();
  if (!asked || event.key !== "Tab") return;
  event.preventDefault();
  const all = choices();
  const at = all.findIndex((it) => it === document.activeElement);
  all[(at + (event.shiftKey ? all.length - 1 : 1)) % all.length]?.focus();
});
