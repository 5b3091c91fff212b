// Setting up a floor, and opening one more table.

import { act, asHost } from "../kit/actions.js";
import { choice, form, more, numberField, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf, fillIn, keepDraft } from "../kit/drafts.js";
import { GuestListField } from "../kit/guest-list.js";
import { live } from "../kit/live.js";
import { counted } from "../kit/pieces.js";
import { redraw } from "../kit/screen.js";
import { Upload } from "../kit/upload.js";
import { floor } from "./state.js";
import { entrants, ticketFields } from "./tickets.js";

const files = { games: new Upload("games"), players: new Upload("players") };
let list = new GuestListField("floor");
/** The latest proposal, and what the latest was asked for. @type {{plan?: Plan, asked?: string}} */
const proposal = {};

function usual() {
  return live.views.lobby?.usual_floor ?? floor().game.usual;
}

/** @param {Record<string, string | undefined>} values */
function propose({ guests = `${usual().guests}`, model }) {
  return asHost("plan", {
    guests: Math.max(list.guests().length, Math.floor(Number(guests))),
    model: model || null,
  });
}

/** The proposal for what the form now holds, once it has arrived. */
function currentPlan() {
  const { guests, model } = draftOf("floor");
  const asked = `${guests} ${model} ${list.guests().length}`;
  /** @param {Plan} plan */
  const keep = (plan) => proposal.asked === asked && (proposal.plan = plan);
  // A head count that is refused is explained when the form is sent.
  if (proposal.asked !== asked)
    propose({ guests, model })
      .then(keep)
      .then(redraw, () => {});
  proposal.asked = asked;
  return proposal.plan;
}

/**
 * @param {string} label
 * @param {number} seconds
 */
export function countdownField(label, seconds) {
  return numberField(label, "countdown", seconds, { min: 1, max: 600 });
}

function limitFields() {
  return h(
    "div.row.fields",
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

/** @type {Game["playAgain"]} */
export function playAgain({ setup, guests }) {
  const { games, wheel, guest_cash, models } =
    /** @type {FloorForm & {models: {id: string, seats: number}[]}} */ (setup);
  const [{ model, limits, dealing }] = games;
  const isItself = dealing.by === "itself";
  list = new GuestListField("floor");
  fillIn("floor", {
    list: guests.join("\n"),
    guests: games.length * (models.find((it) => it.id === model)?.seats ?? 1),
    cash: guest_cash,
    wheel: wheel === "manual" ? wheel : dealing.by,
    countdown: isItself ? dealing.countdown_seconds : usual().countdown_seconds,
    minimum: limits[0],
    maximum: limits[1],
  });
  // The form describes one kind of table, so a floor of several kinds comes back as a file would.
  const isUniform = games.every((it) => it.model === model && `${it.limits}` === `${limits}`);
  files.games = new Upload("games");
  if (!isUniform)
    Object.assign(files.games, { value: games, fileName: "the earlier night's tables" });
  // Left to choose, Parlor takes 100CL for a crowd.
  else if (!["100C", "100CL"].includes(model)) keepDraft("floor", "model", model);
}

/** @param {(night: NewNight) => Promise<void>} start */
export function setup(start) {
  const shown = currentPlan();
  /** @param {Record<string, string>} values */
  const open = async (values) => {
    const [guests, players] = [await list.take(), files.players.take() ?? []];
    const ids = players.map(({ profile }) => ("id" in profile ? profile.id : null));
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
        players: [...players, ...entrants(guests, values, Number(values.cash), ids)],
        wheel: values.wheel === "manual" ? "manual" : "drawn",
        guest_cash: Number(values.cash),
        seat_by_hand: true,
      },
    });
    Object.assign(files, { games: new Upload("games"), players: new Upload("players") });
    list = new GuestListField("floor");
  };
  const listed =
    files.players.value && ` ${counted(files.players.value.length, "guest")} from your file.`;
  const summary = files.games.value
    ? `${counted(files.games.value.length, "table")} from your file.`
    : shown && `${counted(shown.tables, "table")} (${shown.title}), with ${shown.seats} seats.`;
  return form(
    "floor",
    open,
    h(
      "div.row.fields",
      {},
      numberField("Guests expected", "guests", usual().guests, {
        min: 1,
        max: usual().most_guests,
      }),
      numberField("Cash for each", "cash", usual().cash, { min: usual().least_cash }),
    ),
    choice("Who spins?", { name: "wheel" }, [
      ["itself", "Tables deal themselves"],
      ["dealer", "A dealer, with the wheel on screen"],
      ["manual", "A dealer, with a real wheel"],
    ]),
    list.view(),
    ticketFields(list.guests(), usual().least_cash),
    h("p.proposal", { role: "status" }, summary, listed),
    more(
      "More options",
      choice("Model", { name: "model" }, [["", "Choose for me"], ...modelOptions(shown)]),
      limitFields(),
      countdownField("Seconds to bet, when tables deal themselves", usual().countdown_seconds),
      files.games.view("Games file, in place of the proposed tables"),
      files.players.view("Players file"),
    ),
    submit("Open the floor"),
  );
}

/**
 * @param {Plan | undefined} shown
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
