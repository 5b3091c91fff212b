// A whole casino night, as its host, its volunteers and its guests meet it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { crowdBets, roomNight } from "./scenes.js";
import {
  TestBrowser,
  assertAccessible,
  bet,
  button,
  pagesOf,
  press,
  refusal,
  sees,
  setUpFloor,
  unfold,
  uploadList,
} from "./support.js";

const TICKETS =
  "Name,Ticket type\nAnn Lee,Gold\nBo Diaz,Standard\nCy Young,Standard\nDi Park,Standard\nNever Came,Standard\n";

async function claim(room, name) {
  const phone = await room.device(`/#code=${await room.code()}`, "phone", { hasTouch: true });
  await press(phone, name);
  await press(phone, "Yes");
  await sees(phone, "press Bet on");
  await press(phone, "Let's play");
  return phone;
}

async function linkFrom(room, host, label) {
  await press(host, label);
  const link = new URL(await host.locator(".handover a").getAttribute("href"));
  await press(host, "Hide the link");
  return room.device(link.pathname + link.hash, "phone");
}

test("a charity night, from the ticket list to the printed summary", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  await setUpFloor(host);
  await sees(host, "Betting $25 on red for 150 spins, about 1 guest in 6 goes broke.");
  await host.getByLabel("Title (optional)").fill("Spring Gala");
  await uploadList(host, TICKETS);
  await host.getByLabel("Cash for Gold").fill("1000");
  await host.getByLabel("Cash for Standard").fill("100");
  await press(host, "Open the floor");
  await sees(host, "The room");
  const display = await room.display();
  const [ann, bo] = [await claim(room, "Ann Lee"), await claim(room, "Bo Diaz")];

  await t.test("phones share the room's wheel, which waits for a speech", async () => {
    await press(host, "Pause");
    await unfold(host, "Put a message on every screen");
    await host.getByLabel("Message for every screen").fill("A word from the head");
    await press(host, "Show it");
    for (const page of [display, ann, bo]) await sees(page, "A word from the head", "Paused");
    await bet(ann, "N17");
    await sees(ann, "$5 on 17 wins $175", "$995");
    await sees(display, "Ann Lee$5 on 17");
    await assertAccessible(ann, display, host);
    await press(ann, "Done: $5");
    await press(bo, "Sit out");
    await press(host, "Take it down");
    await press(host, "Carry on");
    await sees(ann, /You (win|lose) \$/);
    const [{ result }] = room.books();
    for (const page of [display, bo]) await sees(page, result);
    await sees(ann.locator("header"), "1st");
    await sees(host, "Spin 2");
  });

  await t.test("a real wheel is corrected for all, and a broke guest plays on", async () => {
    await unfold(host, "The room's wheel");
    await press(host, "Use a real wheel");
    const dealer = await linkFrom(room, host, "Show the dealer's link");
    await press(bo, "$100 chip");
    await bet(bo, "R");
    await bet(bo, "R");
    await sees(refusal(bo), "more than you have");
    await bet(ann, "N17");
    await press(dealer, "No more bets");
    await dealer.getByLabel("Winning number").fill("18");
    await press(dealer, "Pay out");
    await sees(display, "Bo Diaz+$100");
    await press(dealer, "Correct the number");
    await dealer.getByLabel("Winning number").fill("17");
    await press(dealer, "Pay out");
    await sees(display, "Black 17", "Ann Lee+$175");
    await press(dealer, "Next round");
    await sees(bo, "You are out of chips", "2 refills left");
    await assertAccessible(bo);
    await press(bo, "Take $100 and play on");
    await sees(bo, "Place your bets", "You have$100");
    await dealer.close();
  });

  let cashier;
  await t.test("the cashier sells a re-buy, takes it back, and deals in real chips", async () => {
    await press(host, "Cashier");
    await unfold(host, "Packages for sale");
    // The second takes the place of the first, whose price is a slip.
    for (const price of ["$200", "$20"]) {
      await host.getByLabel("Package", { exact: true }).fill("Re-buy");
      await host.getByLabel("Real price").fill(price);
      await host.getByLabel("Play money it gives").fill("1000");
      await press(host, "Add the package");
      await sees(host, `$1,000 for ${price}.00`);
      await host.locator('[name="price"]:placeholder-shown').waitFor();
    }
    assert.equal(await button(host, "Remove Re-buy").count(), 1);
    cashier = await linkFrom(room, host, "Show the cashier's link");
    await cashier.getByLabel("Find a guest").fill("you");
    await press(cashier, /^Cy Young/);
    await press(cashier, "Sell Re-buy: cash");
    await sees(cashier, "Cash$1,100");
    await press(cashier, /^Correct entry/);
    await press(cashier, "Take back");
    await press(cashier, "Yes");
    await sees(cashier, "Cash$100");
    await sees(cashier.locator(".ledger s"), "Sold Re-buy");
    await press(cashier, "Sell Re-buy: card");
    await cashier.getByLabel("Chips to hand out").fill("2000");
    await press(cashier, "Hand out");
    await sees(refusal(cashier), "There is only $1,100 in cash");
    await cashier.getByLabel("Chips to hand out").fill("100");
    await press(cashier, "Hand out");
    await cashier.getByLabel("All their chips are worth").fill("15000");
    await press(cashier, "Count in");
    await sees(cashier, "more than ten times");
    await press(cashier, "No, change it");
    await assertAccessible(cashier, host);
    await press(cashier, "Next guest");
    await cashier.getByLabel("A guest who is not on the list").fill("Ed Walker");
    await press(cashier, "Add guest");
    await cashier.getByLabel("Chips to hand out").fill("200");
    await press(cashier, "Hand out");
    await press(cashier, "Next guest");
  });

  await t.test("the finish outlasts a restart, and a late bet is told why", async () => {
    await press(host, "Finish");
    await unfold(host, "Change the prizes");
    for (const [at, name] of ["Weekend away", "Hamper", ""].entries()) {
      await host.getByLabel(`Way of winning ${at + 1}`).selectOption("raffle_earned");
      await host.getByLabel(`Prize ${at + 1}`).fill(name);
    }
    await press(host, "Save the prizes");
    await sees(ann.locator("header"), "Tickets2");
    const soon = await host.evaluate(() =>
      new Date(Date.now() + 240_000).toTimeString().slice(0, 5),
    );
    await host.getByLabel("Last spins at").fill(soon);
    await press(host, "Set the time");
    await sees(display, /Last spins in [34] minutes/);
    await sees(bo.locator("#news"), "Last spins in");
    await room.act({ type: "set_finish", at: Date.now() + 1500 });
    await room.kill();
    await room.serve();
    await sees(ann, "Last bets!");
    await bet(ann, "B");
    await sees(display, "$5 down");
    await room.act({ type: "spin_room", round: 3, pocket: "2" });
    await room.act({ type: "end_room_round", round: 3 });
    for (const page of [ann, display]) await sees(page, "That was the last spin");
    const late = { type: "tap", game: "100C1", seat: 1, round: 4, on: "R", chip: 5 };
    await assert.rejects(room.act(late), /The last spin is over/);
    await press(cashier, /^Cy Young/);
    await unfold(cashier, "Count by size of chip");
    await cashier.getByLabel("$25 chips").fill("2");
    await cashier.getByLabel("$100 chips").fill("3");
    await press(cashier, "Count these in");
    await sees(host, "Counted in$350", "Still out$200", "Ed Walker");
    await press(host, "On to the prizes");
    await sees(host, "$200 in real chips is still out");
    await press(host, "Yes");
    await sees(cashier, "The desk is closed");
  });

  const winnerOf = async (prize) => (await room.state()).evening.prizes[prize - 1].winner.name;
  await t.test("an absent winner is drawn again, and no draw changes with a restart", async () => {
    await press(host, "Draw Hamper");
    await sees(display.locator(".reveal"), "goes to…");
    const absent = await winnerOf(2);
    assert(!(await display.locator(".reveal, .prizes").allInnerTexts()).join().includes(absent));
    await sees(display.locator(".reveal"), absent);
    await room.kill();
    await room.serve();
    assert.equal(await winnerOf(2), absent);
    await host.locator("#offline").waitFor({ state: "hidden" });
    await press(host, "Not here");
    await press(host, "Yes");
    await sees(host, `Absent: ${absent}`);
    assert.notEqual(await winnerOf(2), absent);
    await press(host, "Draw Weekend away");
    await button(host, "No prize is left to give").waitFor();
    const winners = [await winnerOf(1), await winnerOf(2)];
    for (const [name, phone] of Object.entries({ "Ann Lee": ann, "Bo Diaz": bo })) {
      await sees(phone, /You (came|tied for) \d/);
      assert.equal(await phone.getByText("You won!").count(), Number(winners.includes(name)));
    }
    await assertAccessible(host, display, ann);
  });

  await t.test(
    "the summary has a page for each kind of money, and agrees with the guests' rows",
    async () => {
      await press(host, "Close the night and see the summary");
      await press(host, "Yes");
      const paper = host.locator(".paper");
      await sees(
        paper,
        "Spring Gala",
        "Listed6",
        "Came4",
        "Raised: $20.00",
        "Packages: Re-buy (1)$20.00",
        "Card (1)$20.00",
        "absent, so drawn again",
      );
      for (const format of ["Letter", "A4"]) assert.equal(await pagesOf(host, format), 2);
      const text = room.parlor("summary");
      const [issued, ended] = Array.from(text.matchAll(/Total +\$([\d,]+)$/gm), (it) => it[1]);
      assert.deepEqual([issued, ended], ["3,000", "3,000"]);
      await sees(paper, text.match(/Checksum \w+/)[0]);
      const rows = room.books("--format", "guests");
      for (const { opening, top_ups, refills, packages, result, rewards, final } of rows) {
        const parts = [opening, top_ups, refills, packages, result, rewards];
        assert.equal(
          parts.reduce((sum, it) => sum + Number(it), 0),
          Number(final),
        );
      }
      const figures = rows
        .slice(1)
        .map((it) => [it.ticket, it.came, it.refills, it.paid, it.result, it.tickets].join());
      assert.deepEqual(figures, [
        "Standard,yes,100,0.00,-100,1",
        "Standard,yes,0,20.00,250,2",
        "Standard,no,0,0.00,0,0",
        "Standard,no,0,0.00,0,0",
        ",yes,0,0.00,-200,1",
      ]);
    },
  );
});

test("the summary of 300 guests is still one page", async (t) => {
  const room = await TestBrowser.open(t);
  await roomNight(room, 300);
  await crowdBets(room);
  await room.act({ type: "spin_room", round: 1, pocket: "8" });
  await room.act({ type: "close" });
  const host = await room.host();
  await sees(host.locator(".paper"), "Came300");
  for (const format of ["Letter", "A4"])
    assert.equal(await pagesOf(host, format, "summary-300"), 1, format);
});

test("the host grants a broke guest's request with one tap", async (t) => {
  const room = await TestBrowser.open(t);
  await roomNight(room, 0);
  const [host, sue] = [await room.host(), await room.phone("Sue")];
  await unfold(host, "When a guest goes broke");
  await host.getByLabel("A guest who is broke").selectOption("ask");
  await press(host, "Save");
  await room.act({ type: "set_cash", player: 1, cash: 0 });
  await room.act({ type: "end_room_round", round: 1 });
  await press(sue, "Ask the host for more");
  await sees(sue, "The host has been asked");
  await press(host, "Give $500");
  await sees(sue, "You have $500 of play money");
});
