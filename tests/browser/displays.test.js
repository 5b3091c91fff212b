// The TV never scrolls, cuts off or shortens, however full the room is.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TV_SIZES, watchDisplay } from "./looking.js";
import { crowdBets, fullCasino, longNames, party, showPrizes, tablesOf } from "./scenes.js";
import { TestBrowser, sees } from "./support.js";

/** With `SCREENSHOTS` naming a folder, it also keeps a picture of each. */
async function assertShows(display, name, wanted, sizes = TV_SIZES) {
  for (const size of sizes) {
    await display.setViewportSize(size);
    const { faults, text } = await watchDisplay(display);
    if (process.env.SCREENSHOTS)
      await display.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${size.height}.png` });
    const missing = wanted.filter((it) => !text.includes(it));
    assert.deepEqual([...new Set(faults), ...missing], [], `${name} at ${size.height}p`);
  }
}

for (const count of [1, 4, 12, 40]) {
  test(`${count} roulette tables`, async (t) => {
    const room = await TestBrowser.open(t);
    room.pretendToBeOnWifi();
    await fullCasino(room, count, { waiting: 5 });
    await crowdBets(room);
    const games = tablesOf(await room.state()).map((table) => table.id);
    for (const game of games) await room.act({ type: "draw", game, round: 1 });
    for (const game of games.filter((_, at) => at % 2))
      await room.act({ type: "end_round", game, round: 1, leaving: [] });
    const display = await room.display();
    await sees(display, "Next up");
    const names = longNames(count * 7);
    const sizes =
      count === 4
        ? [...TV_SIZES, { width: 3840, height: 2160 }, { width: 1024, height: 768 }]
        : TV_SIZES;
    const titles = games.map((_, at) => `Table ${at + 1}`);
    await assertShows(display, `tables-${count}`, [...titles, ...(count <= 4 ? names : [])], sizes);
    await room.act({ type: "close" });
    await sees(display, "Final standings");
    await assertShows(display, `standings-${count}`, names);
  });
}

for (const count of [16, 36, 80, 400]) {
  test(`a party of ${count}`, async (t) => {
    const room = await TestBrowser.open(t);
    room.pretendToBeOnWifi();
    const names = longNames(count);
    await room.start(party(names, "manual"));
    await room.act({ type: "draw_seats" });
    const display = await room.display();
    await sees(display, "Find your table");
    const isHall = count > 16;
    const last = `${isHall ? "\n" : "Table "}${count / 4}`;
    await assertShows(display, `seating-${count}`, [...names, last]);
    await room.act({ type: "start_round", round: 1 });
    await room.act({ type: "ring_bell", round: 1 });
    await sees(display, "The bell!");
    const atHead = (await room.state())["table 0"].seats.map((it) => it.name);
    await assertShows(display, `playing-${count}`, isHall ? [...atHead, last] : names);
    for (let table = 1; table <= count / 4; table++) {
      await room.act({
        type: "confirm",
        round: 1,
        table,
        scores: { points: [21, 3], buncos: [table % 2, 0, 0, 0] },
      });
    }
    await room.act({ type: "end_early" });
    await showPrizes(room);
    await sees(display, "Tonight's prizes", "The host is deciding");
    await assertShows(display, `prize-${count}`, ["The host is deciding"]);
    const [{ guest }] = (await room.state()).game.candidates;
    await room.act({ type: "name_traveller", guest });
    await room.act({ type: "close" });
    await sees(display, "Most Buncos");
    await assertShows(display, `prizes-${count}`, names);
  });
}
