// The bell, seen on every screen, and heard and felt where the device allows.

import { h } from "../kit/dom.js";
import { showNews } from "../kit/notices.js";
import { play } from "../kit/sound.js";
import { party } from "./state.js";

/** A bell's partials, in hertz. */
const PARTIALS = [1320, 2660, 3560];
/** In figures, "1s" reads as a second. */
const TARGETS = ["ones", "twos", "threes", "fours", "fives", "sixes"];
const BELL =
  "M12 2a2 2 0 0 1 2 2 7 7 0 0 1 5 7v4l2 3H3l2-3v-4a7 7 0 0 1 5-7 2 2 0 0 1 2-2zM9 19h6a3 3 0 0 1-6 0z";

/** @type {string | undefined} */
let lastSeen;

function ring() {
  // An iPhone cannot vibrate from a page, and any phone may be muted, so the screen flashes too.
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    document.documentElement.animate(
      { filter: ["brightness(2.2)", "none"] },
      { duration: 600, iterations: 2 },
    );
  }
  // compat: optional
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([200, 80, 200]);
  play([0, 0.25, 0.5].flatMap((at) => PARTIALS.map((hertz) => ({ at, hertz, seconds: 1.6 }))));
}

export function bellIcon() {
  return h("svg.bell", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: BELL }));
}

/**
 * The banner while the bell has rung. It sounds once for each round, and not again on a reload.
 * @param {boolean} [hasFinished] Whether this screen's own table has.
 */
export function bell(hasFinished = false) {
  const { bell: hasRung, stage, round, dice, rounds_left, rung_by, target } = party().game;
  play([]);
  const now = hasRung ? `rung ${round}` : `${stage} ${round}`;
  // If no table has anything left to play, the bell and the round's end come as one.
  const endedAtOnce = stage !== "playing" && lastSeen === `playing ${round - 1}`;
  if (endedAtOnce || (hasRung && lastSeen === `playing ${round}`)) ring();
  if (lastSeen === `rung ${round}` && now === `playing ${round}`)
    showNews("The head table has taken back the bell.");
  lastSeen = now;
  const order = party().game.finishes_turns
    ? `Last turns for ${TARGETS[target - 1]}`
    : "Stop rolling";
  const words = dice === "manual" ? `${order}, then scores.` : `${order}.`;
  if (hasRung)
    return h(
      "p.bell-banner",
      { key: "bell", role: "alert" },
      bellIcon(),
      hasFinished ? "The bell!" : `The bell! ${words}`,
    );
  const hasShownNone = party().game.prizes?.shown.length === 0;
  const justRang = stage === "between" ? round > 1 : rounds_left === 0 && hasShownNone;
  const how = rung_by
    ? `${rung_by.name} rang the bell${rung_by.score === "bunco" ? " with a BUNCO!" : "."}`
    : "The bell has rung.";
  return justRang && h("p.bell-banner.calm", { key: "over" }, bellIcon(), how);
}
