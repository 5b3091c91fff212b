// Setting up a fundraiser or a roulette floor, and opening one more table.

import { act, asHost } from "../kit/actions.js";
import { choice, form, more, numberField, submit, tick } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf, fillIn, keepDraft, keepValue, keptValue } from "../kit/drafts.js";
import { Fetched } from "../kit/fetched.js";
import { counted, dollars } from "../kit/pieces.js";
import { Refusal } from "../kit/server.js";
import { Upload } from "../kit/upload.js";
import { GuestListField } from "../guests/guest-list.js";
import { dealtAs, nightWayField, tableWayField, wayOf } from "../roulette/ways.js";
import { amountField, blankIfNone, typedAmount } from "../takings/amounts.js";
import { fundraiserFields, fundraiserFrom, ticketOf } from "../takings/setup.js";
import { prizeFields, prizesFrom } from "./prize-list.js";
import { casino, usual } from "./state.js";
import { entrants, fromEntrants, ticketFields } from "./tickets.js";

const files = { games: new Upload("casino", "games"), players: new Upload("casino", "players") };
const list = new GuestListField("casino");
/** @type {Fetched<Plan>} */
const proposal = new Fetched();

/**
 * @param {Record<string, string | undefined>} values
 * @returns {Expected}
 */
function expected({ guests = `${usual().guests}`, model }) {
  return {
    guests: Math.max(list.guests().length, Math.floor(Number(guests))),
    model: model || null,
    cash: null,
    limits: null,
  };
}

/** The proposal for what the form now holds. Anything in it that is refused is explained when it is sent. */
function currentPlan() {
  const typed = draftOf("casino");
  const { cash = usual().cash, minimum = usual().minimum, maximum = usual().maximum } = typed;
  const asked = {
    ...expected(typed),
    cash: Number(cash),
    limits: limits({ minimum: `${minimum}`, maximum: `${maximum}` }),
  };
  return proposal.get(JSON.stringify(asked), () => asHost("plan", asked));
}

export function hasPlan() {
  currentPlan();
  return proposal.hasAnswered();
}

/** @returns {House} */
function house() {
  return keptValue("casino", "carried", usual().house);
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

/**
 * Fills in the form as an earlier night was, and says which kind has all the fields that it needs.
 * @param {CasinoForm} setup
 */
export function fillInFrom({ games, players, wheel, guest_cash, house: earlier, fundraiser }) {
  /** @type {Pick<TableSetup, "model" | "limits" | "dealing">} */
  const first = games[0] ?? {
    model: usual().model,
    limits: [usual().minimum, usual().maximum],
    dealing: { by: "room" },
  };
  const { model, limits, dealing } = first;
  const way = dealing.by === "room" && wheel === "manual" ? "real room" : wayOf({ dealing, wheel });
  const { entries, values } = fromEntrants(players, guest_cash);
  fillIn("casino", {
    ...values,
    guests: players.length || usual().guests,
    cash: guest_cash,
    wheel: games.length > 0 ? way : "hired",
    hired: earlier.real_chips ? "on" : "",
    currency: earlier.currency,
    goal_amount: blankIfNone(fundraiser?.goal),
    countdown: dealing.by === "itself" ? dealing.countdown_seconds : earlier.countdown_seconds,
    carried: JSON.stringify(earlier),
    minimum: limits[0],
    maximum: limits[1],
  });
  // The form describes one kind of table, so a night of several kinds comes back as a file would.
  const isUniform = games.every((it) => it.model === model && `${it.limits}` === `${limits}`);
  list.keep({ earlier: entries });
  keepValue(
    "casino",
    "table names",
    games.map((it) => it.name ?? null),
  );
  if (!isUniform) files.games.keep({ value: games, fileName: "the earlier night's tables" });
  else if (model !== usual().model) keepDraft("casino", "model", model);
  const isPlain = isUniform && model === usual().model && dealing.by === "room";
  return isPlain && players.every((it) => it.profile.tier === "regular") ? "fundraiser" : "floor";
}

/**
 * @param {number} cash
 * @param {{limits: Limits}[]} games
 */
function checkCash(cash, games) {
  const least = Math.min(...games.map((game) => game.limits[0]));
  if (cash >= least) return;
  throw new Refusal(
    `With ${dollars(cash)}, nobody could meet the minimum bet of ${dollars(least)}. Give more cash, or lower it under More options.`,
  );
}

/**
 * A new fundraiser gives no free refills, since it has a re-buy to sell.
 * @param {Record<string, string>} values
 * @returns {Partial<House>}
 */
function fundraisersTerms(values) {
  const { currency, rebuy = "", cash, wheel, hired } = values;
  const packages = rebuy.trim()
    ? [{ name: "Re-buy", price: typedAmount(rebuy, currency), gives: Number(cash) }]
    : [];
  /** @type {Partial<House>} */
  const fresh = { when_broke: { policy: "nothing" }, packages };
  return {
    ...(!draftOf("casino").carried && fresh),
    ...prizesFrom(values),
    currency,
    real_chips: wheel === "hired" || !!hired,
  };
}

function moneyFields() {
  const { carried, cash = usual().cash } = draftOf("casino");
  return [
    h("h3", {}, "Real money"),
    fundraiserFields(list, house().currency),
    !carried &&
      amountField(`Real price of a re-buy of ${dollars(Number(cash))}`, "rebuy", {
        placeholder: "None on sale",
      }),
    h("h3", {}, "Prizes"),
    prizeFields("casino", house()),
  ];
}

/** @param {Refusal} refusal */
function explainWheels(refusal) {
  if (refusal.code !== "wheel_differs") throw refusal;
  throw new Refusal(
    "These tables have different wheels, so they cannot share the room's. Under “Who spins?”, choose “Each table's own wheel” or a dealer.",
  );
}

/**
 * @param {(night: NewNight) => Promise<void>} start
 * @param {boolean} isFloor A fundraiser has the room's wheel or hired tables, and no files or VIPs.
 */
export function tablesForm(start, isFloor) {
  const shown = currentPlan();
  /** @param {Record<string, string>} values @param {import("../guests/preview.js").Entry[]} guests */
  const open = async (values, guests) => {
    const players = (isFloor && files.players.take()) || [];
    const ids = players.map(({ profile }) => ("id" in profile ? profile.id : null));
    const { model, tables, chips } = await asHost("plan", expected(values));
    const { dealing } = dealtAs(values);
    const proposed = { model, chips, limits: limits(values) };
    const names = keptValue("casino", "table names", /** @type {(string | null)[]} */ ([]));
    const length = Math.max(tables, names.map(Boolean).lastIndexOf(true) + 1);
    const games =
      (isFloor && files.games.take()) ||
      Array.from({ length }, (_, at) => ({ ...proposed, name: names[at] }));
    const paid = guests.map((it) =>
      isFloor ? null : ticketOf(it, list, values, values.currency)?.paid,
    );
    const invited = entrants(guests, values, Number(values.cash), ids).map((it, at) => ({
      ...it,
      paid: paid[at],
    }));
    const [listed, isHired] = [[...players, ...invited], !isFloor && values.wheel === "hired"];
    if (!isHired)
      checkCash(
        listed.reduce((most, it) => Math.max(most, it.cash), Number(values.cash)),
        games,
      );
    await start({
      kind: "roulette",
      setup: {
        games: isHired ? [] : games.map((game) => ({ ...game, dealing, wheel: undefined })),
        players: listed,
        wheel: ["manual", "real room"].includes(values.wheel) ? "manual" : "drawn",
        guest_cash: Number(values.cash),
        house: {
          ...house(),
          ...(!isFloor && fundraisersTerms(values)),
          countdown_seconds: Number(values.countdown),
        },
        fundraiser: isFloor ? null : fundraiserFrom(values),
      },
    }).catch(explainWheels);
  };
  const [games, players] = [files.games.state().value, files.players.state().value];
  const listed = players && ` ${counted(players.length, "guest")} from your file.`;
  const summary = games
    ? `${counted(games.length, "table")} from your file.`
    : shown && `${counted(shown.tables, "table")} (${shown.title}), with ${shown.seats} seats.`;
  const isHiredOnly = !isFloor && draftOf("casino").wheel === "hired";
  return form(
    "casino",
    (values) => list.use((guests) => open(values, guests)),
    h(
      "div.row.fields",
      {},
      !isHiredOnly &&
        numberField("Guests expected", "guests", usual().guests, {
          min: 1,
          max: usual().most_guests,
        }),
      numberField("Cash for each", "cash", usual().cash, { min: usual().least_cash }),
    ),
    nightWayField(isFloor),
    !isFloor && !isHiredOnly && tick("We have hired tables too, with real chips", "hired"),
    list.view(),
    ticketFields(list, usual().least_cash, isFloor),
    isFloor &&
      h(
        "p.proposal",
        { role: "status" },
        summary,
        listed,
        (draftOf("casino").wheel ?? "room").endsWith("room") && " More open as guests arrive.",
      ),
    h("p.quiet", { role: "status" }, !proposal.fault && !isHiredOnly && shown?.outlook),
    !isFloor && moneyFields(),
    !!draftOf("casino").carried &&
      h("p.quiet", {}, "Prizes, packages and refills are as on the earlier night."),
    more(
      "More options",
      isFloor &&
        choice("Model", { name: "model" }, [["", "Choose for me"], ...modelOptions(shown)]),
      limitFields(),
      countdownField("Seconds to bet, where there is no dealer", usual().house.countdown_seconds),
      isFloor && [
        files.games.view("Games file, in place of the proposed tables"),
        files.players.view("Players file"),
      ],
    ),
    submit(isFloor ? "Open the floor" : "Open the doors"),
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
    ...Object.entries(casino().game.models)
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
