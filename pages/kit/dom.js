// Screens are described afresh on every change and patched in place, which keeps focus,
// half-typed text and running animations. Text is only ever set as text.

const SVG = "http://www.w3.org/2000/svg";

/**
 * Describes an element, such as `h("p.note", {}, "Hello")`.
 * Props that start with `on` are listeners, `style` holds CSS properties, and a changed `key`
 * makes a new element.
 * @param {string} selector
 * @param {Props} [props]
 * @param {Child[]} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children: flatten(children) };
}

/**
 * What is left out keeps its place as empty text, so that its neighbours keep their elements.
 * @param {Child[]} children
 * @returns {(View | string)[]}
 */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    if (child === null || child === undefined || child === false) return "";
    return typeof child === "object" ? child : String(child);
  });
}

/** @type {WeakMap<Node, View>} */
const drawn = new WeakMap();

/**
 * Makes the children of `parent` match `views`.
 * @param {Element} parent
 * @param {(View | string)[]} views
 */
export function patch(parent, views) {
  views.forEach((view, index) => {
    /** @type {Node | undefined} */
    const current = parent.childNodes[index];
    const node = nodeFor(view, parent, index);
    if (node !== current) {
      const old = current && drawn.get(current);
      const isNeededLater = old?.props.key !== undefined && views.some((it) => matches(old, it));
      if (current && !isNeededLater) parent.replaceChild(node, current);
      else parent.insertBefore(node, current ?? null);
    }
    if (typeof view !== "string") update(/** @type {HTMLElement} */ (node), view);
    else if (node.nodeValue !== view) node.nodeValue = view;
  });
  while (parent.childNodes.length > views.length) parent.lastChild?.remove();
}

/**
 * @param {View | undefined} old
 * @param {View | string} view
 */
function matches(old, view) {
  return typeof view !== "string" && old?.tag === view.tag && old.props.key === view.props.key;
}

/**
 * The node that already shows `view`, or a new one.
 * @param {View | string} view
 * @param {Element} parent
 * @param {number} index
 * @returns {Node}
 */
function nodeFor(view, parent, index) {
  /** @type {Node | null} */
  let node = parent.childNodes[index] ?? null;
  if (typeof view === "string") return node instanceof Text ? node : new Text();
  for (; node; node = view.props.key === undefined ? null : node.nextSibling) {
    if (matches(drawn.get(node), view)) return node;
  }
  const isSvg = view.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, view.tag) : document.createElement(view.tag);
}

/**
 * @param {HTMLElement} element
 * @param {View} view
 */
function update(element, view) {
  const old = drawn.get(element);
  if (old === view) return;
  for (const name of Object.keys({ ...old?.props, ...view.props })) {
    const value = view.props[name];
    if (name === "key" || value === old?.props[name]) continue;
    if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
    else if (name === "style") setStyle(element, value ?? {});
    else if (value === false || value === null || value === undefined)
      element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
  drawn.set(element, view);
  patch(element, view.children);
}

/**
 * The content security policy allows styles to be set this way, and not as an attribute.
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} style
 */
function setStyle(element, style) {
  element.style.cssText = "";
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, `${value}`);
}

/**
 * One of the fixed elements of the page's shell.
 * @param {string} id
 */
export function shell(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
