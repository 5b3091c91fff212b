// The house's terms, as the host changes them in mid-night. Each is folded away until it is wanted.

import { act } from "../kit/actions.js";
import {
  button,
  choice,
  field,
  fieldRow,
  form,
  more,
  nameField,
  numberField,
  submit,
  tick,
} from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf } from "../kit/drafts.js";
import { showNews } from "../kit/notices.js";
import { dollars, realMoney, typedAmount } from "../kit/pieces.js";
import { casino } from "./state.js";

/** @param {Partial<House>} change */
export async function changeHouse(change) {
  await act({ type: "set_house", house: { ...casino().evening.house, ...change } });
  showNews("Saved.");
}

export function brokeSettings() {
  const { when_broke: now } = casino().evening.house;
  const isRefill = (draftOf("when broke").policy ?? now.policy) === "refill";
  const times = [now, casino().game.usual.house.when_broke].flatMap((it) =>
    "times" in it ? it.times : [],
  )[0];
  /** @param {Record<string, string>} values */
  const save = ({ policy, times }) =>
    changeHouse({
      when_broke:
        policy === "ask" || policy === "nothing"
          ? { policy }
          : { policy: "refill", times: Number(times) },
    });
  const policies = choice("A guest who is broke", { name: "policy", value: now.policy }, [
    ["refill", "Takes their opening cash again"],
    ["ask", "Asks me for it"],
    ["nothing", "Gets nothing"],
  ]);
  const most = isRefill && numberField("Times, at most", "times", times, { max: 1000 });
  return more(
    "When a guest goes broke",
    form("when broke", save, fieldRow(policies, most, submit("Save", ""))),
  );
}

export function packageSettings() {
  const { packages, currency } = casino().evening.house;
  /** @param {Package} offer @param {number} at */
  const row = (offer, at) =>
    h(
      "li",
      { key: `${at} ${offer.name}` },
      h(
        "span.name",
        {},
        `${offer.name}: ${dollars(offer.gives)} for ${realMoney(currency, offer.price)}`,
      ),
      button("Remove", () => changeHouse({ packages: packages.filter((it) => it !== offer) }), {
        "aria-label": `Remove ${offer.name}`,
      }),
    );
  /** @param {Record<string, string>} values @param {HTMLFormElement} element */
  const add = ({ name, price, gives }, element) =>
    changeHouse({
      packages: [...packages, { name, price: typedAmount(price), gives: Number(gives) }],
    }).then(() => element.reset());
  const fields = [
    nameField("Package", { placeholder: "Re-buy" }),
    field("Real price", {
      name: "price",
      required: true,
      inputmode: "decimal",
      placeholder: "20.00",
    }),
    numberField("Play money it gives", "gives", ""),
  ];
  const sign = field("Currency sign", {
    name: "currency",
    value: currency,
    required: true,
    maxlength: 4,
  });
  return more(
    "Packages for sale",
    h("p.quiet", {}, "Parlor only notes what you collect. Play money never turns back into it."),
    h("ul.ledger", {}, packages.map(row)),
    form("package", add, fieldRow(fields, submit("Add the package", ""))),
    form(
      "currency",
      ({ currency }) => changeHouse({ currency }),
      fieldRow(sign, submit("Change the sign", "")),
    ),
  );
}

/** @param {Raffle} terms */
function raffleFields({ ticket_price, most_tickets, may_win_again }) {
  return [
    fieldRow(
      numberField("Play money for a ticket", "price", ticket_price, { min: 1 }),
      numberField("Most tickets each", "most", most_tickets ?? "", {
        min: 1,
        required: false,
        placeholder: "No limit",
      }),
    ),
    tick("A guest may win more than once", "again", may_win_again),
    h("p.quiet", {}, "Everyone who came has at least one ticket."),
  ];
}

/** @param {string[]} prizes */
export function prizesField(prizes) {
  const box = h("textarea", { name: "prizes", rows: 4 }, prizes.join("\n"));
  return h("label.field", {}, h("span", {}, "Prizes, one a line, best first"), box);
}

/** @param {string} typed */
export function prizesIn(typed) {
  return typed.split("\n").filter((line) => line.trim());
}

export function prizeSettings() {
  const { prizes, raffle } = casino().evening.house;
  const current = raffle ? "raffle" : "standings";
  /** @param {Record<string, string>} values */
  const save = ({ prizes, way, price, most, again }) =>
    changeHouse({
      prizes: prizesIn(prizes),
      raffle:
        way === "raffle"
          ? {
              ticket_price: Number(price),
              most_tickets: most ? Number(most) : null,
              may_win_again: !!again,
            }
          : null,
    });
  return more(
    "Change the prizes",
    form(
      "prizes",
      save,
      prizesField(prizes),
      !casino().heats &&
        choice("They go", { name: "way", value: current }, [
          ["standings", "To the top of the standings"],
          ["raffle", "By a raffle"],
        ]),
      (draftOf("prizes").way ?? current) === "raffle" &&
        raffleFields(raffle ?? casino().game.usual.raffle),
      submit("Save the prizes", ""),
    ),
  );
}
