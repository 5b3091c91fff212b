// The end of a party game on the TV: the podium fills from its lowest step, and then come the awards.

import { h } from "../../kit/dom.js";
import { counted, main, named } from "../../kit/pieces.js";
import { confetti, reveal, revealSound } from "../../kit/reveal.js";
import { messageBanner } from "../evening.js";
import { casino, prizeBeingDrawn } from "../state.js";
import { awardItem } from "./boards.js";
import { heats, isAllTold } from "./state.js";
import { token } from "./tokens.js";

/** @param {OnPodium | null} holder @param {number} at */
function step(holder, at) {
  const [place, prize] = [at + 1, casino().evening.prizes[at]];
  const tie = holder?.is_tied && (prize?.winner ? ", drawn from a tie" : ", tied");
  const person = holder
    ? h(
        "div.person",
        { key: holder.who.player },
        token(holder.who.player),
        h("b", { class: holder.who.name.length > 12 ? "lengthy" : "" }, named(holder.who.name)),
        h("p", {}, counted(holder.points, "point"), tie),
      )
    : !isAllTold() &&
      h(
        "div.person.unknown",
        { class: prizeBeingDrawn()?.number === place ? "is-next" : "" },
        h("b", {}, "?"),
      );
  return h(
    "li",
    { class: `place-${place}` },
    person,
    h(
      "div.block",
      {},
      h("b", {}, holder?.place ?? place),
      prize && (prize.winner || !isAllTold()) && named(prize.name),
    ),
  );
}

export function podiumScreen() {
  const [{ podium, awards }, { prizes, just_drawn }, drawing] = [
    heats(),
    casino().evening,
    prizeBeingDrawn(),
  ];
  const shown = drawing ?? prizes.find((it) => it.number === just_drawn);
  const winner = drawing ? undefined : shown?.winner;
  if (shown && shown.number > podium.length && !isAllTold()) {
    const note = winner ? `with ${winner.with}` : "";
    return main(
      "party-game",
      reveal({ prize: shown.name, winner: winner?.name, note, isRolling: !!drawing }),
    );
  }
  revealSound({ prize: shown?.name ?? "", winner: winner?.name, isRolling: !!drawing });
  const champion = isAllTold() && podium[0]?.who.name;
  const heading = champion
    ? `Tonight's champion${podium[1]?.place === 1 ? "s" : ""}`
    : isAllTold()
      ? "Thank you for playing"
      : drawing
        ? `${drawing.name} goes to…`
        : "Who has won the night?";
  return main(
    "party-game finish",
    champion && confetti(),
    messageBanner(),
    h("h2.banner", {}, heading),
    h("ol.podium", {}, podium.map(step)),
    h("ul.awards", {}, awards.map(awardItem)),
  );
}
