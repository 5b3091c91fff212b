// Test a system: choosing or building one, the table that it plays at, and running the test.

import { asHost } from "../kit/actions.js";
import {
  button,
  choice,
  fieldRow,
  form,
  more,
  numberField,
  primary,
  tabs,
} from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { saveFile } from "../kit/download.js";
import { draftOf, keepDraft } from "../kit/drafts.js";
import { Fetched } from "../kit/fetched.js";
import { live } from "../kit/live.js";
import { showNews } from "../kit/notices.js";
import { capitalised, card } from "../kit/pieces.js";
import { goTo, place } from "../kit/places.js";
import { careful } from "../kit/questions.js";
import { redraw } from "../kit/screen.js";
import { Refusal, requestOnce } from "../kit/server.js";
import { builder, builtScript } from "./builder.js";
import {
  checkRecordedSpins,
  hasUnreadSpins,
  readAgain,
  recordedFields,
  recordedSpins,
} from "./recorded.js";
import { results } from "./results.js";
import { forThePage } from "./wording.js";

const [KNOWN, BUILT, WRITTEN] = ["Pick a known one", "Build your own", "Write a script"];
/** As on the command line. */
const USUAL = {
  model: "100B",
  bankroll: "500",
  unit: "5",
  spins: "200",
  minimum: "1",
  maximum: "500",
  seed: "1",
  goal: "",
  stop_loss: "",
};
const USUAL_SYSTEM = "martingale";
const SAVED_AS = "my-system.rhai";
/** Those that are not just their names with spaces. @type {Record<string, string>} */
const TITLES = {
  dalembert: "D'Alembert",
  "reverse-dalembert": "Reverse d'Alembert",
  labouchere: "Labouchère",
  "oscars-grind": "Oscar's grind",
  "james-bond": "James Bond",
  "grand-martingale": "Grand Martingale",
};

/** @type {Fetched<Systems>} */
const offered = new Fetched();
/** @type {AbortController | null} */
let running = null;
/** @type {{title: string, isWritten: boolean, asked: SystemQuestion, answer: SystemAnswer} | null} */
let latest = null;

export function systemTile() {
  const line = h("polyline.behind", { points: "2,50 18,42 30,46 44,30 54,34 66,16 78,92 98,84" });
  const emblem = h("svg.falling", { viewBox: "0 0 100 100", "aria-hidden": "true" }, line);
  const label = [
    emblem,
    h("b", {}, "Test a system"),
    h("span", {}, "See what a way of betting on roulette is really worth."),
  ];
  return button(label, () => goTo({ systems: true }), { class: "tile" });
}

/** @param {string} name A known system's. */
function titleOf(name) {
  return TITLES[name] ?? capitalised(name.replace(/-(?=\D)/g, " "));
}

function terms() {
  return { ...USUAL, .../** @type {Partial<typeof USUAL>} */ (draftOf("system terms")) };
}

function source() {
  return place().tab ?? KNOWN;
}

/** @param {Systems} systems */
function chosen({ known }) {
  return known.find(([name]) => name === (draftOf("system").known ?? USUAL_SYSTEM)) ?? known[0];
}

/** @param {Systems} systems */
function scriptOf(systems) {
  if (source() === WRITTEN) return draftOf("system").script ?? draftOf("system").begun ?? "";
  return source() === KNOWN ? chosen(systems)[2] : builtScript();
}

/**
 * @param {Systems} systems
 * @returns {SystemQuestion}
 */
function question(systems) {
  const { model, bankroll, unit, spins, minimum, maximum, seed, goal, stop_loss } = terms();
  const pockets = recordedSpins();
  return {
    script: scriptOf(systems),
    model,
    limits: [Number(minimum), Number(maximum)],
    bankroll: Number(bankroll),
    unit: Number(unit),
    spins: pockets?.length ?? Number(spins),
    goal: goal ? Number(bankroll) + Number(goal) : null,
    stop_loss: stop_loss ? Number(stop_loss) : null,
    seed: Number(seed),
    pockets,
  };
}

/** @param {Systems} systems */
async function test(systems) {
  if (!Array.from(document.forms).every((it) => it.reportValidity())) return;
  await checkRecordedSpins(terms().model);
  const asked = question(systems);
  const title = source() === KNOWN ? titleOf(chosen(systems)[0]) : "This system";
  const isWritten = source() === WRITTEN;
  if (!asked.script.trim())
    throw new Refusal(
      source() === BUILT ? "Put a chip on the layout first." : "Write a script first.",
    );
  const { signal } = (running = new AbortController());
  redraw();
  try {
    const reply = await requestOnce(
      live.secret,
      "host/test",
      "Parlor did not answer. Try again.",
      asked,
      signal,
    );
    latest = { title, isWritten, asked, answer: JSON.parse(await reply.text()) };
    requestAnimationFrame(() =>
      requestAnimationFrame(() => document.querySelector(".answer")?.scrollIntoView()),
    );
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    running = null;
  }
}

/** @param {string} script @param {number | null} wrongLine */
function listing(script, wrongLine) {
  const lines = script.trimEnd().split("\n");
  const items = lines.map((line, at) =>
    h("li", { class: at + 1 === wrongLine ? "wrong" : "" }, line || " "),
  );
  return h("ol.listing", {}, items);
}

/** @param {string} script */
function saveButton(script) {
  return button("Save the script", () => {
    saveFile(new Blob([script]), SAVED_AS);
    showNews(`It is in your downloads, as ${SAVED_AS}.`);
  });
}

/** @param {string} script */
function scriptFold(script) {
  const edit = () => {
    keepDraft("system", "script", script);
    goTo({ systems: true, tab: WRITTEN });
  };
  const { script: written = script } = draftOf("system");
  const editButton =
    written === script
      ? button("Edit the script", edit)
      : careful("Edit the script", "Put this in place of the script that you were writing?", edit);
  return (
    script &&
    more("Its script", listing(script, null), h("div.row", {}, editButton, saveButton(script)))
  );
}

/** @param {Systems} systems */
function whichSystem(systems) {
  const script = scriptOf(systems);
  const { models } = systems;
  if (source() === BUILT) return [builder(models[terms().model]), scriptFold(script)];
  if (source() === KNOWN) {
    const names = systems.known.map(
      ([name]) => /** @type {[string, string]} */ ([name, titleOf(name)]),
    );
    const list = form(
      "system",
      () => {},
      choice("System", { name: "known", value: USUAL_SYSTEM }, names),
    );
    return [
      h("div", { key: KNOWN }, list),
      h("p.proposal", {}, chosen(systems)[1]),
      scriptFold(script),
    ];
  }
  const box = h(
    "textarea.script",
    { name: "script", rows: 14, spellcheck: "false", autocapitalize: "off" },
    script,
  );
  return [
    h(
      "div",
      { key: WRITTEN },
      form("system", () => {}, h("label.field", {}, h("span", {}, "Script"), box)),
    ),
    h(
      "div.row",
      {},
      saveButton(script),
      h(
        "p.quiet",
        {},
        "The manual's page “Writing a betting system” has all that a script can ask.",
      ),
    ),
  ];
}

/** @param {Systems} systems */
function tableFields({ models, most_spins }) {
  const wheels = Object.entries(models).map(
    ([id, it]) => /** @type {[string, string]} */ ([id, it.title]),
  );
  /** @param {string} label @param {keyof USUAL} name @param {Props} [props] */
  const amount = (label, name, props) =>
    numberField(label, name, USUAL[name], { min: 1, ...props });
  const optional = { required: false, placeholder: "Never" };
  return form(
    "system terms",
    () => {},
    fieldRow(
      choice(
        "Wheel",
        { name: "model", value: USUAL.model, onchange: () => readAgain(terms().model) },
        wheels,
      ),
      amount("You start with", "bankroll"),
      amount("One unit is", "unit"),
      !recordedSpins() && amount("Spins a night", "spins", { max: most_spins }),
    ),
    more(
      "When to leave, and the table's limits",
      fieldRow(
        amount("Leave when up by", "goal", optional),
        amount("Leave when down by", "stop_loss", optional),
      ),
      fieldRow(
        amount("Minimum bet", "minimum"),
        amount("Maximum bet", "maximum"),
        amount("Seed, for other nights", "seed", { min: 0 }),
      ),
    ),
  );
}

/** @param {Systems} systems */
function answer(systems) {
  if (!latest) return null;
  const { title, isWritten, asked, answer } = latest;
  const isStale = hasUnreadSpins() || JSON.stringify(asked) !== JSON.stringify(question(systems));
  /** @param {string[]} lines */
  const faults = (lines) =>
    h(
      "div.faults",
      { role: "alert" },
      lines.map((it) => h("p", {}, it)),
    );
  const inWords = (/** @type {string} */ message) => forThePage(message, asked.model);
  const body =
    answer.what === "tested"
      ? results(answer, asked, title)
      : isWritten
        ? card(
            "The script has a mistake",
            faults(inWords(answer.text).split("\n")),
            listing(asked.script, answer.line),
          )
        : card(
            `${title} cannot be played at this table`,
            faults([`${capitalised(inWords(answer.cause))}.`]),
          );
  return h(
    "div.stack.answer",
    {},
    isStale && h("p.warning", {}, "This was for your earlier choices. Press Test it again."),
    body,
  );
}

export function systemScreen() {
  const systems = offered.get("", () => asHost("systems", {}));
  if (!systems) return h("p", {}, offered.fault || "One moment…");
  /** @param {string} name */
  const choose = (name) => {
    // Writing starts from the system that was on show.
    keepDraft("system", "begun", scriptOf(systems) || chosen(systems)[2]);
    goTo({ systems: true, tab: name });
  };
  const steps = h(
    "div.row",
    {},
    primary("Test it", () => test(systems)),
    running && button("Stop", () => running?.abort()),
  );
  return [
    card(
      "Test a system",
      tabs([KNOWN, BUILT, WRITTEN], source(), choose),
      whichSystem(systems),
      tableFields(systems),
      recordedFields(terms().model),
      steps,
    ),
    answer(systems),
  ];
}
