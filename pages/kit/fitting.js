// A display never scrolls or cuts anything off. A fitted list draws its items as large as will fit,
// and when they do not fit even at the usual size, it turns pages by itself.

import { h } from "./dom.js";
import { aroundDrawing, redraw } from "./screen.js";

const PAGE_MS = 7000;
const CHECK_MS = 500;
const SCALE_STEP = 0.1;

/** The scale that each list has come down to, and for what. @type {WeakMap<Element, [string, number]>} */
const scales = new WeakMap();
/** When each list appeared, so that it begins on its first page. @type {WeakMap<Element, number>} */
const appeared = new WeakMap();
/** @type {number | undefined} */
let pageTurn;

/**
 * @param {View[]} items
 * @param {object} options
 * @param {number} options.width The least that an item needs, in ems.
 * @param {number} [options.largest] How many times the usual size the items may grow to.
 * @param {string} [options.style] A class for the list. With `fills`, items share out spare height.
 * @param {string} [options.tag]
 * @param {boolean} [options.isDownwards] Each page reads down its columns, as a list from A to Z must.
 */
export function fitted(
  items,
  { width, largest = 1, style = "", tag = "div", isDownwards = false },
) {
  return h(
    "div.fitted",
    { key: style, "data-width": width, "data-largest": largest, "data-downwards": isDownwards },
    h("div.window", {}, h(`${tag}.items`, { class: style }, items)),
    h("p.quiet.page-number", {}),
  );
}

/**
 * About how many ems the longest of `names` takes on one line. Past 24 letters it may wrap.
 * @param {string[]} names
 */
export function widthOf(names) {
  return 0.6 * Math.min(24, Math.max(6, ...names.map((name) => name.length)));
}

/**
 * @param {HTMLElement} list
 * @param {number} scale
 * @param {number} width
 */
function arrange(list, scale, width) {
  list.style.fontSize = `${scale}em`;
  const em = parseFloat(getComputedStyle(list).fontSize);
  const count = Math.max(1, list.children.length);
  const rows = Math.ceil(count / Math.max(1, Math.floor(list.clientWidth / (width * em))));
  list.style.gridTemplateColumns = `repeat(${Math.ceil(count / rows)}, minmax(0, 1fr))`;
}

/**
 * The items in pages of whole rows.
 * @param {HTMLElement[]} items
 * @param {number} height
 */
function paginate(items, height) {
  /** @type {HTMLElement[][]} */
  const pages = [];
  let top = -Infinity;
  for (const item of items) {
    if (item.offsetTop > top && item.offsetTop + item.offsetHeight > top + height + 1) {
      pages.push([]);
      top = item.offsetTop;
    }
    pages[pages.length - 1].push(item);
  }
  return pages;
}

/**
 * Puts the items in their order down each page's columns, where the grid would run them across.
 * @param {HTMLElement[]} items
 * @param {HTMLElement[][]} pages Only their sizes count.
 * @returns {HTMLElement[][]}
 */
function turnDownwards(items, pages) {
  const columns = items.filter((it) => it.offsetTop === items[0].offsetTop).length;
  let [first, top] = [0, 1];
  return pages.map(({ length }) => {
    const [page, rows] = [items.slice(first, first + length), Math.ceil(length / columns)];
    page.forEach(
      (item, at) => (item.style.gridArea = `${top + (at % rows)} / ${1 + Math.floor(at / rows)}`),
    );
    [first, top] = [first + length, top + rows];
    return page;
  });
}

/**
 * Returns whether it has pages to turn.
 * @param {HTMLElement} box
 */
function fit(box) {
  const [frame, label] = /** @type {HTMLElement[]} */ (Array.from(box.children));
  const list = /** @type {HTMLElement} */ (frame.firstElementChild);
  const items = /** @type {HTMLElement[]} */ (Array.from(list.children));
  const width = Number(box.dataset.width);
  const isDownwards = "downwards" in box.dataset;
  if (isDownwards) items.forEach((item) => (item.style.gridArea = ""));
  // It starts again from the largest only when the task changes, so that it never flickers.
  const task = [items.length, width, frame.clientWidth, frame.clientHeight].join();
  const [lastTask, lastScale = 1] = scales.get(box) ?? [];
  let scale = task === lastTask ? lastScale : Number(box.dataset.largest);
  arrange(list, scale, width);
  const isTooWide = () => list.clientWidth < width * parseFloat(getComputedStyle(list).fontSize);
  while (scale > 1 && (list.offsetHeight > frame.clientHeight + 1 || isTooWide())) {
    scale = Math.max(1, scale - SCALE_STEP);
    arrange(list, scale, width);
  }
  scales.set(box, [task, scale]);

  const across = paginate(items, frame.clientHeight);
  const pages = isDownwards ? turnDownwards(items, across) : across;
  const since = appeared.get(box) ?? Date.now();
  appeared.set(box, since);
  const number = Math.floor(Math.abs(Date.now() - since) / PAGE_MS) % Math.max(1, pages.length);
  const shown = new Set(pages[number]);
  const top = pages[number]?.[0].offsetTop ?? 0;
  for (const item of items) item.style.visibility = shown.has(item) ? "" : "hidden";
  list.style.transform = `translateY(${-top}px)`;
  label.textContent = pages.length > 1 ? `Page ${number + 1} of ${pages.length}` : "";
  return pages.length > 1;
}

aroundDrawing(() => () => {
  const boxes = /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll(".fitted")));
  clearTimeout(pageTurn);
  if (boxes.map(fit).includes(true)) pageTurn = setTimeout(redraw, CHECK_MS);
});
