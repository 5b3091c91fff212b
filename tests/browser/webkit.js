// WebKit on a virtual screen, driven through WebDriver, at an origin that is not a secure context.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { delimiter, join } from "node:path";
import { pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { lendClock, watchRequests } from "./in-page.js";
import { TestServer } from "./server.js";

/** Loopback is a secure context, which a phone on the Wi-Fi never has. */
const NAME = "parlor.test";
const PATIENCE_MS = 20_000;
/** WebDriver's name for a reference to an element. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

const running = new Set();
process.once("exit", () => running.forEach((child) => child.kill()));

/** Tries until `attempt` no longer throws, and at last fails with what it threw. */
export async function eventually(attempt) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

export async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

export class TestWebKit extends TestServer {
  flags = ["--address", NAME];
  /** What to undo afterwards, the latest first. */
  cleanups = [];

  static async open(test) {
    for (const program of ["WebKitWebDriver", "Xvfb", "gjs"]) {
      assert(
        process.env.PATH.split(delimiter).some((dir) => existsSync(join(dir, program))),
        `these tests need ${program} on PATH: on Debian, install webkit2gtk-driver, gir1.2-webkit2-4.1, gjs and xvfb`,
      );
    }
    const room = new TestWebKit();
    test.after(() => room.close());
    await room.serve();
    await room.startProxy();
    await room.startScreen();
    return room;
  }

  async close() {
    for (const cleanup of this.cleanups) await cleanup();
    await super.close();
  }

  start(program, args, options) {
    const child = spawn(program, args, options);
    running.add(child.once("exit", () => running.delete(child)));
    this.cleanups.unshift(() => child.kill() && once(child, "exit"));
    return child;
  }

  /** Stands in for a name server: it passes requests for `NAME` to the server, and no others. */
  async startProxy() {
    const proxy = createServer((asked, answer) => {
      const { method, headers } = asked;
      if (headers.host !== `${NAME}:${this.port}`) return void answer.writeHead(502).end();
      const { pathname, search } = new URL(asked.url, this.origin);
      const onward = request(this.origin + pathname + search, { method, headers }, (reply) =>
        reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
      );
      onward.on("error", () => answer.destroy());
      answer.on("close", () => onward.destroy());
      asked.pipe(onward);
    });
    proxy.on("upgrade", ({ url, headers }, browser) => {
      if (headers.host !== `${NAME}:${this.port}`) return void browser.destroy();
      const server = connect(this.port, "127.0.0.1");
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      server.write(`GET ${new URL(url, this.origin).pathname} HTTP/1.1\r\n${lines.join("")}\r\n`);
      pipeline(browser, server, browser, () => {});
    });
    this.proxyPort = await listen(proxy);
    this.cleanups.unshift(() => proxy.close().closeAllConnections());
  }

  async startScreen() {
    const args = ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"];
    const xvfb = this.start("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
    let printed = "";
    for await (const chunk of xvfb.stdout.iterator({ destroyOnReturn: false })) {
      if ((printed += chunk).includes("\n")) break;
    }
    assert(printed, "Xvfb did not start");
    this.screen = `:${printed.trim()}`;
  }

  environment() {
    // Caches go where they will be removed. Mesa would still be writing its own by then.
    const caches = {
      XDG_CACHE_HOME: this.folder,
      XDG_DATA_HOME: this.folder,
      MESA_SHADER_CACHE_DISABLE: "true",
    };
    return { ...process.env, ...caches, DISPLAY: this.screen, GDK_BACKEND: "x11" };
  }

  /** A page in a browser of its own, as on another device. */
  async device(path, size) {
    const port = await freePort();
    this.start("WebKitWebDriver", [`--port=${port}`], { env: this.environment(), stdio: "ignore" });
    const page = new Page(`http://127.0.0.1:${port}`);
    await eventually(() => page.send("GET", "/status"));
    const proxy = { proxyType: "manual", httpProxy: `127.0.0.1:${this.proxyPort}` };
    const opened = await page.send("POST", "/session", {
      capabilities: { alwaysMatch: { proxy } },
    });
    page.address += `/session/${opened.sessionId}`;
    // A browser that has crashed cannot be asked to close, and the rest must still be cleaned.
    this.cleanups.unshift(() => page.send("DELETE", "").catch(() => {}));

    await page.send("POST", "/window/rect", size);
    await page.send("POST", "/url", { url: `http://${NAME}:${this.port}${path}` });
    assert.deepEqual(await page.run(() => [location.hostname, isSecureContext]), [NAME, false]);
    await page.run(recordFaults);
    return page;
  }

  host() {
    return this.device(`/host#key=${this.hostKey}`, { width: 1280, height: 900 });
  }

  async display() {
    return this.device(`/display#code=${await this.code()}`, { width: 1280, height: 800 });
  }

  /** Scans the code and types a name. */
  async phone(name) {
    const page = await this.device(`/#code=${await this.code()}`, { width: 390, height: 844 });
    await page.fill("Your name", name);
    await page.press("Join");
    return page;
  }
}

/** Runs in the page. */
function recordFaults() {
  window.faults = [];
  addEventListener("error", (it) => window.faults.push(it.message));
  addEventListener("unhandledrejection", (it) => window.faults.push(`${it.reason}`));
  addEventListener("securitypolicyviolation", (it) => window.faults.push(it.violatedDirective));
}

/** Runs in the page: the first match that is shown, takes input and has this label, if one is given. */
function findReady(selector, label, isPattern) {
  const isWanted = (text) => (isPattern ? new RegExp(label).test(text) : text === label);
  const labels = (it) =>
    [it.labels?.[0]?.innerText, it.innerText, it.getAttribute("aria-label")].filter(Boolean);
  const found = [...document.querySelectorAll(selector)].find(
    (it) =>
      it.getClientRects().length > 0 &&
      !it.closest("[data-settling], [disabled], [aria-disabled=true]") &&
      !it.closest("details:not([open]) > :not(summary)") &&
      (!label || labels(it).some((text) => isWanted(text.replace(/\s+/g, " ").trim()))),
  );
  // Scrolled to an edge, it might be under a bar that is fixed there.
  found?.scrollIntoView({ block: "center" });
  return found;
}

class Page {
  constructor(address) {
    this.address = address;
  }

  async send(method, path, body) {
    const signal = AbortSignal.timeout(3 * PATIENCE_MS);
    const response = await fetch(this.address + path, {
      method,
      body: JSON.stringify(body),
      signal,
    });
    const { value } = await response.json();
    assert(response.ok, `WebKit: ${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  run(work, ...args) {
    return this.send("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  /** What is drawn, without what is only announced. Fails if the page has thrown. */
  async text() {
    const [text, faults] = await this.run(() => [
      document.getElementById("app").innerText,
      window.faults ?? [],
    ]);
    assert.deepEqual(faults, []);
    return text.replace(/\s+/g, " ");
  }

  /** Waits until the page shows each of `texts`, which are strings or patterns. */
  sees(...texts) {
    return eventually(async () => {
      const shown = await this.text();
      for (const text of texts)
        assert(text.test?.(shown) ?? shown.includes(text), `${text} is not shown in:\n${shown}`);
    });
  }

  async find(selector, label = "") {
    const found = await this.run(findReady, selector, label.source ?? label, Boolean(label.source));
    if (!found) assert.fail(`${label || selector} is not ready in:\n${await this.text()}`);
    return `/element/${found[ELEMENT]}`;
  }

  /** Clicks as a person would: once the control takes input, and never as a double tap. */
  async click(selector, label) {
    if (!(await this.run(() => "passMoment" in window)))
      for (const script of [lendClock, watchRequests]) await this.run(script);
    await this.run(() => window.untilAnswered().then(window.passMoment));
    await eventually(async () =>
      this.send("POST", `${await this.find(selector, label)}/click`, {}),
    );
  }

  press(label) {
    return this.click("button, summary", label);
  }

  spot(code) {
    return this.click(`[data-spot="${code}"]`);
  }

  async fill(label, text) {
    const field = await eventually(() => this.find("input, textarea", label));
    await this.send("POST", `${field}/value`, { text });
  }
}
