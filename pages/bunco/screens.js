// Bunco at one table, on one shared screen.

import { act, pendingActions } from "../kit/actions.js";
import { button, choice, final, form, nameField, submit } from "../kit/controls.js";
import { displayHead } from "../kit/display.js";
import { h } from "../kit/dom.js";
import { fillIn } from "../kit/drafts.js";
import { live, newest } from "../kit/live.js";
import { announce } from "../kit/notices.js";
import { card, counted, grid, main, named, seal } from "../kit/pieces.js";
import { careful } from "../kit/questions.js";
import { SCORE_WORDS, TUMBLE_MS, cup, die } from "./dice.js";

export const title = "Bunco at one table";
export const blurb = "Alone against the computer, or up to four on this screen.";

const ROUNDS = [1, 2, 3, 4, 5, 6];
/** Real dice's faces, as far as they have been tapped. @type {number[]} */
let faces = [];

export function emblem() {
  return h("div.cup", {}, die(5), die(2));
}

/** @type {Game["setup"]} */
export function setup(start, parts) {
  /** @param {Record<string, string>} values */
  const begin = ({ mini, dice, ...names }) => {
    const people = Object.values(names).filter((name) => name.trim());
    return start({
      kind: "bunco",
      setup: { people, mini: /** @type {MiniRule} */ (mini), dice: /** @type {Source} */ (dice) },
    });
  };
  /** @param {number} number */
  const name = (number) =>
    nameField(`Player ${number}${number > 1 ? " (optional)" : ""}`, {
      name: `name ${number}`,
      required: number === 1,
    });
  const fields = form(
    "bunco",
    begin,
    h("p", {}, "One player alone plays the computer."),
    [1, 2, 3, 4].map(name),
    choice("Dice", { name: "dice" }, [
      ["drawn", "On the screen"],
      ["manual", "Real dice"],
    ]),
    choice("A mini Bunco is", { name: "mini" }, [
      ["ones", "Only 1-1-1"],
      ["any", "Any other triple"],
    ]),
    submit("Start the game"),
  );
  return [parts.title, fields];
}

/** @type {Game["playAgain"]} */
export function playAgain({ setup }) {
  const { people, mini, dice } = /** @type {SeriesSetup} */ (setup);
  fillIn("bunco", {
    mini,
    dice,
    ...Object.fromEntries(people.map((it, at) => [`name ${at + 1}`, it])),
  });
}

function series(views = live.views) {
  return /** @type {SeriesView} */ (views).game;
}

export const suspenses = () => ({ roll: TUMBLE_MS });

/** @type {Pace["suspense"]} */
export function suspense(before, after) {
  return series(after).dice === "drawn" && series(after).rolls > series(before).rolls
    ? TUMBLE_MS
    : 0;
}

/** @param {SeriesGame} game */
function rollButton({ turn, players, computer_rolls, rolls }) {
  const name = turn !== null && players[turn].name;
  const label = !name
    ? "The game is over"
    : computer_rolls
      ? `${name} is rolling…`
      : `Roll for ${name}`;
  const props = { key: "roll", class: "grand", disabled: !name || computer_rolls };
  return final(label, () => act({ type: "roll", seen: rolls }), props);
}

/** @param {SeriesGame} game */
function faceButtons({ turn, players, last, rolls }) {
  // Rolls that are still on their way count as seen, or a quick next one would be refused.
  const seen = () => rolls + pendingActions().filter((action) => action.type === "roll").length;
  /** @param {number} face */
  const tap = (face) =>
    faces.push(face) === 3 &&
    act({ type: "roll", seen: seen(), dice: /** @type {DiceCup} */ (faces.splice(0)) });
  /** @param {number} face */
  const faceButton = (face) =>
    button(die(face), () => tap(face), {
      repeats: true,
      disabled: turn === null,
      "aria-label": `${face}`,
    });
  const prompt =
    turn === null
      ? "The game is over."
      : `Tap ${players[turn].name}'s three dice: ${faces.join(" ")}`;
  return [
    h("p.two-lines", { role: "status" }, prompt),
    h("div.row.faces", {}, ROUNDS.map(faceButton)),
    h(
      "div.row",
      {},
      button("Clear", () => (faces = []), { disabled: faces.length === 0 }),
      button("Take back the last roll", () => act({ type: "undo_roll", seen: seen() }), {
        disabled: !last,
      }),
    ),
  ];
}

/**
 * What follows a game comes below the dice, so that one roll too many presses nothing.
 * @param {SeriesGame} game
 */
function controls(game) {
  const afterwards = h(
    "div.row",
    {},
    final("Play again", () => act({ type: "play_again" })),
    careful("Finish the night", "Finish the night for good?", () => act({ type: "close" })),
  );
  return [
    game.dice === "drawn" ? rollButton(game) : faceButtons(game),
    game.turn === null && afterwards,
  ];
}

/** @param {SeriesGame} game */
function lastRoll({ last, players, round }) {
  if (!last) return "The highest roll starts.";
  const worth = last.round
    ? SCORE_WORDS[last.score]
    : `${last.dice.reduce((sum, face) => sum + face)} for the start`;
  const when = last.round && last.round !== round ? `Round ${last.round} ended: ` : "";
  return `${when}${players[last.player].name} rolled ${last.dice.join("-")}: ${worth}`;
}

/** @param {Child} below */
function table(below) {
  const game = series();
  const heading =
    game.verdict ?? (game.round ? `Round ${game.round}: roll ${game.round}s` : "Who starts?");
  announce(`${lastRoll(game).replace(/[.!]$/, "")}. ${heading}`);
  const rows = game.players.map(({ name, rounds, total, wins }, index) => [
    [index === game.turn && h("span.turn", {}, "▶ "), named(name)],
    ...ROUNDS.map((round) => {
      const played = rounds[round - 1];
      return played?.won ? h("b.gain", {}, `${played.points}★`) : played?.points;
    }),
    h("b", {}, total),
    wins,
  ]);
  const tally = `${counted(game.games, "game")} played${game.ties > 0 ? `, ${counted(game.ties, "tie")}` : ""}.`;
  return h(
    "div.dice-table.stack",
    {},
    h("h2.banner.two-lines", {}, heading),
    cup(game.last, game.last ? game.last.round : game.round, suspense(live.views, newest()) > 0),
    h("p.caption.two-lines", { class: game.last?.score }, lastRoll(game)),
    below,
    card(
      `Game ${game.game}`,
      grid("Scores", ["Player", ...ROUNDS.map(String), "Total", "Wins"], rows),
      h("p.quiet", {}, `★ marks a round won. ${tally} A mini Bunco is ${game.mini}.`),
      game.dice === "drawn" && seal(live.views.night),
    ),
  );
}

/** @param {NightView} night */
export function host(night) {
  return table(!night.closed && h("div.stack.controls", {}, controls(series())));
}

export function display() {
  return [displayHead(live.views.night?.title ?? "Bunco"), main("", table(null))];
}
