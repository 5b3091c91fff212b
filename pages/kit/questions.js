// A question that must be answered before something that cannot be undone. It opens at the other
// end of the screen from the finger, and goes away with its night or its subject.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { live } from "./live.js";
import { addLayer, aroundDrawing, redraw } from "./screen.js";
import { Refusal } from "./server.js";

/**
 * @typedef {object} Question
 * @property {string} [subject] With one, it stays only while a screen calls `keepAsking` with this.
 * @property {string} text
 * @property {[label: string, work: () => unknown][]} answers
 * @property {string} decline
 * @property {() => void} [whenGone] It is called however the question ends.
 */

/** @type {(Question & {isAtTop: boolean, opener: Element | null, night: string, isAnswered?: boolean}) | null} */
let asked = null;
let isStillWanted = false;
let fingerY = 0;

function tonight() {
  return `${live.views.night?.started} ${live.views.night?.closed}`;
}

function forget() {
  asked?.whenGone?.();
  asked = null;
}

function close() {
  // compat: optional
  if (asked?.opener instanceof HTMLElement) asked.opener.focus({ preventScroll: true });
  forget();
  redraw();
}

/** @param {Question} question */
export function ask(question) {
  // An answer may lead to another question, but nothing else displaces one.
  if (asked && !asked.isAnswered) return question.whenGone?.();
  asked = {
    ...question,
    isAtTop: fingerY > innerHeight / 2,
    opener: document.activeElement,
    night: tonight(),
  };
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

/**
 * Waits for a yes. Any other end is a refusal with no words, so a form keeps what was typed.
 * @param {string} text
 * @param {{subject?: string, accept?: string, decline?: string}} [options]
 * @returns {Promise<void>}
 */
export function agreed(text, { subject, accept = "Yes", decline = "No" } = {}) {
  return new Promise((resolve, reject) => {
    const whenGone = () => reject(new Refusal(""));
    ask({ subject, text, answers: [[accept, resolve]], decline, whenGone });
  });
}

/** The refusals which only ask whether something is meant. */
const DOUBTS = [
  "large_count",
  "large_correction",
  "large_amount",
  "repeated_amount",
  "prize_at_stake",
];

/**
 * Sends something, and asks first if the server finds it surprising.
 * @param {(sure: boolean) => Promise<unknown>} send
 * @param {string} [subject] For a question that someone else's action can outdate.
 */
export async function unlessDoubted(send, subject) {
  await send(false).catch(async (error) => {
    if (!(error instanceof Refusal) || !DOUBTS.includes(error.code)) throw error;
    await agreed(error.message, {
      subject,
      decline: error.code === "prize_at_stake" ? "No" : "No, change it",
    });
    await send(true);
  });
}

addLayer(() => {
  if ((asked?.subject && !isStillWanted) || asked?.night !== tonight()) forget();
  isStillWanted = false;
  if (!asked) return [];
  const question = asked;
  /** @param {() => unknown} work */
  const answer = (work) => {
    question.isAnswered = true;
    return Promise.resolve(work()).finally(() => asked === question && close());
  };
  const answers = asked.answers.map(([label, work]) =>
    button(label, () => answer(work), { class: "primary final" }),
  );
  const dialog = h(
    "div.card.stack",
    { role: "alertdialog", "aria-modal": "true", "aria-label": asked.text },
    h("h2", {}, asked.text),
    h("div.row", {}, answers, button(asked.decline, close)),
  );
  return [h("div.question", { key: asked.text, class: asked.isAtTop ? "at-top" : "" }, dialog)];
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
