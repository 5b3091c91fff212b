// Guest lists on the host's page: roles, questions, and a newer export in mid-night.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  TestBrowser,
  assertAccessible,
  press,
  refusal,
  sees,
  setUpFloor,
  unfold,
  uploadList,
} from "./support.js";

const listedIn = async (room) => (await room.state()).roster.map((it) => it.name);

test("a sheet with meaningless titles gives the right guests by choosing roles alone", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  await setUpFloor(host);
  await uploadList(
    host,
    "f1,f2,f3,f4,f5,f6",
    "Gold,Wren,Ida,iw@example.org,yes,2",
    "Silver,Birch,Hal,hb@example.org,no,1",
    "Silver,Fell,Una,uf@example.org,yes,1",
  );
  await sees(host, "Which column has the guests' names?", "0 guests so far", "iw@example.org");
  await press(host, "Open the floor");
  await sees(refusal(host), "First answer the question");
  const roles = {
    f3: "First name",
    f2: "Surname",
    f1: "Ticket type",
    f5: "Coming",
    f6: "Quantity",
  };
  for (const [title, label] of Object.entries(roles))
    await host.getByLabel(`Role of ${title}`).selectOption({ label });
  await sees(host, "3 guests on the list", "Gold: 2 · Silver: 1", "Hal Birch (marked no, by “f5”)");
  await assertAccessible(host);
  if (process.env.SCREENSHOTS)
    await host.screenshot({ path: `${process.env.SCREENSHOTS}/roles.png`, fullPage: true });
  assert.doesNotMatch(
    await host.evaluate(() => JSON.stringify([sessionStorage, localStorage])),
    /example/,
  );
  await host.setViewportSize({ width: 360, height: 560 });
  await assertAccessible(host);
  await host.reload();
  await press(host, "Open the floor");
  await sees(host, "The room");
  assert.deepEqual(await listedIn(room), ["Ida Wren", "Ida Wren's guest", "Una Fell"]);
});

test("no party starts until a pasted list's question is answered, and an answer can be changed", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  await press(host, /Bunco party/);
  await host
    .getByLabel(/^Guests, one a line/)
    .fill("Name\tLunch RSVP\tLate RSVP\nIda\tYes\tNo\nHal\tNo\tYes\nUna\tYes\tYes");
  for (const reloads of [true, false]) {
    await press(host, "Start the party");
    await sees(refusal(host), "Which column says who is coming?");
    if (reloads) await host.reload();
  }
  await press(host, "Lunch RSVP");
  await sees(host, "Hal (marked no");
  await host.getByLabel("Role of Late RSVP").selectOption("coming");
  await sees(host, "Ida (marked no");
  assert.equal(await host.getByLabel("Role of Lunch RSVP").inputValue(), "none");
  await press(host, "Start the party");
  await sees(host, "2 guests so far", "Draw the seats");
  assert.deepEqual(await listedIn(room), ["Hal", "Una"]);
});

test("a newer export in mid-night adds only the new places", async (t) => {
  const room = await TestBrowser.open(t);
  const [host, rows] = [
    await room.host(),
    ["Order,Name,Quantity", "1,Ida Wren,2", "2,Hal Birch,1"],
  ];
  await setUpFloor(host);
  await uploadList(host, ...rows);
  await sees(host, "3 guests on the list");
  await press(host, "Open the floor");
  await sees(host, "The room");
  await room.post("join", { key: "a".repeat(32), guest: 2, own_name: "Kit" }, await room.code());
  await room.act({ type: "remove", player: 3 });
  await press(host, "Guests");
  await unfold(host, "Add a list");
  await uploadList(host, ...rows, "3,Una Fell,1");
  await sees(
    host,
    "1 new guest",
    "Hal Birch (removed tonight, and would come back as they were)",
    "on the list already, as Kit",
  );
  await press(host, "Add them");
  await sees(host.getByRole("group", { name: "Guests" }), "Una Fell");
  await uploadList(host, ...rows, "3,Una Fell,1");
  await sees(host, "0 new guests");
  await press(host, "Add them");
  await sees(refusal(host), "nobody new");
  assert.deepEqual(await listedIn(room), ["Ida Wren", "Kit", "Una Fell"]);
});

test("edits outlast an answer, an answer can be taken back, and a newer export respects them", async (t) => {
  const room = await TestBrowser.open(t);
  const [host, rows] = [
    await room.host(),
    ["Name,Number of guests", "Ida Wren,2", "Hal Brich,1", "Una Fell,1"],
  ];
  await setUpFloor(host);
  await uploadList(host, ...rows);
  await host.getByLabel("Guest 2", { exact: true }).fill("Hal Birch");
  await host.keyboard.press("Enter");
  await host.getByLabel("Guest 3", { exact: true }).fill("");
  await press(host, "Plus-ones");
  await sees(host, "6 guests on the list", "count? Plus-ones");
  assert.equal(await host.evaluate(() => document.activeElement.dataset.scope), "list");
  await press(host, "Take back");
  await press(host, "Places, with the guest's own");
  await sees(host, "3 guests on the list");
  await press(host, "Open the floor");
  await sees(host, "The room");
  assert.deepEqual(await listedIn(room), ["Ida Wren", "Ida Wren's guest", "Hal Birch"]);
  await press(host, "Guests");
  await unfold(host, "Add a list");
  await uploadList(host, ...rows);
  await press(host, "Places, with the guest's own");
  await sees(host, "0 new guests", "Una Fell (changed or cleared in an earlier list)");
});
