// No screen shows or announces a result before its animation has ended.

import assert from "node:assert/strict";
import { test } from "node:test";
import { annPlaying, sueSeated } from "./scenes.js";
import { TestBrowser, bet, press, randomKey, sees } from "./support.js";

/** Runs in a page. Gives each different thing that it said while `animation` ran, and afterwards. */
function record(animation) {
  const said = () =>
    document.body.textContent +
    Array.from(document.querySelectorAll("[aria-label]"), (it) =>
      it.ariaLabel.replace(/^\d, \d, \d$/, ""),
    ).join("");
  // A busy machine might draw no frame at all of a short animation.
  const usualTimeout = setTimeout;
  window.setTimeout = (step, delay) => usualTimeout(step, delay < 1000 ? 5 * delay : delay);
  const seen = { before: said(), during: new Set() };
  window.recording = new Promise((resolve) => {
    const look = () => {
      if (document.querySelector(animation)) seen.during.add(said());
      else if (seen.during.size > 0)
        return resolve({ ...seen, during: [...seen.during], after: said() });
      requestAnimationFrame(look);
    };
    look();
  });
}

async function assertNothingShowsEarly(pages, animation, trigger) {
  for (const page of pages) {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.evaluate(record, animation);
  }
  await trigger();
  for (const page of pages) {
    const { before, during, after } = await page.evaluate(() => window.recording);
    assert.deepEqual(during, [before], page.url());
    assert.notEqual(after, before, page.url());
  }
}

test(
  "the ball lands before the strip, the leaderboard or the chips change",
  { timeout: 90_000 },
  async (t) => {
    const { room, sue } = await sueSeated(t);
    const pages = [sue, await room.display(), await room.dealer(1), await room.host()];
    await press(pages[3], "Manage Table 1");
    await bet(sue, "R");
    await sees(sue.locator("header"), "$495");
    await room.act({ type: "close_bets", game: "100C1", round: 1 });
    for (const page of pages) await sees(page.locator(".call"), "No more bets");
    await assertNothingShowsEarly(pages, ".wheel.landing", () =>
      room.act({ type: "draw", game: "100C1", round: 1 }),
    );
    await sees(pages[1].locator(".card", { hasText: "Leaderboard" }), "Sue");
  },
);

test("a party's dice land before the scores change", { timeout: 90_000 }, async (t) => {
  const { room, ann } = await annPlaying(t, "drawn");
  const pages = [ann, await room.display(), await room.host()];
  for (const page of pages) await page.locator(".cup").waitFor();
  await assertNothingShowsEarly(pages, ".tumbling", () =>
    room.act({ type: "roll", round: 1, table: 1, seat: 1, roll: 0 }),
  );
});

test("one table's dice land before the card changes", { timeout: 90_000 }, async (t) => {
  const room = await TestBrowser.open(t);
  await room.start({
    id: randomKey(),
    kind: "bunco",
    setup: { people: ["Ann", "Bo"], mini: "ones", dice: "drawn" },
  });
  const pages = [await room.display(), await room.host()];
  for (const page of pages) await page.locator(".cup").waitFor();
  await assertNothingShowsEarly(pages, ".tumbling", () => room.act({ type: "roll", seen: 0 }));
});
