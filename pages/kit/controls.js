// Buttons and forms. Each shows that it is waiting, takes a double tap as one, and shows a refusal
// where it was earned.

import { h } from "./dom.js";
import { afterSending } from "./drafts.js";
import "./focus.js";
import { hideRefusal, showRefusal } from "./notices.js";
import { redraw } from "./screen.js";
import { Refusal } from "./server.js";

export const LONGEST_NAME = 60;

const DOUBLE_TAP = { milliseconds: 450, pixels: 30 };

/** @type {{time: number, x: number, y: number, control: EventTarget | null}} */
let lastPress = { time: -Infinity, x: 0, y: 0, control: null };
/** How many of its presses each control is waiting on. @type {WeakMap<Element, number>} */
const waiting = new WeakMap();

/**
 * A tap is also judged by place, since the second may land on whatever replaced the first button.
 * @param {MouseEvent} event
 */
function isSecondPress({
  timeStamp: time,
  clientX: x,
  clientY: y,
  detail,
  currentTarget: control,
}) {
  const isSoon = time - lastPress.time < DOUBLE_TAP.milliseconds;
  const isNear = detail > 0 && Math.hypot(x - lastPress.x, y - lastPress.y) < DOUBLE_TAP.pixels;
  if (isSoon && (isNear || control === lastPress.control)) return true;
  lastPress = { time, x, y, control };
  return false;
}

// The second half of a double tap would select words on whatever screen the first brought up.
addEventListener("mousedown", (event) => {
  const isSoon = event.timeStamp - lastPress.time < DOUBLE_TAP.milliseconds;
  if (isSoon && event.detail > 1) event.preventDefault();
});

// A press that follows typing is meant afresh, however soon it comes.
addEventListener("input", () => (lastPress.time = -Infinity));

/** @param {MouseEvent} event */
function ignoreSecondPress(event) {
  const { form: owner } = /** @type {HTMLButtonElement} */ (event.currentTarget);
  // A press that a form turns down for a blank field sends nothing, so it does not count.
  if (!owner?.matches(":invalid") && isSecondPress(event)) event.preventDefault();
}

/**
 * @param {Element} source
 * @param {number} change
 */
function markWaiting(source, change) {
  const count = (waiting.get(source) ?? 0) + change;
  waiting.set(source, count);
  source.toggleAttribute("data-pending", count > 0);
}

/**
 * @param {Element} source
 * @param {() => unknown} work
 */
export async function attempt(source, work) {
  const place = source.getBoundingClientRect();
  hideRefusal();
  markWaiting(source, 1);
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.message)
      showRefusal(error.message, source.isConnected ? source.getBoundingClientRect() : place);
  } finally {
    markWaiting(source, -1);
    redraw();
  }
}

/**
 * A button with other words is another button, unless both have the same `key`.
 * @param {Child} label
 * @param {() => unknown} work
 * @param {Props & {repeats?: boolean, disabled?: boolean}} [props] With `repeats`, every tap
 *   counts. One that is `disabled` keeps its place and the keyboard's focus.
 */
export function button(label, work, { repeats, disabled, ...props } = {}) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    const source = /** @type {Element} */ (event.currentTarget);
    if (disabled || (!repeats && (waiting.get(source) || isSecondPress(event)))) return;
    attempt(source, work);
  };
  const key = props["aria-label"] ?? (typeof label === "string" ? label : undefined);
  const state = { "aria-disabled": disabled && "true", "data-repeats": repeats };
  return h("button", { type: "button", key, onclick, ...state, ...props }, label);
}

/**
 * The one obvious thing to do.
 * @param {Child} label
 * @param {() => unknown} work
 * @param {Props} [props]
 */
export function primary(label, work, props = {}) {
  return button(label, work, { ...props, class: `primary ${props.class ?? ""}` });
}

/**
 * A step that cannot be undone. Give it a place of its own, and keep it there while it is
 * `disabled`, so that it never appears where another control was.
 * @param {Child} label
 * @param {() => unknown} work
 * @param {Props} [props]
 */
export function final(label, work, props = {}) {
  return primary(label, work, { ...props, class: `final ${props.class ?? ""}` });
}

/**
 * @param {string} key Tells this form from all others. What is typed is kept under it until sent.
 * @param {(values: Record<string, string>, clear: () => void) => unknown} work `clear` blanks it.
 * @param {Child[]} children
 */
export function form(key, work, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.currentTarget);
    const source = element.querySelector("[type=submit]") ?? element;
    const values = /** @type {Record<string, string>} */ (
      Object.fromEntries(new FormData(element))
    );
    if (waiting.get(source)) return;
    const { drop, clear } = afterSending(key, element);
    attempt(source, () => Promise.resolve(work(values, clear)).then(drop));
  };
  return h("form", { key, "data-draft": key, onsubmit, autocomplete: "off" }, children);
}

/**
 * @param {string} label
 * @param {string} [style]
 */
export function submit(label, style = "primary") {
  return h("button", { type: "submit", class: style, onclick: ignoreSecondPress }, label);
}

/**
 * @param {string} label
 * @param {Props} props
 */
export function field(label, props) {
  return h("label.field", {}, h("span", {}, label), h("input", props));
}

/**
 * @param {string} label
 * @param {Props} [props]
 */
export function nameField(label, props = {}) {
  return field(label, { name: "name", required: true, maxlength: LONGEST_NAME, ...props });
}

/**
 * @param {string} label
 * @param {string} name
 * @param {number | string} value
 * @param {Props} [props]
 */
export function numberField(label, name, value, props = {}) {
  return field(label, { name, value, type: "number", min: 0, max: 1e9, required: true, ...props });
}

/**
 * @param {string} label
 * @param {Props & {value?: string | number}} props
 * @param {[string | number, string][]} options Values with their labels.
 */
export function choice(label, { value, ...props }, options) {
  const items = options.map(([it, text]) =>
    h("option", { key: it, value: it, selected: it === value }, text),
  );
  return h(
    "label.field",
    {},
    h("span", {}, label),
    h("select", { required: options.every(([it]) => it !== ""), ...props }, items),
  );
}

/**
 * @param {string} label
 * @param {string} name
 * @param {boolean} [checked]
 */
export function tick(label, name, checked) {
  return h("label.tick", {}, h("input", { type: "checkbox", name, checked }), label);
}

/**
 * Fields side by side, with any button that sends them.
 * @param {Child[]} children
 */
export function fieldRow(...children) {
  return h("div.row.fields", {}, children);
}

/**
 * @param {string} summary
 * @param {Child[]} children
 */
export function more(summary, ...children) {
  return h(
    "details",
    { key: summary },
    h("summary", { onclick: ignoreSecondPress }, summary),
    h("div.stack", {}, children),
  );
}

/**
 * A row of buttons that choose between a page's screens.
 * @param {string[]} names
 * @param {string | undefined} chosen
 * @param {(name: string) => void} choose
 */
export function tabs(names, chosen, choose) {
  /** @param {string} name */
  const tab = (name) => button(name, () => choose(name), { "aria-pressed": `${name === chosen}` });
  return h("div.row.screen-only", {}, names.map(tab));
}

// The browser cannot point to a field that is folded away, and would refuse its form in silence.
addEventListener(
  "invalid",
  ({ target }) => {
    for (
      let fold = /** @type {Element} */ (target).closest("details");
      fold;
      fold = fold.parentElement?.closest("details") ?? null
    )
      fold.open = true;
  },
  true,
);
