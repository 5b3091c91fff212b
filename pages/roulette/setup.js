// Setting up a floor, and opening one more table.

import { attempt, choice, form, more, numberField, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { act, asHost, live } from "../kit/live.js";
import { counted } from "../kit/pieces.js";
import { redraw } from "../kit/screen.js";
import { Upload } from "../kit/upload.js";
import { floor } from "./state.js";

const files = { games: new Upload("games"), players: new Upload("players") };
/** @type {Plan | "asked" | null} */
let plan = null;

function usual() {
  return live.views.lobby?.usual_floor ?? floor().game.usual;
}

/** @returns {Plan | null} */
function currentPlan() {
  if (plan === null) {
    plan = "asked";
    propose({ guests: `${usual().guests}` });
  }
  return plan === "asked" ? null : plan;
}

/** @param {Record<string, string>} values */
async function propose({ guests, model }) {
  /** @type {Plan} */
  const proposed = await asHost("plan", {
    guests: Math.max(0, Math.floor(Number(guests))),
    model: model || null,
  });
  plan = proposed;
  redraw();
  return proposed;
}

function limitFields() {
  return h(
    "div.row",
    {},
    numberField("Minimum bet", "minimum", usual().minimum, { min: 1 }),
    numberField("Maximum bet", "maximum", usual().maximum, { min: 1 }),
  );
}

/**
 * @param {Record<string, string>} values
 * @returns {Limits}
 */
function limits({ minimum, maximum }) {
  return [Number(minimum), Number(maximum)];
}

/** @param {(night: NewNight) => Promise<void>} start */
export function setup(start) {
  const shown = currentPlan();
  /** @param {Record<string, string>} values */
  const open = async (values) => {
    const { model, tables, chips } = await propose(values);
    /** @type {Dealing} */
    const dealing =
      values.wheel === "itself"
        ? { by: "itself", countdown_seconds: Number(values.countdown) }
        : { by: "dealer" };
    const proposed = { model, chips, limits: limits(values) };
    const games = files.games.take() ?? Array.from({ length: tables }, () => proposed);
    await start({
      kind: "roulette",
      setup: {
        games: games.map((game) => ({ ...game, dealing })),
        players: files.players.take() ?? [],
        wheel: values.wheel === "manual" ? "manual" : "drawn",
        guest_cash: Number(values.cash),
      },
    });
    Object.assign(files, { games: new Upload("games"), players: new Upload("players") });
    plan = null;
  };
  /** @param {Event} event */
  const oninput = (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const values = Object.fromEntries(new FormData(input.form ?? undefined));
    attempt(input, () => propose(/** @type {Record<string, string>} */ (values)));
  };
  const proposal = files.games.value
    ? `${counted(files.games.value.length, "table")} from your file.`
    : shown && `${counted(shown.tables, "table")} (${shown.title}), with ${shown.seats} seats.`;
  return form(
    "floor",
    open,
    h(
      "div.row",
      {},
      numberField("Guests expected", "guests", usual().guests, { min: 1, max: 1000, oninput }),
      numberField("Cash for each", "cash", usual().cash, { min: 100 }),
    ),
    choice("Who spins?", { name: "wheel" }, [
      ["itself", "Tables deal themselves"],
      ["dealer", "A dealer, with the wheel on screen"],
      ["manual", "A dealer, with a real wheel"],
    ]),
    h("p.proposal", { role: "status" }, proposal),
    more(
      "More options",
      choice("Model", { name: "model", oninput }, [["", "Choose for me"], ...modelOptions(shown)]),
      limitFields(),
      numberField(
        "Seconds to bet, when tables deal themselves",
        "countdown",
        usual().countdown_seconds,
        {
          min: 1,
          max: 600,
        },
      ),
      files.games.view("Games file, in place of the proposed tables"),
      files.players.view("Players file"),
    ),
    submit("Open the floor"),
  );
}

/**
 * @param {Plan | null} shown
 * @returns {[string, string][]}
 */
function modelOptions(shown) {
  return shown?.models.map(({ id, title }) => [id, title]) ?? [];
}

/** @param {TableView} last The new table is dealt as this one is. */
export function anotherTable(last) {
  const shown = currentPlan();
  /** @param {Record<string, string>} values */
  const open = (values) =>
    shown &&
    act({
      type: "open_game",
      game: {
        model: values.model,
        limits: limits(values),
        chips: shown.chips,
        dealing: last.dealing,
      },
    });
  const model = choice("Model", { name: "model", value: last.model }, [
    ...modelOptions(shown),
    ...Object.entries(floor().game.models)
      .filter(([id]) => !shown?.models.some((it) => it.id === id))
      .map(([id]) => /** @type {[string, string]} */ ([id, id])),
  ]);
  return more(
    "Open another table",
    shown && form("table", open, model, limitFields(), submit("Open the table", "")),
  );
}
