// A guest's phone at a party. At every moment it shows one thing to do, in large type.

import { SCORE_WORDS, cup } from "../bunco/dice.js";
import { button, careful, more, primary } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { act } from "../kit/live.js";
import { card, main, masthead, stat } from "../kit/pieces.js";
import { announce } from "../kit/screen.js";
import { bell } from "./bell.js";
import { bellButton, finalScores, pads, undoButton } from "./scoring.js";
import { roundAt, party, roll, roundName, tableAt } from "./state.js";
import { dice, houseRules, lastRoll, prizes, scorecard } from "./widgets.js";

/**
 * @param {string} headline
 * @param {string[]} lines
 */
function instruction(headline, ...lines) {
  announce([headline, ...lines].join(" "));
  return h(
    "section.stack.instruction",
    {},
    h("h2.huge", {}, headline),
    lines.map((line) => h("p", {}, line)),
  );
}

/**
 * @param {PartyTable} table
 * @param {number} seat
 */
function directions(table, seat) {
  const partner = table.seats[table.seats[seat - 1].partner - 1];
  const opener = table.roller;
  const { round, points, against, won } = party().me.card.at(-1) ?? {};
  return [
    round === party().game.round - 1 &&
      h("p.caption", {}, `You ${won ? "won" : "lost"}, ${points} to ${against}.`),
    instruction(
      `Go to table ${table.number}.`,
      partner.ghost
        ? "Your partner is a ghost, and you roll for it."
        : `Your partner is ${partner.name}.`,
      table.seats[table.turn - 1].roller === party().me.guest
        ? "You roll first."
        : `${opener} rolls first.`,
    ),
    tablePlan(table, seat),
    finalRoll(),
  ];
}

/** A round can end on any roll, and its roller should still get to see it. */
function finalRoll() {
  const { last_roll: last } = party().me;
  return (
    last &&
    h(
      "div.stack.final-roll",
      {},
      cup(last, last.target, "final"),
      h("p.quiet", {}, `Your table's last roll, by ${last.name}: ${SCORE_WORDS[last.score]}`),
    )
  );
}

/**
 * The table from above, with this guest nearest. Play passes to the left.
 * @param {PartyTable} table
 * @param {number} seat
 */
function tablePlan(table, seat) {
  const places = ["near", "left", "far", "right"].map((side, step) =>
    h("span.name", { class: side }, step === 0 ? "You" : table.seats[(seat - 1 + step) % 4].name),
  );
  return h(
    "div.table-plan",
    {},
    h("b", {}, table.number === 1 ? "Head table" : table.number),
    places,
  );
}

/**
 * @param {PartyTable} table
 * @param {number} seat
 */
function scoreboard(table, seat) {
  /** @param {number} team */
  const side = (team) =>
    h(
      "div.pad",
      {},
      h("p.huge", {}, table.scores.points[team]),
      h("p.team", {}, table.teams[team].name),
    );
  const ours = table.seats[seat - 1].team;
  return h("div.counts", {}, side(ours), side(1 - ours));
}

/**
 * @param {PartyTable} table
 * @param {number} seat
 */
function phoneDice(table, seat) {
  const next = table.seats[table.turn - 1];
  const isMine = next.roller === party().me.guest;
  const label = table.turn === seat ? "Roll!" : `Roll for ${next.ghost ? "the ghost" : next.name}`;
  announce(`${lastRoll(table)} ${isMine ? "Your turn." : `${table.roller}'s turn.`}`);
  // It is one button throughout, so that the keyboard stays on it from turn to turn.
  const isUrgent = isMine || next.left;
  return [
    scoreboard(table, seat),
    table.rolling_off && h("p.warning", {}, "A tie! Everyone takes one more turn."),
    dice(table),
    h("p.caption", { class: table.last?.score }, lastRoll(table)),
    h(
      "h2.banner",
      {},
      isMine ? "Your turn" : next.left ? `${next.name} has left` : `${table.roller}'s turn`,
    ),
    button(label, () => roll(table), {
      key: "roll",
      class: isUrgent ? "primary grand" : "stand-in",
    }),
  ];
}

/** @param {PartyTable} table */
function realDice(table) {
  const hasTallies = table.can_undo;
  const canConfirm = party().game.bell;
  return [
    canConfirm &&
      hasTallies &&
      primary("Confirm the scores", () => act({ type: "confirm", ...roundAt(table) }), {
        class: "primary grand",
      }),
    canConfirm && !hasTallies ? card("Final scores", finalScores(table)) : pads(table),
    !canConfirm && h("p.caption", {}, "One phone a table taps each scoring roll."),
    h("div.row.ending", {}, undoButton(table), table.number === 1 && bellButton(table)),
    canConfirm && !hasTallies
      ? more("Tap each roll instead", pads(table))
      : more("Enter the final scores instead", finalScores(table)),
  ];
}

/** @param {PartyGuest} me */
function now(me) {
  const { stage, dice: source, target } = party().game;
  if (stage === "prizes") return [instruction("Prizes!"), prizes(), finalRoll()];
  if (!me.here) {
    return [
      instruction("You have left.", "Your card is kept."),
      primary("I'm back", () => act({ type: "return", guest: me.guest }), {
        class: "primary grand",
      }),
    ];
  }
  if (me.table === null || me.seat === null) {
    return instruction(
      "You're in!",
      stage === "playing"
        ? "You will have a seat in the next round."
        : "Your table will appear here.",
    );
  }
  const table = tableAt(me.table);
  if (stage !== "playing") return directions(table, me.seat);
  if (table.finished) {
    const hasWon = table.winner === table.seats[me.seat - 1].team;
    const headline = instruction(hasWon ? "You won!" : "You lost.", "Wait for the other tables.");
    return [
      headline,
      scoreboard(table, me.seat),
      source === "manual" ? undoButton(table) : [dice(table), h("p.caption", {}, lastRoll(table))],
    ];
  }
  const aim = h("p.aim", {}, `${roundName()} · Table ${me.table} `, h("b", {}, `Roll ${target}s`));
  return [aim, source === "drawn" ? phoneDice(table, me.seat) : realDice(table)];
}

export function guest() {
  const { me, game } = party();
  const leave = careful("Leave the party", "Leave? Your card is kept.", () =>
    act({ type: "leave", guest: me.guest }),
  );
  return [
    masthead(
      me.name,
      h("dl.stats", {}, stat("Wins", me.totals.wins), stat("Buncos", me.totals.buncos)),
    ),
    main(
      "narrow party",
      bell(me.table !== null && tableAt(me.table).finished),
      h("div.stack.now", {}, now(me)),
      game.stage !== "playing" && houseRules(),
      more(
        "My card",
        scorecard(me),
        game.traveller && h("p", {}, `${game.traveller} has the traveller.`),
        game.stage === "playing" && houseRules(),
        me.here && game.stage !== "prizes" && leave,
      ),
    ),
  ];
}
