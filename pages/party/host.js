// The host's view of a party: the next step, the tables, the guests and the cards.

import { act } from "../kit/actions.js";
import { attempt, button, choice, final, more, primary, tabs } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { card, counted } from "../kit/pieces.js";
import { goTo, place } from "../kit/places.js";
import { careful } from "../kit/questions.js";
import { closingWarning } from "../takings/book.js";
import { redraw } from "../kit/screen.js";
import { invitation } from "../guests/invitation.js";
import { DRAWS } from "../prizes/rows.js";
import { summary } from "../takings/summary.js";
import { bell } from "./bell.js";
import { paper, scorecards } from "./paper.js";
import { pot, takings, unpaidWarning, unsavedWarning } from "./pot.js";
import { giving } from "./prizes.js";
import { roster } from "./roster.js";
import {
  bellButton,
  keeping,
  pads,
  scoresForm,
  scoringField,
  undoButton,
  whoWon,
} from "./scoring.js";
import { scoreSheet } from "./score-sheet.js";
import {
  isInHall,
  party,
  prizeBeingShown,
  roll,
  roundAt,
  roundName,
  tableName,
  tables,
  waitingFor,
} from "./state.js";
import { houseRules, standingsCard, standingsOnShow, tableCard } from "./widgets.js";
import { showNews } from "../kit/notices.js";

const correcting = { round: 0, table: 1 };

/** @type {NonNullable<Game["unsettled"]>} */
export function unsettled() {
  const { traveller, candidates, prizes } = party().game;
  if (!traveller && candidates.length > 0) return "say who has the traveller";
  return !!prizes?.is_lucky_winner_tied && "settle the tie, which the lucky draw depends on";
}

/** @type {NonNullable<Game["costOfClosing"]>} */
export function costOfClosing() {
  const { game, pot } = party();
  const isDraw = (/** @type {string} */ kind) => kind === "lucky_draw" || kind in DRAWS;
  const undrawn =
    game.prizes?.undrawn.length ?? pot.amounts.filter(([kind]) => isDraw(kind)).length;
  const hasUnshown = !game.prizes || !!game.prizes.next;
  const costs = [
    game.stage === "playing" && "The round in play will count for nothing. ",
    undrawn > 0 &&
      `${undrawn > 1 ? `${undrawn} draws have` : "A draw has"} not been made, and nobody will win ${undrawn > 1 ? "those prizes" : "its prize"}. `,
    undrawn === 0 && hasUnshown && "Some prizes have not been shown. ",
    game.prizes?.tie
      ? "A tie has not been rolled off, so its prize will be shared. "
      : hasUnshown &&
        pot.terms.roll_off_ties &&
        "A tie for a prize that has not been shown is shared, and not rolled off. ",
    unpaidWarning(),
    unsavedWarning(),
    closingWarning(party().takings),
  ];
  return costs.filter(Boolean).join("");
}

/** @type {PartyStage | undefined} */
let lastStage;

/** A round or the prizes need the host at once, whatever tab they were on. */
function followStage() {
  const { stage } = party().game;
  const hasBegun = lastStage && stage !== lastStage && ["playing", "prizes"].includes(stage);
  lastStage = stage;
  if (hasBegun && place().tab) goTo({});
}

/** @returns {[heading: string, controls: Child]} */
function stageControls() {
  const { stage, here, sets, can_add_set, rounds_left, dice } = party().game;
  const drawSeats = () => act({ type: "draw_seats" });
  const addSet = can_add_set && button("Add a set", () => act({ type: "add_set", sets: sets + 1 }));
  if (stage === "gathering")
    return [`${counted(here, "guest")} so far`, primary("Draw the seats", drawSeats)];
  if (stage === "playing") {
    const finished = tables().filter((table) => table.finished).length;
    return [
      `${roundName()}: ${finished} of ${counted(tables().length, "table")} finished`,
      [dice === "manual" && bellButton(), h("p.waiting-for", { role: "status" }, waitingFor())],
    ];
  }
  if (stage === "prizes") {
    const finish = unsettled()
      ? h("p.quiet", {}, `To finish, ${unsettled()}.`)
      : careful(
          "Finish the night",
          `${costOfClosing()}Close the party for good?`,
          () => act({ type: "close" }),
          "",
          { disabled: !!prizeBeingShown() },
        );
    return [
      "Prizes",
      [rounds_left > 0 ? button("Play on", () => act({ type: "play_on" })) : addSet, finish],
    ];
  }
  return [
    here < 2 ? "Waiting for a second guest" : `Next: ${roundName()}`,
    [
      careful("Draw seats again", "Move everyone?", drawSeats),
      addSet,
      button("End and give prizes", () => act({ type: "end_early" })),
    ],
  ];
}

function nextStep() {
  const { stage, round } = party().game;
  const [heading, controls] = stageControls();
  const start = final("Start the round", () => act({ type: "start_round", round }), {
    disabled: stage !== "between",
  });
  return h(
    "section.card.stack.next-step.screen-only",
    { key: "next step" },
    h("div.row", {}, stage !== "prizes" && start, controls),
    h("div.headline", {}, h("h2", {}, heading), bell()),
  );
}

function travellerQuestion() {
  const { candidates, traveller } = party().game;
  const names = candidates.map(({ guest, name }) =>
    button(name, () => act({ type: "name_traveller", guest })),
  );
  if (traveller) return names.length > 0 && more("Change the traveller", h("div.row", {}, names));
  return (
    names.length > 0 &&
    card(
      "Who rolled the last Bunco?",
      h("p", {}, "They get the traveller."),
      h("div.row", {}, names),
    )
  );
}

/** @param {PartyTable} table */
function tableControls(table) {
  const { stage, dice } = party().game;
  if (stage !== "playing") return null;
  if (dice === "drawn")
    return button(`Roll for ${table.seats[table.turn - 1].name}`, () => roll(table), {
      key: "roll",
      disabled: table.finished,
    });
  const confirm = button("Confirm the scores", () => act({ type: "confirm", ...roundAt(table) }), {
    disabled: table.tallies === 0,
  });
  return [
    !table.finished && [table.keeper && keeping(table), pads(table), confirm],
    undoButton(table),
  ];
}

function hasScoreSheet() {
  const { stage, dice, scoring } = party().game;
  return stage === "playing" && dice === "manual" && scoring !== "rolls";
}

function tablesTab() {
  const { dice, scoring } = party().game;
  /** @param {Event} event */
  const onchange = ({ target }) => {
    const select = /** @type {HTMLSelectElement} */ (target);
    attempt(select, () =>
      act({ type: "set_scoring", scoring: /** @type {Scoring} */ (select.value) }),
    );
  };
  return h(
    "div.stack",
    {},
    hasScoreSheet()
      ? scoreSheet()
      : h(
          "div.cards",
          {},
          tables().map((table) => tableCard(table, tableControls(table))),
        ),
    dice === "manual" &&
      more(
        "Keep scores another way",
        h("div", { key: scoring }, scoringField({ value: scoring, onchange })),
      ),
  );
}

function corrections() {
  const { history, game } = party();
  if (history.length === 0)
    return card("Corrections", h("p.quiet", {}, "A finished round can be corrected here."));
  const round = Math.min(correcting.round || history.length, history.length);
  const table = Math.min(correcting.table, history[round - 1].tables.length);
  const played = history[round - 1].tables[table - 1];
  /** @param {"round" | "table"} which */
  const choose = (which) => (/** @type {Event} */ event) => {
    correcting[which] = Number(/** @type {HTMLSelectElement} */ (event.target).value);
    redraw();
  };
  /** @type {import("./scoring.js").SendScores} */
  const correct = async (scores, anyway) => {
    await act({ type: "correct", round, table, scores, anyway });
    if (game.prizes?.shown.length)
      showNews("Corrected. A prize that was shown may have changed hands, so look at Prizes.");
  };
  const cardKey = `correct ${round} ${table} ${JSON.stringify(played.scores)}`;
  const reopen = async () => {
    await act({ type: "undo_entry", round, table });
    goTo({});
  };
  return card(
    "Corrections",
    h(
      "div.row",
      {},
      choice(
        "Round",
        { value: round, onchange: choose("round") },
        history.map(({ set, target }, at) => [at + 1, `Set ${set}, round ${target}`]),
      ),
      choice(
        "Table",
        { value: table, onchange: choose("table") },
        history[round - 1].tables.map((_, at) => [at + 1, tableName(at + 1)]),
      ),
    ),
    h(
      "p",
      { role: "status" },
      `The cards say ${typeof played.scores.winner !== "number" ? played.scores.points.join(" to ") : `that ${played.teams[played.scores.winner].name} won`}. A correction moves nobody.`,
    ),
    typeof played.scores.winner === "number"
      ? whoWon(cardKey, played, correct)
      : scoresForm(cardKey, { ...played, number: table }, "Correct the cards", correct),
    round === history.length &&
      game.stage !== "playing" &&
      button("Reopen this round, and undo the moves", reopen),
  );
}

/** @param {NightView} night */
export function host(night) {
  followStage();
  const { stage, dice } = party().game;
  const isFundraiser = party().takings.is_wanted;
  const results = () =>
    night.closed && isFundraiser ? h("div.stack", {}, summary(night)) : giving(night);
  const first = stage === "prizes" ? "Prizes" : "Tables";
  /** @type {Record<string, () => Child>} */
  const screens = {
    [first]: stage === "prizes" ? results : stage === "gathering" ? roster : tablesTab,
    ...(!night.closed && { Guests: roster, Pot: pot }),
    ...(!night.closed && isFundraiser && { Takings: takings }),
    Scorecards: () => scorecards(night),
    ...(!night.closed && { Paper: () => paper(night) }),
    ...(!night.closed && dice === "manual" && { Corrections: corrections }),
  };
  const { tab = first } = place();
  const shown = tab in screens ? tab : first;
  const isWide = shown === first && hasScoreSheet() && isInHall();
  return [
    !night.closed && nextStep(),
    !night.closed && h("div.screen-only", {}, travellerQuestion()),
    tabs(Object.keys(screens), shown, (name) => goTo({ tab: name })),
    h(
      isWide ? "div" : "div.with-side",
      {},
      screens[shown](),
      !isWide &&
        h(
          "div.stack.screen-only",
          {},
          stage !== "prizes" && invitation(night, true),
          standingsCard(standingsOnShow(10), (items) => h("ol.ledger", {}, items)),
          houseRules(),
        ),
    ),
  ];
}
