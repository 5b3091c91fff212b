// A Bunco club's evening and its season, when things do not go to plan.

import assert from "node:assert/strict";
import { test } from "node:test";
import { party } from "./scenes.js";
import { TestBrowser, button, pagesOf, press, sees, unfold, uploadList } from "./support.js";

function clubParty(guests, terms = {}) {
  const night = party(guests, "manual");
  return { ...night, setup: { ...night.setup, club: "Dice", terms } };
}

async function playRound(room) {
  await room.act({ type: "draw_seats" });
  await room.act({ type: "start_round", round: 1 });
  await room.act({
    type: "confirm",
    round: 1,
    table: 1,
    scores: { points: [23, 5], buncos: [1, 0, 0, 0] },
  });
}

test("a card's Buncos count under Just who won, and the results print with no dues", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(party(["Ann", "Bo", "Cy"], "manual"));
  const [host, phone] = [await room.host(), await room.phone("Di")];
  await sees(phone, "You're in!");
  await press(host, "Paper");
  await sees(host, "Name ___");
  assert.equal(await host.locator(".printed-card").count(), 6);
  await press(host, "Rule sheet");
  await sees(host, "partner sits opposite", "pass the dice", "rings the bell", "Winners move up");
  assert.equal(await pagesOf(host, "Letter", "rules"), 1);
  await press(host, "Draw the seats");
  await sees(phone, "Go to the head table.");
  await press(host, "Start the round");
  await sees(host.locator("[aria-pressed=true]"), "Tables");
  await press(host, "Ring the bell");
  await sees(phone, "Last turns for ones", "Head table");

  const { seats, teams } = (await room.state())["table 0"];
  await unfold(host, "Buncos");
  await host.getByLabel(`${seats[0].name}'s Buncos`).first().fill("1");
  for (const [at, points] of ["5", "22"].entries())
    await host.getByRole("spinbutton", { name: teams[at].name }).fill(points);
  await press(host, "Confirm");
  await sees(host.getByRole("alertdialog"), `Head table: ${teams[0].name} 5, ${teams[1].name} 22.`);
  await press(host, "Change it");
  await unfold(host, "Keep scores another way");
  await host.getByLabel("How are scores kept?").selectOption("winner");
  await press(host, `${teams[0].name} won`);
  await press(host, "Scorecards");
  await press(host, "End and give prizes");
  await press(host, "Show: Most Buncos");
  await button(host, "Drum roll…").waitFor();
  await room.act({ type: "close" });
  await sees(host.locator(".paper"), `Most Buncos: 1${seats[0].name}`, "Final standings");
  assert.equal(await pagesOf(host, "A4", "results"), 1);
});

test("a guest who played and went home is still to pay", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(clubParty(["Ann", "Bo", "Cy", "Di"], { dues: "5" }));
  await playRound(room);
  await room.act({ type: "leave", guest: 4 });
  const host = await room.host();
  await press(host, "Pot");
  await sees(host, "Still to pay4");
  await press(host, "All who came have paid");
  await sees(host, "Pot$20.00");

  await t.test("a change to the pot that was not saved is pointed out to the end", async () => {
    await host.getByLabel("Amount or gift 1").fill("12");
    await press(host, "Discard");
    await button(host, "Discard").waitFor({ state: "hidden" });
    assert.equal(await host.getByLabel("Amount or gift 1").inputValue(), "");
    await host.getByLabel("Amount or gift 1").fill("12");
    await sees(host, "Not saved yet");
    await press(host, "End and give prizes");
    await press(host, "Finish the night");
    await sees(host.getByRole("alertdialog"), "A change under Pot is not saved");
  });
});

test("a correction that costs a raffle's winner their prize asks first", async (t) => {
  const room = await TestBrowser.open(t);
  const prizes = [{ kind: "raffle_sold", reward: { gift: "Spa basket" } }];
  await room.start(clubParty(["Ann", "Bo", "Cy", "Di"], { prizes }));
  await room.act({ type: "note_money", kind: "raffle_tickets", guest: 1, tickets: 5, amount: "5" });
  await playRound(room);
  await room.act({ type: "end_early" });
  await room.act({ type: "draw_lucky", seen: 0, prize: 1 });
  const host = await room.host();
  await press(host, "Takings");
  await press(host, /^Correct Ann's 5 raffle tickets/);
  await press(host, "Take back");
  await press(host, "Yes");
  await sees(host.getByRole("alertdialog"), "Ann loses Spa basket");
  await press(host, "No");
  await host.getByRole("spinbutton", { name: "Raffle tickets" }).fill("4");
  await press(host, "Correct the entry");
  await sees(host.getByRole("alertdialog"), "Ann loses Spa basket");
  await press(host, "Yes");
  await press(host, "Prizes");
  await button(host, "Draw: Spa basket").waitFor();
});

test("finishing says that a tie will be shared, and a shared gift says so", async (t) => {
  const room = await TestBrowser.open(t);
  const prizes = [
    { kind: "most_wins", reward: { gift: "A candle" } },
    { kind: "most_losses" },
    { kind: "most_buncos", reward: { amount: "20" } },
  ];
  await room.start(clubParty(["Ann", "Bo", "Cy", "Nan"], { prizes, roll_off_ties: true }));
  await playRound(room);
  await room.act({ type: "end_early" });
  const host = await room.host();
  await sees(host, "a prize that is a share has no money");
  await press(host, "Finish the night");
  await sees(host.getByRole("alertdialog"), "is shared, and not rolled off");
  await press(host, "No");
  await press(host, "Show: Most wins");
  await sees(host, "A tie: Most wins");
  await press(host, "Finish the night");
  await sees(host.getByRole("alertdialog"), "A tie has not been rolled off");
  await press(host, "Yes");
  await sees(host.locator(".each-person"), "A candle (shared)");
});

test("the club keeps a removed member, resumes a printed party and notices a new name", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(clubParty(["Ann", "50 Cent", "Cy", "Di"], { dues: "5" }));
  await room.act({ type: "check_in", name: "Ed" });
  await room.act({ type: "remove", guest: 5 });
  await playRound(room);
  await room.act({ type: "end_early" });
  const host = await room.host();
  await press(host, "Finish the night");
  await sees(host.getByRole("alertdialog"), "Nobody is marked as paid");
  await press(host, "No");
  await press(host, "All who came have paid");
  await sees(host, "Show: Most Buncos");
  await room.act({ type: "close" });
  const winner = (await room.state()).game.prizes.shown[0].winners[0].name;
  // Of $20: $10 for Buncos, half of $5 for wins, and $1 for the traveller.
  await sees(host.locator(".each-person"), new RegExp(`${winner}\\$13\\.50`));

  await press(host, "Start another night");
  await press(host, "Next party of Dice");
  await press(host, "Start the party");
  await sees(host, "5 guests so far", "50 Cent");
  const code = await room.code();
  await room.post("host/put-away", {});
  await press(host, /^Resume the party set up on/);
  await sees(host, code);

  room.night = 2;
  await room.act({ type: "rename", guest: 1, name: "Hannah" });
  await room.act({ type: "leave", guest: 5 });
  await playRound(room);
  await room.act({ type: "close" });
  await press(host, "Start another night");
  await press(host, "Season of Dice");
  await sees(host, "Ann and Hannah may be one person");
  await press(host, "Count both as Hannah");
  await sees(host.getByRole("row", { name: /Hannah/ }), "Hannah2");
});

test("Play again keeps a party's plus-ones, and a merged name leaves the records", async (t) => {
  const room = await TestBrowser.open(t);
  const night = party(["Ann", "Ann's guest", "Robert", "Bob"], "manual");
  night.setup.plus_ones = { "Ann's guest": "Ann" };
  await room.start(night);
  await playRound(room);
  await room.act({ type: "merge", guest: 4, listed: 3 });
  assert.deepEqual(
    room
      .books("--format", "csv")
      .map((it) => it.guest)
      .sort(),
    ["Ann", "Ann's guest", "Robert"],
  );
  assert.doesNotMatch(room.parlor("report", "1"), /Bob/);
  const { setup } = (await room.post("host/again", { night: 1 })).night;
  assert.deepEqual(
    [setup.guests, setup.plus_ones],
    [["Ann", "Ann's guest", "Robert"], night.setup.plus_ones],
  );
});

test("absurd dues are asked about at set-up and later, and what was typed is kept", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  await press(host, /^Bunco party/);
  await unfold(host, "Club, dues and prizes");
  const dues = host.getByLabel("Dues for each guest");
  await dues.fill("900000");
  await press(host, "Start the party");
  await sees(host.getByRole("alertdialog"), "900,000.00 for each guest's dues");
  await press(host, "No, change it");
  assert.equal(await dues.inputValue(), "900000");
  await press(host, "Start the party");
  await press(host, "Yes");
  await press(host, "Pot");
  await dues.fill("800000");
  await press(host, "Save");
  await press(host, "Yes");
  await button(host, "Discard").waitFor({ state: "hidden" });
  assert.equal((await room.state()).pot.terms.dues, "800000.00");
});

test("a question goes away with its night", async (t) => {
  const room = await TestBrowser.open(t);
  const start = async () => {
    await room.start(clubParty(["Ann", "Bo"], {}));
    await room.act({ type: "set_goal", goal: null });
  };
  await start();
  const host = await room.host();
  await press(host, "Takings");
  await host.getByLabel("Amount", { exact: true }).fill("60000");
  await press(host, "Note it");
  await sees(host.getByRole("alertdialog"), "60,000.00");
  await room.post("host/put-away", {});
  await start();
  await host.getByRole("alertdialog").waitFor({ state: "hidden" });
});

test("a typed amount is read as it was meant, or its doubt is named", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(clubParty(["Ann", "Bo"], {}));
  await room.act({ type: "set_goal", goal: null });
  const host = await room.host();
  await press(host, "Takings");
  for (const [typed, said] of [
    ["10.000", "could be 10000, or 10.00"],
    ["50.00000", "is not an amount"],
    ["5O", "is not an amount"],
    ["$1,500", "Donation: $1,500.00"],
    ["2.500,5", "Donation: $2,500.50"],
    [".5", "Donation: $0.50"],
  ]) {
    await host.getByLabel("Amount", { exact: true }).fill(typed);
    await press(host, "Note it");
    await sees(host.locator("#refusal:not([hidden]), #news:not([hidden])"), said);
  }
  assert.equal((await room.state()).takings.raised, "4001.00");
});

test("a wrong price is corrected for every ticket of its type at once", async (t) => {
  const room = await TestBrowser.open(t);
  const night = clubParty(["Ann", "Bo", "Cy"], {});
  const [gold, plain] = ["Gold", "Plain"].map((label) => ({ label, paid: "7.50" }));
  await room.start({
    ...night,
    setup: { ...night.setup, tickets: { Ann: gold, Bo: gold, Cy: plain } },
  });
  const host = await room.host();
  await press(host, "Takings");
  await press(host, /^Correct Ann's Ticket/);
  await host.getByLabel("Amount", { exact: true }).fill("75");
  await host.getByLabel(/the 1 other ticket/).check();
  await press(host, "Correct the entry");
  await sees(host.getByRole("alertdialog"), "ten times the 7.50");
  await press(host, "Yes");
  await sees(host.locator("#news"), "Corrected 2 tickets.");
  await sees(host, "$157.50", "Gold: 2 for $150.00");

  await press(host, "Guests");
  await unfold(host, "Add a list");
  await uploadList(host, "Name,Ticket type", "Di Fox,Gold");
  await sees(host, "That makes $75.00 from 1 guest.");
  await press(host, "Add them");
  await press(host, "Takings");
  await sees(host, "Gold: 3 for $225.00");
});
