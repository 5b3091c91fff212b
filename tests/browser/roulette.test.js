import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  TestBrowser,
  assertAccessible,
  bet,
  button,
  casino,
  keyTo,
  press,
  randomKey,
  refusal,
  sees,
  setUpFloor,
  settled,
  spot,
  unfold,
} from "./support.js";
import { drawn } from "./looking.js";
import { sueSeated } from "./scenes.js";

/** Touches each spot that "Bet on" can offer, at these distances from its middle. */
async function spotsHit(phone, touches) {
  const hits = new Map();
  for (let presses = 0; presses < 3; presses++) {
    // The tiles of splits and corners are drawn over the other spots.
    const found = await phone.$$eval(
      presses === 0 ? "button.cell" : "button.offered",
      (spots, touches) =>
        spots.map((it) => {
          const { left, top, width, height } = it.getBoundingClientRect();
          const under = ([x, y]) =>
            document.elementFromPoint(left + width / 2 + x, top + height / 2 + y);
          return [it.dataset.spot, touches.every((touch) => it.contains(under(touch)))];
        }),
      touches,
    );
    for (const [code, isHit] of found) hits.set(code, isHit && hits.get(code) !== false);
    if ((await button(phone, /^Bet on/).count()) === 0) break;
    await press(phone, /^Bet on/);
    await drawn(phone);
  }
  return { offered: hits.size, missed: [...hits.keys()].filter((code) => !hits.get(code)) };
}

test("a night with three phones and a display, from joining to the report", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  await sees(host, "What shall we play?", "Phones cannot reach");
  await assertAccessible(host);
  await setUpFloor(host);
  await host.getByLabel("Who spins?").selectOption("manual");
  await sees(host, "2 tables (European), with 14 seats");
  await assertAccessible(host);
  await press(host, "Open the floor");
  await sees(host, "Table 2");

  const display = await room.display();
  const names = ["Ann", "Bo", "<b>Cy</b>"];
  const phones = [];
  for (const name of names) {
    phones.push(await room.phone(name));
    await sees(phones.at(-1), "You are in line");
  }
  const [ann, bo, cy] = phones;
  await sees(cy, "No. 3");
  await assertAccessible(cy, host, display);
  await press(host, "Manage Table 1");
  for (const [at, name] of names.entries()) {
    await press(host, `Seat ${name}`);
    await press(phones[at], "Let's play");
  }

  await bet(ann, "N17");
  await bet(ann, "N17");
  await bet(bo, "N17/18/20/21");
  await bet(bo, "R");
  await bet(bo, "ODD");
  await sees(bo, "Done: $15");
  await press(bo, "Undo");
  await unfold(cy, "Call bets");
  await press(cy, "Tiers");
  await press(ann, "Done: $10");
  await sees(host, "✓ $10", "$30");
  await sees(spot(display, "N17"), "10");
  await assertAccessible(ann, host, display);

  await press(host, "No more bets");
  await sees(bo, "No more bets");
  for (const pocket of ["71", "18", "17"]) {
    if (pocket === "17") await press(host, "Correct the number");
    await host.getByLabel("Winning number").fill(pocket);
    await press(host, "Pay out");
    if (pocket === "71") await sees(refusal(host), "not on the wheel");
  }
  await sees(ann, "Black 17", "You win $350!");
  await sees(bo, "You win $35!");
  await sees(cy, "You lose $30");
  await display.getByRole("img", { name: "The ball is in Black 17" }).waitFor();
  await assertAccessible(ann, display);

  await press(host, "Next round");
  await press(bo, "Repeat");
  await sees(bo, "Done: $10");
  await press(cy, "Leave the table");
  await press(cy, "Yes");
  await press(cy, "Join the list again");
  await press(host, "Guests");
  await press(host, "Ann");
  await assertAccessible(host);
  await press(host, "Top up");
  await sees(ann.locator("header"), "$950");

  await unfold(host, "Night");
  await press(host, "Close the night");
  await press(host, "Yes");
  const books = room.books();
  assert.equal(books.length, 1 + 2 + 6);
  for (const [at, name] of names.entries()) {
    const result = books
      .filter((row) => row.player === name)
      .reduce((sum, row) => sum + row.pay * 1 - row.amount, 0);
    const line = `${name}${result < 0 ? "−" : "+"}$${Math.abs(result)}`;
    await sees(host.locator(".paper"), "Final standings", `${at + 1}. ${line.replace("−", "-")}`);
    for (const page of [display, phones[at]])
      await sees(page, "Final standings", `${at + 1}${line}`);
  }
  await assertAccessible(host, display, ann);
  const download = host.waitForEvent("download");
  await unfold(host, "Night");
  await press(host, "Download report");
  assert.equal(readFileSync(await (await download).path(), "utf8"), room.parlor("report"));
});

test("a round by keyboard alone, on the room's wheel while the host sleeps", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  await keyTo(host, /Casino night/);
  await keyTo(host, /^A roulette floor/);
  await keyTo(host, "Open the floor");
  await sees(host, "Table 1");
  await host.context().setOffline(true);

  const page = await room.device("/", "laptop");
  await keyTo(page, page.getByLabel("Tonight's code"));
  await page.keyboard.type(`${(await room.code()).toLowerCase()}\n`);
  await keyTo(page, page.getByLabel("Your name"));
  await page.keyboard.type("Kay\n");
  await keyTo(page, "Let's play");
  await keyTo(page, spot(page, "R"));
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await keyTo(page, "Done: $10");
  await sees(page.locator("#announcer"), /Round 1: \w+ \d+\. You/);
  const books = room.books();
  assert.deepEqual(
    books.map((row) => row.bet),
    ["R", "B"],
  );
  await sees(page, books[0].result);
  await host.context().setOffline(false);
  await sees(host, "Kay");
});

test("every spot of every model can be hit, and none that it lacks is drawn", async (t) => {
  const room = await TestBrowser.open(t);
  for (const [model, count] of [
    ["100A", 40],
    ["100B", 161],
    ["100D", 157],
  ]) {
    await room.post("host/start", casino({ model, countdown: 600 }));
    const phone = await room.phone("Al");
    await press(phone, "Let's play");
    await spot(phone, "R").waitFor();
    for (const width of [360, 1280]) {
      await phone.setViewportSize({ width, height: 1400 });
      const hit = await spotsHit(phone, [
        [-8, 0],
        [8, 0],
        [0, -8],
        [0, 8],
      ]);
      assert.deepEqual(hit, { offered: count, missed: [] }, `${model} at ${width}`);
      await assertAccessible(phone);
    }
    await phone.close();
    await room.post("host/put-away", {});
  }
});

test("a reload, a dropped connection and a new phone all keep the seat and the stake", async (t) => {
  const { room, sue } = await sueSeated(t);
  await bet(sue, "R");
  await sees(sue, "Done: $5");
  await sue.reload();
  await sees(sue, "Done: $5", "$495");
  await sue.goto(room.url(`/#code=${await room.code()}`));
  await sees(sue, "Done: $5");

  await sue.context().setOffline(true);
  await sue.locator("#offline").waitFor();
  await sue.context().setOffline(false);
  await sue.locator("#offline").waitFor({ state: "hidden" });

  await room.post("host/put-away", {});
  await sees(sue, "The night is paused");
  await room.post("host/resume", { night: 1 });
  await sees(sue, "Done: $5");

  const other = await room.phone("SUE");
  await sees(other, "SUE is here already");
  await assertAccessible(other);
  const host = await room.host();
  await press(host, "Guests");
  await press(host, "Sue");
  await press(host, "Move to another phone");
  await other.goto(await host.locator(".handover a").getAttribute("href"));
  await sees(other, "Done: $5", "$495");
  await press(host, "Replace the link");
  await press(host, "Yes");
  await sue.getByLabel("Your name").waitFor();
  await sees(sue, "moved or removed this phone's seat");
});

test("a listed guest who types their name is pointed to it, whatever they typed last night", async (t) => {
  const { room, sue } = await sueSeated(t);
  await room.act({ type: "close" });
  const setup = { guests: ["Ann", "Cy"], sets: 1, dice: "drawn" };
  await room.post("host/start", { id: randomKey(), kind: "party", setup });
  await sue.getByLabel("Tonight's code").fill(await room.code());
  await press(sue, "Continue");
  await sees(sue, "Ann", "Cy");
  await sue.getByLabel("Your name").fill("cy");
  await press(sue, "Join");
  await sees(refusal(sue), "Cy is on the list");
  await press(sue, "Cy");
  await press(sue, "Yes");
  await sees(sue, "You're in!");
  assert.equal((await room.state()).roster.length, 2);
});

test("double taps, lost replies and a host's reload count once; rapid taps stop at the maximum", async (t) => {
  const { room, sue } = await sueSeated(t);
  await sue.route("**/api/act", (route) => room.forward(route).then(() => route.abort()), {
    times: 1,
  });
  await bet(sue, "B");
  await spot(sue, "R").click({ clickCount: 15 });
  await sees(refusal(sue), "The maximum on one spot is $50");
  const [layout, shown] = [
    await sue.locator(".layout").boundingBox(),
    await refusal(sue).boundingBox(),
  ];
  assert(
    shown.y >= 0 && shown.y + shown.height <= layout.y,
    "the reason is in sight, off the felt",
  );
  await sees(sue, "Done: $55", "You have$445");

  const host = await room.host();
  await press(host, "No more bets: spin");
  await settled(button(host, "Next round"));
  await host.reload();
  await press(host, "Next round");
  await sees(host, "Round 2");
  await host.reload();
  await sees(host, "Round 2");
  assert.deepEqual(
    room.books().map((row) => [row.round, row.amount]),
    [
      ["1", "5"],
      ["1", "50"],
    ],
  );
});

test("after the server is killed mid-round, every page recovers by itself", async (t) => {
  const { room, sue } = await sueSeated(t, { model: "100B" });
  const [host, display] = [await room.host(), await room.display()];
  const dealer = await room.dealer(1);
  await bet(sue, "N0/00");
  await sees(dealer, "$5");
  await room.kill();
  const pages = [sue, host, display, dealer];
  for (const page of pages) await page.locator("#offline").waitFor();
  await room.serve();
  for (const page of pages) await page.locator("#offline").waitFor({ state: "hidden" });
  await sees(sue, "Done: $5");
  await sees(spot(display, "N0/00"), "5");
  await assertAccessible(dealer);

  // The display misses a whole round, and must come back to the new one.
  await display.context().setOffline(true);
  await press(dealer, "No more bets: spin");
  await press(dealer, "Next round");
  await display.context().setOffline(false);
  await sees(display, "Round 2", "Place your bets");
  assert.equal(await display.locator(".layout .chip").count(), 0);
  assert.equal(room.books().length, 1);
});

test("uploaded files set up the floor, and the host bets for a guest with no phone", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  await setUpFloor(host);
  await host.getByLabel("Who spins?").selectOption("dealer");
  await unfold(host, "More options");
  await host.getByLabel("Games file").setInputFiles("tests/inputs/same/games-sheet.csv");
  await host.getByLabel("Players file").setInputFiles("tests/inputs/refused/players-cents.txt");
  await sees(host, "5 tables from your file", "line 3", "cents");
  await press(host, "Open the floor");
  await sees(refusal(host), "Mend the list of players");
  await host.getByLabel("Players file").setInputFiles("tests/inputs/same/players-utf16.txt");
  await sees(host, "Read 8 players");
  await press(host, "Open the floor");

  await press(host, "Manage Table 3");
  const jane = await room.device(`/#code=${await room.code()}`, "phone");
  await press(jane, "Jane Smith");
  await press(jane, "Yes");
  await sees(jane, "You are in line", "$500");
  await press(host, "Seat Guest 1");
  await press(host, "Act for Guest 1");
  await bet(host, "D2");
  await press(host, "No more bets: spin");
  await press(host, "Next round");
  assert.deepEqual(
    room.books().map((row) => row.bet),
    ["D2"],
  );

  await press(host, "Tables");
  await unfold(host, "Open another table");
  await host.getByLabel("Model").selectOption("100D");
  await press(host, "Open the table");
  await sees(host, "Table 6", "100D1");
});

test("on a small phone, each spot of the triple-zero layout is under its own middle", async (t) => {
  const { room, sue } = await sueSeated(t, { model: "100T", wheel: "manual" });
  for (const [width, height] of [
    [640, 360],
    [360, 640],
  ]) {
    await sue.setViewportSize({ width, height });
    await sue.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    assert.deepEqual(await spotsHit(sue, [[0, 0]]), { offered: 165, missed: [] });
  }
  await bet(sue, "N000");
  await unfold(sue, "Call bets");
  await sue.getByLabel("Every number ending in").selectOption("7");
  await press(sue, "Final");
  await sees(sue, "Done: $20");
  await room.act({ type: "spin", game: "100T1", round: 1, pocket: "000" });
  await sees(sue, "Green 000", "You have$660");
});
