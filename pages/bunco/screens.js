// Bunco at one table, on one shared screen.

import { button, choice, form, nameField, primary, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { act, live } from "../kit/live.js";
import { card, counted, grid, main, masthead } from "../kit/pieces.js";
import { announce } from "../kit/screen.js";
import { SCORE_WORDS, cup, die } from "./dice.js";

export const title = "Bunco at one table";
export const blurb = "Alone against the computer, or up to four on this screen.";

const ROUNDS = [1, 2, 3, 4, 5, 6];
/** Real dice's faces, as far as they have been tapped. @type {number[]} */
let faces = [];

export function emblem() {
  return h("div.cup.resting", {}, die(5), die(2));
}

/** @param {(night: NewNight) => Promise<void>} start */
export function setup(start) {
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
  return form(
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
}

function series() {
  return /** @type {SeriesView} */ (live.views).game;
}

/** @param {SeriesGame} game */
function controls(game) {
  const seen = game.rolls;
  const undo =
    game.dice === "manual" &&
    game.last &&
    button("Take back the last roll", () => act({ type: "undo_roll", seen }));
  if (game.turn === null) {
    return h(
      "div.row",
      {},
      primary("Play again", () => act({ type: "play_again" })),
      button("Finish the night", () => act({ type: "close" })),
      undo,
    );
  }
  const { name } = game.players[game.turn];
  if (game.dice === "drawn") {
    const roll = () => game.computer_rolls || act({ type: "roll", seen });
    const label = game.computer_rolls ? `${name} is rolling…` : `Roll for ${name}`;
    return primary(label, roll, {
      class: "primary grand",
      "aria-disabled": `${game.computer_rolls}`,
    });
  }
  /** @param {number} face */
  const tap = (face) =>
    faces.push(face) === 3 &&
    act({ type: "roll", seen, dice: /** @type {DiceCup} */ (faces.splice(0)) });
  return [
    h("p", { role: "status" }, `Tap ${name}'s three dice: ${faces.join(" ")}`),
    h(
      "div.row.faces",
      {},
      ROUNDS.map((face) =>
        button(die(face), () => tap(face), { repeats: true, "aria-label": `${face}` }),
      ),
    ),
    faces.length > 0 ? button("Clear", () => (faces = [])) : undo,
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
  announce(`${lastRoll(game)}. ${heading}`);
  const rows = game.players.map(({ name, rounds, total, wins }, index) => [
    [index === game.turn && h("span.turn", {}, "▶ "), name],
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
    h("h2.banner", {}, heading),
    cup(game.last, game.last ? game.last.round : game.round, game.rolls),
    h("p.caption", { class: game.last?.score }, lastRoll(game)),
    below,
    card(
      `Game ${game.game}`,
      grid("Scores", ["Player", ...ROUNDS.map(String), "Total", "Wins"], rows),
      h("p.quiet", {}, `★ marks a round won. ${tally} A mini Bunco is ${game.mini}.`),
    ),
  );
}

/** @param {NightView} night */
export function host(night) {
  return table(!night.closed && h("div.stack.controls", {}, controls(series())));
}

export function display() {
  return [masthead("Bunco"), main("wide", table(null))];
}
