// A laptop and a phone as two hosts. This process is the laptop, in the namespace that run.sh made.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import jsQR from "jsqr";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { lendClock, watchRequests } from "../browser/in-page.js";
import { TestBrowser, findChromium, press, randomKey, sees, unfold } from "../browser/support.js";
import { eventually } from "../browser/webkit.js";

const LAPTOP = "192.168.77.20";
const MOVED = "192.168.77.21";
const OTHER = "192.168.78.5";
const PHONE = "192.168.77.30";

function run(command) {
  const [program, ...args] = command.split(" ");
  return execFileSync(program, args, { encoding: "utf8" });
}

/** Makes the phone's namespace, joins it to ours, and gives the command that enters it. */
async function connectPhone(t) {
  const links = JSON.parse(run("ip -json link"));
  assert(
    links.every((it) => !it.flags.includes("UP")),
    "this test needs an unused network namespace: run it with `npm run test:lan`",
  );
  // The namespace lasts while `cat` waits for input.
  const holder = spawn("unshare", ["--net", "sh", "-c", "echo && exec cat"]);
  t.after(() => holder.kill());
  await once(holder.stdout, "data");
  const onPhone = `nsenter --net=/proc/${holder.pid}/ns/net`;

  run(`ip link add wlan0 type veth peer name wlan0 netns ${holder.pid}`);
  for (const [ip, address] of [
    ["ip", LAPTOP],
    [`${onPhone} ip`, PHONE],
  ]) {
    // An IPv6 address would arrive a moment later, and Chromium drops its requests at any change.
    run(`${ip} link set wlan0 addrgenmode none`);
    run(`${ip} address add ${address}/24 dev wlan0`);
    run(`${ip} link set lo up`);
    run(`${ip} link set wlan0 up`);
  }
  // The kernel can take a second to report a link as up, which is such a change too.
  for (const ip of ["ip", `${onPhone} ip`])
    await eventually(() => assert.match(run(`${ip} link show wlan0`), /state UP/));
  return onPhone;
}

/** Playwright talks to Chromium through pipes, which reach across namespaces. */
async function openPhone(t, onPhone, folder) {
  const executablePath = join(folder, "phone");
  writeFileSync(executablePath, `#!/bin/sh\nexec ${onPhone} "$CHROMIUM" "$@"\n`, { mode: 0o755 });
  const browser = await chromium.launch({
    executablePath,
    env: { ...process.env, CHROMIUM: findChromium() },
    args: ["--disable-gpu", "--no-proxy-server"],
  });
  t.after(() => browser.close());
  return browser.newPage({ viewport: { width: 360, height: 740 }, hasTouch: true });
}

test(
  "a guest on another host joins by the QR code, which follows the laptop's address",
  { timeout: 120_000 },
  async (t) => {
    const onPhone = await connectPhone(t);
    const room = await TestBrowser.open(t);
    const phone = await openPhone(t, onPhone, room.folder);
    for (const script of [lendClock, watchRequests]) await phone.addInitScript(script);

    // Without the flag the laptop is shut to the phone, whose loopback is its own.
    for (const address of [LAPTOP, "127.0.0.1"]) {
      const tab = await phone.context().browser().newPage();
      await assert.rejects(tab.goto(`http://${address}:${room.port}/`), /CONNECTION_REFUSED/);
      await tab.close();
    }
    await room.kill();
    room.flags = ["--lan"];
    await room.serve();

    const setup = { guests: [], sets: 1, dice: "drawn" };
    await room.post("host/start", { id: randomKey(), kind: "party", setup });
    const display = await room.device(`${room.origin}/display#code=${await room.code()}`, "tv");
    const scan = async () => {
      const { data, width, height } = PNG.sync.read(await display.screenshot());
      return jsQR(new Uint8ClampedArray(data), width, height)?.data;
    };
    await eventually(async () =>
      assert(
        await display.isVisible("svg.qr"),
        `no QR code in: ${await display.innerText("body")}`,
      ),
    );
    const scanned = await scan();
    assert(scanned, "no QR code can be read on the display");
    assert.equal(new URL(scanned).host, `${LAPTOP}:${room.port}`);

    await phone.goto(scanned);
    assert.equal(await phone.evaluate(() => isSecureContext), false);
    await phone.getByLabel("Your name").fill("Ann");
    await press(phone, "Join");
    await sees(phone, "You're in!");
    await sees(display, "1 guest");
    assert.deepEqual(
      (await room.state()).roster.map((it) => it.name),
      ["Ann"],
    );

    // The laptop moves to another address, as it does on a hotspot.
    const host = await room.device(`${room.origin}/host#key=${room.hostKey}`, "laptop");
    await sees(host, "Ann");
    run(`ip address del ${LAPTOP}/24 dev wlan0`);
    run(`ip address add ${MOVED}/24 dev wlan0`);
    await sees(host, `address has changed from ${LAPTOP} to ${MOVED}`);
    await sees(display, `${MOVED}:${room.port}`);
    await phone.goto(await scan());
    await phone.getByLabel("Your name").waitFor();

    // A second network is offered to the host, and taken only if they choose it.
    run(`ip address add ${OTHER}/24 dev wlan0`);
    await press(host, "Connection check");
    await sees(host, "A phone has got through");
    await unfold(host, "If another cannot");
    await press(host, `Show guests ${OTHER}`);
    await sees(display, `${OTHER}:${room.port}`);
    await sees(host, "No phone has got through yet");

    // With only an address that it gave itself, the laptop is on no network. The choice outlasts that.
    run("ip address add 169.254.3.4/16 dev wlan0");
    for (const address of [OTHER, MOVED]) run(`ip address del ${address}/24 dev wlan0`);
    await sees(display, "on no network. Join it to a Wi-Fi");
    for (const address of [MOVED, OTHER]) run(`ip address add ${address}/24 dev wlan0`);
    await sees(display, `${OTHER}:${room.port}`);
  },
);
