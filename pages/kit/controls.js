// Buttons and forms that show a refusal where it was earned, and take a double tap as one.

import { h } from "./dom.js";
import { hideRefusal, redraw, showRefusal } from "./screen.js";
import { Refusal } from "./server.js";

const DOUBLE_TAP = { milliseconds: 450, pixels: 30 };

let lastTap = { time: -Infinity, x: 0, y: 0 };
/** @type {WeakSet<Element>} */
const busy = new WeakSet();
let confirming = "";

/**
 * Judged by place, since the second tap may land on whatever replaced the first button.
 * @param {MouseEvent} event
 */
function isSecondTap({ timeStamp: time, clientX: x, clientY: y, detail }) {
  if (detail === 0) return false;
  const isSoon = time - lastTap.time < DOUBLE_TAP.milliseconds;
  if (isSoon && Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels) return true;
  lastTap = { time, x, y };
  return false;
}

/**
 * @param {Element} source
 * @param {() => unknown} work
 */
export async function attempt(source, work) {
  const place = source.getBoundingClientRect();
  hideRefusal();
  busy.add(source);
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showRefusal(error.message, source.isConnected ? source.getBoundingClientRect() : place);
  } finally {
    busy.delete(source);
    redraw();
  }
}

/**
 * @param {Child} label
 * @param {() => unknown} work
 * @param {Props & {repeats?: boolean}} [props] With `repeats`, every tap counts.
 */
export function button(label, work, { repeats, ...props } = {}) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    const source = /** @type {Element} */ (event.currentTarget);
    if (repeats || !(busy.has(source) || isSecondTap(event))) attempt(source, work);
  };
  return h("button", { type: "button", onclick, ...props }, label);
}

/**
 * The one obvious thing to do.
 * @param {Child} label
 * @param {() => unknown} work
 * @param {Props} [props]
 */
export function primary(label, work, props = {}) {
  return button(label, work, { class: "primary", ...props });
}

/**
 * A button that asks once more.
 * @param {string} label
 * @param {string} question
 * @param {() => unknown} work
 */
export function careful(label, question, work) {
  if (confirming !== question) return button(label, () => (confirming = question));
  const yes = async () => {
    await work();
    confirming = "";
  };
  return h(
    "span.confirm",
    { role: "group", "aria-label": question },
    h("span", {}, question),
    primary("Yes", yes),
    button("No", () => (confirming = "")),
  );
}

/**
 * @param {string} key Tells this form from others that stand in its place.
 * @param {(values: Record<string, string>, form: HTMLFormElement) => unknown} work
 * @param {Child[]} children
 */
export function form(key, work, ...children) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.currentTarget);
    const source = event.submitter ?? element;
    const values = /** @type {Record<string, string>} */ (
      Object.fromEntries(new FormData(element))
    );
    if (!busy.has(source)) attempt(source, () => work(values, element));
  };
  return h("form", { key, onsubmit, autocomplete: "off" }, children);
}

/**
 * @param {string} label
 * @param {string} [style]
 */
export function submit(label, style = "primary") {
  /** @param {MouseEvent} event */
  const onclick = (event) => void (isSecondTap(event) && event.preventDefault());
  return h("button", { type: "submit", class: style, onclick }, label);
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
  return field(label, { name: "name", required: true, maxlength: 60, ...props });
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
    h("option", { value: it, selected: it === value }, text),
  );
  return h("label.field", {}, h("span", {}, label), h("select", props, items));
}

/**
 * @param {string} label
 * @param {string} name
 */
export function tick(label, name) {
  return h("label.tick", {}, h("input", { type: "checkbox", name }), label);
}

/**
 * @param {string} summary
 * @param {Child[]} children
 */
export function more(summary, ...children) {
  return h("details", { key: summary }, h("summary", {}, summary), h("div.stack", {}, children));
}
