// Retakes the manual's pictures: `node tests/browser/pictures.js`.

import { fileURLToPath } from "node:url";
import { bringIn, everyoneBets, hurryRound } from "./party-game.js";
import { tablesOf } from "./scenes.js";
import { TestBrowser, bet, press, sees, setUpFloor, unfold, uploadList } from "./support.js";

const NAMES = "Ann Bea Cal Dee Eli Fay Gus Hana Ivy Jo Kit Lou".split(" ");
const HEIGHT = 600;

/** Several screens side by side, at one height. */
async function picture(room, name, ...pages) {
  await pages[0].waitForTimeout(600);
  const shots = await Promise.all(pages.map((page) => page.screenshot()));
  const frame = await room.browser.newPage({ viewport: { width: 2200, height: HEIGHT } });
  const images = shots.map(
    (shot) => `<img height="${HEIGHT}" src="data:image/png;base64,${shot.toString("base64")}">`,
  );
  await frame.setContent(
    `<body style="margin: 0; display: inline-flex; gap: 16px">${images.join("")}`,
  );
  const path = fileURLToPath(new URL(`../../docs/images/${name}.jpg`, import.meta.url));
  await frame.locator("body").screenshot({ path, type: "jpeg", quality: 80 });
  await frame.close();
}

async function casinoNight(room) {
  const host = await room.host();
  await press(host, /Casino night/);
  await host.getByLabel("Title (optional)").fill("Spring Gala");
  await picture(room, "casino-setup", host);
  await press(host, "Open the doors");
  await sees(host, "The game");
  const [display, phone] = [await room.display(), await room.phone(NAMES[0])];
  await bringIn(room, NAMES.slice(1));
  await room.act({ type: "begin_heat", heat: 1 });
  await everyoneBets(room).then(() => hurryRound(room));
  await everyoneBets(room, NAMES[0]);
  await sees(phone, "Spin 2");
  for (const spot of ["R", "N17"]) await bet(phone, spot);
  await picture(room, "casino-night", display, phone);
  await hurryRound(room);
  await room.act({ type: "set_heats", count: 3 });
  for (let state = await room.state(); state.heats.phase !== "over"; state = await room.state()) {
    if (state.heats.phase === "break")
      await room.act({ type: "begin_heat", heat: state.heats.heat + 1 });
    else await everyoneBets(room).then(() => hurryRound(room));
  }
  await display.locator(".award").first().waitFor({ timeout: 60_000 });
  await sees(phone, "Your night");
  await picture(room, "casino-prize", display, phone);
}

async function fundraiser(room) {
  const host = await room.host();
  await press(host, /Casino night/);
  await press(host, /^A fundraiser/);
  await host.getByLabel("Title (optional)").fill("Library Benefit");
  await host.getByLabel("Who spins?").selectOption("hired");
  await uploadList(host, "Name,Price", ...NAMES.map((name) => `${name},$50`));
  await sees(host, "The list has $600.00");
  await host.getByLabel("Goal, to show on the TV").fill("1500");
  await press(host, "Open the doors");
  await sees(host, "Who is next?");
  await room.act({ type: "note_money", kind: "sponsor", label: "The corner shop", amount: "400" });
  await picture(room, "casino-fundraiser", host, await room.display());
}

async function floor(room) {
  const host = await room.host();
  await setUpFloor(host);
  await host.getByLabel("Who spins?").selectOption("dealer");
  await press(host, "Open the floor");
  await sees(host, "Manage");
  await bringIn(room, NAMES.slice(1, 4));
  await picture(room, "casino-floor", host, await room.phone(NAMES[0]));
}

async function buncoClub(room) {
  const host = await room.host();
  await press(host, /Bunco party/);
  await host.getByRole("combobox", { name: "Dice" }).selectOption("manual");
  await host.getByLabel(/^Guests, one a line/).fill(NAMES.join("\n"));
  await picture(room, "club-setup", host);
  await unfold(host, "Club, dues and prizes");
  await host.getByLabel(/^Club, to bring/).fill("Tuesday Dice");
  await host.getByLabel("Dues for each guest").fill("5");
  await press(host, "Start the party");
  await press(host, "All who came have paid");
  await sees(host, "Pot$60.00");
  await picture(room, "club-guests", host);
  await press(host, "Draw the seats");
  const { url } = await room.post("host/link", { holder: "guest 1" });
  const [display, phone] = [
    await room.display(),
    await room.device(`/${new URL(url).hash}`, "phone"),
  ];
  for (const round of [1, 2, 3, 4, 5]) {
    await room.act({ type: "start_round", round });
    for (const { number: table } of tablesOf(await room.state())) {
      const scores = {
        points: [21 + table, 4 * round],
        buncos: [Number(table === round), 0, 0, 0],
      };
      await room.act({ type: "confirm", round, table, scores });
    }
  }
  await picture(room, "bunco-party", display, phone);
  await room.act({ type: "end_early" });
  for (const seen of [0, 1, 2, 3]) await room.act({ type: "show_prize", seen });
  await host.getByText("Who gets what").evaluate((it) => it.scrollIntoView({ block: "center" }));
  await picture(room, "club-prizes", host);
}

for (const scene of [casinoNight, fundraiser, floor, buncoClub]) {
  const room = await TestBrowser.open();
  room.pretendToBeOnWifi();
  await scene(room).finally(() => room.close());
}
