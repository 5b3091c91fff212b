// What was typed is kept until it is sent, whatever happens to its form meanwhile, reloads included.

import { live } from "./live.js";
import { aroundDrawing, redraw } from "./screen.js";

/** @type {Record<string, Record<string, string>>} */
const drafts = load();
/** @type {WeakSet<Element>} */
const restored = new WeakSet();

function load() {
  try {
    return JSON.parse(sessionStorage.getItem("parlor.drafts") ?? "{}");
  } catch {
    return {};
  }
}

function save() {
  try {
    sessionStorage.setItem("parlor.drafts", JSON.stringify(drafts));
  } catch {
    // With storage switched off, drafts last until the page is reloaded.
  }
}

/** @param {string} key */
function tonights(key) {
  const { night } = live.views;
  return `${night?.number} ${night?.started} ${key}`;
}

/**
 * The fields that have been changed, by name.
 * @param {string} key A form's, or any other choice's that should outlast a reload.
 * @returns {Record<string, string | undefined>}
 */
export function draftOf(key) {
  return drafts[tonights(key)] ?? {};
}

/**
 * @param {string} key
 * @param {string} name
 * @param {string} value
 */
export function keepDraft(key, name, value) {
  (drafts[tonights(key)] ??= {})[name] = value;
  save();
  redraw();
}

/**
 * Replaces all that was typed in a form.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function fillIn(key, values) {
  draftDropper(key)();
  for (const [name, value] of Object.entries(values)) keepDraft(key, name, `${value}`);
}

/**
 * Gives the step that drops a form's draft, to take once the form is accepted.
 * @param {string} key
 */
export function draftDropper(key) {
  // Worked out now, since sending the form may begin another night.
  const name = tonights(key);
  return () => {
    delete drafts[name];
    save();
  };
}

addEventListener("input", ({ target }) => {
  const { form, name, type, value, checked } = /** @type {HTMLInputElement} */ (target);
  const key = form?.dataset.draft;
  if (key && name) keepDraft(key, name, type === "checkbox" && !checked ? "" : value);
});

aroundDrawing(() => () => {
  for (const element of document.querySelectorAll("form [name]")) {
    const field = /** @type {HTMLInputElement} */ (element);
    const value = draftOf(field.form?.dataset.draft ?? "")[field.name];
    // A list's choices come and go. One that has gone leaves it blank, never on a neighbour.
    if (value === undefined || (restored.has(field) && field.tagName !== "SELECT")) continue;
    if (field.type === "checkbox") field.checked = value !== "";
    else if (field.value !== value) field.value = value;
    restored.add(field);
  }
});
