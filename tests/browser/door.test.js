// From a ticket export to an open floor, the door, and a night that is over.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sheetsOf } from "./office.js";
import { longName, party } from "./scenes.js";
import {
  TestBrowser,
  assertAccessible,
  press,
  refusal,
  sees,
  setUpFloor,
  unfold,
} from "./support.js";

const picture = (page, name) =>
  process.env.SCREENSHOTS &&
  page.screenshot({ path: `${process.env.SCREENSHOTS}/door-${name}.png` });

function ticketExport() {
  const rows = Array.from({ length: 80 }, (_, at) => {
    const [ticket, status] = [at < 10 ? "Sponsor" : "General", at > 77 ? "Refunded" : "Attending"];
    return [
      at,
      ...longName(at).split(" "),
      `g${at}@example.com`,
      at === 20 ? 2 : 1,
      ticket,
      status,
    ];
  });
  const heading = "Order #,First Name,Last Name,Email,Quantity,Ticket Type,Attendee Status";
  return {
    name: "tickets.csv",
    mimeType: "text/csv",
    buffer: Buffer.from([heading, ...rows].join("\r\n")),
  };
}

test("an 80-row ticket export opens a floor, and somebody's guest names themself", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  await setUpFloor(host);
  await host.getByLabel("Title").fill("Spring Gala");
  await host.getByLabel("Or upload a list").setInputFiles(ticketExport());
  await sees(host, "79 guests on the list", "Sponsor: 10 · General: 69", "12 tables");
  assert.equal(await host.getByLabel("Role of Last Name").inputValue(), "surname");
  await host.getByLabel(`Line 81: ${longName(79)} (marked refunded, by “Attendee Status”)`).check();
  await host.getByLabel("Guest 1", { exact: true }).fill("Ada Finch");
  await host.getByLabel("Cash for Sponsor").fill("2000");
  await host.getByLabel("Tier for Sponsor").selectOption("vip");
  await assertAccessible(host);
  await picture(host, "list");
  await press(host, "Open the floor");
  await sees(host, "Spring Gala", "Table 12");
  const { roster } = await room.state();
  assert.deepEqual([roster[0].name, roster[0].cash, roster[0].tier], ["Ada Finch", 2000, "vip"]);
  assert.deepEqual([roster.length, roster[79].cash, roster[79].tier], [80, 500, "regular"]);
  assert.doesNotMatch(room.parlor("export", "--format", "json"), /example\.com/);

  await press(host, "Manage Table 1");
  await unfold(host, "Dealer and display");
  await host.getByLabel("Table's name").fill("Monaco");
  await press(host, "Rename");
  const phone = await room.device(`/#code=${await room.code()}`, "phone");
  await sees(phone, "Welcome to Spring Gala");
  await phone.getByLabel("Your name").fill("'s guest");
  await press(phone, `${longName(20)}'s guest`);
  await phone.getByLabel("Your own name").fill("Cy Reed");
  await press(phone, "Join");
  await sees(phone, "Cy Reed", "Monaco, seat 1", "Spring Gala");

  await press(host, "Guests");
  await unfold(host, "Add a list");
  await host.getByLabel(/^Guests, one a line/).fill("Di Moss\nada finch");
  await press(host, "Add them");
  await sees(host, "1 new guest on the list", "ada finch (on the list already");
  await press(host, "Add them");
  await sees(host.locator("#news"), "Done for 1 of 1 guest");
  await host.getByLabel("Find a guest").fill("moss");
  await sees(host.getByRole("group", { name: "Guests" }), "Di Moss", "Not here yet");
  await picture(host, "roster");
});

test("the host admits, refuses and removes guests, and brings one back", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start({ ...party(["Cy", "Di"], "drawn"), door: "anyone" });
  const host = await room.host();
  await unfold(host, "Door");
  await press(host, "Those whom I let in");
  await picture(host, "menu");
  await press(host, "Scorecards");
  const ann = await room.phone("Ann");
  await sees(ann, "Waiting for the host");
  await sees(host, "Ann asks to come in.");
  await assertAccessible(host, ann);
  await picture(host, "question");
  await press(host, "Refuse");
  await sees(refusal(ann), "The host said no");
  await press(ann, "Join");
  await press(host, "Let in");
  await sees(ann, "You're in!");

  const privateTab = await room.phone("ann");
  await sees(privateTab, "ann is here already");
  await picture(privateTab, "taken");
  await press(privateTab, "That's me");
  await sees(host, "A new phone asks to play as Ann.");
  await sees(ann, "You're in!");
  await press(host, "Let in");
  await sees(privateTab, "You're in!");
  await sees(ann, "moved or removed");

  await press(host, "Guests");
  for (const name of ["Ann", "Di"]) await host.getByLabel(`Select ${name}`).check();
  await press(host, "Remove 2 guests");
  await press(host, "Yes");
  await privateTab.getByLabel("Your name").fill("Somebody else");
  await press(privateTab, "Join");
  await sees(host, "You removed them, as Ann.");
  assert.deepEqual(
    (await room.state()).roster.map((it) => it.name),
    ["Cy"],
  );
  room.parlor("audit");
});

test("a closed night is found after a restart and played again, and a paired TV follows", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start({
    ...party(["Zoë", "Bo"], "manual", { wipe_out: true }),
    title: "Autumn Bunco",
  });
  const [host, tv] = [await room.host(), await room.device("/display", "tv")];
  await tv.getByLabel("Tonight's code").fill(await room.code());
  await press(tv, "Continue");
  await sees(tv, "Autumn Bunco");
  await press(host, "Let in");
  await tv.waitForFunction(() => localStorage.getItem("parlor.display.key"));
  await room.act({ type: "draw_seats" });
  await room.act({ type: "start_round", round: 1 });
  await room.act({ type: "confirm", round: 1, table: 1, scores: { points: [21, 3] } });
  await room.act({ type: "close" });
  await press(host, "Start another night");
  await sees(tv, "next night will show here");
  await room.kill();
  await room.serve();

  await host.locator("#offline").waitFor({ state: "hidden" });
  await sees(host, "Night 1: Autumn Bunco", "2 guests, 1 of 6 rounds");
  await picture(host, "lobby");
  await press(host, "Open night 1");
  const download = host.waitForEvent("download");
  await press(host, "Download the workbook");
  assert.match(sheetsOf(await (await download).path()).Transactions, /^"Set","Round",.*,"Zoë",/s);
  await press(host, "Back to your nights");
  await press(host, "Play again as night 1");
  await host.getByLabel("Title").fill("Winter Bunco");
  await press(host, "Start the party");
  await sees(tv, "Winter Bunco", "2 guests");
  const [opening] = room.parlor("export", "--format", "json").split("\n");
  const { guests, dice, sets, rules } = JSON.parse(opening).command.setup;
  assert.deepEqual([guests, dice, sets, rules.wipe_out], [["Zoë", "Bo"], "manual", 1, true]);
});

test("a phone tries a code that is no longer known only once", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(party(["Ann", "Bo", "Cy", "Di"], "manual"));
  room.beforeEachPage = () => {
    const { fetch } = window;
    [window.knocks, window.timers] = [0, []];
    window.setInterval = (work) => window.timers.push(work);
    window.fetch = (path, options) => {
      if (path.endsWith("/door")) window.knocks++;
      return fetch(path, options);
    };
  };
  const knocksOf = async (code, screen) => {
    const phone = await room.device(`/#code=${code}`, "phone");
    await sees(phone, screen);
    await phone.evaluate(() => window.timers.forEach((work) => work()));
    return phone.evaluate(() => window.knocks);
  };
  assert.equal(await knocksOf(await room.code(), "Your name"), 2);
  assert.equal(await knocksOf("ZZZZZZ", "Tonight's code"), 1);
});

test("Cancel takes a waiting phone's question away for good", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start({ ...party(["Ann", "Bo", "Cy", "Di"], "manual"), door: "asked" });
  room.beforeEachPage = () => {
    const { fetch, setTimeout } = window;
    window.joins = 0;
    // The pause before asking again ends when the test says.
    window.setTimeout = (work, ms) => (ms === 1500 ? (window.wake = work) : setTimeout(work, ms));
    window.fetch = (path, options) => {
      if (path.endsWith("/join")) window.joins++;
      return fetch(path, options);
    };
  };
  const [host, phone] = [await room.host(), await room.phone("Zoe")];
  const question = host.locator(".door-questions");
  await sees(question, "Zoe asks to come in");
  await press(phone, "Cancel");
  await question.waitFor({ state: "detached" });
  await phone.evaluate(() => window.wake());
  assert.equal(await phone.evaluate(() => window.joins), 1);
});
