// The house's terms, as the host changes them in mid-night. Each is folded away until it is wanted.

import { act } from "../kit/actions.js";
import {
  button,
  choice,
  fieldRow,
  form,
  more,
  nameField,
  numberField,
  submit,
} from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf } from "../kit/drafts.js";
import { showNews } from "../kit/notices.js";
import { dollars, realMoney } from "../kit/pieces.js";
import { unlessDoubted } from "../kit/questions.js";
import { amountField, typedAmount } from "../takings/amounts.js";
import { casino } from "./state.js";

/** @param {Partial<House>} change */
export async function changeHouse(change) {
  await unlessDoubted((sure) =>
    act({ type: "set_house", house: { ...casino().evening.house, ...change }, sure }),
  );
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
  /** @param {Record<string, string>} values @param {() => void} clear */
  const add = ({ name, price, gives }, clear) => {
    // Adding one again is how its price is changed.
    const old = packages.find((it) => it.name.toLowerCase() === name.trim().toLowerCase());
    const offer = {
      name: old?.name ?? name,
      price: typedAmount(price, currency),
      gives: Number(gives),
    };
    return changeHouse({ packages: [...packages.filter((it) => it !== old), offer] }).then(clear);
  };
  const fields = [
    nameField("Package", { placeholder: "Re-buy" }),
    amountField("Real price", "price", { required: true, placeholder: "20.00" }),
    numberField("Play money it gives", "gives", ""),
  ];
  return more(
    "Packages for sale",
    h("p.quiet", {}, "Parlor only notes what you collect. Play money never turns back into it."),
    h("ul.ledger", {}, packages.map(row)),
    form("package", add, fieldRow(fields, submit("Add the package", ""))),
  );
}
