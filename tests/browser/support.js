// A real server and real Chromium pages, with everything cleaned away afterwards.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const SIZES = {
  phone: { width: 360, height: 740 },
  laptop: { width: 1280, height: 800 },
  tv: { width: 1920, height: 1080 },
};

const PARLOR = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug", "parlor");

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((dir) =>
    names.map((name) => join(dir, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert(found, "these tests need Chromium: put it on PATH, or name it in CHROMIUM");
  return found;
}

export const randomKey = () => randomBytes(16).toString("hex");

export class TestBrowser {
  folder = mkdtempSync(join(tmpdir(), "parlor-"));
  port = 0;
  faults = [];

  /** It is closed after the test, which fails if any page threw or broke the policy. */
  static async open(test) {
    const room = new TestBrowser();
    test?.after(() => room.close());
    room.browser = await chromium.launch({
      executablePath: findChromium(),
      args: ["--disable-gpu", "--disable-quic"],
    });
    await room.serve();
    return room;
  }

  async serve() {
    this.server = spawn(PARLOR, ["serve", "--port", this.port, "--data-dir", this.folder], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    const { server } = this;
    process.once("exit", () => server.kill());
    let printed = "";
    for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
      if ((printed += chunk).includes("Ctrl-C")) break;
    }
    [, this.origin, this.port, this.hostKey] = printed.match(
      /(http:\/\/[\d.]+:(\d+))\/host#key=(\w+)/,
    );
  }

  async kill() {
    if (this.server?.kill("SIGKILL")) await once(this.server, "exit");
  }

  async close() {
    await this.browser?.close();
    await this.kill();
    rmSync(this.folder, { recursive: true });
    assert.deepEqual(this.faults, []);
  }

  /** A page in a browser of its own, as on another device. */
  async device(path, size, options = {}) {
    const context = await this.browser.newContext({
      viewport: SIZES[size],
      reducedMotion: "reduce",
      ...options,
    });
    if (this.beforeEachPage) await context.addInitScript(this.beforeEachPage);
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on(
      "console",
      (it) => /Content Security Policy/.test(it.text()) && this.faults.push(it.text()),
    );
    await page.goto(new URL(path, this.origin).href);
    return page;
  }

  host(size = "laptop") {
    return this.device(`/host#key=${this.hostKey}`, size);
  }

  async display(query = "") {
    return this.device(`/display#code=${await this.code()}${query}`, "tv");
  }

  /** Scans the code and types a name. */
  async phone(name) {
    const page = await this.device(`/#code=${await this.code()}`, "phone", { hasTouch: true });
    await page.getByLabel("Your name").fill(name);
    await press(page, "Join");
    return page;
  }

  async post(path, body, secret = this.hostKey) {
    const options = {
      method: "POST",
      headers: { Authorization: `Bearer ${secret}` },
      body: JSON.stringify(body),
    };
    const response = await fetch(`${this.origin}/api/${path}`, options);
    const reply = await response.json();
    assert(response.ok, `${JSON.stringify(body)}: ${reply.error}`);
    return reply;
  }

  act(action, secret) {
    return this.post("act", { id: randomKey(), night: this.night ?? 1, action }, secret);
  }

  /** What a page that connected now would be sent. */
  async state(secret = this.hostKey) {
    const response = await fetch(`${this.origin}/api/events`, {
      headers: { Authorization: `Bearer ${secret}` },
    });
    let text = "";
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
      if ((text += chunk).includes("\n\n")) break;
    }
    return JSON.parse(text.split("\n\n")[0].slice("data: ".length));
  }

  async code() {
    return (await this.state()).night.code;
  }

  /** Runs a reading command, which fails the test if it fails. */
  parlor(...args) {
    return execFileSync(PARLOR, [...args, "--data-dir", this.folder], {
      encoding: "utf8",
      stdio: "pipe",
    });
  }

  /** The night's CSV, once it has passed its audit. */
  books() {
    this.parlor("audit");
    const [header, ...rows] = this.parlor("export")
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
  }
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

const lastPress = new WeakMap();

/** Presses a button, late enough after the page's last press not to be a double tap. */
export async function press(page, name) {
  const target = typeof name === "string" || name instanceof RegExp ? button(page, name) : name;
  await target.waitFor();
  await page.waitForTimeout(Math.max(0, (lastPress.get(page) ?? 0) + 480 - Date.now()));
  await target.click();
  lastPress.set(page, Date.now());
}

export const spot = (page, code) => page.locator(`[data-spot="${code}"]`);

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
  await target.waitFor();
  for (let tabs = 0; !(await target.evaluate((it) => it === document.activeElement)); tabs++) {
    assert(tabs < 40, `the keyboard cannot reach ${name}`);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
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

export function floor({
  tables = 1,
  model = "100C",
  wheel = "drawn",
  countdown,
  players = [],
} = {}) {
  const dealing = countdown ? { by: "itself", countdown_seconds: countdown } : { by: "dealer" };
  const games = Array(tables).fill({
    model,
    limits: [5, 50],
    chips: [50, 100, 200, 1000],
    dealing,
  });
  return {
    id: randomKey(),
    kind: "roulette",
    seed: 1,
    setup: { games, players, wheel, guest_cash: 500 },
  };
}

/** The host rolls once at each table of a party in turn, until the state is as wanted. */
export async function rollUntil(room, isWanted) {
  for (let turn = 0; ; turn++) {
    const state = await room.state();
    if (isWanted(state)) return state;
    const {
      number: table,
      turn: seat,
      rolls: roll,
      finished,
    } = state[`table ${turn % state.game.tables}`];
    if (!finished) await room.act({ type: "roll", round: state.game.round, table, seat, roll });
  }
}
