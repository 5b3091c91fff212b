// A fundraiser of each kind, from the ticket site's export to the printed takings.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TV_SIZES, watchDisplay } from "./looking.js";
import { sheetsOf } from "./office.js";
import { tablesOf } from "./scenes.js";
import { randomKey } from "./server.js";
import {
  TestBrowser,
  assertAccessible,
  button,
  pagesOf,
  press,
  refusal,
  sees,
  settled,
  unfold,
  uploadList,
} from "./support.js";

const FIRST = "Ada Ben Cleo Dev Eva Finn Gita Hugo Ines Jon Kai Lena".split(" ");
const LAST = "Abara Brandt Costa Duval Eze Frey Gallo Holm Ito Juhl".split(" ");
const nameOf = (at) => `${FIRST[at % 12]} ${LAST[Math.floor(at / 12)]}`;

function startHired(room, players) {
  const setup = {
    games: [],
    players,
    wheel: "drawn",
    guest_cash: 500,
    house: { real_chips: true },
  };
  return room.start({ id: randomKey(), kind: "roulette", setup });
}

async function note(host, kind, fields) {
  await host.getByLabel("What is it?").selectOption(kind);
  // That kind's fields take the place of the others at the next frame.
  await host.evaluate(() => new Promise(requestAnimationFrame));
  for (const [name, value] of Object.entries(fields)) {
    const field = host.locator(`form [name="${name}"]`);
    if (name === "guest") await field.selectOption({ label: value });
    else await field.fill(value);
  }
  await press(host, "Note it");
}

async function assertFits(display) {
  for (const size of TV_SIZES) {
    await display.setViewportSize(size);
    assert.deepEqual((await watchDisplay(display)).faults, []);
  }
}

/** Checks the print, the command line and the workbook against each other, and gives the workbook. */
async function assertRaised(room, host, sign, raised, further = []) {
  const shown = Number(raised).toLocaleString("en-US", { minimumFractionDigits: 2 });
  await sees(host.locator(".paper").first(), `Raised: ${sign}${shown}`);
  for (const format of ["Letter", "A4"])
    assert.equal(await pagesOf(host, format, `takings-${raised}`), 2);
  assert.equal(JSON.parse(room.parlor("summary", "--json")).raised, raised);
  room.parlor("audit");
  const download = host.waitForEvent("download");
  await press(host, "Download the workbook");
  const sheets = sheetsOf(await (await download).path());
  assert.deepEqual(
    Object.keys(sheets).sort(),
    ["Guests", "Summary", "Takings", "Transactions", ...further].sort(),
  );
  assert(sheets.Summary.includes(`"Raised, net",${Number(raised)}\n`), sheets.Summary);
  const amounts = sheets.Takings.trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split(",")[3]);
  assert.equal(
    amounts.reduce((cents, it) => cents + Math.round(100 * it), 0),
    Math.round(100 * raised),
  );
  return sheets;
}

test("a casino fundraiser of 120 tickets at hired tables", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  await press(host, /Casino night/);
  await press(host, /^A fundraiser/);
  await host.getByLabel("Who spins?").selectOption("hired");
  // 15 at 75 and 105 at 30 come to 4,275.
  const orders = Array.from({ length: 120 }, (_, at) =>
    [1000 + at, nameOf(at), at < 15 ? "Gold" : "Standard", at < 15 ? "€75.00" : "€30.00"].join(),
  );
  await uploadList(host, "Order,Name,Ticket type,Price", ...orders);
  await sees(host, "The list has €1,125.00 for 15 guests");
  await host.getByLabel("Cash for Gold").fill("1000");
  await host.getByLabel("Goal, to show on the TV").fill("5,000");
  await host.getByLabel(/^Real price of a re-buy/).fill("$20");
  const prizes = { "Weekend away": "ranking", Hamper: "raffle_sold", Flowers: "door" };
  for (const [at, [name, way]] of Object.entries(prizes).entries()) {
    await host.getByLabel(`Way of winning ${at + 1}`).selectOption(way);
    await host.getByLabel(`Prize ${at + 1}`).fill(name);
  }
  await host.getByLabel("Donor 2").fill("The corner shop");
  await press(host, "Open the doors");
  await sees(refusal(host), "“$20” is not in €");
  await host.getByLabel(/^Real price of a re-buy/).fill("200");
  await press(host, "Open the doors");
  await sees(host, "Who is next?");
  const display = await room.display();

  await t.test("the TV shows the goal, the prizes and a sponsor, and no wheel", async () => {
    await sees(display, "€4,275", "Our goal is €5,000", "Hamper", "The corner shop");
    assert.equal(await display.locator(".wheel").count(), 0);
    await press(host, "Takings");
    await note(host, "sponsor", { label: "=Oak & Sons", amount: "5000" });
    await sees(display, "With thanks to =Oak & Sons", "We have reached our goal");
    await press(host, /^Correct Sponsor/);
    await host.getByLabel("Amount").fill("500");
    await press(host, "Correct the entry");
    await note(host, "cost", { label: "Table hire", amount: "-650" });
    await sees(refusal(host), "cannot be below zero");
    await note(host, "cost", { amount: "650,50" });
    await sees(display, "€4,124");
    await assertFits(display);
  });

  await t.test("the answer to one entry leaves the next as it is being typed", async () => {
    let letThrough;
    const isLetThrough = new Promise((resolve) => (letThrough = resolve));
    await host.route("**/api/**", (route) => isLetThrough.then(() => route.continue()), {
      times: 1,
    });
    await note(host, "donation", { label: "One", amount: "11,5" });
    await host.getByLabel("Amount").fill("22");
    letThrough();
    await sees(host.locator("#news"), "Donation, One: €11.50");
    assert.equal(await host.getByLabel("Amount").inputValue(), "22");
    assert.equal(await host.getByLabel(/^From whom/).inputValue(), "");
    await press(host, /^Correct Donation, One/);
    await press(host, "Take back");
    await press(host, "Yes");
    await sees(display, "€4,124");
  });

  await t.test("one tap checks a guest in with their chips, and one sells a re-buy", async () => {
    await press(host, "Cashier");
    await host.getByLabel("Find a guest").fill("ada ab");
    await press(host, "Check in, $1,000: Ada Abara");
    await sees(host.locator("#news"), "Hand over $1,000 in chips");
    const { url } = await room.post("host/link", { holder: "guest 1" });
    const phone = await room.device(`/${new URL(url).hash}`, "phone");
    await sees(phone, "You are playing with real chips", "Re-buy", "€200.00");
    assert.doesNotMatch(await phone.locator("#app").innerText(), /\$0|refill/);
    await host.getByLabel("Find a guest").fill("cleo ab");
    await press(host, "Check in, $1,000: Cleo Abara");
    await press(host, "Correct entry 2");
    await press(host, "Take back");
    await press(host, "Yes");
    await sees(host.getByRole("alertdialog"), "Cleo Abara is still checked in");
    await press(host, "No, they have not");
    await host.getByLabel("Find a guest").fill("cleo ab");
    await button(host, "Check in, $1,000: Cleo Abara").waitFor();
    await press(host, "Hand out everyone's chips");
    await sees(host, "Hand 119 guests their opening chips, $66,500 in all?");
    await press(host, "Yes");
    await host.getByLabel("Find a guest").fill("ben ab");
    await press(host, "Check in: Ben Abara");
    await host.getByLabel("Find a guest").fill("ada ab");
    await press(host, /^Ada Abara/);
    await press(host, "Sell Re-buy: card");
    await sees(host, "Real chips out$1,500");
    await press(host, "Sell Re-buy: card");
    await sees(host.getByRole("alertdialog"), "Is this another?");
    await press(host, "No");
    await press(host, button(host, /^Correct/).first());
    await host.getByLabel("Real price", { exact: true }).fill("20");
    await press(host, "Correct the entry");
    await host.getByRole("spinbutton", { name: "Raffle tickets" }).fill("5");
    await host.getByLabel("Paid in all").fill("10");
    await press(host, "Sell the tickets");
    await sees(phone, "Raffle tickets5");
    await assertAccessible(host, phone, display);
    await host.getByLabel("All their chips are worth").fill("900");
    await press(host, "Count in");
    await room.act({ type: "count_in", player: 2, amount: 2400 });
  });

  await t.test("a merge says that a ticket's money goes with it", async () => {
    await press(host, "Guests");
    await press(host, "Ada Abara");
    await unfold(host, "On the list under another name?");
    await host.getByLabel("They are really").selectOption({ label: "Ben Abara" });
    await press(host, "Merge");
    await sees(
      host.getByRole("alertdialog"),
      "ticket of €75.00 goes to Ben Abara too",
      "Ben Abara has one of €75.00 already, and both will count",
    );
    await press(host, "No");
  });

  await t.test("each prize goes its own way, among those who came", async () => {
    await room.act({ type: "call_last_spins" });
    await press(host, "Finish");
    await press(host, "On to the prizes");
    await sees(host.getByRole("alertdialog"), "guests never checked in");
    await press(host, "Yes");
    for (const step of ["Draw Flowers", "Draw Hamper", "Reveal Weekend away"])
      await press(host, step);
    await sees(host, "Ben Abara, with +$1,400", /Ada Abara, with 5 tickets/);
    assert.match((await room.state()).evening.prizes[2].winner.name, /^(Ada|Ben) Abara$/);
    await press(host, "Close the night and see the summary");
    await press(host, "Yes");
  });

  await t.test("the takings print, and open in a spreadsheet", async () => {
    await sees(host.locator(".paper").first(), "Tickets (120)€4,275.00", "Card (1)€20.00");
    assert.doesNotMatch(await host.locator(".paper").first().innerText(), /\$/);
    const sheets = await assertRaised(room, host, "€", "4154.50");
    assert(sheets.Takings.includes('"Sponsors","=Oak & Sons",,500,"cash"'), sheets.Takings);
    assert.match(sheets.Guests, /^1,"Ada Abara","Gold","yes",1000,500,105,/m);
    assert.match(sheets.Guests, /^"Guest","Name","Ticket","Came","Opening","Packages","Paid",/);
    assert.equal(sheets.Guests.trim().split("\n").length, 121);
    assert.match(sheets.Transactions, /^\d+,"Ada Abara","sold",500,20,/m);
    assert.match(room.parlor("nights"), /120 guests at hired tables/);
  });
});

test("a Bunco fundraiser of 64 guests in a hall", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host({ width: 1366, height: 650 });
  const names = Array.from({ length: 66 }, (_, at) => nameOf(at));
  await press(host, /Bunco party/);
  await host.getByRole("combobox", { name: "Dice" }).selectOption("manual");
  // It must stay open when the list arrives.
  await unfold(host, "A hall, or a fundraiser");
  await uploadList(host, "Name,Price", ...names.map((name) => `${name},$25.00`));
  await sees(host, "What each column holds");
  await host.getByLabel("Check guests in as they arrive").check();
  await host.getByLabel("We are raising money").check();
  await unfold(host, "Club, dues and prizes");
  await host.getByLabel("Prize 1").selectOption("most_buncos");
  await host.getByLabel("Amount or gift 1", { exact: true }).fill("A cup");
  await host.getByLabel("Prize 2").selectOption("raffle_sold");
  await host.getByLabel("Amount or gift 2").fill("A quilt");
  for (const row of [3, 4]) await host.getByLabel(`Prize ${row}`).selectOption("door");
  for (let basket = 1; basket <= 10; basket++)
    await host.getByLabel(`Amount or gift ${basket + 2}`).fill(`Basket ${basket}`);
  await press(host, "Start the party");
  await sees(host, "0 guests so far");
  const display = await room.display();
  const seatOf = async (guest) => {
    const { table, seat } = (await room.state()).roster[guest - 1];
    return [table, seat];
  };

  await t.test("guests are checked in, and the TV lists their seats from A to Z", async () => {
    await press(host, "Check in: Ada Abara");
    for (let guest = 2; guest <= 64; guest++) await room.act({ type: "return", guest });
    await press(host, "Ada Abara");
    await press(host, /^Cannot move about/);
    await press(host, "Takings");
    await note(host, "raffle_tickets", { guest: "Ben Abara", tickets: "12", amount: "20" });
    await press(host, "Guests");
    await host.getByLabel(`Select ${names[65]}`).check();
    await press(host, "Remove, and refund $25.00");
    await press(host, "Yes");
    await press(host, "Takings");
    await sees(host, "Raised, net$1,645.00");
    await press(host, "Draw the seats");
    await sees(display, "Find your table");
    await assertFits(display);
    const listed = await display.locator(".by-name li .name").allTextContents();
    assert.deepEqual([...new Set(listed)], names.slice(0, 64).sort());
  });

  await t.test("sixteen results fit on the screen, and need only the keyboard", async () => {
    const kept = await seatOf(1);
    await press(host, "Start the round");
    await display.getByRole("img", { name: "The target is 1" }).waitFor();

    const { height } = await host.locator(".score-sheet").boundingBox();
    assert(height <= 650, `the sheet is ${height} px tall`);
    const first = host.locator('[data-scope="1"] [name="points 0"]');
    await settled(first);
    await first.focus();
    for (const { number, seats } of tablesOf(await room.state()).sort(
      (a, b) => a.number - b.number,
    )) {
      await host.waitForFunction(
        (it) => document.activeElement.closest(`[data-scope="${it}"] form`),
        number,
      );
      if (number === 15) {
        for (const page of [host, display]) await sees(page, "Waiting for tables 15 and 16");
        await assertFits(display);
        await room.act({
          type: "confirm",
          round: 1,
          table: 16,
          scores: { points: [25, 3], buncos: [1, 0, 0, 0] },
        });
        await sees(display.locator(".cheer"), "BUNCO!", "table 16");
        await sees(display.locator("#announcer"), "table 16");
      }
      await settled(button(host.locator(`[data-scope="${number}"]`), "Confirm"));
      await host.keyboard.type(`21\n${seats.length + number}\n`);
      if (number === 15) break;
    }
    await sees(host, "Next: Set 1, round 2");
    assert.equal(room.books().filter((it) => it.points === "21").length, 30);
    assert.deepEqual(await seatOf(1), kept);
  });

  await t.test("ten baskets go to ten guests who came, and the takings print", async () => {
    await press(host, "End and give prizes");
    await press(host, "Show: Most Buncos");
    await press(host, /^Draw: .*quilt/);
    await sees(display.locator(".reveal"), "Ben Abara");
    for (let seen = 1; seen <= 10; seen++) await room.act({ type: "draw_lucky", seen });
    const { shown } = (await room.state()).game.prizes;
    const winners = new Set(shown.slice(2).map((it) => it.winners[0].name));
    assert.deepEqual([winners.size, winners.has(names[64])], [10, false]);
    const basket = shown.at(-1);
    // It would otherwise sit through ten drum rolls.
    await host.reload();
    await press(host, "Guests");
    await host.getByLabel(`Select ${basket.winners[0].name}`).check();
    await press(host, `Remove ${basket.winners[0].name}`);
    // The quilt's winner may draw the last basket too.
    const quilt = basket.winners[0].name === "Ben Abara" ? "A quilt and " : "";
    await sees(host.getByRole("alertdialog"), `and lose ${quilt}${basket.title}.`);
    await press(host, "No");
    await press(host, `Mark absent: ${basket.winners[0].name}`);
    await button(host, `Let in: ${basket.winners[0].name}`).waitFor();
    assert.deepEqual((await room.state()).game.prizes.shown.at(-1).winners, basket.winners);
    await press(host, "Prizes");
    await press(host, "Finish the night");
    await press(host, "Yes");
    await assertRaised(room, host, "$", "1645.00", ["Refunded"]);
  });
});

test("a party game and a club of twelve show nothing of a fundraiser", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  const assertPlain = async (page) =>
    assert.doesNotMatch(
      await page.locator("#app").innerText(),
      /takings|raised|goal|donor|raffle|door prize|sponsor|check in|cashier/i,
    );
  await press(host, /Casino night/);
  await press(host, "Open the doors");
  await button(host, /^Start/).waitFor();
  const display = await room.display();
  await sees(display, "Join");
  for (const page of [host, display]) await assertPlain(page);
  await room.post("host/put-away", {});
  await sees(host, "Your nights");
  await press(host, /Bunco party/);
  await host.getByLabel(/^Guests, one a line/).fill(FIRST.join("\n"));
  await unfold(host, "Club, dues and prizes");
  await host.getByLabel("Dues for each guest").fill("5");
  await assertPlain(host);
  await press(host, "Start the party");
  for (const step of ["All who came have paid", "Pot", "Draw the seats", "Start the round"]) {
    await press(host, step);
    await assertPlain(host);
  }
  assert.doesNotMatch(room.parlor("summary"), /raised/i);
});

test("a party asks before it starts without the prices of its list", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  await press(host, /^Bunco party/);
  await uploadList(host, "Name,Price", "Ada,$50", "Bo,$50");
  await press(host, "Start the party");
  await sees(host.getByRole("alertdialog"), "The list has prices", "We are raising money");
  await press(host, "No");
  await unfold(host, "A hall, or a fundraiser");
  await host.getByLabel("We are raising money").check();
  for (const label of ["Start the party", "Takings"]) await press(host, label);
  assert.equal((await room.state()).takings.raised, "100.00");
});

test("a raffle with nothing to win is said not to be given", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  await press(host, /^Bunco party/);
  await unfold(host, "A hall, or a fundraiser");
  await host.getByLabel("We are raising money").check();
  await unfold(host, "Club, dues and prizes");
  const warning = host.getByText("Say what is won");
  await host.getByLabel("Prize 5").selectOption("raffle_sold");
  await warning.waitFor();
  await host.getByLabel("Amount or gift 5").fill("Quilt");
  await host.getByLabel("Amount or gift 6").waitFor();
  assert.equal(await warning.count(), 0);
  await host.getByLabel("Donor 6").fill("The bakery");
  await warning.waitFor();
});

test("a forgotten check-in is asked for before the count, even after the last spins", async (t) => {
  const room = await TestBrowser.open(t);
  const rebuy = { name: "Re-buy", price: "20.00", gives: 500 };
  const players = ["Bo", "Cy"].map((name) => ({ profile: { tier: "regular", name }, cash: 500 }));
  const house = { real_chips: true, packages: [rebuy] };
  await room.start({
    id: randomKey(),
    kind: "roulette",
    setup: { games: [], wheel: "drawn", guest_cash: 500, players, house },
  });
  await room.act({ type: "sell", player: 1, package: rebuy, paid_by: "cash" });
  await room.act({ type: "call_last_spins" });
  const host = await room.host();
  await press(host, "On to the prizes");
  await sees(host.getByRole("alertdialog"), "No opening chips are noted for Bo", "1 guest never");
  await press(host, "No");
  await press(host, "Cashier");
  await press(host, "Check in, $500: Cy");
  await press(host, /^Bo/);
  await sees(host, "Their opening $500 is not noted");
  assert(await button(host, "Count in").isHidden());
  await press(host, "Hand out $500: Bo");
  await sees(host, "Real chips out$1,000");
  await host.getByLabel("All their chips are worth").fill("900");
  await press(host, "Count in");
  await sees(host, "Counted in $900 against $1,000");
});

test("a guest from a later list gets the cash and the price of their type of ticket", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  // Longer than a name may be, and alike until the end. The soft hyphen is not stored.
  const common = "General admis\u00adsion with dinner and two drinks and the silent auction";
  const rows = ["Name,Ticket type", `Ann Lee,${common} Gold`, `Bo Ray,${common} Plain`];
  await press(host, /Casino night/);
  await press(host, /^A fundraiser/);
  await host.getByLabel("Who spins?").selectOption("hired");
  await uploadList(host, ...rows);
  for (const [type, cash, price] of [
    ["Gold", "1000", "75"],
    ["Plain", "300", "20"],
  ]) {
    await host.getByLabel(new RegExp(`^Cash for .* ${type}$`)).fill(cash);
    await host.getByLabel(new RegExp(`^Real price of .* ${type}$`)).fill(price);
  }
  await press(host, "Open the doors");
  await press(host, "Guests");
  await unfold(host, "Add a list");
  await uploadList(host, ...rows, `Hal Hunt,${common} Plain`);
  await sees(host, "That makes $20.00 from 1 guest.");
  assert.doesNotMatch(await host.innerText("#app"), /came in with/);
  await press(host, "Add them");
  await press(host, "Cashier");
  await button(host, "Check in, $300: Hal Hunt").waitFor();
  await press(host, "Takings");
  await sees(host, "auction Gold: 1 for $75.00", "auction Plain: 2 for $40.00");
  assert.equal((await room.state()).takings.raised, "115.00");

  const entry = { kind: "ticket", label: "Patron", amount: "90", paid_by: "ahead", guest: 2 };
  await room.act({ type: "correct_money", number: 2, entry });
  assert.equal(room.books("--format", "guests")[1].ticket, "Patron");
});

for (const [kind, start] of [
  ["casino night", "Open the doors"],
  ["party", "Start the party"],
])
  test(`at a ${kind}, a list with its newest orders first books each new ticket`, async (t) => {
    const room = await TestBrowser.open(t);
    const host = await room.host();
    const [titles, ...old] = ["Order,Name,Ticket type,Price", "2,Bo,Plain,$50", "1,Ada,Plain,$50"];
    if (kind === "party") {
      await press(host, /^Bunco party/);
      await unfold(host, "A hall, or a fundraiser");
      await host.getByLabel("We are raising money").check();
    } else {
      for (const label of [/Casino night/, /^A fundraiser/]) await press(host, label);
      await host.getByLabel("Who spins?").selectOption("hired");
    }
    await uploadList(host, titles, ...old);
    await sees(host, "The list has $100.00 for 2 guests");
    for (const label of [start, "Guests"]) await press(host, label);
    await unfold(host, "Add a list");
    await uploadList(host, titles, "4,Bo,Plain,$65", "3,Ada,VIP,$100", ...old);
    await sees(host, "The list has $100.00 for 1 guest");
    await press(host, "Add them");
    await host.getByLabel("Select Ada's guest").waitFor();
    await press(host, "Takings");
    await sees(host, "VIP: 1 for $100.00", "Plain: 3 for $165.00");

    // A new ticket is also found after a merge, and by its type alone.
    await room.act({ type: "merge", guest: 4, listed: 1 });
    await press(host, "Guests");
    await unfold(host, "Add a list");
    await uploadList(host, titles, "5,Ada,Late,$75", "3,Ada,VIP,$100", old[1]);
    await sees(host, "The list has $75.00 for 1 guest");
    await uploadList(host, "Order,Name,Ticket type", "5,Ada,Child", "3,Ada,VIP", "1,Ada,Plain");
    await host.getByLabel("Real price of Child").waitFor();
    // The ticket that the merge passed to Bo is not the one that he came in with.
    await room.act({ type: "check_in", name: "Jo" });
    const bo = ["6,Bo,VIP,$100", "4,Bo,Plain,$65", old[0]];
    await uploadList(host, titles, "7,Jo,Plain,$50", ...bo);
    await sees(
      host,
      "The list has $100.00 for 1 guest",
      "ticket for Jo (50.00).",
      "lacks a ticket that Takings has for Bo and Ada.",
    );
  });

test("a long type of ticket that 1.1 stored cut short keeps its own cash", async (t) => {
  const room = await TestBrowser.open(t);
  const [dinner, drinks] = ["dinner", "drinks"].map(
    (it) => `General admission with ${it} and a go at the silent auction, and a taxi home`,
  );
  const listed = [
    ["Ann Lee", dinner, 700],
    ["Bo Ray", `${drinks} Gold`, 1000],
    ["Cy Fox", `${drinks} Plain`, 300],
  ];
  await startHired(
    room,
    listed.map(([name, type, cash]) => ({
      profile: { tier: "regular", name },
      cash,
      ticket: type.slice(0, 60),
    })),
  );
  const host = await room.host();
  await press(host, "Guests");
  await unfold(host, "Add a list");
  const all = [
    ...listed,
    ["Di Orr", dinner],
    ["Ed Poe", `${drinks} Plain`],
    ["Flo Ng", `${dinner} Child`],
  ];
  await uploadList(host, "Name,Ticket type", ...all.map(([name, type]) => `${name},"${type}"`));
  const cashFor = (type) => host.getByLabel(`Cash for ${type}`, { exact: true }).inputValue();
  const types = [dinner, `${drinks} Plain`, `${dinner} Child`];
  assert.deepEqual(await Promise.all(types.map(cashFor)), ["700", "300", ""]);
  assert.doesNotMatch(await host.innerText("#app"), /came in with/);
});

test("removing a guest says what becomes of their money, and refunds only if they go", async (t) => {
  const room = await TestBrowser.open(t);
  const guest = ([name, paid]) => ({ profile: { tier: "regular", name }, cash: 500, paid });
  const players = Object.entries({ "Ann Lee": "75", "Bo Ray": "20", "Hal Hunt": "20" }).map(guest);
  await startHired(room, players);
  const host = await room.host();
  await room.act({ type: "note_money", kind: "raffle_tickets", guest: 2, tickets: 3, amount: "6" });
  await press(host, "Guests");
  await press(host, "Bo Ray");
  await press(host, "Remove");
  await sees(
    host.getByRole("alertdialog"),
    "The $20.00 that they paid to come stays",
    "3 raffle tickets ($6.00) will leave the draw",
  );
  await press(host, "No");
  await press(host, "Remove, and refund $20.00");
  await press(host, "Yes");
  await button(host, "Ann Lee").waitFor();
  assert.equal((await room.state()).takings.raised, "101.00");
  await room.act({ type: "call_last_spins" });
  await room.act({ type: "begin_prizes" });
  await assert.rejects(
    room.act({ type: "remove", player: 1, refund: true }),
    /the prizes have begun/,
  );
  assert.equal((await room.state()).takings.raised, "101.00");
  await room.act({ type: "close" });
  const paper = host.locator(".paper").first();
  await sees(paper, "Listed3", "Removed1", "Tickets (2)$95.00", "Refunded tickets (1)$20.00");
  const download = host.waitForEvent("download");
  await press(host, "Download the workbook");
  const { Takings, Refunded } = sheetsOf(await (await download).path());
  assert.match(Refunded, /^"Kind".*\n"Tickets",,"Bo Ray",20,"paid ahead",\n$/);
  assert.doesNotMatch(Takings, /"Tickets",,"Bo Ray"/);
});

test("the leaderboard has nobody whose only chips have yet to be counted", async (t) => {
  const room = await TestBrowser.open(t);
  const guest = (_, at) => ({ profile: { tier: "regular", name: nameOf(at) }, cash: 500 });
  const players = Array.from({ length: 110 }, guest);
  await startHired(room, players);
  for (let player = 1; player <= 110; player++) await room.act({ type: "welcome", player });
  const host = await room.host();
  await press(host, "Guests");
  await sees(host, "Nobody has won or lost yet");
  await room.act({ type: "count_in", player: 1, amount: 100 });
  await host.getByText("Nobody has won or lost yet").waitFor({ state: "detached" });
  assert.deepEqual((await room.state()).standings, [{ rank: 1, name: nameOf(0), result: -400 }]);
});
