// One prize at a time on the TV, in any game: a drum roll, and then the name.

import { h } from "./dom.js";
import { announce } from "./notices.js";
import { named } from "./pieces.js";
import { cue } from "./sound.js";

export const DRUM_ROLL_MS = 3000;
const BEATS = 48;
const CONFETTI = 36;

/** @type {import("./sound.js").Note[]} */
const DRUM_ROLL = Array.from({ length: BEATS }, (_, beat) => ({
  at: (beat * DRUM_ROLL_MS) / 1000 / BEATS,
  hertz: 110 + 14 * (beat % 2),
  seconds: 0.12,
  volume: 0.1 + (0.3 * beat) / BEATS,
  type: "triangle",
}));
/** @type {import("./sound.js").Note[]} */
const FANFARE = [392, 523, 659, 784, 1047].map((hertz, step) => ({
  at: step * 0.13,
  hertz,
  seconds: step === 4 ? 2 : 0.7,
  type: "triangle",
}));

export function confetti() {
  const flake = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    h("i", {
      style: { "--across": (at * 61.8) % 100, "--late": (at * at * 7) % 23, "--hue": at * 47 },
    });
  return h("div.confetti", { "aria-hidden": "true" }, Array.from({ length: CONFETTI }, flake));
}

/**
 * Sounds and announces a step in giving a prize, and returns what tells it from the others.
 * @param {{prize: string, winner?: string, isRolling?: boolean}} shown
 */
export function revealSound({ prize, winner, isRolling }) {
  const moment = `${prize} ${winner} ${isRolling}`;
  cue("reveal", moment, isRolling ? DRUM_ROLL : winner ? FANFARE : []);
  if (winner) announce(`${prize}: ${winner}`);
  return moment;
}

/**
 * @param {object} shown
 * @param {string} shown.prize
 * @param {string} [shown.winner] Without one, the prize is still to be given.
 * @param {string | null} [shown.donor]
 * @param {string} [shown.note]
 * @param {boolean} [shown.isRolling]
 */
export function reveal({ prize, donor, winner, note, isRolling }) {
  const moment = revealSound({ prize, winner, isRolling });
  const name = winner ? named(winner) : isRolling ? "goes to…" : "Who will it be?";
  return h(
    "section.reveal",
    { key: moment, class: isRolling ? "rolling-drum" : winner ? "revealed" : "" },
    winner && confetti(),
    h("h2", {}, prize),
    donor && h("p.donor", {}, named(`Given by ${donor}`)),
    h("p.winner", { class: (winner ?? "").length > 16 ? "lengthy" : "" }, name),
    h("p.won-with", {}, note),
  );
}
