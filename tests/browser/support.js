// A real server and real Chromium pages, with everything cleaned away afterwards.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { TestServer } from "./server.js";

export { floor, randomKey, rollUntil } from "./server.js";

export const SIZES = {
  phone: { width: 360, height: 740 },
  sideways: { width: 740, height: 360 },
  laptop: { width: 1280, height: 800 },
  tv: { width: 1920, height: 1080 },
};

const HOST_NAME = "parlor.test";

export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((dir) =>
    names.map((name) => join(dir, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert(found, "these tests need Chromium: put it on PATH, or name it in CHROMIUM");
  return found;
}

/** Runs in every page: a button that cannot be undone must never appear under the last tap. */
function watchForFinalButtons() {
  const watch = ({ clientX, clientY, detail }) => {
    const under = () => document.elementFromPoint(clientX, clientY)?.closest(".final");
    const [pressed, until] = [under(), performance.now() + 700];
    const check = () => {
      const now = under();
      if (now && now !== pressed && !now.ariaDisabled)
        throw new Error(`"${now.textContent}" appeared under a finger`);
      if (performance.now() < until) requestAnimationFrame(check);
    };
    if (detail > 0) check();
  };
  addEventListener("click", watch, true);
}

export class TestBrowser extends TestServer {
  faults = [];
  // Phones reach a laptop by plain HTTP, without what browsers keep for secure pages and localhost.
  flags = ["--address", HOST_NAME];

  /** The server stays on loopback, but displays should show the invitation that guests see. */
  pretendToBeOnWifi() {
    this.beforeEachPage = () => {
      const parse = JSON.parse;
      JSON.parse = (text) => parse(text.replaceAll('"on_lan":false', '"on_lan":true'));
    };
  }

  /** It is closed after the test, which fails if any page threw or broke the policy. */
  static async open(test) {
    const room = new TestBrowser();
    test?.after(() => room.close());
    room.browser = await chromium.launch({
      executablePath: findChromium(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-proxy-server",
        `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1`,
      ],
    });
    await room.serve();
    return room;
  }

  async close() {
    await this.browser?.close();
    await super.close();
    assert.deepEqual(this.faults, []);
  }

  /** A page in a browser of its own, as on another device. */
  async device(path, size, { proxy, ...options } = {}) {
    const context = await this.browser.newContext({
      viewport: SIZES[size] ?? size,
      reducedMotion: "reduce",
      ...options,
    });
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

/** Waits until a control would take a press. */
export function settled(control) {
  const isBusy = "[data-settling], [data-pending]:not([data-repeats]), [aria-disabled]";
  return control.and(control.page().locator(`:not(${isBusy})`)).waitFor();
}

const lastPress = new WeakMap();

/** Waits until the page's next press cannot be taken for the second half of its last. */
function afterLastPress(page) {
  return page.waitForTimeout(Math.max(0, (lastPress.get(page) ?? 0) + 480 - Date.now()));
}

/**
 * Presses a button as a guest with a drink would: twice in one place, unless every tap counts.
 * So every test also checks that a second tap does nothing, whatever it lands on.
 */
export async function press(page, name) {
  const target = typeof name === "string" || name instanceof RegExp ? button(page, name) : name;
  await afterLastPress(page);
  await settled(target);
  const repeats = (await target.getAttribute("data-repeats")) !== null;
  await target.click({ clickCount: repeats ? 1 : 2, delay: 20 });
  lastPress.set(page, Date.now());
}

/** Opens a folded section. */
export const unfold = (page, summary, scope = page) =>
  press(page, scope.locator("summary").getByText(summary, { exact: true }));

export const spot = (page, code) => page.locator(`[data-spot="${code}"]`);

export async function bet(page, code) {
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
  await afterLastPress(page);
  await page.keyboard.press("Enter");
  lastPress.set(page, Date.now());
}

/** Scans for WCAG 2.2 AA, and checks that nothing spills off the side of the screen. */
export async function assertAccessible(...pages) {
  for (const page of pages) {
    await page.evaluate(axe.source);
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly }), tags);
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
