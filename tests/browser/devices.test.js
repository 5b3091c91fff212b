// It works on the devices that people have, over the Wi-Fi that they have.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Proxy } from "./proxy.js";
import { annPlaying, sueSeated } from "./scenes.js";
import { TestBrowser, bet, casino, press, sees } from "./support.js";

/** As when a phone is locked or unlocked. */
function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("a browser below the floor is told what to do, on every page", async (t) => {
  const room = await TestBrowser.open(t);
  room.beforeEachPage = () => delete String.prototype.replaceAll;
  for (const path of ["/", "/host", "/dealer", "/display"]) {
    const page = await room.device(path, "tv");
    assert.match(await page.locator("body").innerText(), /too old.*plug the laptop into it/s);
  }
});

test("a dropped file is fetched again, and a second load fetches none", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(casino());
  const proxy = await Proxy.open(t, room);
  let page;
  for (const file of ["kit/dom.js", "styles.css", "roles/display.js"]) {
    // The browser tries a second time by itself, so the file stays out of reach for a whole load.
    proxy.requests = [];
    const loads = () => proxy.requests.filter((it) => it === "GET /display").length;
    proxy.drops = (request) => request.endsWith(file) && loads() === 1;
    page = await room.display("", { proxy });
    await page.locator(".featured").waitFor();
    await page.waitForFunction(() => getComputedStyle(document.body).margin === "0px");
    assert(loads() > 1, `${file} was not dropped`);
  }
  await sees(page, "Seats free");
  proxy.requests = [];
  await page.reload();
  await sees(page, "Seats free");
  assert.deepEqual(proxy.requests, ["GET /display", "GET /api/events"]);
});

test("on waking, a phone says what it missed", async (t) => {
  const { room, sue } = await sueSeated(t, { wheel: "manual" });
  await bet(sue, "R");
  await sees(sue.locator("header"), "$495");
  await setHidden(sue, true);
  await room.act({ type: "spin", game: "100C1", round: 1, pocket: "1" });
  await room.act({ type: "end_round", game: "100C1", round: 1, leaving: [] });
  await setHidden(sue, false);
  await sees(sue.locator("#news"), "While you were away: Red 1. You win $5!");

  const { room: party, ann } = await annPlaying(t, "manual");
  await setHidden(ann, true);
  await party.act({ type: "ring_bell", round: 1 });
  await setHidden(ann, false);
  await sees(ann.locator("#news"), "While you were away: the bell rang.");
});

test("the laptop's own pages keep its screen awake, and ask again after being hidden", async (t) => {
  const room = await TestBrowser.open(t);
  room.beforeEachPage = () => {
    window.asked = 0;
    if (navigator.wakeLock) navigator.wakeLock.request = async () => void window.asked++;
  };
  for (const path of ["/host", "/display", "/dealer"]) {
    const page = await room.device(room.origin + path, "laptop");
    for (const hidden of [true, false]) await setHidden(page, hidden);
    assert.equal(await page.evaluate(() => window.asked), 2, path);
  }
});

test("over plain HTTP a video keeps the screen on, and a page that has no way says so", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(casino());
  const dealer = await room.dealer(1);
  await sees(dealer, "Dealing");
  await dealer.waitForFunction(() => document.querySelector("video")?.currentTime > 0);
  assert.equal(await dealer.locator(".dark-screen").count(), 0);

  const iPhone = await room.dealer(1, { userAgent: "AppleWebKit/605.1.15 Safari/604.1" });
  await sees(iPhone, "This screen may go dark");
  await press(iPhone, "OK");
  await iPhone.locator(".dark-screen").waitFor({ state: "detached" });
});

test("a wake lock that needs a gesture is asked for again at the first", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(casino());
  room.beforeEachPage = () => {
    navigator.wakeLock.request = async () => {
      if (window.event?.type !== "click") throw new Error("not allowed");
    };
  };
  const display = await room.device(`${room.origin}/display#code=${await room.code()}`, "tv");
  await sees(display, "click once, to keep this screen on");
  await display.locator("h1").click();
  await display.locator(".dark-screen").waitFor({ state: "detached" });
});

test("only an error in one of Parlor's own scripts means that a browser is too old", async (t) => {
  const room = await TestBrowser.open(t);
  room.beforeEachPage = () =>
    addEventListener("DOMContentLoaded", () => {
      const filename = location.search
        ? document.querySelector("[type=module]").src
        : location.href;
      dispatchEvent(new ErrorEvent("error", { filename }));
    });
  await sees(await room.device("/", "phone"), "Tonight's code");
  assert.match(await (await room.device("/?own", "phone")).innerText("body"), /too old/);
});

test("Open display opens a window that can fill the screen, and eight pages work at once", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(casino());
  const host = await room.host();
  const opened = host.waitForEvent("popup");
  await press(host, "Open display");
  const display = await opened;
  assert.equal(await display.evaluate(() => window.toolbar.visible), false);
  await press(display, "Full screen");
  await display.waitForFunction(() => document.fullscreenElement);
  for (let pages = 2; pages < 8; pages++) {
    const page = await host.context().newPage();
    await page.goto(room.url("/display"));
    await sees(page, "Seats free");
  }
});
