// Setting up a party. A club's own rules, dues and prizes are folded away.

import { asHost } from "../kit/actions.js";
import {
  LONGEST_NAME,
  choice,
  field,
  fieldRow,
  form,
  more,
  numberField,
  submit,
  tick,
} from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf, fillIn } from "../kit/drafts.js";
import { Fetched } from "../kit/fetched.js";
import { live } from "../kit/live.js";
import { counted } from "../kit/pieces.js";
import { agreed } from "../kit/questions.js";
import { GuestListField } from "../guests/guest-list.js";
import { blankIfNone } from "../takings/amounts.js";
import { fundraiserFields, fundraiserFrom, ticketOf } from "../takings/setup.js";
import { scoringField } from "./scoring.js";
import { hasDraws, termsAsValues, termsFields, termsFrom } from "./terms.js";

const USUAL_SETS = 2;
const TICKS = {
  skip_ones: "Targets are 2 to 6, with no round of ones",
  head_winners_stay_together: "The head table's winners stay partners",
  head_losers_drop: "Head-table losers drop to the last table",
  wipe_out: "Wipe-out: 1-1-1 after round 1 zeroes the team",
  mini_ends_turn: "A mini Bunco ends the turn",
  one_prize_each: "One prize a person",
};
const NUMBERS = /** @type {const} */ ([
  ["bunco_points", "A Bunco's points"],
  ["mini_points", "A mini's points"],
  ["goal", "The head table's goal"],
]);

const list = new GuestListField("party");
/** @type {Fetched<Length>} */
const length = new Fetched();

function usual() {
  return /** @type {LobbyView} */ (live.views.lobby).usual_party;
}

/**
 * @param {Record<string, string | undefined>} values
 * @returns {HouseRules}
 */
function rulesFrom(values) {
  const { rules } = usual();
  const ticks = Object.keys(TICKS).map((rule) => [rule, !!values[rule]]);
  const numbers = NUMBERS.map(([rule]) => [rule, Number(values[rule] ?? rules[rule])]);
  return Object.fromEntries([...ticks, ...numbers, ["bell", values.bell ?? rules.bell]]);
}

/** @type {Game["playAgain"]} */
export function playAgain({ setup }) {
  const { dice, sets, rules, club, terms, guests, plus_ones, scoring, check_in, fundraiser } =
    /** @type {PartySetup} */ (setup);
  const chosen = Object.entries(rules).map(([rule, it]) => [
    rule,
    typeof it === "boolean" ? (it ? "on" : "") : it,
  ]);
  const money = termsAsValues(terms, usual());
  fillIn("party", {
    dice,
    sets,
    club: club ?? "",
    scoring,
    check_in: check_in ? "on" : "",
    fundraiser: fundraiser || hasDraws(terms) ? "on" : "",
    goal_amount: blankIfNone(fundraiser?.goal),
    ...Object.fromEntries(chosen),
    ...money,
  });
  list.keep({
    earlier: guests.map((name) => ({
      name,
      ticket: null,
      plus_one_of: plus_ones?.[name],
      isTaken: true,
    })),
  });
}

function estimate() {
  const typed = draftOf("party");
  const guests =
    list.guests().length + (list.current() ? 0 : list.typed().split("\n").filter(Boolean).length) ||
    usual().guests;
  const plan = { guests, sets: Number(typed.sets ?? USUAL_SETS), rules: rulesFrom(typed) };
  const answer = length.get(JSON.stringify(plan), () => asHost("estimate", plan));
  if (!answer || length.fault) return length.fault;
  const minutes = Math.max(5, 5 * Math.round(answer.minutes / 5));
  const hours = minutes >= 60 ? `${counted(Math.floor(minutes / 60), "hour")} ` : "";
  return `Allow about ${hours}${minutes % 60 > 0 ? `${minutes % 60} minutes` : ""}`.trim() + ".";
}

function ruleFields() {
  const numbers = NUMBERS.map(([rule, label]) =>
    numberField(label, rule, usual().rules[rule], { min: usual()[rule][0], max: usual()[rule][1] }),
  );
  return [
    fieldRow(numbers),
    choice("At the bell", { name: "bell" }, [
      ["head_stops", "The head table stops, and others finish their turns"],
      ["all_finish", "The head table finishes its turns too"],
      ["all_stop", "Everyone stops at once"],
    ]),
    Object.entries(TICKS).map(([name, label]) => tick(label, name)),
  ];
}

/** @type {Game["setup"]} */
export function setup(start, { titleAndDoor, rehearsal }) {
  /** @param {Record<string, string>} values */
  const begin = (values) =>
    list.use(async (guests) => {
      if (!values.fundraiser && guests.some((it) => Number(it.paid) > 0))
        await agreed(
          "The list has prices, which cannot be brought in later. To count them, open A hall, or a fundraiser, and tick We are raising money. Start without them?",
        );
      const brought = guests.flatMap(({ name, plus_one_of }) =>
        plus_one_of ? [[name, plus_one_of]] : [],
      );
      const tickets = guests.flatMap((guest) => {
        const ticket = values.fundraiser && ticketOf(guest, list, values, values.currency);
        return ticket ? [[guest.name, ticket]] : [];
      });
      const setup = {
        scoring: /** @type {Scoring} */ (values.scoring ?? "points"),
        check_in: !!values.check_in,
        fundraiser: values.fundraiser ? fundraiserFrom(values) : null,
        tickets: Object.fromEntries(tickets),
        guests: guests.map(({ name }) => name),
        plus_ones: Object.fromEntries(brought),
        rules: rulesFrom(values),
        sets: Number(values.sets),
        dice: /** @type {Source} */ (values.dice),
        club: values.club.trim() || null,
        terms: termsFrom(values, usual()),
      };
      await start({ kind: "party", setup });
    });
  const { skip_ones, club, dice: source, fundraiser } = draftOf("party");
  const lengths = Array.from({ length: usual().most_sets }, (_, at) => at + 1).map(
    (sets) =>
      /** @type {[number, string]} */ ([
        sets,
        `${counted(sets, "set")}: ${sets * (skip_ones ? 5 : 6)} rounds`,
      ]),
  );
  const dice = choice("Dice", { name: "dice" }, [
    ["drawn", "On phones"],
    ["manual", "Real dice"],
  ]);
  const fields = form(
    "party",
    begin,
    fieldRow(dice, choice("Length", { name: "sets", value: USUAL_SETS }, lengths)),
    source === "manual" && scoringField(),
    list.view(),
    h("p.proposal", { role: "status" }, club ? `A party of ${club}. ` : "", estimate()),
    more("House rules", ruleFields()),
    more(
      "A hall, or a fundraiser",
      tick("Check guests in as they arrive", "check_in"),
      tick("We are raising money", "fundraiser"),
      !!fundraiser && fundraiserFields(list, usual().terms.currency),
    ),
    more(
      "Club, dues and prizes",
      field("Club, to bring all this back next time", { name: "club", maxlength: LONGEST_NAME }),
      termsFields("party", usual().terms, usual(), !!fundraiser),
    ),
    submit("Start the party"),
  );
  return length.hasAnswered() && [titleAndDoor, fields, rehearsal];
}
