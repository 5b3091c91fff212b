// Poor Wi-Fi between a page and the server, both on loopback: it holds traffic, or drops it.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class Proxy {
  /** Whether to hold what goes each way. */
  holds = { up: false, down: false };
  /** Decides from a request's text whether to cut its connection. */
  drops = () => false;
  requests = [];
  held = [];
  sockets = new Set();

  static async open(test, server) {
    const proxy = new Proxy();
    const listener = createServer((client) =>
      proxy.relay(client, connect(server.port, "127.0.0.1")),
    );
    await once(listener.listen(0, "127.0.0.1"), "listening");
    proxy.port = listener.address().port;
    test.after(() => {
      listener.close();
      proxy.cut();
    });
    return proxy;
  }

  relay(client, server) {
    const pass = (way, step) => (this.holds[way] ? this.held.push(step) : step());
    for (const [from, to, way] of [
      [client, server, "up"],
      [server, client, "down"],
    ]) {
      this.sockets.add(from.setNoDelay());
      from.on("error", () => to.destroy());
      from.on("close", () => pass(way, () => to.end()));
      from.on("data", (bytes) => {
        const request = way === "up" && `${bytes}`.match(/^(GET|POST) \S+/)?.[0];
        if (request) this.requests.push(request);
        if (request && this.drops(request)) from.destroy();
        else pass(way, () => to.write(bytes));
      });
    }
  }

  hold({ up = true, down = true } = {}) {
    this.holds = { up, down };
  }

  release() {
    this.holds = { up: false, down: false };
    for (const step of this.held.splice(0)) step();
  }

  cut() {
    for (const socket of this.sockets) socket.destroy();
  }
}
