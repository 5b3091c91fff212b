// The host's book of real money, in either game.

import { act } from "../kit/actions.js";
import { field, fieldRow, form, more, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf } from "../kit/drafts.js";
import { matching } from "../kit/names.js";
import { showNews } from "../kit/notices.js";
import { card, named, realMoney, stat } from "../kit/pieces.js";
import { place } from "../kit/places.js";
import { agreed, unlessDoubted } from "../kit/questions.js";
import { amountField, blankIfNone, currencyField, sumOf, typedAmount } from "./amounts.js";
import { lineEditor, lineId, lineList, noteForm, standingTickets } from "./entries.js";

const LINES_SHOWN = 20;

/**
 * @typedef {object} BookGame
 * @property {{number: GuestId, name: string}[]} guests
 * @property {(currency: Currency) => Promise<unknown>} setCurrency
 * @property {(line: MoneyLine) => Child} ownEditor For a line that the game keeps for itself.
 */

/**
 * @param {TakingsView} book
 * @param {BookGame} game
 */
function settings({ goal, currency, lines }, { setCurrency }) {
  /** @param {Record<string, string>} values */
  const saveGoal = async (values) => {
    const typed = values.goal.trim() ? typedAmount(values.goal, currency) : null;
    await unlessDoubted((sure) => act({ type: "set_goal", goal: typed, sure }));
    showNews(
      values.goal.trim()
        ? "The TV shows the goal, and what has been raised."
        : "The TV shows no goal, and no amount.",
    );
  };
  /** @param {Record<string, string>} values */
  const saveCurrency = async ({ currency: sign }) => {
    const text = `No amount is converted: ${realMoney(currency, "20.00")} becomes ${realMoney(sign, "20.00")}. Change the sign on all of them?`;
    if (lines.length > 0 && sign !== currency) await agreed(text);
    await setCurrency(sign);
  };
  return more(
    "Goal and currency",
    form(
      "goal",
      saveGoal,
      fieldRow(
        amountField("Goal, to show on the TV", "goal", {
          value: blankIfNone(goal),
          placeholder: "None",
        }),
        submit("Set the goal", ""),
      ),
    ),
    form(
      "currency",
      saveCurrency,
      fieldRow(currencyField(currency), submit("Change the sign", "")),
    ),
  );
}

/** So that a wrong price shows while it can be corrected. @param {TakingsView} book */
function ticketTypes({ lines, currency }) {
  /** @type {Map<string, RealMoney[]>} */
  const types = new Map();
  for (const { entry } of standingTickets(lines)) {
    const type = entry.label ?? "No type";
    if (!types.has(type)) types.set(type, []);
    types.get(type)?.push(entry.amount);
  }
  return Array.from(types, ([type, amounts]) =>
    h(
      "span.below.quiet",
      {},
      `${type}: ${amounts.length} for ${realMoney(currency, sumOf(amounts))}`,
    ),
  );
}

/**
 * @param {TakingsView} book
 * @param {BookGame} game
 */
function totals(book, game) {
  const { raised, goal, currency, kinds } = book;
  const rows = kinds.map(([kind, title, net]) =>
    h(
      "li",
      {},
      named(title, kind === "ticket" && ticketTypes(book)),
      h("b", {}, realMoney(currency, net)),
    ),
  );
  return card(
    "Takings",
    h(
      "dl.stats",
      { "aria-live": "polite" },
      stat("Raised, net", realMoney(currency, raised)),
      goal && stat("Goal", realMoney(currency, goal)),
    ),
    rows.length > 0
      ? h("ul.ledger", {}, rows)
      : h("p.quiet", {}, "Parlor only notes what you collect and pay."),
    settings(book, game),
  );
}

/** @param {TakingsView} book */
function latest({ lines, currency }) {
  const searchable = lines.map((line, at) => ({
    line,
    at,
    name: `${line.name ?? ""} ${line.entry.label ?? ""} ${line.entry.kind.replace("_", " ")}`,
  }));
  // What was paid ahead came before all of tonight's entries.
  const age = (/** @type {{line: MoneyLine}} */ it) => Number(it.line.entry.paid_by === "ahead");
  const found = matching(searchable, draftOf("find money").find ?? "").sort(
    (a, b) => age(a) - age(b) || b.at - a.at,
  );
  const search = form(
    "find money",
    () => {},
    field("Find an entry", {
      name: "find",
      type: "search",
      placeholder: "A name, or a kind such as cost",
    }),
  );
  return [
    (lines.length > LINES_SHOWN || found.length < lines.length) && search,
    lineList(
      "Entries",
      found.slice(0, LINES_SHOWN).map((it) => it.line),
      currency,
    ),
    found.length > LINES_SHOWN && h("p.quiet", {}, "Type a few letters to find the rest."),
    lines.length > 0 && found.length === 0 && h("p.quiet", {}, "No entry has that name."),
  ];
}

/**
 * @param {TakingsView} book
 * @param {BookGame} game
 */
export function bookScreen(book, game) {
  const till = { guests: game.guests, currency: book.currency, lines: book.lines };
  const line = book.lines.find((it) => lineId(it) === place().money);
  const editor =
    line &&
    (line.origin.in === "takings"
      ? lineEditor(till, line, line.origin.number, true)
      : game.ownEditor(line));
  return h(
    "div.stack.narrow",
    {},
    editor || [card("Note an amount", noteForm(till)), totals(book, game), latest(book)],
  );
}

/** For the question of closing a night. @param {TakingsView} book */
export function closingWarning({ is_wanted }) {
  return is_wanted && "The takings can then no longer be corrected. ";
}
