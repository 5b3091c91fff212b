import assert from "node:assert/strict";
import { test } from "node:test";
import {
  TestBrowser,
  assertAccessible,
  button,
  keyTo,
  press,
  randomKey,
  refusal,
  rollUntil,
  sees,
  unfold,
  whileNobodyLooks,
} from "./support.js";

const NAMES = "Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu Max Nia".split(" ");

async function setUp(room, { dice, guests }) {
  const host = await room.host();
  await press(host, /Bunco party/);
  await host.getByLabel("Dice").selectOption(dice);
  await host.getByLabel("Length").selectOption("1");
  await host.getByLabel(/^Guests, one a line/).fill(guests.join("\n"));
  await assertAccessible(host);
  await press(host, "Start the party");
  return host;
}

/** Each guest's total of a column, or of wins. */
function totals(books, count) {
  const sums = new Map();
  for (const row of books) sums.set(row.guest, (sums.get(row.guest) ?? 0) + count(row));
  return sums;
}

async function assertPrizesMatch(books, ...pages) {
  const wins = totals(books, (row) => Number(row.result === "win"));
  const most = Math.max(...wins.values());
  for (const page of pages) {
    const plaque = page.locator(".prize", { hasText: `Most wins: ${most}` }).locator(".winners");
    const winners = [...wins].filter(([, count]) => count === most).map(([name]) => name);
    assert.deepEqual((await plaque.innerText()).split(/, | and /).sort(), winners.sort());
  }
}

/** Presses each phone's own roll button whenever it has one, until the round is over. */
function playByPhone(phone) {
  return phone.evaluate(async () => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 40));
    while (!document.querySelector(".aim")) await pause();
    while (document.querySelector(".aim")) {
      document.querySelector(".primary.grand")?.click();
      await pause();
    }
  });
}

test("fourteen guests play a set with phone dice, through a reload and a restart", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await setUp(room, { dice: "drawn", guests: NAMES.slice(0, 2) });
  await sees(host, "2 guests so far");
  const display = await room.display();
  const phones = [];
  for (const name of NAMES.slice(0, 2)) {
    phones.push(await room.device(`/#code=${await room.code()}`, "phone"));
    await press(phones.at(-1), name);
    await press(phones.at(-1), "Yes");
  }
  for (const name of NAMES.slice(2)) phones.push(await room.phone(name));
  await sees(phones[13], "You're in!");
  await sees(display, "14 guests so far");
  await assertAccessible(host, display, phones[0]);
  await press(host, "Draw the seats");

  for (let round = 1; round <= 6; round++) {
    await sees(host, `Next: Round ${round}`);
    const state = await room.state();
    for (const [at, phone] of phones.entries()) {
      const { table, seat } = state.roster[at];
      const partner = state[`table ${table - 1}`].seats[(seat + 1) % 4];
      await sees(
        phone,
        table === 1 ? "Go to the head table." : `Go to table ${table}.`,
        `Your partner is ${partner.ghost ? "a ghost" : partner.name}`,
      );
      await sees(
        display.getByRole("region", { name: table === 1 ? "Head table" : `Table ${table}` }),
        NAMES[at],
      );
    }
    if (round === 2) await assertAccessible(host, display, phones[0]);
    await press(host, "Start the round");
    await sees(display, `Round ${round}: roll ${round}s`);

    if (round === 1) {
      const opener = phones[state["table 1"].seats[0].roller - 1];
      await keyTo(opener, "Roll!");
      await sees(opener.locator(".caption"), /: /);
      const dice = (await room.state())["table 1"].last.dice.join(", ");
      await opener.reload();
      for (const page of [opener, display]) await page.getByRole("img", { name: dice }).waitFor();
      await assertAccessible(host, display, opener);
    }
    if (round === 2) {
      await room.kill();
      await phones[5].locator("#offline").waitFor();
      await room.serve();
      for (const page of [host, ...phones])
        await page.locator("#offline").waitFor({ state: "hidden" });
    }
    if (round === 3) {
      // Only the head table rolls, so the others have turns to take after the bell.
      await whileNobodyLooks([host, display, ...phones], async () => {
        for (let head = state["table 0"]; !head.finished; head = (await room.state())["table 0"]) {
          await room.act({ type: "roll", round, table: 1, seat: head.turn, roll: head.rolls });
        }
      });
      for (const page of [host, display, ...phones]) await sees(page, "The bell!");
    }
    // The phones play two rounds themselves. The host hurries the rest along.
    if (round <= 2) await Promise.all(phones.map(playByPhone));
    await whileNobodyLooks([host, display, ...phones], () =>
      rollUntil(room, ({ game }) => game.stage !== "playing"),
    );
  }

  const books = room.books();
  assert.equal(books.length, 14 * 6);
  for (const seen of [0, 1]) await room.act({ type: "show_prize", seen });
  await assertPrizesMatch(books, host, phones[3]);
  await room.act({ type: "close" });
  await assertPrizesMatch(books, display);
  const wins = totals(books, (row) => Number(row.result === "win"));
  for (const [at, phone] of phones.entries())
    await sees(phone.locator("header"), `Wins${wins.get(NAMES[at])}`);
  await assertAccessible(host, display, phones[0]);
});

test("a set with real dice from the laptop alone, with a no-show and a correction", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await setUp(room, { dice: "manual", guests: [...NAMES, "ann"] });
  await sees(host, "14 guests on the list", "Line 15: ann (the same name again)");
  await host.getByLabel(/^Guests, one a line/).fill(`Bunco night\n${NAMES.join(", ")}`);
  await press(host, "Start the party");
  await sees(refusal(host), "Read 14 guests");
  await sees(host, "Bunco night (a title)");
  await press(host, "Start the party");
  await press(host, "Mark absent: Nia");
  await press(host, "Draw the seats");

  const tableAt = (number) =>
    host.getByRole("region", { name: number === 1 ? "Head table" : `Table ${number}` });
  const enter = async (scope, points, label = "Confirm") => {
    for (const team of [0, 1])
      await scope.locator(`[name="points ${team}"]`).fill(`${points[team]}`);
    await press(host, button(scope, label));
  };
  for (let round = 1; round <= 6; round++) {
    await press(host, "Start the round");
    if (round === 1) {
      await enter(tableAt(1), [20, 3]);
      await sees(host.getByRole("alertdialog"), "until a team has 21", /Head table: .* 20, .* 3\./);
      await press(host, "Change it");
      await enter(tableAt(2), [7, 7]);
      await sees(refusal(host), "roll off");
      await assertAccessible(host);
      for (const number of [1, 2]) {
        await unfold(host, "Buncos", tableAt(number));
        await tableAt(number)
          .getByRole("spinbutton", { name: /Buncos$/ })
          .first()
          .fill("1");
      }
    }
    for (const number of [1, 2, 3, 4]) await enter(tableAt(number), [21 + number, round]);
    if (round === 1) {
      const question = host.locator(".card", { hasText: "Who rolled the last Bunco?" });
      const name = await question.getByRole("button").last().innerText();
      await press(host, question.getByRole("button").last());
      await sees(host, `Traveller: ${name}`);
    }
  }

  await press(host, "Show: Most Buncos");
  await press(host, "Show: Most wins");
  await sees(host, "Most wins");
  const before = room.books();
  await press(host, "Corrections");
  await host.getByLabel("Round").selectOption("2");
  await host.getByRole("combobox", { name: /^Table/ }).selectOption("3");
  await sees(host, "The cards say 24 to 2");
  await enter(host, [2, 24], "Correct the cards");
  await sees(host, "The cards say 2 to 24");
  const books = room.books();
  const seats = (rows) =>
    rows.map(({ round, table, guest }) => `${round} ${table} ${guest}`).sort();
  assert.deepEqual([books.length, seats(books)], [13 * 6, seats(before)]);
  const winners = (rows) =>
    rows.filter((it) => it.round === "2" && it.table === "3" && it.result === "win");
  assert(winners(books).every(({ guest }) => !winners(before).some((it) => it.guest === guest)));
  assert.match(room.parlor("report"), /Correction: Set 1, round 2, table 3: changed to 2-24/);

  await press(host, "Prizes");
  await assertPrizesMatch(books, host);
  await press(host, "Scorecards");
  await sees(host, "Wins");
  await assertAccessible(host);
  await host.emulateMedia({ media: "print" });
  assert.deepEqual(
    [
      await host.locator(".printed-card:visible").count(),
      await host.locator("button:visible").count(),
    ],
    [13, 0],
  );
});

test("one phone keeps a table's score with real dice", async (t) => {
  const room = await TestBrowser.open(t);
  const setup = { guests: NAMES.slice(1, 4), sets: 1, dice: "manual", scoring: "rolls" };
  await room.post("host/start", { id: randomKey(), kind: "party", setup });
  const phone = await room.phone("Ann");
  await sees(phone, "You're in!");
  await room.act({ type: "draw_seats" });
  await room.act({ type: "start_round", round: 1 });
  const ours = phone.getByRole("group", { name: /Ann/ });
  await press(phone, button(ours, "+2"));
  await press(phone, button(ours, "+1"));
  await sees(ours.locator(".huge"), "3");
  await press(phone, "Undo the last tap");
  await assertAccessible(phone);
  await press(phone, button(ours, "Bunco"));
  await press(phone, button(ours, "Ann"));
  await sees(phone, "The bell!");
  await press(phone, "Confirm the scores");
  await sees(phone, "You won, 23 to 0.", "Go to the head table.");
  assert.equal(room.books().find((row) => row.guest === "Ann").buncos, "1");
});
