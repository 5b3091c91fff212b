// A real server and real Chromium pages, with everything cleaned away afterwards.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { lendClock, refuseOnDemand, watchForFinalButtons, watchRequests } from "./in-page.js";
import { drawn } from "./looking.js";
import { TestServer } from "./server.js";

export { casino, randomKey, rollUntil } from "./server.js";

export const SIZES = {
  phone: { width: 360, height: 740 },
  sideways: { width: 740, height: 360 },
  laptop: { width: 1280, height: 800 },
  tv: { width: 1920, height: 1080 },
};

const HOST_NAME = "parlor.test";
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export function findChromium() {
  // The headless shell draws no window, and so takes far less time.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const onPath = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((dir) => join(dir, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert(found, "these tests need Chromium: put it on PATH, or name it in CHROMIUM");
  return found;
}

/** One Chromium serves a file's tests, and is closed once none has wanted it for a moment. */
const shared = { browser: null, users: 0, closing: undefined };

function borrowBrowser() {
  clearTimeout(shared.closing);
  shared.users++;
  return (shared.browser ??= chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-gpu",
      // Pages live for seconds, so more processes and optimised scripts only cost time.
      "--in-process-gpu",
      "--enable-features=NetworkServiceInProcess2",
      "--js-flags=--no-turbofan --no-maglev",
      "--disable-quic",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1, MAP *.example 127.0.0.1`,
    ],
  }));
}

function returnBrowser(browser) {
  const close = () => {
    shared.browser = null;
    browser.close();
  };
  if (--shared.users === 0) shared.closing = setTimeout(close, 200);
}

export class TestBrowser extends TestServer {
  faults = [];
  contexts = [];
  // Phones reach a laptop by plain HTTP, without what browsers keep for secure pages and localhost.
  flags = ["--address", HOST_NAME];

  /** The server stays on loopback, but displays should show the invitation that guests see. */
  pretendToBeOnWifi() {
    this.beforeEachPage = () => {
      const parse = JSON.parse;
      JSON.parse = (text) => parse(text.replaceAll('"reach":"laptop"', '"reach":"wifi"'));
    };
  }

  /** It is closed after the test, which fails if any page threw or broke the policy. */
  static async open(test) {
    const room = new TestBrowser();
    test?.after(() => room.close());
    room.browser = await borrowBrowser();
    await room.serve();
    return room;
  }

  async close() {
    await Promise.all(this.contexts.map((context) => context.close()));
    await super.close();
    if (this.browser) returnBrowser(this.browser);
    assert.deepEqual(this.faults, []);
  }

  /** A page in a browser of its own, as on another device. */
  async device(path, size, { proxy, ...options } = {}) {
    const context = await this.browser.newContext({
      viewport: SIZES[size] ?? size,
      reducedMotion: "reduce",
      ...options,
    });
    this.contexts.push(context);
    await context.addInitScript(lendClock);
    await context.addInitScript(refuseOnDemand);
    await context.addInitScript(watchRequests);
    if (this.beforeEachPage) await context.addInitScript(this.beforeEachPage);
    await context.addInitScript(watchForFinalButtons);
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on(
      "console",
      (it) => /Content Security Policy/.test(it.text()) && this.faults.push(it.text()),
    );
    await page.goto(this.url(path, proxy));
    return page;
  }

  url(path, proxy) {
    return new URL(path, `http://${HOST_NAME}:${(proxy ?? this).port}`).href;
  }

  host(size = "laptop", options = {}) {
    return this.device(`/host#key=${this.hostKey}`, size, options);
  }

  async display(query = "", options = {}) {
    return this.device(`/display#code=${await this.code()}${query}`, "tv", options);
  }

  /** Passes on a request that a test has caught. Only the browser knows the server by its name. */
  forward(route) {
    const { url, authorization } = {
      url: new URL(route.request().url()),
      ...route.request().headers(),
    };
    return route.fetch({ url: this.origin + url.pathname, headers: { authorization } });
  }

  async dealer(table, options = {}) {
    const { hash } = new URL((await this.post("host/link", { holder: `dealer ${table}` })).url);
    return this.device(`/dealer${hash}`, "phone", options);
  }

  /** Scans the code and types a name. */
  async phone(name, options = {}) {
    const page = await this.device(`/#code=${await this.code()}`, "phone", {
      hasTouch: true,
      ...options,
    });
    await page.getByLabel("Your name").fill(name);
    await press(page, "Join");
    return page;
  }
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** After this, the page's next press cannot be taken for the second half of its last. */
export const passMoment = (page) =>
  page.evaluate(() => window.untilAnswered().then(window.passMoment));

/** Waits until a control would take a press. */
export async function settled(control) {
  const when = (state) =>
    control
      .and(control.page().locator(state))
      .waitFor()
      .catch(async () =>
        assert.fail(
          `${control} is not ready in:\n${await control.page().locator("body").innerText()}`,
        ),
      );
  await when(":not([data-pending]:not([data-repeats]), [aria-disabled])");
  await passMoment(control.page());
  await when(":not([data-settling])");
}

/**
 * Presses a button as a guest with a drink would: twice in one place, unless every tap counts.
 * So every test also checks that a second tap does nothing, whatever it lands on.
 */
export async function press(page, name) {
  const target = typeof name === "string" || name instanceof RegExp ? button(page, name) : name;
  await settled(target);
  const repeats = await target.evaluate((it) => {
    // News may move the control while the pointer is on its way.
    addEventListener("mouseup", window.passMoment, { once: true, capture: true });
    if (!it.hasAttribute("data-repeats")) window.holdMoments();
    return it.hasAttribute("data-repeats");
  });
  await target.click({ clickCount: repeats ? 1 : 2, delay: 20 });
}

/** Has the pages draw nothing during `work`, which is all that hundreds of hurried rolls would do. */
export async function whileNobodyLooks(pages, work) {
  const hold = () => {
    const [draw, due] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (step) => due.push(step);
    window.lookAgain = () => {
      window.requestAnimationFrame = draw;
      due.forEach((step) => requestAnimationFrame(step));
    };
  };
  await Promise.all(pages.map((page) => page.evaluate(hold)));
  await work();
  await Promise.all(pages.map((page) => page.evaluate(() => window.lookAgain())));
}

export async function setUpFloor(host) {
  await press(host, /Casino night/);
  await press(host, /^A roulette floor/);
}

/** Opens a folded section. */
export const unfold = (page, summary, scope = page) =>
  press(page, scope.locator("summary").getByText(summary, { exact: true }));

export function uploadList(host, ...lines) {
  const file = { name: "list.csv", mimeType: "text/csv", buffer: Buffer.from(lines.join("\r\n")) };
  return host.getByLabel("Or upload a list").setInputFiles(file);
}

export const spot = (page, code) => page.locator(`[data-spot="${code}"]`);

/** Presses "Bet on" until the layout offers the spot. */
export async function reach(page, code) {
  await page.locator("button.spot").first().waitFor();
  const offered = spot(page, code).and(page.locator("button.cell, button.offered"));
  for (let presses = 0; presses < 3 && (await offered.count()) === 0; presses++) {
    await press(page, /^Bet on/);
    await drawn(page);
  }
}

export async function bet(page, code) {
  await reach(page, code);
  await settled(spot(page, code).and(page.locator("button")));
  await spot(page, code).click();
}

/** Waits until the visible text of `scope` holds each of `texts`. */
export async function sees(scope, ...texts) {
  const root = scope.goto ? scope.locator("#app") : scope;
  for (const text of texts) {
    await root
      .filter({ hasText: text })
      .first()
      .waitFor()
      .catch(async () => {
        assert.fail(`${text} is not shown in:\n${await root.allInnerTexts()}`);
      });
  }
}

export const refusal = (page) => page.locator("#refusal:not([hidden])");

/** Tabs to the control with this name and presses Enter. */
export async function keyTo(page, name) {
  const target = typeof name === "string" || name instanceof RegExp ? button(page, name) : name;
  await settled(target);
  for (let tabs = 0; !(await target.evaluate((it) => it === document.activeElement)); tabs++) {
    assert(tabs < 40, `the keyboard cannot reach ${name}`);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

/** Scans for WCAG 2.2 AA, and checks that nothing spills off the side of the screen. */
export async function assertAccessible(...pages) {
  for (const page of pages) {
    if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE}; null`);
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const scan = async (runOnly) =>
      (await window.axe.run({ runOnly, resultTypes: ["violations"] })).violations;
    const violations = await page.evaluate(scan, tags);
    const found = violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html}\n${nodes[0].failureSummary}`,
    );
    assert.deepEqual(found, [], page.url());
    assert(
      await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
      `${page.url()} scrolls sideways`,
    );
  }
}

/** How many pages it prints on. With `SCREENSHOTS` naming a folder, the PDF is kept there. */
export async function pagesOf(page, format, name = "print") {
  const path = process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/${name}-${format}.pdf`;
  return (await page.pdf({ format, path })).toString("latin1").match(/\/Type\s*\/Page\b/g).length;
}
