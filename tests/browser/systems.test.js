// Test a system, as someone who saw one in a video would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { PARLOR } from "./server.js";
import {
  TestBrowser,
  assertAccessible,
  bet,
  button,
  press,
  refusal,
  sees,
  unfold,
} from "./support.js";

function simulate(...flags) {
  const args = ["simulate", "roulette", "--seed", "1", "--json", ...flags];
  return JSON.parse(execFileSync(PARLOR, args)).results;
}

async function openPage(t) {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  await press(host, /^Test a system/);
  return { room, host };
}

test("two dozens, built from the menus alone, gets the command line's figures", async (t) => {
  const { host } = await openPage(t);
  await press(host, "Build your own");
  await press(host, "Test it");
  await sees(refusal(host), "Put a chip on the layout");
  for (const spot of ["D2", "N17"]) await bet(host, spot);
  await press(host, "Undo");
  await bet(host, "D3");
  await host.getByLabel("After a loss").selectOption("triple");
  await unfold(host, "When to leave, and the table's limits");
  await host.getByLabel("Leave when up by").fill("100");
  await host.reload();
  await press(host, "Test it");
  const [dozens, flat] = simulate("--strategy", "two-dozens,flat", "--goal", "600");
  const cents = (it) => `$${it.toFixed(2)}`;
  await sees(
    host,
    dozens.verdict,
    flat.verdict,
    "From 100,000 nights",
    "The table's limits are $1 to $500, and you leave when up by $100.",
    `${cents(dozens.mean_final)}${cents(flat.mean_final)}`,
    `${cents(dozens.mean_drawdown)}${cents(flat.mean_drawdown)}`,
  );
  await assertAccessible(host);

  const [{ spins }] = simulate("--strategy", "two-dozens", "--goal", "600", "--trace");
  await press(host, "Next spin");
  await sees(
    host.locator(".one-spin"),
    `Spin 2 of ${spins.length}`,
    `${spins[1].colour} ${spins[1].pocket}.`,
    `You have $${spins[1].bankroll}.`,
  );

  await unfold(host, "Its script");
  const download = host.waitForEvent("download");
  await press(host, "Save the script");
  assert.equal(
    simulate("--strategy", await (await download).path(), "--goal", "600")[0].mean_final,
    dozens.mean_final,
  );
});

test("a slow system's page says how many nights each column is from", async (t) => {
  const { host } = await openPage(t);
  await press(host, "Write a script");
  const slow = "fn bets(m, table) { table.count(17, 1000) + table.random(1000) % 2 }";
  await host.getByRole("textbox", { name: "Script" }).fill(slow);
  await press(host, "Test it");
  await sees(host, "Flat betting's figures are from 100,000 nights.");
});

test("recorded spins are read again for another wheel", async (t) => {
  const { host } = await openPage(t);
  await host.getByLabel("Wheel").selectOption("100C");
  await unfold(host, "Use recorded spins");
  await host.getByLabel("Or type the numbers").fill("12 00 5");
  await press(host, "Use these");
  await sees(host, "this wheel has no 00");
  await host.getByLabel("Wheel").selectOption("100B");
  await sees(host, "Using 3 spins from what you typed: 12, 00, 5");
});

test("a known system that the wheel has no bet for is no mistake in a script", async (t) => {
  const { host } = await openPage(t);
  await host.getByLabel("System").selectOption("james-bond");
  await host.getByLabel("Wheel").selectOption("100A");
  await press(host, "Test it");
  await sees(
    host,
    "James Bond cannot be played at this table",
    "This wheel has no bet high; choose a wheel that has it.",
  );
  assert.doesNotMatch(await host.innerText(".answer"), /mistake|memory/);
});

test("a change of wheel never changes a built system in silence", async (t) => {
  const { host } = await openPage(t);
  await press(host, "Build your own");
  await bet(host, "N00");
  await host.getByLabel("Wheel").selectOption("100C");
  await sees(host.locator(".warning"), "This wheel has no bet 00.");
  await bet(host, "N17");
  await press(host, "Test it");
  await sees(host.locator(".answer"), "This system cannot be played at this table", "no bet 00");
  await press(host, "Take off 00");
  await sees(host, "The first bet is 1 unit on 17.");
  await press(host, "Clear");
  await sees(host, "Tap the layout");
  await press(host, "Undo");
  await press(host, "Undo");
  await sees(host, "The first bet is 1 unit on 00, 1 unit on 17.");
  await press(host, "Take off 00");
  await press(host, "Test it");
  await sees(host, "Nights that end ahead");
});

test("a script's mistake is shown at its line, and recorded spins can be played", async (t) => {
  const { host } = await openPage(t);
  await unfold(host, "Its script");
  await press(host, "Edit the script");
  const box = host.getByRole("textbox", { name: "Script" });
  const martingale = await box.inputValue();
  await box.fill(martingale.replace("{ units }", "{ unit }"));
  await press(host, "Test it");
  await sees(host, "line 4: unit is unknown");
  await sees(host.locator(".listing .wrong"), "fn bets(units) { unit }");
  await box.fill(martingale);
  await sees(host, "This was for your earlier choices");

  await unfold(host, "Use recorded spins");
  const file = { name: "log.csv", mimeType: "text/csv", buffer: Buffer.from("9,2\n30,00\n7,1") };
  await host.getByLabel(/^A list of numbers/).setInputFiles(file);
  await sees(host, "Which is it?");
  await press(host, "Test it");
  await sees(refusal(host), "The recorded spins were refused");
  await host.getByLabel(/^Column/).fill("2");
  await press(host, "Test it");
  await sees(host, "Using 3 spins from column 2 of log.csv");
  await sees(host, "You win $5 in 3 spins.", "You lose $5 in 3 spins.");

  await host.getByLabel("Or type the numbers").fill("1 2\n2 4\n3 6\n4 1");
  await press(host, "Test it");
  await sees(host, "Using 4 spins from what you typed: 2, 4, 6, 1");
  assert.equal(await host.getByLabel(/^Column/).inputValue(), "");
  await sees(host, "This system, on red", "You win $5 in 4 spins.", "You lose $10 in 4 spins.");
  await host.reload();
  await unfold(host, "Use recorded spins");
  assert.equal(await host.getByLabel("Or type the numbers").inputValue(), "1 2\n2 4\n3 6\n4 1");
  await host.getByLabel(/^Column/).fill("1");
  await press(host, "Test it");
  await sees(host, "column 1 of what you typed: 1, 2, 3, 4");
  for (const [spins, why] of [
    ["17 32 0", "one line of spins has no columns"],
    ["17\n32", "there is no column 2"],
  ]) {
    await host.getByLabel("Or type the numbers").fill(spins);
    await host.getByLabel(/^Column/).fill("2");
    await press(host, "Test it");
    await sees(refusal(host), why);
  }

  await host.getByLabel(/^Column/).fill("");
  await host.getByLabel("Wheel").selectOption("100C");
  await host.getByLabel("Or type the numbers").fill("17 32 00 5");
  await press(host, "Test it");
  await sees(refusal(host), "this wheel has no 00");
  await host.getByLabel("Wheel").selectOption("100B");
  await press(host, "Test it");
  await sees(host, "Using 4 spins from what you typed: 17, 32, 00, 5");
  await host.getByLabel("Or type the numbers").fill("");
  await sees(host, "This was for your earlier choices");
  await press(host, "Test it");
  await sees(host, "Nights that end ahead");
});

test("a test that would go on and on can be stopped, and holds up no night", async (t) => {
  const { room, host } = await openPage(t);
  const script = `fn bets(n, table) { for back in 1..1000 { table.hottest("numbers", back, 9); } 0 }`;
  await press(host, "Write a script");
  await host.getByRole("textbox", { name: "Script" }).fill(script);
  await host.getByLabel("Spins a night").fill("10000");
  await press(host, "Test it");
  await press(host, "Stop");
  await button(host, "Stop").waitFor({ state: "detached" });

  const asked = {
    script,
    model: "100B",
    limits: [1, 500],
    bankroll: 500,
    unit: 5,
    spins: 10_000,
    seed: 1,
  };
  let answer;
  const endless = room.post("host/test", asked).then((it) => (answer = it));
  const setup = { people: ["Ann"], mini: "ones", dice: "drawn" };
  await room.start({ id: "a", kind: "bunco", setup });
  await room.act({ type: "roll", seen: 0 });
  assert.equal(answer, undefined);
  await room.post("host/test", { ...asked, script: "fn bets(n) { 1 }", spins: 1 });
  assert.match((await endless).text, /stopped/);
});
