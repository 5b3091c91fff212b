// A party on the TV.

import { displayHead } from "../kit/display.js";
import { h } from "../kit/dom.js";
import { fitted, widthOf } from "../kit/fitting.js";
import { announce } from "../kit/notices.js";
import { counted, main, named } from "../kit/pieces.js";
import { soundButton } from "../kit/sound.js";
import { invitation } from "../guests/invitation.js";
import { appeal } from "../takings/appeal.js";
import { bell } from "./bell.js";
import { buncoCheer, roundInHall, seatsByName } from "./hall.js";
import { prizesOnTv, winnersOf } from "./prizes.js";
import { isInHall, party, roundName, tables } from "./state.js";
import { emblem, ruleItems, standingsCard, standingsOnShow, tableCard } from "./widgets.js";

const LEADERS = 7;

function seating() {
  if (isInHall()) return party().game.stage === "playing" ? roundInHall() : seatsByName();
  const names = tables().flatMap((table) => table.seats.map((seat) => seat.name));
  const width = Math.max(13, widthOf(names) + 1.5);
  return fitted(
    tables().map((table) => tableCard(table)),
    { width, largest: 2, style: "fills" },
  );
}

/** It takes the standings' place, which would give away the prizes to come. */
function given() {
  const items =
    party().game.prizes?.shown.map((prize) =>
      h(
        "li",
        {},
        named(
          prize.title,
          h(
            "b.below.gain",
            {},
            prize.winners.length > 1 ? `${prize.winners.length} guests` : winnersOf(prize),
          ),
        ),
      ),
    ) ?? [];
  return h(
    "section.card.stack.grows",
    {},
    h("h2", {}, "So far"),
    fitted(items, { width: 16, style: "ledger", tag: "ul" }),
  );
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
      h(
        "section.card.stack.grows",
        {},
        h("h2", {}, "House rules"),
        fitted(ruleItems(), { width: 30, largest: 1.4, style: "ledger", tag: "ul" }),
      ),
    );
  const body =
    stage === "gathering" ? welcome() : stage === "prizes" ? prizesOnTv(night) : seating();
  return [
    displayHead(night.title ?? "Bunco party", soundButton()),
    main(
      "with-side",
      h(
        "div.stack.party-stage",
        {},
        h("div.headline", {}, h("h2.banner", {}, heading), stage !== "prizes" && bell()),
        body,
        stage !== "gathering" && buncoCheer(),
      ),
      h(
        "div.stack",
        { class: `while-${stage}` },
        stage !== "prizes" && invitation(night, stage === "gathering"),
        appeal(),
        stage !== "gathering" && (party().game.prizes?.next ? given() : board()),
      ),
    ),
  ];
}
