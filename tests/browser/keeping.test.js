// What was typed is kept, and what is gone does not linger.

import assert from "node:assert/strict";
import { test } from "node:test";
import { annPlaying, sueSeated } from "./scenes.js";
import { TestBrowser, bet, button, press, sees, setUpFloor, unfold } from "./support.js";

const field = (page, name) => page.locator(`[name="${name}"]:not(.who-won *)`);
const values = (page, ...names) => Promise.all(names.map((name) => field(page, name).inputValue()));

test("typed scores outlast the bell, a blank is no 0, and reopened scores come back to edit", async (t) => {
  const { room, ann } = await annPlaying(t, "manual", { scoring: "points" });
  await field(ann, "points 0").fill("25");
  await room.act({ type: "ring_bell", round: 1 });
  await sees(ann, "The bell!");
  const confirm = button(ann.locator("form"), "Confirm");
  await press(ann, confirm);
  assert.deepEqual(
    [await values(ann, "points 0", "points 1"), (await room.state()).game.stage],
    [["25", ""], "playing"],
  );
  await field(ann, "points 1").fill("10");
  await unfold(ann, "Buncos");
  await field(ann, "buncos 0").fill("1");
  await press(ann, confirm);

  const host = await room.host();
  await press(host, "Corrections");
  await field(host, "points 1").fill("12");
  await press(host, "Correct the cards");
  await sees(host, "The cards say 25 to 12");
  await press(host, "Reopen this round, and undo the moves");
  for (const page of [host, ann]) {
    await button(page, "Confirm").waitFor();
    assert.deepEqual(await values(page, "points 0", "points 1", "buncos 0"), ["25", "12", "1"]);
  }
});

test("after Back, set-up shows all that it will use", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  await setUpFloor(host);
  await host.getByLabel("Guests expected").fill("30");
  await unfold(host, "More options");
  await host.getByLabel("Players file").setInputFiles("tests/inputs/same/players-utf16.txt");
  await sees(host, "Read 8 players");
  await host.goBack();
  await setUpFloor(host);
  await sees(host.locator(".proposal"), "5 tables", "8 guests from your file");
  assert.equal(await host.getByLabel("Guests expected").inputValue(), "30");
  await unfold(host, "More options");
  await press(host, "Remove players-utf16.txt");
  await press(host, "Open the floor");
  await sees(host, "Table 5");
  assert.deepEqual((await room.state()).roster, []);
});

test("a table keeps its betting time, a reload keeps the chip, and Back stays in the page", async (t) => {
  const { room, sue } = await sueSeated(t, { countdown: 90 });
  await press(sue, "$25 chip");
  await sue.reload();
  await bet(sue, "R");
  await sees(sue, "Done: $25");

  const host = await room.host();
  await press(host, "Manage Table 1");
  await unfold(host, "Dealer and display");
  for (const way of ["dealer", "itself"]) {
    await host.getByLabel("Who spins?").selectOption(way);
    await press(host, "Change it");
    await host
      .getByRole("button", { name: "Next round" })
      .waitFor({ state: way === "dealer" ? "visible" : "hidden" });
  }
  await sees(host, "Bets close after 90 seconds");
  await host.getByLabel("Seconds to bet").fill("120");
  await press(host, "Change it");
  await sees(host, "Bets close after 120 seconds");
  await host.goBack();
  await button(host, "Manage Table 1").waitFor();
});

test("an unanswered question goes with the screen that asked it", async (t) => {
  const { room, sue } = await sueSeated(t);
  await bet(sue, "R");
  await press(sue, "Leave the table");
  await sees(sue, "Give up your seat?");
  await room.act({ type: "close_bets", game: "100C1", round: 1 });
  await sue.getByRole("alertdialog").waitFor({ state: "hidden" });

  const host = await room.host();
  await press(host, "Guests");
  await press(host, "Sue");
  await press(host, "Remove");
  await sees(host, "Remove Sue for the night?");
  await host.goBack();
  await press(host, "Sue");
  await sees(host, "Top up by");
  assert.equal(await host.getByRole("alertdialog").count(), 0);
});
