// A system from chips on the layout and a few menus, and the script that those make.

import { button, choice, fieldRow, form, more, numberField } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf, keepDraft, keepValue, keptValue } from "../kit/drafts.js";
import { counted } from "../kit/pieces.js";
import { layout, reachOf } from "../roulette/layout.js";

const FORM = "system menus";
/** Past any table's maximum, so that a long run never overflows. */
const TOO_LARGE = "1_000_001";

/** Each step's words, and the size that it leads to. @type {Record<string, [string, string]>} */
const STEPS = {
  reset: ["Start again", "1"],
  keep: ["Bet the same", "size"],
  add: ["One step up", "size + 1"],
  drop: ["One step down", "max(size - 1, 1)"],
  double: ["Double it", "size * 2"],
  triple: ["Triple it", "size * 3"],
};
/** @type {Record<import("../roulette/layout.js").Reach, string>} */
const REACHES = { numbers: "Numbers", splits: "Splits and streets", corners: "Corners and lines" };

/** @typedef {{code: string, name: string}} Spot */

/**
 * A chip that was placed, a spot whose chips were taken off, or all of them.
 * @typedef {{on: Spot} | {off: string} | "clear"} Move
 */

/** They are kept, and not the chips, so that Undo can take back any of them. */
function moves() {
  return keptValue(FORM, "moves", /** @type {Move[]} */ ([]));
}

/** @param {Move} move */
function make(move) {
  keepValue(FORM, "moves", [...moves(), move]);
}

/** A spot that the chosen wheel lacks still counts, or a change of wheel would test another system. */
function stakes() {
  /** @type {Map<string, Spot & {units: number}>} */
  const byCode = new Map();
  for (const move of moves()) {
    if (move === "clear") byCode.clear();
    else if ("off" in move) byCode.delete(move.off);
    else
      byCode.set(move.on.code, { ...move.on, units: (byCode.get(move.on.code)?.units ?? 0) + 1 });
  }
  return [...byCode.values()];
}

/** @param {Spot} spot */
function noSuchBet({ code, name }) {
  return h(
    "p.warning",
    {},
    `This wheel has no bet ${name}. `,
    button(`Take off ${name}`, () => make({ off: code })),
  );
}

/** @param {string | undefined} typed */
function whole(typed) {
  return Math.min(Math.max(Math.floor(Number(typed)) || 0, 0), 1000);
}

/** It is empty until there is a chip on the layout. */
export function builtScript() {
  const { win = "reset", loss = "double", most, wait } = draftOf(FORM);
  const bets = stakes();
  if (bets.length === 0) return "";
  /** @param {string} step */
  const next = (step) =>
    ["add", "double", "triple"].includes(step)
      ? `min(${STEPS[step][1]}, ${whole(most) || TOO_LARGE})`
      : STEPS[step][1];
  const amounts = bets.map(({ name, units }) => `"${name}": ${units > 1 ? `${units} * ` : ""}size`);
  const gaps = bets.map(({ name }) => `table.gap("${name}") < ${whole(wait)}`).join(" || ");
  const waiting = whole(wait) > 0 ? [`    if size == 1 && (${gaps}) { return 0; }`] : [];
  return [
    "// The memory is the size of the bet, as a multiple of the first.",
    "fn start() { 1 }",
    "",
    `fn bets(size${waiting.length > 0 ? ", table" : ""}) {`,
    ...waiting,
    `    #{ ${amounts.join(", ")} }`,
    "}",
    "",
    "fn after(size, spin) {",
    `    if spin.won { return ${next(win)}; }`,
    `    if spin.lost { return ${next(loss)}; }`,
    "    size",
    "}",
    "",
  ].join("\n");
}

/** @param {ModelView} model */
export function builder(model) {
  const bets = stakes();
  const reaches = Object.entries(REACHES).filter(([reach]) =>
    model.spots.some((it) => reachOf(it) === reach),
  );
  const reach = /** @type {keyof REACHES} */ (draftOf(FORM).reach ?? "numbers");
  const steps = Object.entries(STEPS).map(
    ([step, [words]]) => /** @type {[string, string]} */ ([step, words]),
  );
  const felt = layout(model, {
    bets: bets.map(({ code, units }) => ({ spot: code, amount: units, pay: null })),
    ball: null,
    reach,
    spoken: (units) => counted(units, "unit"),
    tap: async (code) => {
      const name = model.spots.find((it) => it.code === code)?.name ?? code;
      make({ on: { code, name } });
    },
    mark: (code) => h("span.units", {}, bets.find((it) => it.code === code)?.units),
  });
  const words = bets.map(({ name, units }) => `${counted(units, "unit")} on ${name}`).join(", ");
  /** @param {[string, string]} option */
  const reachButton = ([it, label]) =>
    button(label, () => keepDraft(FORM, "reach", it), { "aria-pressed": `${it === reach}` });
  const optional = { min: 1, max: 1000, required: false };
  return [
    h("div.system-layout", {}, felt),
    h(
      "p.proposal",
      { role: "status" },
      words
        ? `The first bet is ${words}.`
        : "Tap the layout to place the first bet, a unit at a time.",
    ),
    bets.filter(({ code }) => !model.spots.some((it) => it.code === code)).map(noSuchBet),
    h(
      "div.row",
      {},
      h("div.row.reaches", {}, reaches.map(reachButton)),
      button("Undo", () => keepValue(FORM, "moves", moves().slice(0, -1)), {
        repeats: true,
        disabled: moves().length === 0,
      }),
      button("Clear", () => make("clear"), { disabled: bets.length === 0 }),
    ),
    form(
      FORM,
      () => {},
      fieldRow(
        choice("After a win", { name: "win", value: "reset" }, steps),
        choice("After a loss", { name: "loss", value: "double" }, steps),
      ),
      more(
        "Waiting, and a ceiling",
        fieldRow(
          numberField("Misses to wait for", "wait", "", { ...optional, placeholder: "None" }),
          numberField("Most times the first bet", "most", "", {
            ...optional,
            placeholder: "No limit",
          }),
        ),
      ),
    ),
  ];
}
