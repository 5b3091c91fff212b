// Nobody is moved or loses a seat by surprise, and each screen says what happened.

import assert from "node:assert/strict";
import { test } from "node:test";
import { annPlaying, longNames, party, showPrizes, sueSeated, tablesOf } from "./scenes.js";
import {
  TestBrowser,
  bet,
  button,
  casino,
  press,
  refusal,
  sees,
  setUpFloor,
  unfold,
} from "./support.js";

test("on a floor that mixes dealers and self-dealing tables, only a person seats a guest with no phone", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  await setUpFloor(host);
  await host.getByLabel("Who spins?").selectOption("itself");
  await press(host, "Open the floor");
  await press(host, "Manage Table 2");
  await unfold(host, "Dealer and display");
  await host.getByLabel("Who spins?").selectOption("dealer");
  await press(host, "Change it");
  await press(host, "Guests");
  for (const name of ["Bob", "Cy"]) {
    await host.getByLabel("A guest without a phone").fill(name);
    await press(host, "Add guest");
    await sees(host.getByRole("row", { name }), "Needs a seat");
  }
  const sue = await room.phone("Sue");
  await press(sue, "Let's play");
  const seated = async () =>
    tablesOf(await room.state()).map((table) => table.seats.map((seat) => seat.name));
  assert.deepEqual(await seated(), [["Sue"], []]);

  const dealer = await room.dealer(2);
  await room.act({ type: "set_cash", player: 1, cash: 0 });
  await press(dealer, "Seat Bob");
  await sees(refusal(dealer), "That takes at least $5");
  await press(host, "Bob");
  await press(host, "Top up");
  await press(host, "Seat them");
  await button(dealer, "Seat Bob").waitFor({ state: "hidden" });
  await press(dealer, "Seat Cy");
  await press(dealer, "Act for Cy");
  assert.deepEqual(await seated(), [["Sue", "Bob"], ["Cy"]]);
  await bet(dealer, "N17");
  await press(dealer, "Back");
  await press(dealer, "No more bets: spin");
  await bet(sue, "R");
  await press(sue, "Done: $5");
  await room.act({ type: "done", game: "100C1", seat: 2, round: 1 });
  await sees(sue, /You (win|lose)/);
  await press(dealer, "Next round");

  await press(dealer, "Act for Cy");
  await press(dealer, "Leave the table");
  await press(dealer, "Yes");
  const books = room.books();
  assert.deepEqual(
    books.map((row) => [row.game, row.player]),
    [
      ["100C1", "Sue"],
      ["100C2", "Cy"],
    ],
  );
  await sees(dealer, `Cy leaves with $400 in cash and $${95 + Number(books[1].pay)} in chips.`);
});

test("the idle warning counts down, and one waiting guest frees one seat", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(casino({ countdown: 600 }));
  const sue = await room.phone("Sue");
  await press(sue, "Let's play");
  await press(sue, "Sit out");
  await sees(sue, "✓ Sitting out");
  for (const name of longNames(7)) await room.act({ type: "check_in", name, by_phone: true });
  await sees(sue.locator(".ledger"), longNames(6)[5]);
  for (const words of [
    "Bet within 2 rounds",
    "Bet this round",
    "Your seat went to someone waiting",
  ]) {
    await room.act({ type: "end_round", game: "100C1", round: 1, leaving: [] });
    await sees(sue, words);
  }
  assert.equal((await room.state()).roster.filter((guest) => guest.place === "away").length, 1);
});

test("a short stack is told so, an empty purse no table, and a VIP sees that they are one", async (t) => {
  const { room, sue } = await sueSeated(t);
  await room.act({
    type: "set_profile",
    player: 1,
    profile: { tier: "vip", id: "0001", name: "Sue" },
  });
  await sees(sue.locator("header"), "VIP");
  await press(sue, "$25 chip");
  await room.act({ type: "set_cash", player: 1, cash: 100 });
  for (const code of ["R", "R", "B", "B", "ODD"]) await bet(sue, code);
  await sees(refusal(sue), "That is more than you have");
  await sees(sue.locator("header"), "You have$0");

  await room.act({ type: "set_house", house: { when_broke: { policy: "nothing" } } });
  const bo = await room.phone("Bo");
  await sees(bo, "Pick a table");
  await room.act({ type: "set_cash", player: 2, cash: 0 });
  await sees(bo, "Ask the host for a top-up");
  assert.equal(await bo.getByRole("button").count(), 0);
});

test("a thirteenth guest moves one person, who is told, and taking it back restores the seats", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  await press(host, /Bunco party/);
  await host.getByLabel(/^Guests, one a line/).fill(longNames(12).join("\n"));
  await press(host, "Start the party");
  await press(host, "Draw the seats");
  await sees(host, "Table 3");
  const seating = async () =>
    tablesOf(await room.state()).map((table) => table.seats.map((seat) => seat.name));
  const before = await seating();
  await sees(await room.phone("Zoe"), "Go to table 4.");
  const moved = tablesOf(await room.state()).flatMap((table) =>
    table.seats.filter((seat) => seat.moved),
  );
  assert.deepEqual([moved.length, (await seating()).slice(0, 2)], [1, before.slice(0, 2)]);
  const phone = await room.device(`/#code=${await room.code()}`, "phone");
  await press(phone, moved[0].name);
  await press(phone, "Yes");
  await sees(phone, "Your seat has changed", "Go to table 4.");
  await sees(host, `New seat here: ${moved[0].name}`);
  await press(host, "Guests");
  await press(host, "Mark absent: Zoe");
  await sees(phone, "Go to table 3.");
  assert.deepEqual(await seating(), before);
});

test("the table is told who takes a leaver's turns, and the head table stops at 21", async (t) => {
  const { room, ann } = await annPlaying(t, "manual");
  const { roster, "table 0": table } = await room.state();
  const partner = table.seats[table.seats[roster[3].seat - 1].partner - 1];
  await room.act({ type: "leave", guest: partner.roller });
  await sees(ann, `${partner.name} has left. Ann takes their turns.`);
  await room.act({ type: "tally", round: 1, table: 1, seat: roster[3].seat, throw: "bunco" });
  await sees(ann, "The head table has stopped.");
  assert.equal(await button(ann, /^(\+1|Take back the bell)$/).count(), 0);
  await press(ann, "Confirm the scores");
  await sees(ann, "You won, 21 to 0.");
  assert.equal(room.books().find((row) => row.guest === partner.name).result, "left");
  assert.match(room.parlor("report"), /real dice: 4 guests/);
});

test("the night cannot be finished while the traveller is in question", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(party(longNames(8), "manual"));
  await room.act({ type: "draw_seats" });
  await room.act({ type: "start_round", round: 1 });
  for (const table of [1, 2])
    await room.act({
      type: "confirm",
      round: 1,
      table,
      scores: { points: [21, 3], buncos: [1, 0, 0, 0] },
    });
  await room.act({ type: "end_early" });
  await showPrizes(room);
  const host = await room.host();
  await unfold(host, "Night");
  await sees(host, "To finish, say who has the traveller", "The host is deciding");
  assert.equal(await button(host, /^(Finish|Close) the night$/).count(), 0);
  await press(host, (await room.state()).game.candidates[0].name);
  await button(host, "Finish the night").waitFor();
});
