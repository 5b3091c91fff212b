// The manual's own script, run on a night of each kind.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { crowdBets, fullCasino, party, roomNight, tablesOf } from "./scenes.js";
import { TestServer, randomKey } from "./server.js";

const script = readFileSync("docs/fairness.md", "utf8").match(/```js\n(.*?)```/s)[1];

/** Each plays a little, and gives the number of draws. */
const nights = {
  async roulette(room) {
    await fullCasino(room, 3);
    for (const round of [1, 2]) {
      await crowdBets(room);
      for (const { id: game } of tablesOf(await room.state())) {
        await room.act({ type: "draw", game, round });
        await room.act({ type: "end_round", game, round, leaving: [] });
      }
    }
    return 6;
  },
  async "roulette on the room's wheel"(room) {
    await roomNight(room, 9);
    for (const [at, wheel] of ["drawn", "manual", "drawn"].entries()) {
      const round = at + 1;
      await room.act({ type: "pause", paused: true });
      await room.act({ type: "set_room_wheel", wheel });
      await crowdBets(room);
      const typed = ["spin_room", "undo_room_spin", "spin_room"].map((type) => ({
        type,
        round,
        pocket: type === "spin_room" ? "5" : undefined,
      }));
      for (const step of wheel === "drawn" ? [{ type: "draw_room", round }] : typed)
        await room.act(step);
      await room.act({ type: "end_room_round", round });
    }
    return 2;
  },
  async party(room) {
    await room.start(party([..."ABCDEFGH"], "drawn"));
    for (const type of ["draw_seats", "draw_seats"]) await room.act({ type });
    await room.act({ type: "start_round", round: 1 });
    for (let roll = 0; roll < 10; roll++) {
      const seat = (await room.state())["table 1"].turn;
      await room.act({ type: "roll", round: 1, table: 2, seat, roll });
    }
    return 12;
  },
  async bunco(room) {
    const setup = { people: ["Ann", "Bo"], mini: "ones", dice: "drawn" };
    await room.start({ id: randomKey(), kind: "bunco", setup });
    for (let seen = 0; seen < 10; seen++) {
      await room.act({ type: "roll", seen });
      if (seen % 4 === 3) await room.restart();
    }
    return 10;
  },
};

for (const [kind, play] of Object.entries(nights)) {
  test(`the manual's script passes a night of ${kind}, and fails a changed one`, async (t) => {
    const room = new TestServer();
    t.after(() => room.close());
    await room.serve();
    const start = room.start.bind(room);
    room.start = (night) => start({ ...night, seed: undefined });
    const seals = [];
    const noteSeal = async () => seals.push((await room.state()).night.seal);
    room.restart = async () => {
      await noteSeal();
      await room.kill();
      await room.serve();
    };
    const draws = await play(room);
    await noteSeal();
    await room.act({ type: "close" });
    const check = (journal) => {
      writeFileSync(join(room.folder, "check.mjs"), script);
      writeFileSync(join(room.folder, "night.jsonl"), journal);
      const options = { cwd: room.folder, encoding: "utf8", stdio: "pipe" };
      return execFileSync(process.execPath, ["check.mjs", "night.jsonl"], options);
    };
    const journal = room.parlor("export", "--format", "json");
    const passed = `Seal ${seals.join(", then ")}: ${draws} draws follow from the key.\n`;
    assert.equal(check(journal), passed);
    const lastKey = journal.replace(/\w(?=\w{63}"\]?\},"events":[^\n]*\n$)/, "x");
    assert.throws(() => check(lastKey), /not the one that was promised/);
    const changed = journal.replace(
      /("pocket":"|"dice":\[)(\d+)/,
      (_, it, n) => it + ((n % 6) + 1),
    );
    assert.throws(() => check(changed), /draw \d+ differs/);
  });
}
