// A party on the TV.

import { h } from "../kit/dom.js";
import { fitted, widthOf } from "../kit/fitting.js";
import { announce } from "../kit/notices.js";
import { counted, invitation, main, masthead } from "../kit/pieces.js";
import { soundButton } from "../kit/sound.js";
import { bell } from "./bell.js";
import { party, roundName, tables } from "./state.js";
import {
  emblem,
  houseRules,
  plaque,
  standingsCard,
  standingsOnShow,
  tableCard,
} from "./widgets.js";

const LEADERS = 7;
/** A prize that more people share takes several plaques, so that pages can turn between them. */
const WINNERS_A_PLAQUE = 6;

function seating() {
  const names = tables().flatMap((table) => table.seats.map((seat) => seat.name));
  const width = Math.max(13, widthOf(names) + 1.5);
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

function board() {
  return standingsCard(standingsOnShow(LEADERS), (items) =>
    fitted(items, { width: 16, style: "ledger", tag: "ol" }),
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
    masthead(night.title ?? "Bunco party", soundButton()),
    main(
      "with-side",
      h("div.stack", {}, h("div.headline", {}, h("h2.banner", {}, heading), bell()), body),
      h(
        "div.stack",
        { class: `while-${stage}` },
        stage !== "prizes" && invitation(night),
        stage !== "gathering" && board(),
      ),
    ),
  ];
}
