// A night over HTTPS, through each proxy that the manual describes.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { Proxy } from "./proxy.js";
import { PUBLIC_NAME, ReverseProxy } from "./reverse-proxies.js";
import { TestBrowser, bet, casino, press, sees, spot } from "./support.js";
import { eventually } from "./webkit.js";

const OWN_CERTIFICATE = { ignoreHTTPSErrors: true, hasTouch: true };

/** Whether a script on this page can follow the night. */
function canFollow(page, origin, secret) {
  const follow = ([url, hello]) =>
    new Promise((resolve) => {
      const socket = new WebSocket(url);
      socket.addEventListener("open", () => socket.send(hello));
      socket.addEventListener("message", () => resolve(true));
      socket.addEventListener("close", () => resolve(false));
    });
  return page.evaluate(follow, [
    `${origin.replace("http", "ws")}/api/events`,
    JSON.stringify({ secret }),
  ]);
}

for (const program of ["caddy", "nginx"])
  test(`a night through ${program} outlasts a drop and restarts, and refuses another site`, async (t) => {
    const room = await TestBrowser.open(t);
    const proxy = await ReverseProxy.open(t, program, room);
    const signal = await Proxy.open(t, proxy);
    const origin = `https://${PUBLIC_NAME}:${signal.port}`;
    await room.kill();
    room.flags.push("--public-url", origin);
    await room.serve();
    await room.start(casino({ wheel: "manual" }));
    const host = await room.host();
    await sees(host, origin, "No phone has got through yet");

    const sue = await room.device((await room.state()).night.join.url, "phone", OWN_CERTIFICATE);
    assert.equal(new URL(sue.url()).origin, origin);
    await sue.getByLabel("Your name").fill("Sue");
    for (const label of ["Join", /^Table 1: /, "Let's play"]) await press(sue, label);
    await sees(host, "A phone has got through");
    const hasDown = (amount) =>
      eventually(async () => assert.equal((await room.state())["table 0"].seats[0].staked, amount));
    const isSettled = () => spot(sue, "R").locator(".pending").waitFor({ state: "detached" });

    // The tap arrives, and its answer is lost.
    signal.hold({ up: false });
    await bet(sue, "R");
    await hasDown(5);
    signal.cut();
    signal.release();
    await isSettled();

    // The proxy dies with a tap on its way.
    await sue.locator("#offline").waitFor({ state: "hidden" });
    signal.hold();
    await bet(sue, "R");
    await proxy.stop();
    signal.release();
    await sue.locator("#offline").waitFor();
    await proxy.start();
    await isSettled();
    await hasDown(10);

    // The proxy answers a tap by itself, while Parlor is down.
    await sue.locator("#offline").waitFor({ state: "hidden" });
    signal.hold();
    await bet(sue, "R");
    await room.kill();
    const badGateway = sue.waitForResponse((it) => it.status() === 502);
    signal.release();
    await badGateway;
    await room.serve();
    await hasDown(15);

    await room.act({ type: "spin", game: "100C1", round: 1, pocket: "1" });
    await sees(sue, "You win $15");
    assert.deepEqual(
      room.books().map((row) => row.amount),
      ["15"],
    );

    const other = await sue.context().newPage();
    await other.goto(`${origin}/api/door`);
    assert(await canFollow(other, origin, room.hostKey));
    const elsewhere = await openAnotherSite(t, sue.context());
    assert(!(await canFollow(elsewhere, origin, room.hostKey)));
  });

async function openAnotherSite(t, context) {
  const site = createServer((_, answer) => answer.end("Another site"));
  await once(site.listen(0, "127.0.0.1"), "listening");
  t.after(() => site.close().closeAllConnections());
  const page = await context.newPage();
  await page.goto(`http://else.example:${site.address().port}/`);
  return page;
}
