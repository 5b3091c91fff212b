// The real Caddy and nginx, on loopback, each with the manual's lines and a certificate of its own.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { eventually, freePort } from "./webkit.js";

export const PUBLIC_NAME = "party.example";

/** The manual's block of this language, with each of `changes` made. */
function fromManual(language, changes) {
  const block = readFileSync("docs/hosting.md", "utf8")
    .split(`\`\`\`${language}\n`)[1]
    .split("```")[0];
  return changes.reduce((text, [old, own]) => {
    assert(text.includes(old), `the manual no longer has ${old}`);
    return text.replaceAll(old, own);
  }, block);
}

const SETUPS = {
  caddy({ folder, port, upstream }) {
    const own = `https://${PUBLIC_NAME}:${port} {\nbind 127.0.0.1\ntls ${folder}/cert.pem ${folder}/key.pem`;
    const site = fromManual("caddyfile", [
      [`${PUBLIC_NAME} {`, own],
      ["7621", upstream],
    ]);
    const options =
      "{\nadmin off\nauto_https off\nocsp_stapling off\nservers {\nprotocols h1 h2\n}\n}\n";
    writeFileSync(join(folder, "Caddyfile"), options + site);
    return ["run", "--config", join(folder, "Caddyfile")];
  },
  nginx({ folder, port, upstream }) {
    const site = fromManual("nginx", [
      ["listen 443", `listen 127.0.0.1:${port}`],
      ["/etc/ssl/party", folder],
      ["7621", upstream],
    ]);
    const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (it) => `${it}_temp_path ${folder}/${it};`,
    );
    const text = `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${scratch.join(" ")} ${site} }`;
    writeFileSync(join(folder, "nginx.conf"), text);
    return ["-e", "stderr", "-c", join(folder, "nginx.conf")];
  },
};

export class ReverseProxy {
  /** `program` is `caddy` or `nginx`. */
  static async open(test, program, { folder, port: upstream }) {
    const proxy = Object.assign(new ReverseProxy(), { program, folder, port: await freePort() });
    const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${PUBLIC_NAME} -addext subjectAltName=DNS:${PUBLIC_NAME} -keyout key.pem -out cert.pem`;
    execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "pipe" });
    proxy.args = SETUPS[program]({ folder, port: proxy.port, upstream });
    test.after(() => proxy.stop());
    await proxy.start();
    return proxy;
  }

  async start() {
    const { folder } = this;
    const env = { PATH: `${process.env.PATH}:/usr/sbin`, HOME: folder };
    this.process = spawn(this.program, this.args, { env, stdio: ["ignore", "ignore", "pipe"] });
    let said = "";
    this.process.stderr.on("data", (text) => (said += text));
    await once(this.process, "spawn").catch(() => assert.fail(`this test needs ${this.program}`));
    await eventually(async () => {
      const socket = connect(this.port, "127.0.0.1");
      await once(socket, "connect").catch(() => assert.fail(`${this.program} said: ${said}`));
      socket.destroy();
    });
  }

  async stop() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }
}
