// A casino night's host and volunteers make their ordinary mistakes, and mend them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { longName, roomNight, sueSeated } from "./scenes.js";
import {
  TestBrowser,
  bet,
  button,
  casino,
  press,
  refusal,
  sees,
  setUpFloor,
  settled,
  unfold,
  uploadList,
} from "./support.js";

const question = (page) => page.getByRole("alertdialog");

test("a count of 4500 for 450 is mended after the prize was given", async (t) => {
  const room = await TestBrowser.open(t);
  await roomNight(room, 2, { prizes: ["Hampr"] });
  for (const [player, amount] of [
    [1, 4500],
    [2, 600],
  ]) {
    await room.act({ type: "hand_out", player, amount: 500 });
    await room.act({ type: "count_in", player, amount });
  }
  for (const type of ["call_last_spins", "begin_prizes"]) await room.act({ type });
  const host = await room.host();
  await press(host, "Reveal Hampr");
  await button(host, "Drum roll…").waitFor();
  await sees(host, `${longName(0)}, with +$4,000`);
  await press(host, "Cashier");
  await sees(host, "Counted in $4,500");
  await press(host, "Correct entry 2");
  await host.getByLabel("Amount").fill("450000");
  await press(host, "Correct the entry");
  await sees(question(host), "more than ten times");
  await press(host, "No, change it");
  await host.getByLabel("Amount").fill("450");
  await press(host, "Correct the entry");
  await sees(host.locator("#news"), "give Hampr again");
  await press(host, "Finish");
  await press(host, "Reveal Hampr");
  await sees(host, `${longName(1)}, with +$100`);
  await unfold(host, "Change the prizes");
  await host.getByLabel("Prize 1").fill("Hamper");
  await press(host, "Save the prizes");
  await sees(host.locator(".prize-row"), "Hamper");
  assert.deepEqual(
    room.books("--format", "guests").map((it) => [it.final, it.prize]),
    [
      ["450", ""],
      ["600", "Hamper"],
    ],
  );
});

test("a screen reader is not left with the winner of a prize that was taken back", async (t) => {
  const room = await TestBrowser.open(t);
  await roomNight(room, 2, { prizes: ["Wine"] });
  for (const player of [1, 2]) {
    await room.act({ type: "hand_out", player, amount: 500 });
    await room.act({ type: "count_in", player, amount: 1000 / player });
  }
  for (const type of ["call_last_spins", "begin_prizes"]) await room.act({ type });
  const [host, tv] = [await room.host(), await room.display()];
  await press(host, "Reveal Wine");
  await sees(tv.locator("#announcer"), `Wine: ${longName(0)}`);
  await room.act({ type: "correct_deal", number: 2, amount: 100 });
  await tv.waitForFunction(() => document.getElementById("announcer").textContent === "");
});

test("a removed guest's entry can still be corrected", async (t) => {
  const room = await TestBrowser.open(t);
  await roomNight(room, 2, {});
  await room.act({ type: "hand_out", player: 1, amount: 200 });
  const host = await room.host();
  await press(host, "Guests");
  await host.getByLabel(`Select ${longName(0)}`).check();
  await press(host, `Remove ${longName(0)}`);
  await sees(question(host), "$200 in real chips");
  await press(host, "Yes");
  await press(host, "Finish");
  await sees(host, "$200 is with guests whom you removed");
  await press(host, "Cashier");
  await press(host, "Correct entry 1");
  await host.getByLabel("Guest").selectOption("2");
  await press(host, "Correct the entry");
  await sees(host.locator("button.listed"), "$200 out");
});

test("a guest is told of a correction, and the host of a count that it strands", async (t) => {
  const { room, sue } = await sueSeated(t, { wheel: "manual" });
  await room.act({ type: "check_in", name: "Bo" });
  await room.act({ type: "hand_out", player: 1, amount: 100 });
  await room.act({ type: "count_in", player: 1, amount: 300 });
  await sees(sue.locator("header"), "$700");
  const host = await room.host();
  await press(host, "Cashier");
  await press(host, "Correct entry 1");
  await host.getByLabel("Guest").selectOption("2");
  await press(host, "Correct the entry");
  await sees(host.locator("#news"), "Sue now has a count with no chips handed out");
  await sees(sue.locator("#news"), "corrected one of your entries");
});

test("a dealer corrects the number after Next round, and adds a walk-up guest", async (t) => {
  const { room, sue } = await sueSeated(t, { wheel: "manual" });
  await bet(sue, "N7");
  await sees(sue.locator("header"), "$495");
  await room.act({ type: "spin", game: "100C1", round: 1, pocket: "17" });
  await room.act({ type: "end_round", game: "100C1", round: 1, leaving: [] });
  const dealer = await room.dealer(1);
  await unfold(dealer, "Was the last number wrong?");
  await dealer.getByLabel("Not 17, but").fill("7");
  await press(dealer, "Correct it");
  await sees(sue.locator("#news"), "really Red 7. You win $175!");
  await sees(sue.locator("header"), "$675");
  await unfold(dealer, "Add a guest");
  await dealer.getByLabel("A guest without a phone").fill("Walt");
  await press(dealer, "Add guest");
  await press(dealer, "Seat Walt");
  await sees(dealer, "2. Walt");
});

test("each step of the finish says what it will do", async (t) => {
  const room = await TestBrowser.open(t);
  await roomNight(room, 2, {
    raffle: { ticket_price: 100, most_tickets: null },
    prizes: ["Hamper"],
  });
  await room.act({ type: "hand_out", player: 1, amount: 200 });
  await room.act({ type: "tap", game: "100C1", seat: 1, round: 1, on: "R", chip: 5 });
  await room.act({ type: "set_finish", at: Date.now() + 3_600_000 });
  const host = await room.host();
  await unfold(host, "Night");
  await press(host, "Close the night");
  await sees(
    question(host),
    "bets that are down go back",
    "$200 in real chips",
    "Nobody will win Hamper",
  );
  await press(host, "No");
  await press(host, "Finish");
  await press(host, "Last spins");
  await press(host, "Play on");
  await sees(host, "The last spins begin at");
  await press(host, "Last spins");
  await room.act({ type: "pause", paused: true });
  await sees(host, "The clocks are paused");
  await press(host, "Carry on");
  await room.act({ type: "spin_room", round: 1, pocket: "1" });
  await sees(host.locator(".stat"), "House−$5");
  await sees(host, "has been paid");
  await press(host, "On to the prizes");
  assert.doesNotMatch(await question(host).innerText(), /go back|called off/);
  await press(host, "Yes");
  await press(host, "Draw Hamper");
  await press(host, "Not here");
  await press(host, "Yes");
  await press(host, /^Put back /);
  await button(host, /^Put back /).waitFor({ state: "detached" });
});

test("a link is shown again after a reload, and replaced only on purpose", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(casino());
  const [host, sue] = [await room.host(), await room.phone("Sue")];
  const shownLink = async (label) => {
    await press(host, label);
    return host.locator(".handover a").getAttribute("href");
  };
  await press(host, "Cashier");
  const first = await shownLink("Show the cashier's link");
  await host.reload();
  assert.equal(await shownLink("Show the cashier's link"), first);
  await press(host, "Guests");
  await press(host, "Sue");
  const key = new URL(await shownLink("Move to another phone")).hash.slice("#key=".length);
  assert.equal(key, await sue.evaluate(() => localStorage.getItem("parlor.guest.key")));
  await press(host, "Replace the link");
  await sees(question(host), "locked out");
  await press(host, "Yes");
  await sees(sue, "moved or removed this phone's seat");
});

test("set-up says why it cannot open the night", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  await setUpFloor(host);
  await unfold(host, "More options");
  await host.getByLabel("Minimum bet").fill("");
  await unfold(host, "More options");
  await settled(button(host, "Open the floor"));
  await button(host, "Open the floor").click();
  await host.getByLabel("Minimum bet").and(host.locator(":focus")).fill("1000");
  await host.getByLabel("Maximum bet").fill("2000");
  await press(host, "Open the floor");
  await sees(refusal(host), "With $500, nobody could meet the minimum bet of $1,000");
  const games = Buffer.from("100A 1\n1 20 9 9 9 9\n100B 1\n1 20 9 9 9 9\n");
  await host
    .getByLabel(/^Games file/)
    .setInputFiles({ name: "games.txt", mimeType: "text/plain", buffer: games });
  await sees(host, "2 tables from your file");
  await host.reload();
  await press(host, "Open the floor");
  await sees(refusal(host), "Under “Who spins?”, choose");
  await host.getByLabel("Who spins?").selectOption("itself");
  await press(host, "Open the floor");
  await sees(host, "100A1", "100B1");
});

test("Play again brings back all that the list said, and reads no name again", async (t) => {
  const room = await TestBrowser.open(t);
  const players = [
    { profile: { tier: "regular", name: "50 Cent" }, cash: 500 },
    { profile: { tier: "vip", id: "0042", name: "Lee, Ann" }, cash: 2000, ticket: "Gold" },
    { profile: { tier: "super_vip", id: "0043", name: "Bo and Cy" }, cash: 900 },
    { profile: { tier: "regular", name: "Bo's guest" }, cash: 500, plus_one_of: "Bo" },
  ];
  await room.start(casino({ players }));
  await room.act({ type: "name_table", game: "100C1", name: "Monaco" });
  await room.post("host/put-away", {});
  const host = await room.host();
  await press(host, "Play again as night 1");
  await sees(host, "4 guests from last time");
  await press(host, "Back");
  await setUpFloor(host);
  await button(host, "Open the floor").waitFor();
  assert.doesNotMatch(await host.innerText("#app"), /from last time/);
  await press(host, "Back");
  await press(host, "Play again as night 1");
  await uploadList(host, "Name", "Zed");
  await sees(host, "5 guests on the list");
  await host.reload();
  await press(host, "Open the floor");
  await sees(host, "Monaco");
  const { setup } = (await room.post("host/again", { night: 2 })).night;
  assert.deepEqual(setup.players, [
    ...players,
    { profile: { tier: "regular", name: "Zed" }, cash: 500 },
  ]);
});
