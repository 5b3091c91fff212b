// Noting an amount of real money, and putting one right.

import { act } from "../kit/actions.js";
import {
  LONGEST_NAME,
  button,
  choice,
  field,
  fieldRow,
  form,
  numberField,
  submit,
  tick,
} from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf, keepDraft } from "../kit/drafts.js";
import { matching } from "../kit/names.js";
import { showNews } from "../kit/notices.js";
import { card, counted, named, realMoney } from "../kit/pieces.js";
import { goTo, place } from "../kit/places.js";
import { careful, keepAsking, unlessDoubted } from "../kit/questions.js";
import { Refusal } from "../kit/server.js";
import { PAYMENTS, amountField, paymentField, paymentIn, sumOf, typedAmount } from "./amounts.js";

/**
 * What a game tells the book.
 * @typedef {object} Till
 * @property {Currency} currency
 * @property {{number: GuestId, name: string}[]} guests
 * @property {MoneyLine[]} lines
 */

/** Of a ticket, as a list may give it. */
const LONGEST_TYPE = 200;
/** Each with the label of the field that names it. @type {Record<MoneyKind, [title: string, label: string]>} */
const KINDS = {
  donation: ["Donation", "From whom (optional)"],
  sponsor: ["Sponsor", "Sponsor, whom the TV thanks"],
  cost: ["Cost", "What for"],
  raffle_tickets: ["Raffle tickets", ""],
  ticket: ["Ticket", "Its type, such as VIP (optional)"],
  prize: ["Prize paid out", "Which prize"],
  set_aside: ["Set aside for prizes", ""],
  dues: ["Dues", ""],
  package: ["Package", ""],
};
/** @type {MoneyKind[]} */
const NOTED = ["donation", "sponsor", "cost", "raffle_tickets", "ticket", "prize"];

/** @param {MoneyKind} kind */
function isOutgoing(kind) {
  return ["cost", "prize", "set_aside"].includes(kind);
}

/**
 * @param {MoneyEntry} entry
 * @param {Currency} currency
 */
function inWords({ kind, label, amount, paid_by, tickets }, currency) {
  const what = tickets > 0 ? counted(tickets, "raffle ticket") : KINDS[kind][0];
  const money = realMoney(currency, isOutgoing(kind) ? `-${amount}` : amount);
  return `${what}${label ? `, ${label}` : ""}: ${money}${paid_by ? `, ${PAYMENTS[paid_by].toLowerCase()}` : ""}`;
}

/** Tells a line from the others, in a page's history. @param {MoneyLine} line */
export function lineId({ origin, entry }) {
  return "number" in origin
    ? `${origin.in} ${origin.number}`
    : `${entry.kind} ${entry.guest} ${entry.label}`;
}

/**
 * The tickets that have not been taken back, each with its number in the book.
 * @param {MoneyLine[]} lines
 */
export function standingTickets(lines) {
  return lines.flatMap(({ origin, entry, is_taken_back }) =>
    origin.in === "takings" && entry.kind === "ticket" && !is_taken_back
      ? [{ number: origin.number, entry }]
      : [],
  );
}

/**
 * What some guests paid to come, if anything.
 * @param {TakingsView} book
 * @param {GuestId[]} guests
 */
export function paidToCome({ lines, currency }, guests) {
  const tickets = standingTickets(lines).filter((it) => guests.includes(it.entry.guest ?? 0));
  return tickets.length > 0 && realMoney(currency, sumOf(tickets.map((it) => it.entry.amount)));
}

/**
 * For the question of removing some guests.
 * @param {TakingsView} book
 * @param {GuestId[]} guests
 */
export function raffleWarning({ lines, currency }, guests) {
  const sales = lines
    .filter(
      (it) => !it.is_taken_back && it.entry.tickets > 0 && guests.includes(it.entry.guest ?? 0),
    )
    .map((it) => it.entry);
  if (sales.length === 0) return "";
  const tickets = counted(
    sales.reduce((sum, it) => sum + it.tickets, 0),
    "raffle ticket",
  );
  const paid = realMoney(currency, sumOf(sales.map((it) => it.amount)));
  return `Their ${tickets} (${paid}) will leave the draw, with no refund. `;
}

/** @param {string} [money] */
export function openLine(money) {
  goTo({ tab: place().tab, guest: place().guest, money });
}

/**
 * @param {string} title
 * @param {MoneyLine[]} lines
 * @param {Currency} currency
 * @param {(line: MoneyLine) => unknown} [correct]
 */
export function lineList(title, lines, currency, correct = (line) => openLine(lineId(line))) {
  /** @param {MoneyLine} line */
  const row = (line) => {
    const { entry, name, is_taken_back, is_refunded } = line;
    const words = inWords(entry, currency);
    return h(
      "li",
      { key: lineId(line) },
      named(
        name ?? "",
        h(is_taken_back ? "s.below" : "span.below", {}, words),
        is_taken_back && h("span.quiet", {}, is_refunded ? "Refunded" : "Taken back"),
      ),
      button("Correct", () => correct(line), {
        "aria-label": `Correct ${name ? `${name}'s ` : ""}${words}`,
      }),
    );
  };
  return lines.length > 0 && card(title, h("ul.ledger", {}, lines.map(row)));
}

/**
 * @param {Till} till
 * @param {MoneyLine} [line] Its guest can be chosen, even if they have been removed.
 */
function guestField({ guests }, line) {
  const { guest = null } = line?.entry ?? {};
  const removed =
    guest && !guests.some((it) => it.number === guest)
      ? [{ number: guest, name: line?.name ?? "" }]
      : [];
  const names = matching([...removed, ...guests], "").map(
    (it) => /** @type {[number, string]} */ ([it.number, it.name]),
  );
  return choice("Guest", { name: "guest", value: guest ?? "" }, [["", "Choose a name"], ...names]);
}

/**
 * @param {MoneyKind} kind
 * @param {Partial<MoneyEntry>} start
 * @param {Child} guest The field for whose it is.
 */
function entryFields(kind, start, guest) {
  const isRaffle = kind === "raffle_tickets";
  const label = field(KINDS[kind][1], {
    // A donor's name must not turn into a type of ticket.
    name: kind === "ticket" ? "type" : "label",
    value: start.label ?? "",
    maxlength: kind === "ticket" ? LONGEST_TYPE : LONGEST_NAME,
    required: ["sponsor", "cost"].includes(kind),
  });
  return [
    fieldRow(
      (isRaffle || kind === "ticket" || !!start.guest) && guest,
      isRaffle
        ? numberField("Raffle tickets", "tickets", start.tickets || "", { min: 1, max: 10_000 })
        : label,
    ),
    fieldRow(
      amountField(isRaffle ? "Paid in all" : "Amount", "amount", {
        value: start.amount ?? "",
        required: true,
      }),
      paymentField(start.paid_by ?? null),
    ),
  ];
}

/**
 * @param {MoneyKind} kind
 * @param {Record<string, string | undefined>} values
 * @param {Currency} currency
 * @returns {MoneyEntry}
 */
function entryFrom(kind, { type, label = type, amount = "", paid_by, guest, tickets }, currency) {
  if (kind === "raffle_tickets" && !guest)
    throw new Refusal("Choose the guest who bought them, so that they can be drawn.");
  return {
    kind,
    label: label?.trim() || null,
    amount: typedAmount(amount, currency),
    paid_by: paymentIn(paid_by),
    guest: guest ? Number(guest) : null,
    tickets: Number(tickets ?? 0),
  };
}

/**
 * A sale of raffle tickets starts as the last one was, since most are alike. Another count starts
 * at what that many last cost, or blank.
 * @param {MoneyKind} kind
 * @param {Till} till
 * @param {string} [count] As typed.
 * @returns {Partial<MoneyEntry>}
 */
function startOf(kind, { lines }, count) {
  const sales = lines
    .filter((it) => it.entry.kind === "raffle_tickets" && !it.is_taken_back)
    .map((it) => it.entry)
    .reverse();
  const alike = sales.find((it) => count === undefined || it.tickets === Number(count));
  const sale = kind === "raffle_tickets" && { tickets: sales[0]?.tickets, amount: alike?.amount };
  return { paid_by: "cash", ...sale };
}

/** @param {Till} till */
function hasPrizeMoney({ lines }) {
  return lines.some(({ origin, entry }) => origin.in === "pot" && isOutgoing(entry.kind));
}

/**
 * @param {Till} till
 * @param {GuestId} [buyer] With one, the form only sells them raffle tickets.
 */
export function noteForm(till, buyer) {
  const key = `note money ${buyer ?? ""}`;
  const kind = buyer
    ? "raffle_tickets"
    : /** @type {MoneyKind} */ (draftOf(key).kind ?? draftOf("last note").kind ?? NOTED[0]);
  /** @param {Record<string, string>} values @param {() => void} clear */
  const note = async (values, clear) => {
    const entry = entryFrom(kind, { guest: buyer?.toString(), ...values }, till.currency);
    await unlessDoubted((sure) => act({ type: "note_money", ...entry, sure }));
    // The next is most often of the same kind.
    if (!buyer) keepDraft("last note", "kind", kind);
    clear();
    const name = till.guests.find((it) => it.number === entry.guest)?.name;
    showNews(`Noted${name ? ` for ${name}` : ""}. ${inWords(entry, till.currency)}.`);
  };
  const kinds = choice(
    "What is it?",
    { name: "kind", value: kind },
    NOTED.map((it) => [it, KINDS[it][0]]),
  );
  return form(
    key,
    note,
    !buyer && kinds,
    h(
      "div.stack",
      { key: kind },
      kind === "prize" &&
        hasPrizeMoney(till) &&
        h("p.warning", {}, "The prizes under Pot are counted already. Note only any other."),
      entryFields(kind, startOf(kind, till, draftOf(key).tickets), !buyer && guestField(till)),
    ),
    submit(buyer ? "Sell the tickets" : "Note it", buyer ? "" : "primary"),
  );
}

/**
 * The other tickets that a wrong price for their type would have made just as wrong.
 * @param {MoneyLine} line
 * @param {Till} till
 */
function ticketsLike({ entry }, { lines }) {
  const type = (/** @type {MoneyEntry} */ it) => `${it.kind} ${it.amount} ${it.label}`;
  return standingTickets(lines).filter(
    (it) => it.entry !== entry && type(it.entry) === type(entry),
  );
}

/**
 * @param {{number: number, entry: MoneyEntry}} ticket
 * @param {RealMoney} amount It has been asked about already, if it is surprising.
 * @returns {Action}
 */
function repriced({ number, entry }, amount) {
  return {
    type: "correct_money",
    number,
    entry: { ...entry, amount },
    take_back: false,
    sure: true,
  };
}

/**
 * @param {Till} till
 * @param {MoneyLine} line One that was noted.
 * @param {number} number
 * @param {boolean} mayChangeKind
 */
export function lineEditor(till, line, number, mayChangeKind) {
  const { entry: old, name, is_taken_back, is_refunded } = line;
  const key = `money ${number} ${JSON.stringify(old)}`;
  const kind = /** @type {MoneyKind} */ (draftOf(key).kind ?? old.kind);
  keepAsking(key);
  const alike = ticketsLike(line, till);
  /** @param {MoneyEntry | null} entry @param {boolean} [isForAll] */
  const send = async (entry, isForAll) => {
    await unlessDoubted(
      (sure) => act({ type: "correct_money", number, entry, take_back: !entry, sure }),
      key,
    );
    const others =
      entry?.kind === "ticket" && isForAll ? alike.map((it) => repriced(it, entry.amount)) : [];
    await Promise.all(others.map((it) => act(it)));
    openLine();
    const isRepriced = entry?.kind === "ticket" && entry.amount !== old.amount;
    const rest =
      isRepriced &&
      !isForAll &&
      alike.length > 0 &&
      `The price of ${counted(alike.length, "other")} is still ${realMoney(till.currency, old.amount)}.`;
    const done = others.length > 0 ? `Corrected ${others.length + 1} tickets.` : "Corrected.";
    showNews(entry ? `${done} ${rest || ""}`.trim() : "Taken back.");
  };
  const words = inWords(old, till.currency);
  const status = is_taken_back ? ` (${is_refunded ? "refunded" : "taken back"})` : "";
  const kinds = choice(
    "What is it?",
    { name: "kind", value: old.kind },
    NOTED.map((it) => [it, KINDS[it][0]]),
  );
  return card(
    "Correct an entry",
    h("p", {}, named(`${name ? `${name}: ` : ""}${words}${status}`)),
    form(
      key,
      (values) => send(entryFrom(kind, values, till.currency), !!values.all),
      mayChangeKind && kinds,
      entryFields(kind, old, guestField(till, line)),
      kind === "ticket" &&
        alike.length > 0 &&
        tick(
          `Give this amount to the ${counted(alike.length, "other ticket")} of the same type and price`,
          "all",
        ),
      submit(is_refunded ? "Count it again" : is_taken_back ? "Put it back" : "Correct the entry"),
    ),
    h(
      "div.row",
      {},
      !is_taken_back &&
        careful("Take back", `Take back “${words}”?`, () => send(null), `${number}`),
      button("Back", () => openLine()),
    ),
  );
}
