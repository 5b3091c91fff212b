// What a person would see of a page, measured in the page.

/** Runs in a page. Gives its visible text, and what is wrong with how that is laid out. */
export function inspect({ leastShareOfHeight = 0, mustFit = false }) {
  const [faults, texts] = [new Set(), []];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || (mustFit && scrollHeight > innerHeight))
    faults.add("the page scrolls");
  const isWithin = (box, frame) =>
    box.left >= frame.left - 1 &&
    box.right <= frame.right + 1 &&
    box.top >= frame.top - 2 &&
    box.bottom <= frame.bottom + 2;
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [node, parent] = [walker.currentNode, walker.currentNode.parentElement];
    const isShown =
      parent.checkVisibility({ visibilityProperty: true }) &&
      !parent.closest("svg, .unseen, option");
    if (!node.data.trim() || !isShown) continue;
    texts.push(node.data);
    if (parseFloat(getComputedStyle(parent).fontSize) < leastShareOfHeight * innerHeight)
      faults.add(`too small: ${node.data}`);
    const range = new Range();
    for (const word of node.data.matchAll(/\p{L}+/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const lines = new Set(Array.from(range.getClientRects(), (box) => box.top));
      if (lines.size > 1) faults.add(`broken in mid-word: ${word[0]}`);
    }
    range.selectNode(node);
    const frames = [
      document.getElementById("app"),
      parent.closest(".window"),
      parent.closest(".card"),
      parent.closest("h1"),
    ];
    if (getComputedStyle(parent).overflowY === "hidden") frames.push(parent);
    const isCut = (frame) =>
      frame && !isWithin(range.getBoundingClientRect(), frame.getBoundingClientRect());
    if (mustFit && frames.some(isCut)) faults.add(`cut off: ${node.data}`);
  }
  return { faults: [...faults], text: texts.join("\n") };
}

/** Resolves once the page has drawn whatever was due. */
export const drawn = (page) =>
  page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );

export const TV_SIZES = [
  [960, 540],
  [1280, 720],
  [1920, 1080],
].map(([width, height]) => ({ width, height }));

/** Sees every page of a display, by moving its clock on. Gives the faults, and all the text. */
export async function watchDisplay(page) {
  const all = { faults: [], text: "" };
  for (let turn = 0, pages = 1; turn < pages; turn++) {
    await drawn(page);
    const { faults, text } = await page.evaluate(inspect, {
      leastShareOfHeight: 0.018,
      mustFit: true,
    });
    all.faults.push(...faults);
    all.text += text;
    pages = Math.max(
      1,
      ...Array.from(text.matchAll(/^Page \d+ of (\d+)$/gm), (it) => Number(it[1])),
    );
    await page.evaluate(() => {
      // The time that passes for real must not turn a page as well.
      const later = Date.now() + 7000;
      Date.now = () => later;
      dispatchEvent(new Event("resize"));
    });
  }
  return all;
}
