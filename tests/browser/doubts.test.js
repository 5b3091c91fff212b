// The door, when it is not plain who is asking.

import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { party } from "./scenes.js";
import { TestBrowser, button, casino, press, randomKey, sees, unfold } from "./support.js";

const listed = (...names) =>
  names.map((name) => ({ profile: { tier: "regular", name }, cash: 2000 }));

test("a first name is asked about, and the host can merge the two afterwards", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(casino({ players: listed("Ann Lee", "Søren O'Brien") }));
  const [host, phone] = [
    await room.host(),
    await room.device(`/#code=${await room.code()}`, "phone"),
  ];
  for (const typed of ["soren", "obrien", "O’Brien, Sören"]) {
    await phone.getByLabel("Your name").fill(typed);
    await button(phone, "Ann Lee").waitFor({ state: "detached" });
    assert.equal(await button(phone, "Søren O'Brien").count(), 1, typed);
  }
  await phone.getByLabel("Your name").fill("Ann");
  await press(phone, "Join");
  await sees(phone, "Are you Ann Lee?");
  await press(phone, "No, join as Ann");
  await sees(phone, "You have$500");
  await press(host, "Guests");
  await press(host, "Ann");
  await unfold(host, "On the list under another name?");
  await host.getByLabel("They are really").selectOption({ label: "Ann Lee" });
  await press(host, "Merge");
  await sees(host.getByRole("alertdialog"), "Ann's phone becomes Ann Lee's");
  await press(host, "Yes");
  await sees(phone, "Ann Lee", "You have$2,000");
  await room.kill();
  await room.serve();
  await phone.reload();
  await sees(phone, "Ann Lee");
  assert.deepEqual(
    room.books("--format", "guests").map((it) => it.name),
    ["Ann Lee", "Søren O'Brien"],
  );
});

/** A private tab on the phone with this last number in its address, which is on loopback. */
async function claim(room, phone, guest, key = randomKey()) {
  const headers = { Authorization: `Bearer ${await room.code()}` };
  const asking = request(`${room.origin}/api/join`, {
    method: "POST",
    headers,
    localAddress: `127.0.0.${phone}`,
  });
  const [reply] = await once(asking.end(JSON.stringify({ key, guest })), "response");
  return (await json(reply)).code ?? "in";
}

test("one phone takes a second listed place only if the host agrees, even after a restart", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start({ ...casino({ players: listed("Ann", "Bo", "Cy", "Di") }), door: "listed" });
  assert.deepEqual([await claim(room, 2, 1), await claim(room, 2, 2)], ["in", "waiting_for_host"]);
  await room.act({ type: "remove", player: 1 });
  await room.kill();
  await room.serve();
  assert.equal(await claim(room, 2, 3), "waiting_for_host");
  await room.post("host/put-away", {});
  const guess = await fetch(`${room.origin}/api/door`, { headers: { Authorization: "Bearer 1" } });
  assert.equal((await guess.json()).code, "unknown_secret");
  await room.post("host/resume", { night: 1 });
  assert.deepEqual([await claim(room, 2, 3), await claim(room, 3, 4)], ["waiting_for_host", "in"]);
  assert.match((await room.state()).door.questions[0].text, /Cy asks.*You removed them, as Ann/);
});

test("a second place can be let in after the door is shut, and a backup knows the phone", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start({ ...casino({ players: listed("Ann", "Bo", "Cy") }), door: "listed" });
  const key = randomKey();
  assert.deepEqual(
    [await claim(room, 2, 1), await claim(room, 2, 2, key)],
    ["in", "waiting_for_host"],
  );
  await room.post("host/door", { door: "shut" });
  await room.post("host/answer", {
    question: (await room.state()).door.questions[0].id,
    yes: true,
  });
  assert.equal(await claim(room, 2, 2, key), "in");

  await room.post("host/door", { door: "listed" });
  const [other, backup] = [await TestBrowser.open(t), join(room.folder, "copy.db")];
  room.parlor("backup", backup);
  other.parlor("restore", backup);
  await other.post("host/resume", { night: 1 });
  assert.equal(await claim(other, 2, 3), "waiting_for_host");
});

test("Let in works after a reload and a shut door, and a number tells askers apart", async (t) => {
  const room = await TestBrowser.open(t);
  const night = party(
    ["Ann", "Ann's guest", ...Array.from("BCDEFGHIJKLMNO", (it) => `${it} Smith`)],
    "drawn",
  );
  night.setup.plus_ones = { "Ann's guest": "Ann" };
  await room.start({ ...night, door: "asked" });
  const [host, one, other] = [await room.host(), await room.phone("Zed"), await room.phone("Zed")];
  const guest = await room.device(`/#code=${await room.code()}`, "phone");
  await press(guest, "Ann's guest");
  await guest.getByLabel("Your own name").fill("Yan");
  await press(guest, "Join");
  await sees(host, "Yan, listed as Ann's guest, asks");
  await press(guest, "Cancel");
  await host.getByText("Yan, listed as").waitFor({ state: "detached" });
  await guest.getByLabel("Your own name").waitFor();

  await host.getByLabel("Select B Smith").check();
  const isOnTop = (it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === it;
  };
  assert(await button(host, "Remove B Smith").evaluate(isOnTop));

  await other.reload();
  await sees(other, "your number is");
  await room.post("host/door", { door: "shut" });
  const [number] = (await other.locator(".proposal").innerText()).match(/\d+/);
  await press(
    host,
    button(host.getByRole("alert").filter({ hasText: `shows ${number}.` }), "Let in"),
  );
  await sees(other, "You're in!");
  await sees(one, "Zed is here already");
});
