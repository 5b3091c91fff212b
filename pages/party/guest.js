// A guest's phone at a party. At every moment it shows one thing to do, in large type.

import { act } from "../kit/actions.js";
import { button, final, more, primary } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { announce } from "../kit/notices.js";
import { card, counted, main, masthead, named, ordinal, stat } from "../kit/pieces.js";
import { careful } from "../kit/questions.js";
import { beginAtTop } from "../kit/screen.js";
import { SCORE_WORDS, cup } from "../bunco/dice.js";
import { bell } from "./bell.js";
import { myPrizes } from "./prizes.js";
import {
  bellButton,
  finalScores,
  finalWinner,
  keeping,
  pads,
  pendingTallies,
  undoButton,
} from "./scoring.js";
import { party, roll, roundAt, roundName, tableAt, tableInWords, tableName } from "./state.js";
import { dice, houseRules, lastRoll, scorecard } from "./widgets.js";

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
  const opener = table.seats[table.turn - 1].roller_name;
  const result = lastResult(party());
  return [
    result && h("p.caption", {}, result),
    table.seats[seat - 1].moved &&
      h("p.warning", { role: "alert" }, "Your seat has changed, because a guest came or went."),
    instruction(
      `Go to ${tableInWords(table.number)}.`,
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

/**
 * How the round that has just ended went, if this guest played it out.
 * @param {PartyViews} views
 */
function lastResult({ me, game }) {
  const line = me.card.find((it) => it.round === game.round - 1 && it.result !== "left");
  const score = line?.points === null ? "" : `, ${line?.points} to ${line?.against}`;
  return line && `You ${line.result === "win" ? "won" : "lost"}${score}.`;
}

/** @type {NonNullable<Game["missed"]>} */
export function missed(before, after) {
  const [was, now] = [party(before), party(after)];
  if (!now.me || was.game.stage !== "playing") return false;
  if (now.game.round > was.game.round) return `the round ended. ${lastResult(now) ?? ""}`;
  return now.game.bell && !was.game.bell && "the bell rang.";
}

/** A round can end on any roll, and its roller should still get to see it. */
function finalRoll() {
  const { last_roll: last } = party().me;
  return (
    last &&
    h(
      "div.stack.final-roll",
      {},
      cup(last, last.target),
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
    h("div", { class: side }, named(step === 0 ? "You" : table.seats[(seat - 1 + step) % 4].name)),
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
      h("h3", {}, named(table.teams[team].name)),
      h("p.huge", {}, table.scores.points[team]),
    );
  const ours = table.seats[seat - 1].team;
  return h("div.stack.scoreboard", {}, side(ours), side(1 - ours));
}

/**
 * @param {PartyTable} table
 * @param {number} seat
 */
function phoneDice(table, seat) {
  const next = table.seats[table.turn - 1];
  const isMine = next.roller === party().me.guest;
  const whose = next.ghost ? "the ghost" : next.name;
  const turn = isMine ? "Your turn" : `${next.roller_name}'s turn`;
  const standIn = next.left ? `, for ${next.name}, who has left` : "";
  const tie = table.rolling_off ? "A tie! Everyone takes one more turn. " : "";
  announce(`${lastRoll(table)} ${tie}${turn}${standIn}.`);
  // Both buttons keep their places, so that one tap too many rolls for nobody else.
  return h(
    "div.rolling",
    {},
    h(
      "div.stack",
      {},
      scoreboard(table, seat),
      dice(table),
      h("p.caption", { class: table.last?.score }, lastRoll(table)),
    ),
    h(
      "div.stack",
      {},
      h("h2.whose-turn", {}, named(`${tie}${turn}${standIn}`)),
      final(isMine && table.turn !== seat ? `Roll for ${whose}` : "Roll!", () => roll(table), {
        key: "roll",
        class: "grand",
        disabled: !isMine,
      }),
      button(isMine ? "Roll for a table-mate" : `Roll for ${whose}`, () => roll(table), {
        class: "for-another",
        disabled: isMine,
      }),
    ),
  );
}

/**
 * Nothing here moves or changes its meaning at the bell, when fingers are still tapping.
 * @param {PartyTable} table
 * @param {GuestId} me
 */
function realDice(table, me) {
  const isAnothers = table.keeper !== null && table.keeper.guest !== me;
  const takeOver = button("Keep the score here", () =>
    act({ type: "keep_score", ...roundAt(table), keeper: me }),
  );
  const hasTallies = table.tallies + pendingTallies(table).length > 0;
  const confirm = final("Confirm the scores", () => act({ type: "confirm", ...roundAt(table) }), {
    disabled: !party().game.bell || !hasTallies || isAnothers,
  });
  const leavers = table.seats
    .filter((seat) => seat.left)
    .map((seat) =>
      h("p.warning", {}, `${seat.name} has left. ${seat.roller_name} takes their turns.`),
    );
  const { scoring } = party().game;
  // A confirmation that was taken back may hold points that no taps add up to.
  if (scoring !== "rolls" || table.unconfirmed)
    return [
      card(
        scoring === "winner" ? "Who won?" : "Final scores",
        isAnothers
          ? [keeping(table, me), takeOver]
          : scoring === "winner"
            ? finalWinner(table)
            : finalScores(table),
      ),
      table.number === 1 && bellButton(),
      leavers,
      scoring === "rolls" && more("Tap each roll instead", pads(table, me), undoButton(table)),
    ];
  return h(
    "div.rolling",
    {},
    pads(table, me),
    h(
      "div.stack",
      {},
      keeping(table, me),
      h(
        "div.counts",
        {},
        isAnothers ? takeOver : undoButton(table),
        table.number === 1 && bellButton(),
      ),
      confirm,
      leavers,
    ),
  );
}

/** @param {PartyGuest} me */
function now(me) {
  const { stage, dice: source } = party().game;
  if (stage === "prizes")
    return [
      instruction(
        "Prizes!",
        ...(me.rank && !party().game.prizes?.next ? [`You came ${ordinal(me.rank)}.`] : []),
      ),
      myPrizes(me),
      finalRoll(),
    ];
  if (!me.here) {
    return [
      instruction("You have left.", "Your card is kept."),
      primary("I'm back", () => act({ type: "return", guest: me.guest }), {
        class: "grand",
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
      table.scores.winner === undefined && scoreboard(table, me.seat),
      source === "manual" ? undoButton(table) : [dice(table), h("p.caption", {}, lastRoll(table))],
    ];
  }
  return source === "drawn" ? phoneDice(table, me.seat) : realDice(table, me.guest);
}

/** @param {NightView} night */
export function guest(night) {
  const { me, game } = party();
  beginAtTop([game.round, game.stage, game.prizes?.shown.length, night.closed].join());
  const leave = careful(
    "Leave the party",
    "Leave? Your card is kept.",
    () => act({ type: "leave", guest: me.guest }),
    `${game.round} ${game.stage}`,
  );
  const table = me.table === null ? undefined : tableAt(me.table);
  const isPlaying = game.stage === "playing" && me.here && table?.finished === false;
  const aim =
    isPlaying &&
    table &&
    h(
      "p.aim",
      {},
      h("b", {}, `Roll ${game.target}s`),
      ` ${roundName()} · ${tableName(table.number)}`,
    );
  return [
    masthead(
      me.name,
      h("dl.stats", {}, stat("Wins", me.totals.wins), stat("Buncos", me.totals.buncos)),
    ),
    main(
      "party",
      h("div.headline", {}, aim, bell(table?.finished)),
      h("div.stack.now", { "data-screen": `${game.round} ${game.stage}` }, now(me)),
      game.stage !== "playing" && houseRules(),
      more(
        "My card",
        scorecard(me),
        me.tickets_bought > 0 &&
          h("p", {}, `You have ${counted(me.tickets_bought, "raffle ticket")}.`),
        game.traveller && h("p", {}, `${game.traveller} has the traveller.`),
        game.stage === "playing" && houseRules(),
        me.here && game.stage !== "prizes" && leave,
      ),
    ),
  ];
}
