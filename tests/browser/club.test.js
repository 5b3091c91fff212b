// Three months of one club, from its first form to its season.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { longNames, party, tablesOf } from "./scenes.js";
import {
  TestBrowser,
  assertAccessible,
  button,
  pagesOf,
  press,
  refusal,
  sees,
  unfold,
} from "./support.js";

const MEMBERS = "Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Katie Lu".split(" ");

/** The first team wins at every table that is left, and the party goes to its prizes. */
async function finishRound(room) {
  const state = await room.state();
  for (const { number: table } of tablesOf(state).filter((it) => !it.finished)) {
    const scores = { points: [23, 21], buncos: [table === 2 ? 2 : 0, 0, 0, 0] };
    await room.act({ type: "confirm", round: state.game.round, table, scores });
  }
  await room.act({ type: "end_early" });
}

async function closeParty(host) {
  await press(host, "Finish the night");
  await press(host, "Yes");
  await press(host, "Start another night");
  await sees(host, "Your clubs");
}

test("three months of one club", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  const cards = [];

  await t.test("January sets the rules and the dues, and rolls off a tie", async () => {
    await press(host, /Bunco party/);
    await host.getByRole("combobox", { name: "Dice" }).selectOption("manual");
    await host.getByLabel(/^Guests, one a line/).fill(MEMBERS.join("\n"));
    const usual = await host.getByText(/Allow about/).innerText();
    await unfold(host, "House rules");
    await host.getByLabel("A Bunco's points").fill("6");
    await host.getByLabel("At the bell").selectOption("all_finish");
    await host.getByText(usual).waitFor({ state: "hidden" });
    await unfold(host, "Club, dues and prizes");
    await host.getByLabel(/^Club, to bring/).fill("Tuesday Dice");
    await host.getByLabel("Dues for each guest").fill("5");
    await host.getByLabel("Prize 3").selectOption("most_points");
    await host.getByLabel("Prize 4").selectOption("lucky_draw");
    await host.getByLabel("Roll off a tie").check();
    await assertAccessible(host);
    await press(host, "Start the party");
    await press(host, "All who came have paid");
    await sees(host, "Pot$60.00");
    await press(host, "Pot");
    assert.equal(await host.getByLabel("Amount or gift 1").getAttribute("placeholder"), "$25.00");
    await host.getByLabel("Amount or gift 1").fill("61");
    await press(host, "Save");
    await sees(refusal(host), "That split comes to $61.00, and the pot is $60.00");
    await host.getByLabel("Amount or gift 1").fill("");
    await host.getByLabel("Amount or gift 4").fill("A candle");
    await press(host, "Save");
    await press(host, "Draw the seats");
    await press(host, "Start the round");
    const [display, tied] = [await room.display(), (await room.state())["table 0"].seats[0].name];
    const phone = await room.device(`/#code=${await room.code()}`, "phone");
    await press(phone, tied);
    await press(phone, "Yes");
    await press(host, "Let in");
    await finishRound(room);

    await press(host, "Prizes");
    await press(host, "Show: Most Buncos");
    await sees(display.locator(".reveal"), "goes to…");
    await sees(display.locator(".reveal"), "Most Buncos: 2", "$26.00");
    await press(host, "Show: Most wins");
    await sees(display, "6 guests are level", "A tie!");
    await press(phone, "Roll for the prize");
    await sees(display, `${tied} rolled`);
    await assertAccessible(host, display, phone);
    await press(host, `${tied} won it`);
    await sees(phone, "You won!", "Most wins ($19.00)");
    await press(host, "Show: Most points");
    await press(host, host.getByRole("button", { name: /won it$/ }).first());
    await press(host, "Draw: The lucky draw");
    await sees(host.locator(".paper"), `${tied} (Most wins)$19.00`, "A candle", "Total$60.00");
    for (const format of ["Letter", "A4"]) assert.equal(await pagesOf(host, format, "pay-list"), 1);
    cards.push(...room.books());
    await closeParty(host);
  });

  await t.test(
    "February starts in five taps, with no typing, and one table gives only who won",
    async () => {
      for (const tap of [
        "Next party of Tuesday Dice",
        "Start the party",
        "All who came have paid",
        "Draw the seats",
        "Start the round",
      ])
        await press(host, tap);
      room.night = 2;
      await sees(host, "Tuesday Dice", "a Bunco for 6", "Every table then finishes");
      const { name } = (await room.state())["table 2"].teams[1];
      const { url } = await room.post("host/link", {
        holder: `guest ${MEMBERS.indexOf(name.split(" ")[0]) + 1}`,
      });
      const phone = await room.device(`/${new URL(url).hash}`, "phone");
      await unfold(host, "Keep scores another way");
      await host.getByLabel("How are scores kept?").selectOption("winner");
      await press(phone, `${name} won`);
      await press(phone, "Yes");
      await sees(phone, "You won!");
      await finishRound(room);
      await press(host, "Pot");
      await sees(host, "there is no prize for points tonight");
      await room.act({ type: "rename", guest: 11, name: "Katy" });
      cards.push(...room.books());
      assert.equal(cards.filter((row) => row.points === "").length, 4);
      await closeParty(host);
    },
  );

  await t.test("March has a sub, who does not become a member", async () => {
    for (const tap of [
      "Next party of Tuesday Dice",
      "Start the party",
      "Mark absent: Bo",
      "Add a sub: Bo",
    ])
      await press(host, tap);
    room.night = 3;
    await host.getByLabel("A sub for Bo").fill("Zoe");
    await press(host, "Add the sub");
    for (const tap of ["Mark paid: Zoe", "Draw the seats", "Start the round"])
      await press(host, tap);
    await finishRound(room);
    cards.push(...room.books());
    await closeParty(host);
    assert.deepEqual(
      (await room.post("host/again", { night: 3 })).night.setup.guests,
      MEMBERS.map((it) => it.replace("Katie", "Katy")),
    );
  });

  await t.test("the season agrees with the cards, under either spelling", async () => {
    const season = () => JSON.parse(room.parlor("season", "tuesday dice", "--json")).guests;
    await press(host, "Season of Tuesday Dice");
    await sees(host.locator(".paper"), "3 nights", "Katie", "Katy", "Zoe");
    await unfold(host, "One person, two spellings");
    await host.getByLabel("This name").selectOption("Katy");
    await host.getByLabel("Is really").selectOption("Katie");
    await press(host, "Count as one");
    await sees(host.locator(".paper"), "Katie3");
    await assertAccessible(host);
    for (const { name, nights, wins, buncos, points } of season()) {
      const own = cards.filter((row) => row.guest.replace("Katy", "Katie") === name);
      const sum = (count) => own.reduce((all, row) => all + Number(count(row)), 0);
      assert.deepEqual(
        [nights, wins, buncos, points],
        [
          own.length,
          sum((it) => it.result === "win"),
          sum((it) => it.buncos),
          sum((it) => it.points),
        ],
      );
    }
    for (const format of ["Letter", "A4"]) assert.equal(await pagesOf(host, format, "season"), 1);
    const download = host.waitForEvent("download");
    await press(host, "Download the season");
    assert.match(
      readFileSync(await (await download).path(), "utf8"),
      /^\ufeffname,nights,.*^Katie,3,/ms,
    );
    await room.kill();
    await room.serve();
    assert.equal(season().length, 13);
    await press(host, "Take back Katy");
    await sees(host.locator(".paper"), "Katy2");
    await host.getByLabel("To", { exact: true }).fill("2001-01-01");
    await sees(host, "No party has been finished between those dates");
    assert.equal(await button(host, "Print").count(), 0);
  });
});

test("every print of the longest party fits Letter and A4", async (t) => {
  const room = await TestBrowser.open(t);
  const night = party(longNames(12), "manual", {
    wipe_out: true,
    head_losers_drop: true,
    one_prize_each: true,
  });
  await room.start({
    ...night,
    title: "The Featherstonehaugh Tuesday Bunco and Supper Club",
    setup: { ...night.setup, sets: 6 },
  });
  await room.act({ type: "draw_seats" });
  await room.act({ type: "start_round", round: 1 });
  await room.act({ type: "confirm", round: 1, table: 1, scores: { points: [21, 3] } });
  for (const table of [2, 3])
    await room.act({
      type: "confirm",
      round: 1,
      table,
      scores: { points: [70, 3], buncos: [3, 0, 0, 0] },
    });
  const host = await room.host();
  await press(host, "Paper");
  for (const [print, pages] of Object.entries({
    "Table tallies": 6,
    "Table signs": 3,
    "Rule sheet": 1,
    "Blank scorecards": 3,
    Scorecards: 2,
  })) {
    await press(host, print);
    assert.equal(
      await host.locator(".paper", { hasText: /Supper Club\d{4}-\d\d-\d\d/ }).count(),
      pages,
      print,
    );
    for (const format of ["Letter", "A4"])
      assert.equal(await pagesOf(host, format, print), pages, `${print} on ${format}`);
  }
});
