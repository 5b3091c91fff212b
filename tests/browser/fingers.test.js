// A phone at a casino night, with a shaky finger and poor Wi-Fi.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drawn } from "./looking.js";
import { Proxy } from "./proxy.js";
import { roomNight, sueSeated } from "./scenes.js";
import {
  TestBrowser,
  assertAccessible,
  bet,
  button,
  casino,
  press,
  reach,
  refusal,
  sees,
  settled,
} from "./support.js";

const SMALL = { width: 360, height: 560 };
const game = "100C1";

async function shrink(page) {
  // A phone measures its height again only when it is turned.
  for (const size of [{ width: 560, height: 360 }, SMALL])
    await page.setViewportSize(size).then(() => drawn(page));
}

const sleeping = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** Runs in the page. Of touches aimed at each spot and scattered by 6 px, the share that misses. */
function missesOn(spots) {
  let seed = 1;
  const uniform = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const scatter = () => 6 * Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const misses = spots.flatMap((aim) => {
    const { x, y, width, height } = aim.getBoundingClientRect();
    const touch = () =>
      document.elementFromPoint(x + width / 2 + scatter(), y + height / 2 + scatter());
    return Array.from({ length: 100 }, () => touch()?.closest("[data-spot]") !== aim);
  });
  return misses.filter(Boolean).length / misses.length;
}

test("fewer than 2 scattered touches in 100 miss a number, a split or a corner", async (t) => {
  for (const model of ["100C", "100B", "100T"]) {
    const { sue } = await sueSeated(t, { model });
    await shrink(sue);
    for (const [code, aims] of [
      ["N17", ".straight"],
      ["R", ".cell:not(.straight)"],
      ["N17/20", ".offered"],
      ["N1/2/4/5", ".offered"],
    ]) {
      await reach(sue, code);
      const share = await sue.locator(`.layout ${aims}`).evaluateAll(missesOn);
      t.diagnostic(`${model}, such as ${code}: ${(100 * share).toFixed(2)} in 100`);
      assert(share < 0.02, `${model} misses ${share} of touches like one on ${code}`);
      if (model === "100C") await assertAccessible(sue);
    }
  }
});

/** Runs in the page. The spots whose amount another chip covers by more than its border. */
function coveredAmong(chips) {
  const covers = (chip, amount) => {
    const [one, other] = [chip, amount].map((it) => it.getBoundingClientRect());
    const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
    return Math.min(across, Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top)) > 3;
  };
  return chips
    .filter((chip) => chips.some((it) => it !== chip && covers(it, chip.firstChild)))
    .map((it) => it.closest("[data-spot]").dataset.spot);
}

test("stakes on neighbouring spots can all be read", async (t) => {
  const round17 = "N17 N18 N14 N17/20 N17/18 N16/17 N14/17 N17/18/20/21 N16/17/19/20 N13/14/16/17";
  const edges = "N16 N16/17/18 N16/17/18/19/20/21 D2 N0 N0/2 N0/1/2 N0/1";
  for (const [model, chip] of [
    ["100C", 100],
    ["100C", 25],
    ["100T", 100],
  ]) {
    const { room, sue } = await sueSeated(t, { model, wheel: "manual", limits: [5, 100] });
    await room.act({ type: "set_cash", player: 1, cash: 5000 });
    const spots = `${round17} ${edges}`.split(" ");
    for (const on of spots)
      await room.act({ type: "tap", game: `${model}1`, seat: 1, round: 1, on, chip });
    await sue
      .locator(".layout .chip")
      .nth(spots.length - 1)
      .waitFor();
    for (const size of [{ width: 640, height: 360 }, SMALL]) {
      await sue.setViewportSize(size).then(() => drawn(sue));
      await sue.waitForFunction(
        () => document.querySelector(".layout").getAnimations({ subtree: true }).length === 0,
      );
      assert.deepEqual(await sue.locator(".layout .chip").evaluateAll(coveredAmong), [], model);
    }
  }
});

test("the last dollars can be bet, and each refusal gives advice that fits", async (t) => {
  const { room, sue } = await sueSeated(t, { wheel: "manual" });
  await room.act({ type: "set_cash", player: 1, cash: 33 });
  await press(sue, "$25 chip");
  await bet(sue, "R");
  await bet(sue, "B");
  await sees(refusal(sue), "Pick a smaller chip");
  await press(sue, "$5 chip");
  await bet(sue, "B");
  await sees(sue.locator("header"), "You have$3");
  await bet(sue, "ODD");
  await sees(refusal(sue), "A new bet takes at least $5");
  await bet(sue, "B");
  await sees(sue.locator("header"), "You have$0");
  await room.act({ type: "spin", game, round: 1, pocket: "2" });
  await refusal(sue).waitFor({ state: "detached", timeout: 4000 });
  await room.act({ type: "end_round", game, round: 1, leaving: [] });
  await press(sue, "Repeat");
  await sees(refusal(sue), "Repeat takes more than you have");
});

test("a bet that never arrived is named, even after a reload", async (t) => {
  const { room, sue } = await sueSeated(t, { wheel: "manual" });
  await press(sue, "$25 chip");
  for (const round of [1, 2]) {
    await room.act({ type: "tap", game, seat: 1, round, on: "R", chip: 5 });
    await sue.route("**/api/act", (route) => route.abort());
    await bet(sue, "N32");
    await room.act({ type: "spin", game, round, pocket: "32" });
    if (round === 2) await sue.reload();
    await sue.unrouteAll();
    await sees(sue.locator("#lost:visible"), "$25 on 32 did not arrive");
    await room.act({ type: "end_round", game, round, leaving: [] });
  }
  assert.deepEqual(
    room.books().map((row) => row.bet),
    ["R", "R"],
  );
});

test("a stalled Undo, Double or Clear shows at once, and no notice covers what matters", async (t) => {
  const { room, sue, proxy } = await sueSeated(t, { countdown: 600 }, Proxy.open);
  await shrink(sue);
  for (const code of ["R", "N17"]) await bet(sue, code);
  await sees(sue.locator("header"), "$490");
  await room.act({
    type: "announce",
    message: "Dinner is served in the hall next door. ".repeat(3),
  });
  await sees(sue, "Dinner is served");
  proxy.hold();
  for (const [name, shown] of [
    ["Double", "Done: $20"],
    ["Undo", "Done: $10"],
    ["Undo", "Done: $5"],
    ["Clear", "Sit out"],
  ]) {
    await press(sue, name);
    await sees(sue, shown);
  }
  await sue.locator("#slow").waitFor();
  const covered = await sue.evaluate(() => {
    const boxes = (selector) =>
      Array.from(document.querySelectorAll(selector), (it) => [it, it.getBoundingClientRect()]);
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const notices = boxes(".strip:not([hidden])");
    const wanted = boxes(".stat:last-child, .call, .play button");
    return [
      notices.length,
      wanted
        .filter(([, box]) => notices.some(([, it]) => meet(box, it)))
        .map(([it]) => it.textContent),
    ];
  });
  assert.deepEqual(covered, [2, []]);
  proxy.release();
  await sees(sue.locator("header"), "$500");
});

test("a phone that wakes in mid-spin shows the number no sooner than the TV", async (t) => {
  const { room, sue } = await sueSeated(t, { wheel: "manual" });
  await bet(sue, "R");
  await sees(sue.locator("header"), "$495");
  await sleeping(sue, true);
  const spun = Date.now();
  await room.act({ type: "spin", game, round: 1, pocket: "32" });
  await sleeping(sue, false);
  await sees(sue, "Red 32");
  assert(Date.now() - spun >= 1500, "the ball had not landed");
});

test("a phone that wakes in the drum roll shows the winner no sooner than the TV", async (t) => {
  const { room, sue } = await sueSeated(t, { wheel: "manual" });
  await room.act({ type: "hand_out", player: 1, amount: 100 });
  for (const type of ["call_last_spins", "begin_prizes"]) await room.act({ type });
  await sees(sue, "Watch the TV");
  await sleeping(sue, true);
  const drawnAt = Date.now();
  await room.act({ type: "draw_prize", prize: 1, seen: 0 });
  await sleeping(sue, false);
  await sees(sue, "You won");
  assert(Date.now() - drawnAt >= 1500, "the drum roll had not ended");
});

test("each round begins on numbers, whatever was bet on last", async (t) => {
  const { room, sue } = await sueSeated(t, { wheel: "manual" });
  await bet(sue, "N17/20");
  await sees(sue.locator("header"), "$495");
  await room.act({ type: "spin", game, round: 1, pocket: "2" });
  await room.act({ type: "end_round", game, round: 1, leaving: [] });
  await settled(button(sue, "Repeat"));
  await sees(sue.locator(".reach"), "numbers");
});

test("a guest can leave the line, and hears that a refill was refused", async (t) => {
  const room = await TestBrowser.open(t);
  const night = casino();
  night.setup.house = { when_broke: { policy: "ask" } };
  await room.start(night);
  const sue = await room.phone("Sue");
  await press(sue, "Leave the line");
  await sees(sue, "You are taking a break");
  await room.act({ type: "set_cash", player: 1, cash: 0 });
  await press(sue, "Ask the host for more");
  await sees(sue, "The host has been asked");
  await room.act({ type: "answer_refill", player: 1, yes: false });
  await sees(sue, "The host has said no");
  await settled(button(sue, "Ask again"));
});

test("neither a struck guest nor the loser of a tie reads that they came first", async (t) => {
  const room = await TestBrowser.open(t);
  await roomNight(room, 0, { prizes: ["Hamper"] });
  const phones = [];
  for (const name of ["Ann", "Bo", "Cy"]) {
    phones.push(await room.phone(name));
    await sees(phones.at(-1), "of play money");
    await room.act({ type: "hand_out", player: phones.length, amount: 100 });
    await room.act({ type: "count_in", player: phones.length, amount: 300 });
  }
  await room.act({ type: "strike", player: 1, struck: true });
  for (const type of ["call_last_spins", "begin_prizes"]) await room.act({ type });
  await room.act({ type: "draw_prize", prize: 1, seen: 0 });
  await sees(phones[0], "out of the running for prizes");
  for (const phone of phones.slice(1)) await sees(phone, "You tied for 1st", "A draw settled");
  for (const phone of phones) assert.doesNotMatch(await phone.innerText("#app"), /You came/);
});
