// The real program, serving from a folder of its own, and requests to it as the host.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { WebSocket } from "ws";

export const PARLOR = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug", "parlor");

export const randomKey = () => randomBytes(16).toString("hex");

export class TestServer {
  folder = mkdtempSync(join(tmpdir(), "parlor-"));
  port = 0;
  /** More flags for `parlor serve`. */
  flags = [];

  async serve() {
    this.server = spawn(
      PARLOR,
      ["serve", "--port", this.port, "--data-dir", this.folder, ...this.flags],
      {
        stdio: ["ignore", "pipe", "inherit"],
      },
    );
    const { server } = this;
    const stop = () => server.kill();
    process.once("exit", stop);
    server.once("exit", () => process.off("exit", stop));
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
    await this.kill();
    rmSync(this.folder, { recursive: true });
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

  /** Starts a night, in place of any that is being served. */
  async start(night) {
    await this.post("host/put-away", {});
    this.night = (await this.post("host/start", night)).night;
  }

  act(action, secret) {
    return this.post("act", { id: randomKey(), night: this.night ?? 1, action }, secret);
  }

  /** What a page that connected now would be sent. */
  async state(secret = this.hostKey) {
    const socket = new WebSocket(`ws://127.0.0.1:${this.port}/api/events`);
    await once(socket, "open");
    socket.send(JSON.stringify({ secret }));
    const [first] = await once(socket, "message");
    socket.close();
    return JSON.parse(first);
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
  books(...flags) {
    this.parlor("audit");
    const [header, ...rows] = this.parlor("export", ...flags)
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
  }
}

export function casino({
  tables = 1,
  model = "100C",
  wheel = "drawn",
  countdown,
  players = [],
  limits = [5, 50],
} = {}) {
  const dealing = countdown ? { by: "itself", countdown_seconds: countdown } : { by: "dealer" };
  const games = Array(tables).fill({
    model,
    limits,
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
