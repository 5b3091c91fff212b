import assert from "node:assert/strict";
import { test } from "node:test";
import {
  TestBrowser,
  assertAccessible,
  button,
  keyTo,
  press,
  refusal,
  sees,
  unfold,
} from "./support.js";

test("a game against the computer, by keyboard, from the names to the report", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  await keyTo(host, /Bunco at one table/);
  await host.getByLabel("Player 1").fill("computer");
  await keyTo(host, "Start the game");
  await sees(refusal(host), "already called");
  await host.getByLabel("Player 1").fill("Ann");
  await keyTo(host, "Start the game");
  await sees(host, "Who starts?");
  const display = await room.display();
  await assertAccessible(host, display);

  const [roll, again] = [button(host, "Roll for Ann"), button(host, "Play again")];
  const next = () => roll.or(again).waitFor();
  for (await next(); !(await again.isVisible()); await next()) {
    const dice = await host.locator(".cup").elementHandle();
    await keyTo(host, "Roll for Ann");
    await dice.waitForElementState("hidden");
    await host.locator(".cup:not(.tumbling)").waitFor();
  }

  const books = room.books();
  const verdict = room.parlor("report").match(/^.*(wins the game|is a tie).*$/m)[0];
  for (const page of [host, display]) {
    await sees(page, verdict);
    for (const name of ["Ann", "Computer"]) {
      const total = books
        .filter((row) => row.player === name)
        .reduce((sum, row) => sum + Number(row.points), 0);
      assert.equal(
        await page.getByRole("row", { name }).getByRole("cell").nth(6).innerText(),
        `${total}`,
      );
    }
  }
  await assertAccessible(host, display);
  await keyTo(host, "Finish the night");
  await keyTo(host, "Yes");
  await press(host, "Start another night");
  await sees(host, "What shall we play?");
  assert.match(room.parlor("nights"), /closed/);

  const secondWindow = await host.context().newPage();
  await secondWindow.goto(room.url("/display"));
  await sees(secondWindow, "next night will show here");
  await press(host, /Bunco party/);
  await press(host, "Start the party");
  await sees(secondWindow, "Welcome to Bunco night");
});

test("real dice on one phone, with a roll taken back and a night put away", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host("phone");
  await press(host, /Bunco at one table/);
  await host.getByLabel("Player 1").fill("Ann");
  await host.getByLabel("Player 2").fill("Bo");
  await host.getByLabel("Dice").selectOption("manual");
  await press(host, "Start the game");
  const enter = async (faces) => {
    for (const face of faces.split("-")) await press(host, face);
    await sees(host, `rolled ${faces}`);
  };
  for (const faces of ["6-6-5", "1-2-3", "1-1-1"]) await enter(faces);
  await sees(host, "BUNCO!", "Round 2");
  await press(host, "Take back the last roll");
  await sees(host, "Round 1");
  await enter("1-1-4");
  await assertAccessible(host);

  await unfold(host, "Night");
  await press(host, "Put away for later");
  await press(host, "Resume night 1");
  await sees(host, "Ann rolled 1-1-4: 2 points");
  assert.deepEqual(
    room.books().map((row) => row.points),
    ["0", "0", "2"],
  );
});
