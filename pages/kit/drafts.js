// What was typed is kept until it is sent, whatever happens to its form meanwhile, reloads included.

import { live } from "./live.js";
import { aroundDrawing, redraw } from "./screen.js";

/** @type {Record<string, Record<string, string>>} */
const drafts = load();
/** @type {WeakSet<Element>} */
const restored = new WeakSet();

/** The fields that have been typed in since each form was last sent. @type {WeakMap<Element, Set<string>>} */
const typedSince = new WeakMap();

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

/** Whether a form shows something that it has not sent. @param {string} key */
export function isUnsaved(key) {
  return Object.keys(draftOf(key)).length > 0;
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

/** What was last parsed for each draft, since a long list is wanted at every drawing. @type {Map<string, [string, unknown]>} */
const parsed = new Map();

/**
 * More than text that is kept with a draft, such as what an uploaded file held.
 * @template Value
 * @param {string} key
 * @param {string} name
 * @param {Value} empty
 * @returns {Value}
 */
export function keptValue(key, name, empty) {
  const [text, id] = [draftOf(key)[name], `${key} ${name}`];
  if (!text) return empty;
  if (parsed.get(id)?.[0] !== text) parsed.set(id, [text, JSON.parse(text)]);
  return /** @type {Value} */ (parsed.get(id)?.[1]);
}

/**
 * @param {string} key
 * @param {string} name
 * @param {unknown} value
 */
export function keepValue(key, name, value) {
  const text = JSON.stringify(value);
  parsed.set(`${key} ${name}`, [text, value]);
  keepDraft(key, name, text);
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
 * @param {Set<string>} [spared] The fields to keep.
 */
export function draftDropper(key, spared) {
  // Worked out now, since sending the form may begin another night.
  const name = tonights(key);
  return () => {
    const kept = Object.entries(drafts[name] ?? {}).filter(([field]) => spared?.has(field));
    if (kept.length > 0) drafts[name] = Object.fromEntries(kept);
    else delete drafts[name];
    save();
  };
}

/**
 * Gives the steps to take once a form that is being sent is accepted: `drop` forgets what was sent,
 * and `clear` blanks it too. The next entry may be half typed by then, and both spare that.
 * @param {string} key
 * @param {HTMLFormElement} form
 */
export function afterSending(key, form) {
  /** @type {Set<string>} */
  const typed = new Set();
  typedSince.set(form, typed);
  const drop = draftDropper(key, typed);
  const clear = () => {
    drop();
    form.reset();
    for (const field of form.elements) restored.delete(field);
    restoreDrafts();
  };
  return { drop, clear };
}

/** Forgets all that was typed for this night, or in the lobby if none is being served. */
export function dropDrafts() {
  for (const name of Object.keys(drafts)) if (name.startsWith(tonights(""))) delete drafts[name];
  save();
}

addEventListener("input", ({ target }) => {
  const { form, name, type, value, checked } = /** @type {HTMLInputElement} */ (target);
  const key = form?.dataset.draft;
  if (form) typedSince.get(form)?.add(name);
  if (key && name) keepDraft(key, name, type === "checkbox" && !checked ? "" : value);
});

function restoreDrafts() {
  for (const element of document.querySelectorAll("form [name]")) {
    const field = /** @type {HTMLInputElement} */ (element);
    const value = draftOf(field.form?.dataset.draft ?? "")[field.name];
    // A list's choices come and go. One that has gone leaves it blank, never on a neighbour.
    if (value === undefined || (restored.has(field) && field.tagName !== "SELECT")) continue;
    if (field.type === "checkbox") field.checked = value !== "";
    else if (field.value !== value) field.value = value;
    restored.add(field);
  }
}

aroundDrawing(() => restoreDrafts);
