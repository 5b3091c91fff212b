// The host's page when the laptop has trouble.

import assert from "node:assert/strict";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { party } from "./scenes.js";
import { TestBrowser, press, sees, unfold } from "./support.js";

async function backupFrom(host) {
  const download = host.waitForEvent("download");
  await press(host, host.getByRole("button", { name: "Download a backup" }).last());
  return readFileSync(await (await download).path());
}

test("the host hears of a folder that has gone or been replaced, and can take a backup", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start({ ...party(["Ann", "Bo"], "drawn"), seed: undefined });
  const [host, display] = [await room.host(), await room.display()];
  await sees(display, `Seal ${(await room.state()).night.seal}`);
  await unfold(host, "Night");
  const backup = await backupFrom(host);
  assert.equal(backup.subarray(0, 15).toString(), "SQLite format 3");
  await host.keyboard.press("Escape");
  assert.equal(await host.locator("header details[open]").count(), 0);

  renameSync(join(room.folder, "parlor.db"), join(room.folder, "moved.db"));
  await sees(host, "Every night has been written back");
  await press(host, "OK");
  await press(host, "Draw the seats");
  await sees(host, "Next: Round 1");

  writeFileSync(join(room.folder, "older.db"), backup);
  renameSync(join(room.folder, "older.db"), join(room.folder, "parlor.db"));
  await sees(host, "Nothing can be saved");
  assert((await backupFrom(host)).includes("seated"));
});
