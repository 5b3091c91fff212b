// Pictures of every screen at three sizes: `node tests/browser/screenshots.js FOLDER [SCENE]`.

import { join } from "node:path";
import { SIZES, TestBrowser, floor, press, randomKey, rollUntil, sees, spot } from "./support.js";

const [folder, only] = process.argv.slice(2);
const FIRST_NAMES = "Ann Bo Carmen Dev Elif Femi Grace Hugo Ines Jun Kofi Lena Mateo Noor".split(
  " ",
);
const nameOf = (at) =>
  FIRST_NAMES[at % 14] + (at < 14 ? "" : ` ${"BKMT"[Math.floor(at / 14) - 1]}.`);

async function shoot(page, name) {
  const usual = page.viewportSize();
  for (const [size, viewport] of Object.entries(SIZES)) {
    await page.setViewportSize(viewport);
    await page.waitForTimeout(120);
    await page.screenshot({ path: join(folder, `${name}-${size}.png`) });
  }
  await page.setViewportSize(usual);
}

/** Everyone at a table buys in and bets. */
async function crowdBets(room, except) {
  const spots = ["R", "N17", "D3", "N8/11", "B", "N26", "N1/2/4/5", "ODD", "C2", "N32"];
  for (const [name, table] of Object.entries(await room.state())) {
    for (const { seat, buy_in, name: who } of name.startsWith("table ") ? table.seats : []) {
      if (who === except) continue;
      const at = { game: table.id, seat };
      if (buy_in) await room.act({ type: "buy_in", ...at, amount: 200 });
      const on = spots[(seat + table.index * 3 + table.round) % spots.length];
      await room.act({ type: "tap", ...at, round: table.round, on, chip: seat % 2 ? 25 : 5 });
      await room.act({ type: "done", ...at, round: table.round });
    }
  }
}

const scenes = {
  async roulette(room) {
    const host = await room.host();
    await shoot(host, "lobby");
    await press(host, /Casino night/);
    await shoot(host, "floor-setup");
    await room.post("host/start", floor({ tables: 9, model: "100CL", countdown: 30 }));
    const [display, one] = [await room.display(), await room.display("&table=100CL1")];
    await shoot(host, "floor-host-empty");
    await shoot(display, "floor-display-empty");
    await shoot(await room.device(`/#code=${await room.code()}`, "phone"), "join");
    const phone = await room.phone("Ann");
    await sees(phone, "First, some chips");
    await shoot(phone, "floor-guest-buy-in");
    const checkIn = async (from, to) => {
      for (let at = from; at < to; at++) await room.act({ type: "check_in", name: nameOf(at) });
    };
    await checkIn(1, 12);
    await press(phone, "Buy $200 in chips");
    for (const code of ["R", "R", "N5", "N7/8/10/11", "N14/17", "D1"])
      await spot(phone, code).tap();
    await crowdBets(room, "Ann");
    await phone.evaluate(() => scrollTo(0, 0));
    await shoot(phone, "floor-guest-betting");
    await spot(phone, "N5").click({ clickCount: 11 });
    await phone.waitForTimeout(300);
    await phone.screenshot({ path: join(folder, "floor-guest-refused-phone.png") });
    await press(phone, /^Done/);
    await sees(phone, /You (win|lose|break)/);
    await shoot(phone, "floor-guest-result");
    await shoot(one, "floor-display-one");
    await shoot(display, "floor-display-two");
    await sees(phone, "Place your bets");
    await checkIn(12, 26);
    await crowdBets(room);
    await shoot(display, "floor-display-busy");
    await shoot(host, "floor-host-busy");
    await press(host, "Manage 100CL1");
    await shoot(host, "floor-host-table");
    await press(host, "Guests");
    await shoot(host, "floor-host-guests");
    await checkIn(26, 60);
    await shoot(display, "floor-display-crowded");
    await room.act({ type: "close" });
    await shoot(display, "floor-display-final");
    await room.kill();
    await shoot(phone, "offline");
  },

  async party(room) {
    const host = await room.host();
    await press(host, /Bunco party/);
    await shoot(host, "party-setup");
    for (const [night, dice] of [
      [1, "drawn"],
      [2, "manual"],
    ]) {
      const guests =
        dice === "drawn"
          ? FIRST_NAMES.slice(1)
          : [...FIRST_NAMES.slice(1, 6), "Bartholomew Featherstonehaugh"];
      const setup = { guests, sets: 1, dice, rules: { wipe_out: true } };
      await room.post("host/start", { id: randomKey(), kind: "party", seed: 3, setup });
      room.night = night;
      const pages = { host, guest: await room.phone("Ann"), display: await room.display() };
      const stage = async (name) => {
        for (const [role, page] of Object.entries(pages))
          await shoot(page, `party-${dice}-${name}-${role}`);
      };
      if (dice === "drawn") await stage("gathering");
      await room.act({ type: "draw_seats" });
      await room.act({ type: "start_round", round: 1 });
      if (dice === "manual") {
        await room.act({ type: "ring_bell", round: 1 });
        await room.act({ type: "undo_bell", round: 1 });
        await stage("playing");
        return;
      }
      await rollUntil(room, (state) => state["table 0"].rolls > 14);
      await stage("playing");
      await rollUntil(room, (state) => state.game.bell || state.game.stage !== "playing");
      await stage("bell");
      await rollUntil(room, (state) => state.game.stage !== "playing");
      await stage("between");
      await room.act({ type: "end_early" });
      await stage("prizes");
      await press(host, "Scorecards");
      await host.emulateMedia({ media: "print" });
      await shoot(host, "party-print");
      await host.emulateMedia({ media: "screen" });
      await press(host, "Prizes");
      await room.act({ type: "close" });
    }
  },

  async bunco(room) {
    const setup = { people: FIRST_NAMES.slice(0, 3), mini: "ones", dice: "drawn" };
    await room.post("host/start", { id: randomKey(), kind: "bunco", seed: 2, setup });
    for (let seen = 0; seen < 20; seen++) await room.act({ type: "roll", seen });
    await shoot(await room.host(), "bunco-host");
    await shoot(await room.display(), "bunco-display");
  },
};

for (const [name, scene] of Object.entries(scenes)) {
  if (only && name !== only) continue;
  const room = await TestBrowser.open();
  // The server stays on loopback, but the pictures should show the invitation as guests see it.
  room.beforeEachPage = () => {
    const parse = JSON.parse;
    JSON.parse = (text) => parse(text.replaceAll('"on_lan":false', '"on_lan":true'));
  };
  await scene(room).finally(() => room.close());
}
