// The three kinds of casino night, of which set-up first asks for one.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf, keepDraft } from "../kit/drafts.js";
import { fillInFrom as fillInPartyGame, partyGameForm } from "./heats/setup.js";
import { fillInFrom, hasPlan, tablesForm } from "./setup.js";

const KINDS = {
  game: ["A party game", "Short heats on the TV's wheel, and a podium. It runs by itself."],
  fundraiser: ["A fundraiser", "One running total, with a cashier, re-buys and hired tables."],
  floor: ["A roulette floor", "Tables, dealers, games and players files, and VIP rewards."],
};

function chosen() {
  return draftOf("kind").kind ?? "game";
}

/** @type {Game["setup"]} */
export function setup(start, { titleAndDoor, title, rehearsal }) {
  // Even a party game waits for the plan, so that a change of kind need not.
  if (!hasPlan()) return null;
  const kinds = Object.entries(KINDS).map(([kind, [name, words]]) =>
    button([h("b", {}, name), h("span", {}, words)], () => keepDraft("kind", "kind", kind), {
      key: kind,
      "aria-pressed": `${kind === chosen()}`,
    }),
  );
  const question = h("div.kinds", { role: "group", "aria-label": "What kind of night?" }, kinds);
  if (chosen() === "game") return [question, title, partyGameForm(start), rehearsal];
  return [question, titleAndDoor, tablesForm(start, chosen() === "floor")];
}

/** @type {Game["playAgain"]} */
export function playAgain(night) {
  const earlier = /** @type {CasinoForm} */ (night.setup);
  const kind = earlier.heats ? "game" : fillInFrom(earlier);
  if (earlier.heats) fillInPartyGame(earlier);
  keepDraft("kind", "kind", kind);
}
