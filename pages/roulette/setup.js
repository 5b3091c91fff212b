// Setting up a floor, and opening one more table.

import { act, asHost } from "../kit/actions.js";
import { choice, form, more, numberField, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf, fillIn, keepDraft } from "../kit/drafts.js";
import { Fetched } from "../kit/fetched.js";
import { GuestListField } from "../kit/guest-list.js";
import { live } from "../kit/live.js";
import { counted } from "../kit/pieces.js";
import { Upload } from "../kit/upload.js";
import { floor } from "./state.js";
import { entrants, ticketFields } from "./tickets.js";
import { dealtAs, nightWayField, tableWayField, wayOf } from "./ways.js";

const files = { games: new Upload("games"), players: new Upload("players") };
let list = new GuestListField("floor");
/** @type {Fetched<Plan>} */
const proposal = new Fetched();

function usual() {
  return live.views.lobby?.usual_floor ?? floor().game.usual;
}

/**
 * @param {Record<string, string | undefined>} values
 * @returns {Expected}
 */
function expected({ guests = `${usual().guests}`, model, wheel = "room" }) {
  return {
    guests: Math.max(list.guests().length, Math.floor(Number(guests))),
    model: model || null,
    may_grow: wheel.endsWith("room"),
    cash: null,
    limits: null,
  };
}

/** The proposal for what the form now holds. Anything in it that is refused is explained when it is sent. */
function currentPlan() {
  const typed = draftOf("floor");
  const { cash = usual().cash, minimum = usual().minimum, maximum = usual().maximum } = typed;
  const asked = {
    ...expected(typed),
    cash: Number(cash),
    limits: limits({ minimum: `${minimum}`, maximum: `${maximum}` }),
  };
  return proposal.get(JSON.stringify(asked), () => asHost("plan", asked));
}

/** @returns {House} */
function house() {
  const { carried } = draftOf("floor");
  return carried ? JSON.parse(carried) : usual().house;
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
export function playAgain({ setup, terms, guests }) {
  const { games, wheel, guest_cash, models } =
    /** @type {FloorForm & {models: {id: string, seats: number}[]}} */ (setup);
  const [{ model, limits, dealing }] = games;
  const earlier = /** @type {House} */ (terms);
  list = new GuestListField("floor");
  fillIn("floor", {
    list: guests.join("\n"),
    guests: games.length * (models.find((it) => it.id === model)?.seats ?? 1),
    cash: guest_cash,
    wheel: dealing.by === "room" && wheel === "manual" ? "real room" : wayOf({ dealing, wheel }),
    countdown: dealing.by === "itself" ? dealing.countdown_seconds : earlier.countdown_seconds,
    // A night from the console or 1.0.0 has no terms worth keeping.
    carried: earlier.buy_as_needed ? JSON.stringify(earlier) : "",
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
    const { model, tables, chips } = await asHost("plan", expected(values));
    const { dealing } = dealtAs(values);
    const proposed = { model, chips, limits: limits(values) };
    const games = files.games.take() ?? Array.from({ length: tables }, () => proposed);
    await start({
      kind: "roulette",
      setup: {
        games: games.map((game) => ({ ...game, dealing, wheel: undefined })),
        players: [...players, ...entrants(guests, values, Number(values.cash), ids)],
        wheel: ["manual", "real room"].includes(values.wheel) ? "manual" : "drawn",
        guest_cash: Number(values.cash),
        seat_by_hand: true,
        house: { ...house(), countdown_seconds: Number(values.countdown) },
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
    nightWayField(),
    list.view(),
    ticketFields(list.guests(), usual().least_cash),
    h(
      "p.proposal",
      { role: "status" },
      summary,
      listed,
      expected(draftOf("floor")).may_grow && " More open as guests arrive.",
    ),
    h("p.quiet", { role: "status" }, !proposal.fault && shown?.outlook),
    !!draftOf("floor").carried &&
      h("p.quiet", {}, "Prizes, packages and refills are as on the earlier night."),
    more(
      "More options",
      choice("Model", { name: "model" }, [["", "Choose for me"], ...modelOptions(shown)]),
      limitFields(),
      countdownField("Seconds to bet, where there is no dealer", usual().house.countdown_seconds),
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

/** @param {TableView} last The form starts as this one is. */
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
        ...dealtAs({ ...values, countdown: `${last.countdown_seconds}` }),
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
    shown &&
      form(
        "table",
        open,
        model,
        tableWayField(wayOf(last)),
        limitFields(),
        submit("Open the table", ""),
      ),
  );
}
