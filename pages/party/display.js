// A party on the TV.

import { h } from "../kit/dom.js";
import { fitted, widthOf } from "../kit/fitting.js";
import { announce } from "../kit/notices.js";
import { counted, invitation, leaders, main, masthead, named, rankBadge } from "../kit/pieces.js";
import { speaker } from "../kit/sound.js";
import { bell } from "./bell.js";
import { party, roundName, tables } from "./state.js";
import { emblem, houseRules, noRoundYet, plaque, tableCard, traveller } from "./widgets.js";

const LEADERS = 7;
/** A prize that more people share takes several plaques, so that pages can turn between them. */
const WINNERS_A_PLAQUE = 6;

function seating() {
  const names = tables().flatMap((table) => table.seats.map((seat) => seat.name));
  const width = Math.max(13, widthOf(names) + 3.5);
  return fitted(
    tables().map((table) => tableCard(table)),
    { width, largest: 2, style: "fills" },
  );
}

function prizes() {
  const plaques = (party().game.prizes ?? []).flatMap((prize) => {
    const length = Math.max(1, Math.ceil(prize.winners.length / WINNERS_A_PLAQUE));
    /** @param {number} at */
    const share = (at) => prize.winners.slice(at * WINNERS_A_PLAQUE, (at + 1) * WINNERS_A_PLAQUE);
    return Array.from({ length }, (_, at) => plaque({ ...prize, winners: share(at) }));
  });
  return fitted(plaques, { width: 20, largest: 1.3, style: "fills plaques" });
}

/** @param {boolean} isFinal */
function board(isFinal) {
  const shown = isFinal ? party().standings : leaders(party().standings, LEADERS);
  const items = shown.map(({ rank, name, totals }) =>
    h("li", {}, rankBadge(rank), named(name), h("b", {}, `${totals.wins} · ${totals.buncos}`)),
  );
  const heading = h(
    "div.row.spread",
    {},
    h("h2", {}, "Standings"),
    h("p.quiet", {}, "Wins · Buncos"),
  );
  const list = fitted(items, { width: 16, style: "ledger", tag: "ol" });
  return h(
    "section.card.stack.grows",
    {},
    heading,
    items.length > 0 ? list : noRoundYet(),
    traveller(),
  );
}

/** @param {NightView} night */
export function display(night) {
  const { stage, target, here } = party().game;
  const heading = {
    gathering: "Welcome to Bunco night",
    between: `Find your table for ${roundName().toLowerCase()}`,
    playing: `${roundName()}: roll ${target}s`,
    prizes: "Tonight's prizes",
  }[stage];
  announce(heading);
  const welcome = () =>
    h(
      "div.stack.welcome",
      {},
      emblem(),
      h("p.banner", {}, `${counted(here, "guest")} so far`),
      houseRules(),
    );
  const body = stage === "gathering" ? welcome() : stage === "prizes" ? prizes() : seating();
  return [
    masthead(
      "Bunco party",
      !speaker() && h("p.quiet", {}, "Click once on this screen so that the bell can sound."),
    ),
    main(
      "with-side",
      h("div.stack", {}, h("div.headline", {}, h("h2.banner", {}, heading), bell()), body),
      h(
        "div.stack",
        { class: `while-${stage}` },
        stage !== "prizes" && invitation(night),
        stage !== "gathering" && board(stage === "prizes"),
      ),
    ),
  ];
}
