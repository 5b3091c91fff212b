// One short night of each game in WebKit, the engine of every browser on an iPhone.
// These run after the others, since each device is a whole browser, which a busy machine starves.
// Nights are started by request, so that they are seeded and play alike every time.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { showPrizes } from "./scenes.js";
import { casino, randomKey, rollUntil } from "./server.js";
import { TestWebKit, eventually } from "./webkit.js";

const sum = (rows, count) => rows.reduce((total, row) => total + Number(count(row)), 0);

async function start(t, night) {
  const room = await TestWebKit.open(t);
  await room.post("host/start", { id: randomKey(), seed: 1, ...night });
  return room;
}

async function finish(room, host, ...labels) {
  for (const label of labels) await host.press(label);
  await eventually(() => assert.match(room.parlor("nights"), /closed/));
}

test("casino night in WebKit", async (t) => {
  const room = await start(t, casino());
  const [host, display, sue] = [await room.host(), await room.display(), await room.phone("Sue")];
  await sue.press(/^Table 1: /);
  await sue.press("Let's play");
  for (const code of ["R", "B", "B"]) await sue.spot(code);
  await sue.press("Done: $15");
  await host.press(/^No more bets/);

  await eventually(() => assert.notDeepEqual(room.books(), []));
  const books = room.books();
  assert.deepEqual(books.map((row) => `${row.bet} ${row.amount}`).sort(), ["B 10", "R 5"]);
  const result = sum(books, (row) => row.pay - row.amount);
  await sue.sees(`You ${result < 0 ? "lose" : "win"} $${Math.abs(result)}`);

  await finish(room, host, "Night", "Close the night", "Yes");
  const line = `Sue ${result < 0 ? "−" : "+"}$${Math.abs(result)}`;
  await host.sees("Final standings", line.replace("−", "-"));
  for (const page of [display, sue]) await page.sees("Final standings", line);
});

test("a Bunco party with phone dice in WebKit", async (t) => {
  const room = await start(t, { kind: "party", setup: { guests: [], sets: 1, dice: "drawn" } });
  const host = await room.host();
  const phones = { Ann: await room.phone("Ann"), Bo: await room.phone("Bo") };
  await host.sees("2 guests");
  await host.press("Draw the seats");
  await host.press("Start the round");

  const table = async () => (await room.state())["table 0"];
  await eventually(async () => assert.equal((await room.state()).game.stage, "playing"));
  // Each phone takes some rolls, and the host hurries the rest along.
  const rolled = new Set();
  for (let rolls = 1; rolls <= 4 || rolled.size < 2; rolls++) {
    const { seats, turn } = await table();
    const roller = seats[turn - 1].roller_name;
    await phones[roller].press(/^Roll(!| for)/);
    await eventually(async () => assert.equal((await table()).rolls, rolls));
    rolled.add(roller);
    const dice = (await table()).last.dice.join(", ");
    for (const phone of Object.values(phones))
      await eventually(() => phone.find("[role=img]", new RegExp(dice)));
  }
  await rollUntil(room, ({ game }) => game.stage !== "playing");

  const books = room.books();
  assert.deepEqual(books.map((row) => row.guest).sort(), ["Ann", "Bo"]);
  for (const { guest, result, points, opponents } of books)
    await phones[guest].sees(`You ${result === "win" ? "won" : "lost"}, ${points} to ${opponents}`);

  await host.press("End and give prizes");
  await host.sees(/Show: /);
  await showPrizes(room);
  for (const page of [host, phones.Ann]) await page.sees(/Most wins/);
  await host.sees("Every prize has been shown");
  await finish(room, host, "Finish the night", "Yes");
});

test("Bunco at one table in WebKit", async (t) => {
  const setup = { people: ["Ann", "Bo"], mini: "ones", dice: "drawn" };
  const room = await start(t, { kind: "bunco", setup });
  const host = await room.host();
  const game = async () => (await room.state()).game;

  for (let rolls = 1; rolls <= 6; rolls++) {
    await host.press(/^Roll for /);
    await eventually(async () => assert.equal((await game()).rolls, rolls));
    const { last, players } = await game();
    await host.sees(`${players[last.player].name} rolled ${last.dice.join("-")}`);
  }
  // A whole game is too many rolls to watch.
  for (let now = await game(); now.turn !== null; now = await game())
    await room.act({ type: "roll", seen: now.rolls });

  const books = room.books();
  await host.sees(room.parlor("report").match(/^.*(wins the game|is a tie).*$/m)[0]);
  for (const name of setup.people) {
    const total = sum(books, (row) => (row.player === name ? row.points : 0));
    await host.sees(new RegExp(`${name}( \\d+★?){6} ${total} `));
  }
  await finish(room, host, "Finish the night", "Yes");
});

test("Print works in WebKit while the feed is open", async (t) => {
  const room = await start(t, {
    kind: "party",
    setup: { guests: ["Ann", "Bo"], sets: 1, dice: "drawn" },
  });
  const script = `for (const it of document.querySelectorAll("button"))
    if (["Paper", "Print"].includes(it.textContent)) it.click();`;
  const args = [
    "-m",
    "tests/browser/webkit-print.js",
    `${room.origin}/host#key=${room.hostKey}`,
    script,
  ];
  const view = room.start("gjs", args, { env: room.environment(), stdio: "ignore" });
  assert.deepEqual(await once(view, "exit"), [0, null]);
});
