// On the TV in either game: how near the goal is, and thanks to the sponsors.

import { h } from "../kit/dom.js";
import { live } from "../kit/live.js";
import { named } from "../kit/pieces.js";
import { redraw } from "../kit/screen.js";

const SPONSOR_MS = 7000;

function shown() {
  return /** @type {{appeal?: Appeal}} */ (live.views).appeal;
}

setInterval(() => (shown()?.sponsors.length ?? 0) > 1 && redraw(), 1000);

/** @param {Progress} progress */
function bar({ raised, goal, percent }) {
  const meter = {
    role: "img",
    "aria-label": `${percent}% of the goal`,
    style: { "--share": Math.min(percent, 100) / 100 },
  };
  return [
    h("p.raised", {}, h("b", {}, raised), " raised"),
    h("div.goal-meter", meter, h("i", {})),
    h("p", {}, percent >= 100 ? `We have reached our goal of ${goal}!` : `Our goal is ${goal}`),
  ];
}

/** Sponsors take turns, so that any number fit. */
export function appeal() {
  const { progress, sponsors = [] } = shown() ?? {};
  const sponsor = sponsors[Math.floor(Date.now() / SPONSOR_MS) % sponsors.length];
  return (
    (progress || sponsor) &&
    h(
      "section.card.stack.appeal",
      { key: "appeal", "aria-label": "What we are raising" },
      progress && bar(progress),
      sponsor && h("p.sponsor", {}, h("span", {}, "With thanks to ", h("b", {}, named(sponsor)))),
    )
  );
}
