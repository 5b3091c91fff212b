// The connection check, the Wi-Fi's QR code and the sign for the door.

import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import {
  TestBrowser,
  assertAccessible,
  casino,
  pagesOf,
  press,
  refusal,
  sees,
  unfold,
} from "./support.js";

async function scan(page, name) {
  const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name }).screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

test("the host is walked through the causes, and gives the Wi-Fi and a public address", async (t) => {
  const room = await TestBrowser.open(t);
  room.pretendToBeOnWifi();
  await room.start(casino());
  const [host, display] = [await room.host(), await room.display()];
  await press(host, "Connection check");
  await sees(host, /firewall.*Mobile data.*keeps devices apart.*The wrong address/);

  await host.getByLabel("Wi-Fi name").fill("Hall <b>;");
  await host.getByLabel("Wi-Fi password").fill("short");
  await press(host, "Show it to guests");
  await sees(refusal(host), "8 to 64 characters");
  await host.getByLabel("Wi-Fi password").fill("open sesame");
  await press(host, "Show it to guests");
  for (const page of [display, host]) {
    assert.equal(
      await scan(page, "QR code for the Wi-Fi"),
      "WIFI:T:WPA;S:Hall <b>\\;;P:open sesame;;",
    );
    assert.equal(await scan(page, "QR code for joining"), (await room.state()).night.join.url);
  }
  assert.doesNotMatch(
    await host.evaluate(() => JSON.stringify([sessionStorage, localStorage])),
    /sesame/,
  );
  for (const paper of ["A4", "Letter"]) assert.equal(await pagesOf(host, paper, "door-sign"), 1);

  await unfold(host, "A public address, for guests on mobile data");
  await host.getByLabel("Public address").fill("party.example");
  await press(host, "Use it");
  await sees(display, "https://party.example");
  await host.reload();
  await sees(host, "Guests are sent to https://party.example", "The proxy or tunnel");
  await host.setViewportSize({ width: 360, height: 560 });
  await assertAccessible(host, display);
  for (const label of ["Forget this Wi-Fi", "Stop using it", "Yes", "Back"])
    await press(host, label);
  await sees(host, "Leaderboard", "parlor.test");
  await sees(display, "on the same Wi-Fi as the host");
});
