// The door, as the host runs it.

import { asHost } from "../kit/actions.js";
import { button, choice } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draftOf, keepDraft } from "../kit/drafts.js";
import { live } from "../kit/live.js";
import { showNews } from "../kit/notices.js";
import { counted, qrCode } from "../kit/pieces.js";
import { agreed, careful } from "../kit/questions.js";
import { aroundDrawing } from "../kit/screen.js";
import { linkOnShow, showLink } from "./adding.js";
import { agreeToBringBack, guestsIn, guestsMeantBy, refundNews, refundOf } from "./removed.js";

const QUESTIONS_SHOWN = 3;

/** @type {Record<Admission, string>} */
const ADMISSIONS = {
  anyone: "Anyone with the code",
  listed: "Only those on the list",
  asked: "Those whom I let in",
  shut: "Nobody new",
};

export function admissionField() {
  return choice("Who gets in", { name: "door" }, Object.entries(ADMISSIONS));
}

// A button that is pinned to the foot of the screen stays clear of the questions.
aroundDrawing(() => () => {
  const height = document.querySelector(".door-questions")?.clientHeight;
  document.documentElement.style.setProperty("--questions", `${height ? height + 8 : 0}px`);
});

/**
 * The ways to let in a phone that gave a removed guest's name, or one like it.
 * @param {number} question
 * @param {RemovedGuest} person
 * @param {boolean} isExact
 */
function comebackButtons(question, person, isExact) {
  const [{ name }, refund] = [person, refundOf(person.guest)];
  /** @param {string} money @param {boolean} undo_refund */
  const offer = (money, undo_refund) =>
    button(`Let in${isExact ? "" : ` as ${name}`}${money}`, async () => {
      if (guestsIn("roster").some((it) => it.guest === person.guest))
        await agreed(
          `${name} is on the list again. Any phone that they have will be locked out. Give their place to this one?`,
        );
      // For their own name, the question has any warning already.
      else if (!isExact) await agreeToBringBack([person]);
      await asHost("answer", { question, yes: true, undo_refund });
      showNews(`${name} is in. ${refundNews(refund, undo_refund)}`.trim());
    });
  return [
    refund && offer(`, and count ${refund} again`, true),
    offer(refund ? ", still refunded" : "", false),
    !isExact && button("Let in as a new guest", () => asHost("answer", { question, yes: true })),
  ];
}

/** @param {HostsQuestion} question */
function questionRow({ id, text, number, claim }) {
  const answer = (/** @type {boolean} */ yes) => asHost("answer", { question: id, yes });
  // A name that is only alike leaves the host the same choice once that guest is back.
  const people = [...guestsIn("removed"), ...(claim?.kind === "alike" ? guestsIn("roster") : [])];
  // If it could be any of several, the question says to have them type their whole name.
  const meant = guestsMeantBy(claim);
  const person = meant.length === 1 && people.find((it) => it.guest === meant[0]);
  const refund = person && refundOf(person.guest);
  const money = refund ? ` ${person.name}'s ${refund} was refunded.` : "";
  return h(
    "div.warning.row.spread",
    { key: id, role: "alert" },
    `${text}${money} Their screen shows ${number}.`,
    h(
      "div.row",
      {},
      person
        ? comebackButtons(id, person, claim?.kind === "comeback")
        : button("Let in", () => answer(true)),
      button("Refuse", () => answer(false)),
    ),
  );
}

/**
 * Whoever is waiting for a yes or a no.
 * @param {View[]} requests Those of guests who are in.
 */
export function doorQuestions(requests) {
  const all = [...(live.views.door?.questions ?? []).map(questionRow), ...requests];
  const unshown = all.length - QUESTIONS_SHOWN;
  return (
    all.length > 0 &&
    h(
      "div.stack.door-questions.screen-only",
      {},
      all.slice(0, QUESTIONS_SHOWN),
      unshown > 0 && h("p.warning", {}, `And ${unshown} more waiting.`),
    )
  );
}

/** @param {ReturningView} returning */
function countMissing({ missing, missing_staff }) {
  return missing + missing_staff.length;
}

/** @param {ReturningView} returning */
function letBackInButton({ minutes, missing_staff }) {
  return button("Let everyone back in", async () => {
    await asHost("let-back-in", {});
    keepDraft("moved", "read", "");
    await Promise.all(missing_staff.map(([holder]) => showLink(holder)));
    showNews(`For ${minutes} minutes, guests can scan the code and tap their name.`);
  });
}

/** @param {[holder: string, title: string]} staff */
function staffLink([holder, title]) {
  const link = linkOnShow(holder);
  if (!link) return button(`${title}: show the link`, () => showLink(holder), { key: holder });
  return h(
    "div",
    { key: holder },
    qrCode(link, `QR code for ${title}`),
    h("a", { href: link.url, target: "_blank" }, title),
  );
}

/** After a move to another laptop or network, no phone knows whose it is any more. */
export function phonesToLetBack() {
  const returning = live.views.door?.returning;
  if (!returning || draftOf("moved").read || !(returning.has_moved || returning.is_open))
    return null;
  if (countMissing(returning) === 0) return null;
  const phones = counted(countMissing(returning), "phone");
  const guestsWay = " Guests scan the code and tap their name, and you are not asked.";
  const text = returning.is_open
    ? `${phones} still to come back.${returning.missing > 0 ? guestsWay : ""}`
    : `This night has moved to a new address, and ${phones} must scan a new code.`;
  const hide = button("Hide", () => keepDraft("moved", "read", "on"));
  return h(
    "div.warning.row.spread.screen-only",
    { key: "moved", role: "status" },
    text,
    h("div.row", {}, !returning.is_open && letBackInButton(returning), hide),
    returning.is_open && h("div.staff-links", {}, returning.missing_staff.map(staffLink)),
  );
}

async function changeCode() {
  await asHost("code", {});
  showNews("The code has changed, and the display shows the new one.");
}

export function doorControls() {
  const { admission, paired_screens: paired = 0, returning } = live.views.door ?? {};
  const choices = Object.entries(ADMISSIONS).map(([door, label]) =>
    button(label, () => asHost("door", { door: /** @type {Admission} */ (door) }), {
      "aria-pressed": `${door === admission}`,
    }),
  );
  return [
    choices,
    returning && countMissing(returning) > 0 && letBackInButton(returning),
    careful(
      "Change the code",
      "The old code will stop working, but guests who are in stay in. Change it?",
      changeCode,
    ),
    paired > 0 &&
      careful(
        `Unpair ${counted(paired, "display")}`,
        "They will need the code again. Unpair them?",
        () => asHost("unpair", {}),
      ),
  ];
}
