// Keeping score with real dice: a tap for each scoring roll, the final scores, or just who won.

import { act, pendingActions } from "../kit/actions.js";
import { button, choice, form, more, numberField, primary, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf } from "../kit/drafts.js";
import { counted, named } from "../kit/pieces.js";
import { agreed, careful, keepAsking } from "../kit/questions.js";
import { Refusal } from "../kit/server.js";
import { party, roundAt, tableName } from "./state.js";

/** @type {Record<Throw, string>} */
const ENTRIES = {
  miss: "",
  one: "+1",
  two: "+2",
  mini: "Mini",
  bunco: "Bunco",
  wipe_out: "Wipe-out",
};

/** The mini or Bunco that waits to be told who rolled it. @type {{pad: string, kind: Throw} | null} */
let asking = null;

/** The refusals that the host may overrule. */
const DOUBTS = ["head_below_target", "head_over_target", "score_below_credits"];

/** @param {Props} [props] */
export function scoringField(props = {}) {
  return choice("How are scores kept?", { name: "scoring", ...props }, [
    ["points", "Each table's final points"],
    ["winner", "Just who won"],
    ["rolls", "Every roll, tapped on a phone"],
  ]);
}

/** @typedef {(scores: Scores, anyway?: boolean) => Promise<void>} SendScores */

/**
 * @param {PlayedTable} table
 * @param {"buncos" | "minis"} kind
 * @param {string} title
 */
function countFields({ seats, scores }, kind, title) {
  const fields = seats.map(({ name }, at) =>
    numberField(`${name}'s ${title}`, `${kind} ${at}`, scores[kind][at], { max: 999 }),
  );
  return h("div.counts", {}, fields);
}

/**
 * @param {Scores} scores What stands for anything that was not typed.
 * @param {Record<string, string | undefined>} values
 */
function typedScores(scores, values) {
  /** @param {"points" | "buncos" | "minis"} kind */
  const numbers = (kind) => scores[kind].map((it, at) => Number(values[`${kind} ${at}`] ?? it));
  return /** @type {Scores} */ ({
    points: numbers("points"),
    buncos: numbers("buncos"),
    minis: numbers("minis"),
  });
}

/**
 * On a phone it takes two taps: the winning pair, and yes. The host, who has many tables, can undo.
 * @param {string} cardKey That of the form for the same scores, whose Buncos and minis count here too.
 * @param {PlayedTable} table
 * @param {SendScores} send
 */
export function whoWon(cardKey, table, send) {
  const [key, onCard] = [`winner of ${cardKey}`, typedScores(table.scores, draftOf(cardKey))];
  const counts = typedScores(onCard, draftOf(key));
  const buncos = counted(
    counts.buncos.reduce((sum, it) => sum + it),
    "Bunco",
  );
  const pairs = table.teams.map(({ name }, winner) => {
    const give = () => send({ ...counts, points: [0, 0], winner });
    return party().me
      ? careful(`${name} won`, `${name} won, with ${buncos} at the table?`, give, key)
      : button(`${name} won`, give, { "data-first": winner === 0 });
  });
  return h(
    "div.stack.who-won",
    {},
    pairs,
    form(
      key,
      () => {},
      more("Buncos", countFields({ ...table, scores: onCard }, "buncos", "Buncos")),
    ),
  );
}

/** @param {KeyboardEvent} event In the first team's field. */
function enterGoesOn(event) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const second = /** @type {HTMLInputElement} */ (event.target).form?.elements.namedItem(
    "points 1",
  );
  if (second instanceof HTMLInputElement) second.focus();
}

/**
 * @param {string} key
 * @param {PlayedTable & {number: number}} table Its scores are what the fields start at.
 * @param {string} label
 * @param {SendScores} send
 */
export function scoresForm(key, table, label, send) {
  const { teams, scores } = table;
  keepAsking(key);
  /** @param {Record<string, string>} values */
  const read = (values) => {
    const typed = typedScores(scores, values);
    return send(typed).catch(async (error) => {
      if (!(error instanceof Refusal) || !DOUBTS.includes(error.code)) throw error;
      if (party().me)
        throw new Refusal(`${error.message} If it is right, ask the host to enter it.`);
      const sides = teams.map(({ name }, team) => `${name} ${typed.points[team]}`).join(", ");
      const text = `${tableName(table.number)}: ${sides}. ${error.message} Keep it anyway?`;
      await agreed(text, { subject: key, accept: "Keep it", decline: "Change it" });
      await send(typed, true);
    });
  };
  // A score that nobody has given stays blank, and must be typed even if it is 0.
  const isBlank = scores.points.every((it) => it === 0);
  const points = teams.map(({ name }, team) =>
    numberField(name, `points ${team}`, isBlank ? "" : scores.points[team], {
      max: 999,
      "data-next-field": team === 0,
      "data-first": team === 0,
      onkeydown: team === 0 ? enterGoesOn : undefined,
    }),
  );
  return form(
    key,
    read,
    h("div.scores", {}, points),
    more("Buncos", countFields(table, "buncos", "Buncos"), countFields(table, "minis", "minis")),
    submit(label),
  );
}

/** @param {PartyTable} table */
function cardKeyOf(table) {
  return `final ${party().game.round} ${table.number} ${JSON.stringify(table.unconfirmed)}`;
}

/**
 * @param {PartyTable} table
 * @param {() => void} [afterwards]
 */
export function finalScores(table, afterwards) {
  const shown = { ...table, scores: table.unconfirmed ?? table.scores };
  return scoresForm(cardKeyOf(table), shown, "Confirm", confirming(table, afterwards));
}

/**
 * @param {PartyTable} table
 * @param {() => void} [afterwards]
 */
export function finalWinner(table, afterwards) {
  const shown = { ...table, scores: table.unconfirmed ?? table.scores };
  return whoWon(cardKeyOf(table), shown, confirming(table, afterwards));
}

/**
 * @param {PartyTable} table
 * @param {() => void} [afterwards]
 * @returns {SendScores}
 */
function confirming(table, afterwards) {
  return (scores, anyway) =>
    act({ type: "confirm", ...roundAt(table), scores, anyway }).then(afterwards);
}

/**
 * The taps that are on their way to the server.
 * @param {PartyTable} table
 */
export function pendingTallies({ number }) {
  return pendingActions().flatMap((it) =>
    it.type === "tally" && it.table === number && it.round === party().game.round ? [it] : [],
  );
}

/**
 * @param {PartyTable} table
 * @param {number} team
 */
function score(table, team) {
  const pending = pendingTallies(table).filter((it) => table.seats[it.seat - 1].team === team);
  const points = pending.reduce(
    (sum, it) => (it.throw === "wipe_out" ? 0 : sum + (party().game.points[it.throw] ?? 0)),
    (table.unconfirmed ?? table.scores).points[team],
  );
  return h("p.huge", { class: pending.length > 0 ? "pending" : "" }, points);
}

/**
 * @param {PartyTable} table
 * @param {number} team
 * @param {GuestId} [keeper] The guest whose phone this is. The host needs no turn at keeping score.
 */
function teamPad(table, team, keeper) {
  const { round, wipe_out } = party().game;
  const { name, seats } = table.teams[team];
  const pad = `${round} ${table.number} ${team}`;
  const disabled = keeper !== undefined && table.keeper !== null && table.keeper.guest !== keeper;
  /** @param {Throw} kind @param {Chair} [seat] */
  const tally = (kind, seat = seats[0]) => {
    asking = null;
    return act(
      { type: "tally", ...roundAt(table), seat, throw: kind, keeper },
      `${ENTRIES[kind]} for ${name}`,
    );
  };
  /** @param {Throw} kind */
  const point = (kind) =>
    button(ENTRIES[kind], () => tally(kind), { class: "big", repeats: true, disabled });
  /** @param {Throw} kind */
  const triple = (kind) => button(ENTRIES[kind], () => (asking = { pad, kind }), { disabled });
  /** @param {Chair} seat */
  const hasGone = (seat) => table.seats[seat - 1].left;
  /** @param {Throw} kind */
  const whoRolled = (kind) => [
    seats
      .filter((seat, at) => (at === 0 && hasGone(seats[1])) || !hasGone(seat))
      .map((seat) =>
        primary([named(table.seats[seat - 1].name)], () => tally(kind, seat), { key: seat }),
      ),
    button("Cancel", () => (asking = null)),
  ];
  const kind = asking?.pad === pad && !disabled && !table.has_stopped && asking.kind;
  const keys = kind
    ? whoRolled(kind)
    : [
        point("one"),
        point("two"),
        triple("mini"),
        triple("bunco"),
        wipe_out && button(ENTRIES.wipe_out, () => tally("wipe_out"), { disabled }),
      ];
  return h(
    "div.pad",
    { role: "group", "aria-label": name },
    h("h3", {}, kind ? `Who rolled the ${ENTRIES[kind]}?` : named(name)),
    score(table, team),
    h(
      "div.keys",
      { class: kind ? "rollers" : "" },
      table.has_stopped ? h("p.quiet", {}, "The head table has stopped.") : keys,
    ),
  );
}

/**
 * @param {PartyTable} table
 * @param {GuestId} [keeper]
 */
export function pads(table, keeper) {
  return h("div.stack", {}, teamPad(table, 0, keeper), teamPad(table, 1, keeper));
}

/**
 * Who keeps the score, and what they last entered.
 * @param {PartyTable} table
 * @param {GuestId} [me]
 */
export function keeping({ keeper, last_tally: last, seats }, me) {
  const who = !keeper
    ? "The first phone to tap keeps the score."
    : keeper.guest === me
      ? "You keep the score."
      : `${keeper.name} keeps the score.`;
  const team = last && seats[last.seat - 1];
  return h(
    "p.keeping",
    { role: "status" },
    who,
    last && ` Last: ${ENTRIES[last.throw]} for ${team?.name}'s team.`,
  );
}

/** @param {PartyTable} table */
export function undoButton(table) {
  const label = table.finished ? "Undo the confirmation" : "Undo the last tap";
  const disabled = !table.can_undo && pendingTallies(table).length === 0;
  return button(label, () => act({ type: "undo_entry", ...roundAt(table) }), { disabled });
}

export function bellButton() {
  const { bell, can_undo_bell, round } = party().game;
  if (can_undo_bell) return button("Take back the bell", () => act({ type: "undo_bell", round }));
  return button("Ring the bell", () => act({ type: "ring_bell", round }), { disabled: bell });
}
