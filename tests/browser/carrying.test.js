// Nights and clubs that move between laptops, and nights that are deleted.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { party } from "./scenes.js";
import {
  TestBrowser,
  assertAccessible,
  bet,
  button,
  press,
  sees,
  setUpFloor,
  unfold,
} from "./support.js";

async function download(host, name) {
  const saved = host.waitForEvent("download");
  await press(host, name);
  const file = await saved;
  const buffer = readFileSync(await file.path());
  return { name: file.suggestedFilename(), mimeType: "application/octet-stream", buffer };
}

async function openFile(host, file, ...told) {
  const chooser = host.waitForEvent("filechooser");
  await press(host, "Open a file");
  await (await chooser).setFiles(file);
  await sees(host.locator(".report"), ...told);
  await assertAccessible(host);
  await press(host, "OK");
}

/** A bet on red, which the room's wheel spins by itself once everyone is done. */
async function playRound(room, phone) {
  const spins = room.books().length;
  await bet(phone, "R");
  await press(phone, /^Done/);
  await sees(phone, /You (win|lose) \$5/);
  assert.equal(room.books().length, spins + 1);
}

test("a backup from mid-night is opened on a used laptop, and plays on to a clean audit", async (t) => {
  const [first, second] = [await TestBrowser.open(t), await TestBrowser.open(t)];
  await second.start(party(["Zebedee", "Bo"], "drawn"));
  await second.post("host/put-away", {});

  const host = await first.host();
  await setUpFloor(host);
  await press(host, "Open the floor");
  await sees(host, "Spin 1: Place your bets");
  const sue = await first.phone("Sue");
  await press(sue, "Let's play");
  await playRound(first, sue);
  for (const holder of ["cashier", "dealer 1"]) await first.post("host/link", { holder });
  await unfold(host, "Night");
  const backup = await download(host, "Download a backup");
  const { seal } = (await first.state()).night;
  const before = first.books();

  const next = await second.host({ width: 1366, height: 650 });
  const list = { name: "guests.csv", mimeType: "text/csv", buffer: Buffer.from("Ann\nBo") };
  await openFile(next, list, "guests.csv was not opened", "not one of Parlor's");
  await openFile(next, backup, "Added night 2 (night 1 in the file)", "It is still open");
  await openFile(next, backup, "Skipped 1 night");
  await press(next, "Resume night 2");
  await sees(next, "This night has moved", "3 phones");
  assert.equal(await next.evaluate(() => scrollY), 0);
  await assertAccessible(next);
  await press(next, "Let everyone back in");
  await sees(next, "3 phones still to come back");
  await assertAccessible(next);
  for (const [who, title] of [
    ["Dealer at Table 1", "Dealing"],
    ["Cashier", "Cashier"],
  ]) {
    const link = next.getByRole("link", { name: who });
    await sees(await second.device(await link.getAttribute("href"), "phone"), title);
    await link.waitFor({ state: "hidden" });
  }
  await sees(next, "1 phone still to come back");

  const phone = await second.device(`/#code=${await second.code()}`, "phone");
  await press(phone, "Sue");
  await press(phone, "Yes");
  await next.getByText("still to come back").waitFor({ state: "hidden" });
  await playRound(second, phone);
  await unfold(next, "Night");
  await press(next, "Close the night");
  await press(next, "Yes");
  await press(next, "Start another night");
  assert.deepEqual(second.books().slice(0, 1), before);
  const audit = second.parlor("audit", "2");
  assert.match(
    audit,
    new RegExp(`Key's hash +${seal}.*Key's hash.*drawn again, and the same`, "s"),
  );

  await press(next, "Delete night 1");
  await sees(next.getByRole("alertdialog"), "Bunco party", "Delete night 1, which is still open");
  await press(next, "Yes");
  await button(next, "Delete night 1").waitFor({ state: "hidden" });
  await sees(next.locator("#news"), "Night 1 is deleted");
  const files = readdirSync(second.folder, { withFileTypes: true }).filter((it) => it.isFile());
  const holding = (name) =>
    files.filter((it) => readFileSync(join(second.folder, it.name)).includes(name)).length;
  assert.deepEqual([holding("Zebedee"), holding("Sue") > 0], [0, true]);
});

test("a club goes through three laptops in three months, and comes home with no duplicates", async (t) => {
  const rooms = [await TestBrowser.open(t), await TestBrowser.open(t), await TestBrowser.open(t)];
  const hosts = await Promise.all(rooms.map((room) => room.host()));
  const files = [];
  for (const [month, room] of rooms.entries()) {
    const host = hosts[month];
    if (month === 0) {
      await press(host, /Bunco party/);
      await host.getByRole("combobox", { name: "Dice" }).selectOption("manual");
      await host.getByLabel(/^Guests, one a line/).fill("Ann\nBo\nCy\nKatie");
      await unfold(host, "Club, dues and prizes");
      await host.getByLabel(/^Club, to bring/).fill("Tuesday Dice");
    } else {
      await openFile(host, files.at(-1), `Added night ${month}`);
      await press(host, "Next party of Tuesday Dice");
    }
    for (const tap of ["Start the party", "Draw the seats", "Start the round"])
      await press(host, tap);
    room.night = month + 1;
    await room.act({ type: "confirm", round: 1, table: 1, scores: { points: [21, 3] } });
    if (month === 1) await room.act({ type: "rename", guest: 4, name: "Katy" });
    await room.act({ type: "close" });
    await press(host, "Start another night");
    if (month === 1)
      await room.post("host/spelling", { club: "Tuesday Dice", spelling: "Katie", person: "Katy" });
    files.push(await download(host, "Send to the next host: Tuesday Dice"));
    await sees(host.locator(".report"), files.at(-1).name);
    await press(host, "OK");
  }

  await press(hosts[0], "Season of Tuesday Dice");
  await sees(hosts[0].locator(".paper"), "1 night");
  await press(hosts[0], "Back");
  await openFile(hosts[0], files[2], "Added night 2", "Added night 3", "Skipped 1", "1 change");
  await openFile(hosts[0], files[1], "Skipped 2 nights");
  await press(hosts[0], "Season of Tuesday Dice");
  await sees(hosts[0].locator(".paper"), "3 nights", "Katy3");
  const season = (room) => JSON.parse(room.parlor("season", "Tuesday Dice", "--json"));
  assert.deepEqual(season(rooms[0]), season(rooms[2]));
  assert.equal(season(rooms[0]).guests.length, 4);
  for (const night of ["1", "2", "3"]) rooms[0].parlor("audit", night);
});
