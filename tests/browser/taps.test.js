// Every tap is answered at once and counts as meant, and nothing slides under a finger or a key.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drawn } from "./looking.js";
import { Proxy } from "./proxy.js";
import { annPlaying, crowdBets, fullCasino, party, sueSeated } from "./scenes.js";
import {
  TestBrowser,
  bet,
  button,
  keyTo,
  passMoment,
  press,
  randomKey,
  reach,
  refusal,
  sees,
  settled,
  spot,
  unfold,
} from "./support.js";

const slow = (page) => page.locator("#slow");
const staked = async (room) =>
  (await room.state())["table 0"].seats[0].bets.reduce((sum, it) => sum + it.amount, 0);

/** Taps `times` while the traffic is held, checks what is `shown` meanwhile, and lets it go. */
async function tapInAStall(proxy, control, times, shown = () => {}) {
  const page = control.page();
  await settled(control);
  proxy.hold();
  for (let tap = 0; tap < times; tap++)
    await control.click({ force: true }).then(() => drawn(page));
  assert.notEqual(await control.getAttribute("data-pending"), null);
  await shown();
  await slow(page).waitFor();
  proxy.release();
  await page.locator("[data-pending], .pending").first().waitFor({ state: "hidden" });
  await slow(page).waitFor({ state: "hidden" });
}

test("through a stall, every chip shows at once and lands once", async (t) => {
  const { room, sue, proxy } = await sueSeated(t, {}, Proxy.open);
  for (const [at, code] of ["R", "N17", "N17/20"].entries()) {
    await reach(sue, code);
    await tapInAStall(proxy, spot(sue, code), 3, async () => {
      assert.equal(await spot(sue, code).locator(".chip.pending").innerText(), "15");
    });
    assert.equal(await staked(room), 15 * (at + 1));
  }
  await tapInAStall(proxy, button(sue, "Undo"), 8);
  await unfold(sue, "Call bets");
  await tapInAStall(proxy, button(sue, "Jeu zero"), 2);
  assert.equal(await staked(room), 5 + 40);

  // The reply comes late here, and the feed first. The chip is counted once all the same.
  await sue.route("**/api/act", async (route) => {
    const response = await room.forward(route);
    await spot(sue, "B").locator(".chip:not(.pending)").waitFor();
    await route.fulfill({ response });
  });
  await bet(sue, "B");
  assert.equal(await spot(sue, "B").locator(".chip:not(.pending)").innerText(), "5");
  await sue.unrouteAll({ behavior: "wait" });
});

test("a tap that is refused after a stall comes off, with its reason", async (t) => {
  const { room, sue, proxy } = await sueSeated(t, {}, Proxy.open);
  await press(sue, "$100 chip");
  await tapInAStall(proxy, spot(sue, "R"), 1, () => sees(spot(sue, "R"), "100"));
  await sees(refusal(sue), "The maximum on one spot is $50");
  assert.deepEqual([await sue.locator(".layout .chip").count(), await staked(room)], [0, 0]);
});

test("Repeat acts once, Double doubles, and Undo takes back one press", async (t) => {
  const { room, sue, proxy } = await sueSeated(t, { wheel: "manual" }, Proxy.open);
  for (const code of ["R", "ODD"]) await bet(sue, code);
  await sees(sue.locator("header"), "$490");
  await room.act({ type: "spin", game: "100C1", round: 1, pocket: "1" });
  await room.act({ type: "end_round", game: "100C1", round: 1, leaving: [] });
  await tapInAStall(proxy, button(sue, "Repeat"), 3);
  for (const [name, left] of [
    ["Double", "Done: $20"],
    ["Undo", "Done: $10"],
    ["Clear", "Sit out"],
  ]) {
    await press(sue, name);
    await sees(sue, left);
  }
});

test("through a stall, every +1 and +2 counts, on a phone and for the host", async (t) => {
  const { room, ann, proxy } = await annPlaying(t, "manual", { through: Proxy.open });
  const host = await room.host("laptop", { proxy });
  let points = 0;
  for (const page of [ann, host]) {
    const ours = page.getByRole("group", { name: /Ann/ });
    for (const each of [1, 2]) {
      await sees(ours.locator(".huge"), `${points}`);
      points += 3 * each;
      await tapInAStall(proxy, button(ours, `+${each}`), 3, async () => {
        assert.equal(await ours.locator(".huge.pending").innerText(), `${points}`);
      });
    }
  }
  assert.equal(Math.max(...(await room.state())["table 0"].scores.points), 18);
});

test("a point that never arrived is named once the round has moved on", async (t) => {
  const { room, ann } = await annPlaying(t, "manual");
  await ann.route("**/api/act", (route) => route.abort());
  await press(ann, button(ann.getByRole("group", { name: /Ann/ }), "+2"));
  await room.act({ type: "confirm", round: 1, table: 1, scores: { points: [23, 5] } });
  await ann.unrouteAll();
  await sees(ann.locator("#lost:visible"), "+2", "did not arrive");
});

test("through a stall, every face of real dice counts", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start({
    id: randomKey(),
    kind: "bunco",
    setup: { people: ["Ann", "Bo"], mini: "ones", dice: "manual" },
  });
  const proxy = await Proxy.open(t, room);
  const host = await room.host("phone", { proxy });
  await tapInAStall(proxy, button(host, "2"), 9);
  assert.equal(room.books().length, 3);
});

test("one phone keeps the score, and another takes over on purpose", async (t) => {
  const { room, ann, proxy } = await annPlaying(t, "manual", { through: Proxy.open });
  const { hash } = new URL((await room.post("host/link", { holder: "guest 1" })).url);
  const bo = await room.device(`/${hash}`, "phone");
  const plusOne = (page) => button(page.getByRole("group", { name: /Ann/ }), "+1");
  await tapInAStall(proxy, plusOne(ann), 1, async () => {
    await press(bo, plusOne(bo));
    await sees(bo, "You keep the score");
  });
  await sees(refusal(ann), "Bo is keeping this table's score");
  await sees(ann, "Bo keeps the score. Last: +1");
  await press(ann, "Keep the score here");
  await press(ann, plusOne(ann));
  await sees(bo.getByRole("group", { name: /Ann/ }).locator(".huge"), "2");
  assert.equal(await plusOne(bo).isDisabled(), true);
});

test("a tap on what has just replaced another control is ignored", async (t) => {
  const { room, sue } = await sueSeated(t, { wheel: "manual" });
  await room.act({ type: "leave", game: "100C1", seat: 1 });
  await settled(button(sue, "Join the list again"));
  const { x, y } = await button(sue, "Join the list again").boundingBox();
  const tapped = sue.evaluate(
    ([left, top]) =>
      new Promise((resolve) => {
        const look = () => {
          const under = document.elementFromPoint(left + 150, top + 20).closest(".spot");
          if (under)
            resolve(
              under.dispatchEvent(
                new MouseEvent("click", { detail: 1, bubbles: true, cancelable: true }),
              ),
            );
          else requestAnimationFrame(look);
        };
        look();
      }),
    [x, y],
  );
  await room.act({ type: "place", game: "100C1", player: 1 });
  assert.equal(await tapped, false);
  await bet(sue, "R");
  await sees(sue.locator("header"), "$495");
  assert.equal(await staked(room), 5);
});

test("at the bell, no control moves on the scorekeeper's phone", async (t) => {
  const { room, ann } = await annPlaying(t, "manual");
  const boxes = () =>
    ann.$$eval("main button", (all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));
  await press(ann, button(ann, "+1").first());
  await sees(ann, "You keep the score");
  const before = await boxes();
  await room.act({ type: "ring_bell", round: 1 });
  await sees(ann, "The bell!");
  assert.deepEqual(await boxes(), before);
});

/** A list that gains the type of each action that the page sends from now on. */
function actionsFrom(page) {
  const types = [];
  page.on(
    "request",
    (it) => it.url().endsWith("/act") && types.push(it.postDataJSON().action.type),
  );
  return types;
}

test("at a real wheel, Enter twice does nothing more, and focus stays with the table", async (t) => {
  const room = await TestBrowser.open(t);
  await fullCasino(room, 2, { wheel: "manual" });
  await crowdBets(room);
  const host = await room.host();
  const second = host.getByRole("region", { name: "Table 2" });
  await keyTo(host, button(second, "No more bets"));
  await second.locator("input:focus").waitFor();
  await press(host, button(second, "Reopen bets"));
  await press(host, button(second, "No more bets"));
  await second.locator("input:focus").waitFor();
  await host.keyboard.type("17");
  await host.keyboard.press("Enter");
  await settled(button(second, "Next round"));
  const sent = actionsFrom(host);
  await host.keyboard.press("Enter");
  await passMoment(host);
  await host.keyboard.press("Enter");
  assert.equal(await second.evaluate((it) => it.contains(document.activeElement)), true);
  // A page sends its actions in order, so anything that Enter had sent would come before this.
  await press(host, button(host.getByRole("region", { name: "Table 1" }), "No more bets"));
  await sees(host, "Winning number");
  assert.deepEqual(sent, ["close_bets"]);
  const state = await room.state();
  assert.deepEqual([state["table 0"].stage, state["table 1"].stage], ["closed", "settled"]);
});

test("the round's last confirmation does not hand the keyboard the next round's start", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(party(["Ann", "Bo"], "manual"));
  const host = await room.host();
  await press(host, "Draw the seats");
  await press(host, "Start the round");
  await host.locator('[name="points 0"]').fill("21");
  await host.locator('[name="points 1"]').fill("3");
  await host.keyboard.press("Enter");
  await sees(host, "Next: Round 2");
  const sent = actionsFrom(host);
  await passMoment(host);
  await host.keyboard.press("Enter");
  await press(host, "Guests");
  await host.getByLabel("A guest without a phone").fill("Cy");
  await host.keyboard.press("Enter");
  await button(host, "Cy").waitFor();
  assert.deepEqual(sent, ["check_in"]);
  assert.equal((await room.state()).game.stage, "between");
});

test("no set-up has a button that a late answer would move", async (t) => {
  const room = await TestBrowser.open(t);
  room.beforeEachPage = () => {
    const held = new Promise((resolve) => (window.release = resolve));
    const { fetch } = window;
    window.fetch = async (path, options) => {
      if (/plan|estimate/.test(path)) {
        window.isHeld = true;
        await held;
      }
      return fetch(path, options);
    };
  };
  for (const [game, kind, label, answer] of [
    [/Bunco party/, null, "Start the party", "Allow about"],
    [/Casino night/, /^A fundraiser/, "Open the doors", "on red for 150 spins"],
    [/Casino night/, /^A roulette floor/, "Open the floor", "on red for 150 spins"],
  ]) {
    const host = await room.host();
    await press(host, game);
    await host.waitForFunction(() => window.isHeld);
    assert.equal(await host.locator("main button").count(), 0, label);
    await host.evaluate(() => window.release());
    if (kind) await press(host, kind);
    await button(host, label).waitFor();
    assert.match(await host.innerText("main"), new RegExp(answer), label);
  }
});
