// A party game, from the first screen to the podium, and its rehearsal.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bringIn, everyoneBets, hurryRound, partyGame } from "./party-game.js";
import { TestBrowser, bet, button, press, refusal, sees, spot, unfold } from "./support.js";

const NO_SHOP_TALK = /\b(tables?|seats?|cashier|VIP|100C\d*|model)\b/i;

test("from the first screen to the podium, with no choice made but the kind", async (t) => {
  const room = await TestBrowser.open(t);
  room.pretendToBeOnWifi();
  const host = await room.host();
  const speaksPlainly = async (...pages) => {
    for (const page of pages) assert.doesNotMatch(await page.innerText("#app"), NO_SHOP_TALK);
  };
  for (const label of [/Casino night/, /^A party game/, "Open the doors"]) await press(host, label);
  await sees(host, "0 guests in so far");
  const [tv, sue] = [await room.display(), await room.phone("Sue")];
  await bringIn(room, ["Ann", "Bo", "Cy", "Di"]);
  await sees(tv, "5 in", "Sue", "Di", "First prize", "Seal ");
  await sees(sue, "You're in!", "8 heats of 7 spins");
  await speaksPlainly(host, tv, sue);

  await press(host, "Start");
  await sees(tv, "Heat 1 of 8 · Spin 1 of 7", "minutes left");
  assert.equal(await button(sue, "$1 chip").count(), 0);
  await press(sue, "$100 chip");
  await bet(sue, "N17");
  await sees(sue.locator("#news"), "17 takes $25 at most");
  await sees(tv.locator(".bold-bets"), "Sue", "$25 on 17");
  await spot(tv, "N17").locator(".token").waitFor();
  await bet(sue, "N17");
  await sees(refusal(sue), "17 is full");
  await speaksPlainly(host, tv, sue);
  assert.doesNotMatch(await tv.innerText("#app"), /Seal/);

  await room.act({ type: "close_room_bets", round: 1 });
  await sees(sue, "Look up!");
  await tv.locator(".number.landed").waitFor();
  assert.match(await sue.innerText("main"), /Look up!/, "the phone follows the TV");
  await sees(sue, /You (win|lose) \$/);
  await room.act({ type: "end_room_round", round: 1 });

  for (let state = await room.state(); state.heats.phase !== "over"; state = await room.state()) {
    if (state.heats.phase === "playing") {
      if (state.heats.spin === 2) await everyoneBets(room);
      await hurryRound(room);
    } else if (state.heats.heat > 1) {
      await room.act({ type: "begin_heat", heat: state.heats.heat + 1 });
    } else {
      await sees(tv, "The standings after 1 heat", "Next: heat 2");
      await sees(sue, /\+\d points?/, "Leaderboard");
      await speaksPlainly(host, tv, sue);
      await sue.setViewportSize({ width: 360, height: 360 });
      await sue.waitForFunction(() => (scrollTo(0, 1000), scrollY > 0));
      await press(host, "Start the next heat now");
      await sees(host, "Heat 2 of 8, spin 1");
      await spot(sue, "N17").waitFor();
      assert.equal(await sue.evaluate(() => scrollY), 0);
    }
  }
  await sees(tv, "Third prize goes to…");
  await tv.locator(".place-2 .token").waitFor();
  await sees(tv, "Tonight's champion");
  await sees(sue, "Your night", "The final");
  await speaksPlainly(host, tv, sue);
  for (const label of ["Close the night and see the summary", "Yes"]) await press(host, label);
  await sees(host, "Final standings", "Seal ");
  const best = room.books("--format", "guests").find((it) => it.prize === "First prize");
  await sees(tv.locator(".place-1"), best.name, `${best.points} points`);
});

test("with a real wheel and no TV, a phone is coached, and a wrong number is put right", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(partyGame({ wheel: "manual", count: 4, spins: 2 }));
  const [host, sue] = [await room.host(), await room.phone("Sue")];
  await sees(sue, "You're in!");
  await press(host, "Start");
  await press(host, "Guests");
  await host.getByLabel("A guest without a phone").fill("Gran");
  for (const label of ["Add guest", "Gran", "Bet for them from here", "$100 chip"])
    await press(host, label);
  await bet(host, "R");
  await sees(host, "They have $400");
  const plaque = spot(host, "R").locator(".chip", { hasText: "100" });
  assert((await plaque.evaluate((it) => parseFloat(getComputedStyle(it).fontSize))) > 13);
  await bet(sue, "B");
  await sees(sue.locator("header"), "$495");
  await hurryRound(room, "1");
  await sees(sue, "Win $110 to take the lead");
  await press(sue, "$25 chip");
  await bet(sue, "N17");
  await sees(sue, "$25 on 17 wins $875: enough to lead");
  await sees(sue.locator("header"), "$470");
  await room.act({ type: "pause", paused: true });
  await room.act({ type: "close_room_bets", round: 2 });
  await sees(sue, "Round it goes");
  await sees(sue.locator("header"), "2nd");
  await room.act({ type: "spin_room", round: 2, pocket: "7" });
  await sees(sue, "You lose $25");
  assert.doesNotMatch(await sue.innerText("header"), /2nd/, "a place from before this spin");
  await room.act({ type: "end_room_round", round: 2 });
  await sees(sue, "2nd of 2 in heat 1");

  await press(host, "Game");
  await unfold(host, "Was the last number wrong?");
  await host.getByLabel("Not 7, but").fill("17");
  await press(host, "Correct it");
  await sees(sue, "You won heat 1!");
  for (const label of ["Go to the last heat", "Yes"]) await press(host, label);
  await sees(sue, "The final, for double points");
  await press(host, "Add a heat");
  await sees(host, "3 heats in all");
});

test("a rehearsal is marked on every screen, and is not among the nights", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  for (const game of [/Casino night/, /Bunco party/]) {
    await press(host, game);
    await press(host, "Rehearse with pretend guests");
    await sees(host.locator("header"), "Rehearsal");
    const stranger = await room.device(`/#code=${await room.code()}`, "phone");
    await sees(stranger, "Rehearsal: the other guests are pretend");
    await stranger.close();
    for (const page of [await room.display(), await room.phone("Sue")]) {
      await sees(page.locator("header"), "Rehearsal");
      await page.close();
    }
    await press(host, "End the rehearsal");
    await sees(host, "What shall we play?");
    assert.deepEqual((await room.state()).lobby.nights, []);
  }
});
