// Every screen of every game, under long names. The sweeps and the screenshots all walk these, so a
// screen that is added here is held to every rule.
//
// A scene calls `visit(name, page)` for each screen, once it is on show.

import { bringIn, everyoneBets, hurryRound, partyGame } from "./party-game.js";
import {
  TestBrowser,
  bet,
  casino,
  press,
  randomKey,
  rollUntil,
  sees,
  settled,
  spot,
} from "./support.js";

const FIRST =
  "Bartholomew Christabella Maximiliana Wolfgang Konstantina Alexandrina Montgomery".split(" ");
const LAST = "Featherstonehaugh Wolfeschlegelstein Oyelaran-Whitmore Vanderbiltington".split(" ");

/** Each is different, and 24 characters long. */
export function longName(at) {
  const letters = [at % 26, Math.floor(at / 26)].map((it) => String.fromCharCode(97 + it));
  return `${FIRST[at % 7]} ${LAST[at % 4]}`.slice(0, 22) + letters.join("");
}

export const longNames = (count) => Array.from({ length: count }, (_, at) => longName(at));

export const tablesOf = (state) =>
  Object.keys(state)
    .filter((it) => it.startsWith("table "))
    .map((it) => state[it]);

/** Everyone at a table bets. */
export async function crowdBets(room, except) {
  const spots = ["R", "N17", "D3", "N8/11", "B", "N26", "N1/2/4/5", "ODD", "C2", "N32"];
  for (const table of tablesOf(await room.state())) {
    for (const { seat } of table.seats.filter((it) => it.name !== except)) {
      const at = { game: table.id, seat };
      const on = spots[(seat + table.index * 3 + table.round) % spots.length];
      await room.act({ type: "tap", ...at, round: table.round, on, chip: seat % 2 ? 25 : 5 });
    }
  }
}

/** A casino night with dealers, at which every seat is taken and `waiting` more guests are in line. */
export async function fullCasino(room, tables, { waiting = 3, wheel = "drawn" } = {}) {
  const players = longNames(tables * 7 + waiting).map((name, at) => ({
    profile:
      at % 5 === 1 ? { tier: "super_vip", id: `${1000 + at}`, name } : { tier: "regular", name },
    cash: 500,
  }));
  await room.start(casino({ tables, model: "100C", wheel, players }));
  for (const [at] of players.entries()) {
    const [game, player] = [`100C${Math.floor(at / 7) + 1}`, at + 1];
    await room.act(
      at < tables * 7
        ? { type: "place", game, player }
        : { type: "arrive", player, by_phone: true },
    );
  }
}

/** Guests on a real wheel for the room, so that nothing moves unless a test moves it. */
export async function roomNight(room, guests, house = {}) {
  const players = longNames(guests).map((name) => ({
    profile: { tier: "regular", name },
    cash: 500,
  }));
  const night = casino({ model: "100C", wheel: "manual", players });
  night.setup.games[0].dealing = { by: "room" };
  const packages = [{ name: "The Featherstonehaugh re-buy", price: "20", gives: 1000 }];
  const prizes = ["A weekend for two in Monte Carlo", "Hamper", "Champagne"];
  night.setup.house = {
    when_broke: { policy: "refill", times: 2 },
    packages,
    prizes,
    ...house,
  };
  await room.start(night);
  for (const at of players.keys())
    await room.act({ type: "arrive", player: at + 1, by_phone: true });
}

export function party(guests, dice, rules = {}, scoring = "points") {
  const setup = { guests, sets: 1, dice, rules, scoring };
  return { id: randomKey(), kind: "party", seed: 3, setup };
}

/** Shows each of a party's prizes that is still to come. */
export async function showPrizes(room) {
  for (let seen = 0; (await room.state()).game.prizes.next; seen++)
    await room.act({ type: "show_prize", seen });
}

/** A table at which Sue is seated. Her phone goes through the proxy that `through` opens. */
export async function sueSeated(t, options = {}, through = () => {}) {
  const room = await TestBrowser.open(t);
  await room.start(casino(options));
  const proxy = await through(t, room);
  const sue = await room.phone("Sue", { proxy });
  if (!options.countdown) await press(sue, /^Table 1: /);
  await press(sue, "Let's play");
  await settled(spot(sue, "R"));
  return { room, sue, proxy };
}

/** One table of a party in round 1, with Ann on a phone. */
export async function annPlaying(
  t,
  dice,
  { others = ["Bo", "Cy", "Di"], through = () => {}, scoring = "rolls" } = {},
) {
  const room = await TestBrowser.open(t);
  await room.start(party(others, dice, {}, scoring));
  const proxy = await through(t, room);
  const ann = await room.phone("Ann", { proxy });
  await sees(ann, "You're in!");
  await room.act({ type: "draw_seats" });
  await room.act({ type: "start_round", round: 1 });
  await sees(ann, "Roll 1s");
  return { room, ann, proxy };
}

const ME = longName(400);

export const scenes = {
  async door(room, visit) {
    const title = "The Featherstonehaugh Spring Gala and Benefit Evening";
    const night = party([longName(0), "Ann's guest"], "drawn");
    night.setup.plus_ones = { "Ann's guest": "Ann" };
    await room.start({ ...night, title, door: "asked" });
    const [host, waiting] = [await room.host(), await room.phone(longName(1))];
    await sees(host, "asks to come in");
    await visit("host with a question", host);
    await visit("display with a title", await room.display());
    await sees(waiting, "Waiting for the host");
    await visit("waiting phone", waiting);
    await room.post("host/put-away", {});
    await sees(host, "Your nights");
    await visit("lobby with a past", host);
  },

  async connection(room, visit) {
    await room.start(casino());
    const host = await room.host();
    await press(host, "Connection check");
    await visit("connection check", host);
    await room.post("host/wifi", {
      wifi: { name: "WestWing-Conference_Guests-5GHz2", password: "w".repeat(24) },
    });
    await room.post("host/public-url", { url: "three-random-words-long.tunnel.example" });
    await sees(host, "Guests are sent to");
    await visit("connection check with a sign", host);
    await visit("display with the Wi-Fi", await room.display());
  },

  async heats(room, visit) {
    const house = {
      prizes: ["A weekend for two at the seaside, with breakfast", "The hamper", "Wine"],
    };
    await room.start(partyGame({ wheel: "manual", count: 2, spins: 2, house }));
    const [host, display, phone] = [await room.host(), await room.display(), await room.phone(ME)];
    await bringIn(
      room,
      Array.from({ length: 39 }, (_, at) => longName(at)),
    );
    await sees(display, "40 in");
    const all = async (moment, ...pages) => {
      const names = new Map([
        [host, "host"],
        [display, "display"],
        [phone, "phone"],
      ]);
      for (const page of pages) await visit(`${moment} ${names.get(page)}`, page);
    };
    await all("gathering", host, display, phone);
    await room.act({ type: "pause", paused: true });
    await room.act({ type: "begin_heat", heat: 1 });
    await everyoneBets(room, ME);
    await room.act({ type: "spin_room", round: 1, pocket: "1" });
    await sees(display, "winners");
    await all("winners", display);
    await room.act({ type: "end_room_round", round: 1 });
    await everyoneBets(room, ME);
    await press(phone, "$25 chip");
    await bet(phone, "N36");
    // A second $25 would not fit on a number, and the sweep taps each twice.
    await press(phone, "$5 chip");
    await sees(display, "40 of 40");
    await all("betting", display, phone);
    await room.act({ type: "close_room_bets", round: 2 });
    await sees(phone, "Look up!");
    await all("spinning", display, phone);
    await room.act({ type: "spin_room", round: 2, pocket: "36" });
    await sees(display, "Big win!");
    await all("big win", display);
    await room.act({ type: "end_room_round", round: 2 });
    await sees(phone, "You won heat 1!");
    await all("interval", display, phone);
    await room.act({ type: "begin_heat", heat: 2 });
    await everyoneBets(room, ME).then(() => hurryRound(room, "17"));
    await sees(display, "Ahead in the final");
    await all("final", display);
    await everyoneBets(room, ME).then(() => hurryRound(room, "23"));
    await room.act({ type: "begin_prizes" });
    for (const seen of [0, 1, 2]) await room.act({ type: "draw_prize", prize: 3 - seen, seen });
    await sees(phone, "Your night");
    await all("podium", host, display, phone);
  },

  async lobby(room, visit) {
    const host = await room.host();
    await sees(host, "What shall we play?");
    await visit("lobby", host);
    for (const name of ["Casino night", "Bunco party", "Bunco at one table"]) {
      await press(host, new RegExp(name));
      await visit(`set-up ${name}`, host);
      for (const kind of name === "Casino night" ? ["A fundraiser", "A roulette floor"] : []) {
        await press(host, new RegExp(`^${kind}`));
        await visit(`set-up ${kind}`, host);
      }
      await press(host, "Back");
    }
    await visit("code", await room.device("/", "phone"));
  },

  async systems(room, visit) {
    const host = await room.host();
    await press(host, /^Test a system/);
    await host.getByLabel("Spins a night").fill("9");
    await press(host, "Test it");
    await sees(host, "Step through one night");
    await visit("a tested system", host);
    await press(host, "Build your own");
    await bet(host, "D2");
    await visit("a built system", host);
  },

  async casino(room, visit) {
    await fullCasino(room, 2, { waiting: 0, wheel: "manual" });
    const game = "100C1";
    await room.act({ type: "leave", game, seat: 7 });
    await visit("door", await room.device(`/#code=${await room.code()}`, "phone"));
    const [host, phone] = [await room.host(), await room.phone(ME)];
    await sees(phone, "Pick a table");
    await visit("in line", phone);
    await room.act({ type: "seat_next", game });
    await sees(phone, "of play money");
    await visit("first bet", phone);
    await crowdBets(room);
    for (const on of ["N8", "N8", "N5/8", "C2", "EVEN", "D1"])
      await room.act({ type: "tap", game, seat: 7, round: 1, on, chip: 5 });
    await sees(phone, "Done: $55");
    const [dealer, display] = [await room.dealer(1), await room.display(`&table=${game}`)];
    await sees(dealer, "Place your bets");
    const visitAll = async (name) => {
      for (const [role, page] of Object.entries({ phone, dealer, host, display }))
        await visit(`${name} ${role}`, page);
    };
    await visitAll("betting");
    await press(dealer, `Act for ${longName(0)}`);
    await visit("acting dealer", dealer);
    await dealer.goBack();
    await press(host, "Manage Table 1");
    await room.act({ type: "close_bets", game, round: 1 });
    await sees(dealer, "Winning number");
    await visitAll("closed");
    await room.act({ type: "spin", game, round: 1, pocket: "8" });
    for (const page of [phone, dealer, host, display]) await sees(page, "Black 8");
    await visitAll("result");
    await room.act({ type: "end_round", game, round: 1, leaving: [7] });
    await sees(phone, "You have left");
    await visit("away", phone);
    await press(host, "Guests");
    await visit("guests", host);
    await press(host, longName(6));
    await visit("one guest", host);
    await room.act({ type: "close" });
    await sees(phone, "You came");
    await visitAll("final");
  },

  async tripleZero(room, visit) {
    await room.start(casino({ model: "100T", wheel: "manual" }));
    const [game, phone] = ["100T1", await room.phone(ME)];
    await press(phone, /^Table 1: /);
    await press(phone, "Let's play");
    await sees(phone, "Sit out");
    for (const on of ["N000", "N0/000", "N0/00/000/1/2/3", "final 7"])
      await room.act({ type: "tap", game, seat: 1, round: 1, on, chip: 5 });
    await sees(phone, "Done: $30");
    const [dealer, display] = [await room.dealer(1), await room.display(`&table=${game}`)];
    await visit("betting phone", phone);
    await room.act({ type: "close_bets", game, round: 1 });
    await sees(dealer, "Winning number");
    await visit("closed dealer", dealer);
    await room.act({ type: "spin", game, round: 1, pocket: "000" });
    await sees(display, "Green 000");
    await visit("result display", display);
  },

  async evening(room, visit) {
    await roomNight(room, 29, { raffle: { ticket_price: 100, most_tickets: null } });
    const { hash } = new URL((await room.post("host/link", { holder: "cashier" })).url);
    const [host, phone, display] = [await room.host(), await room.phone(ME), await room.display()];
    const cashier = await room.device(`/cashier${hash}`, "phone");
    const visitAll = async (name, text, pages = { phone, display }) => {
      await sees(phone, text);
      for (const [role, page] of Object.entries(pages)) await visit(`${name} ${role}`, page);
    };
    await visitAll("welcome", "of play money");
    await crowdBets(room);
    await room.act({ type: "set_finish", at: Date.now() + 14 * 60_000 });
    await room.act({
      type: "announce",
      message:
        "Dinner is served in the hall next door, and the silent auction closes in ten minutes",
    });
    await visitAll("betting", "wins $", { display, host });
    await room.act({ type: "announce", message: null });
    await visitAll("betting", "wins $", { phone });
    await room.act({ type: "spin_room", round: 1, pocket: "17" });
    await visitAll("result", "Black 17");
    await room.act({ type: "set_cash", player: 30, cash: 0 });
    await room.act({ type: "end_room_round", round: 1 });
    await room.act({ type: "leave", game: "100C5", seat: 2 });
    await room.act({ type: "cash_out", player: 30 });
    await room.act({ type: "set_cash", player: 30, cash: 0 });
    await visitAll("broke", "You are out of chips", { phone });
    await room.act({ type: "hand_out", player: 1, amount: 200 });
    await visit("finding cashier", cashier);
    await press(cashier, `${longName(0)} $200 out`);
    await visit("serving cashier", cashier);
    await press(host, "Cashier");
    await visit("cashier host", host);
    await press(host, "Correct entry 2");
    await visit("entry host", host);
    await room.act({ type: "call_last_spins" });
    await room.act({ type: "end_room_round", round: 2 });
    await press(host, "Finish");
    await visitAll("counting", "That was the last spin", { phone, display, host });
    await room.act({ type: "begin_prizes" });
    for (let player = 1; player < 30; player++)
      await room.act({ type: "strike", player, struck: true });
    await room.act({ type: "draw_prize", prize: 1, seen: 0 });
    await visitAll("prize", "You won!", { phone, display, host });
    await room.act({ type: "close" });
    await sees(host, "Play money issued");
    await visitAll("closed", "You tied for 14th", { display, host });
  },

  async hiredTables(room, visit) {
    const prize = (name, way) => ({ name, way, donor: "Featherstonehaugh Family Butchers" });
    const house = {
      currency: "CHF",
      real_chips: true,
      when_broke: { policy: "nothing" },
      packages: [{ name: "Re-buy", price: "20", gives: 500 }],
      prizes: [prize("A weekend for two in Monte Carlo", "raffle_sold"), prize("Hamper", "door")],
    };
    const players = longNames(3).map((name) => ({
      profile: { tier: "regular", name },
      cash: 500,
      paid: "4275.50",
    }));
    const night = casino({ tables: 0, players });
    await room.start({ ...night, setup: { ...night.setup, house, fundraiser: { goal: "20000" } } });
    await room.act({ type: "note_money", kind: "sponsor", label: longName(9), amount: "250" });
    const [host, phone, display] = [await room.host(), await room.phone(ME), await room.display()];
    await sees(phone, "Your chips are at the desk");
    await room.act({ type: "welcome", player: 4 });
    await sees(phone, "You are playing with real chips");
    for (const [role, page] of Object.entries({ phone, display, host }))
      await visit(`hired ${role}`, page);
    await press(host, "Takings");
    await visit("takings", host);
    await press(host, /^Correct Sponsor/);
    await visit("one amount", host);
  },

  async phoneDice(room, visit) {
    await room.start(party(longNames(12), "drawn", { wipe_out: true, one_prize_each: true }));
    const pages = {
      host: await room.host(),
      phone: await room.phone(ME),
      display: await room.display(),
    };
    const visitAll = async (name, text) => {
      await sees(pages.phone, text);
      for (const [role, page] of Object.entries(pages)) await visit(`${name} ${role}`, page);
    };
    await visitAll("gathering", "You're in!");
    await room.act({ type: "draw_seats" });
    await room.act({ type: "start_round", round: 1 });
    await rollUntil(room, (state) => state["table 3"].rolls > 3);
    await visitAll("playing", "Roll 1s");
    await rollUntil(room, (state) => state.game.stage !== "playing");
    await room.act({ type: "leave", guest: 1 });
    await visitAll("between", "Go to ");
    await room.act({ type: "end_early" });
    await visitAll("prizes", "Prizes!");
    await press(pages.host, "Scorecards");
    await visit("scorecards", pages.host);
  },

  async realDice(room, visit) {
    await room.start(party(longNames(3), "manual", { wipe_out: true }, "rolls"));
    const pages = { host: await room.host(), phone: await room.phone(ME) };
    const visitAll = async (name, text) => {
      await sees(pages.phone, text);
      for (const [role, page] of Object.entries(pages)) await visit(`${name} ${role}`, page);
    };
    await sees(pages.phone, "You're in!");
    const confirm = (round, buncos) =>
      room.act({ type: "confirm", round, table: 1, scores: { points: [25, 10], buncos } });
    await room.act({ type: "draw_seats" });
    await room.act({ type: "start_round", round: 1 });
    await confirm(1, [1, 0, 0, 0]);
    await room.act({ type: "start_round", round: 2 });
    await room.act({ type: "tally", round: 2, table: 1, seat: 1, throw: "two", keeper: 4 });
    await visitAll("pads", "You keep the score");
    await room.act({ type: "ring_bell", round: 2 });
    await visitAll("bell", "The bell!");
    await room.act({ type: "set_scoring", scoring: "winner" });
    await visitAll("winner", "Who won?");
    await room.act({ type: "set_scoring", scoring: "points" });
    await visitAll("points", "Final scores");
    await confirm(2, [0, 0, 0, 0]);
    await press(pages.host, "Corrections");
    await visit("corrections", pages.host);
    await press(pages.host, "Guests");
    await visit("party guests", pages.host);
  },

  async club(room, visit) {
    const rules = {
      bell: "all_finish",
      skip_ones: true,
      head_winners_stay_together: true,
      head_losers_drop: true,
      wipe_out: true,
      mini_ends_turn: true,
      one_prize_each: true,
    };
    const night = party(longNames(3), "manual", rules);
    const prizes = [
      { kind: "most_wins" },
      { kind: "lucky_draw", reward: { gift: "A hamper from Featherstonehaugh's" } },
    ];
    const terms = { dues: "5", prizes, roll_off_ties: true };
    await room.start({ ...night, setup: { ...night.setup, club: longName(50), terms } });
    const [host, phone, display] = [await room.host(), await room.phone(ME), await room.display()];
    await sees(phone, "You're in!");
    await room.act({ type: "add_sub", name: longName(60), member: 1 });
    await room.act({ type: "set_paid", guests: [2, 3, 4, 5], paid: true });
    await visit("rules display", display);
    await visit("members", host);
    for (const tab of ["Pot", "Paper", "Table signs"]) {
      await press(host, tab);
      await visit(tab, host);
    }
    await room.act({ type: "draw_seats" });
    await room.act({ type: "start_round", round: 1 });
    const winner = (await room.state())["table 0"].seats.find((it) => it.name === ME).team;
    await room.act({ type: "confirm", round: 1, table: 1, scores: { points: [0, 0], winner } });
    await room.act({ type: "end_early" });
    await room.act({ type: "show_prize", seen: 0 });
    await room.act({
      type: "roll_off",
      guest: (await room.state()).game.prizes.tie.to_roll.find(([it]) => it.name !== ME)[0].guest,
      seen: 0,
    });
    await sees(phone, "Roll for the prize", "rolled");
    await press(host, "Prizes");
    for (const [role, page] of Object.entries({ phone, host, display }))
      await visit(`tie ${role}`, page);
    await room.act({ type: "name_winner", prize: "most_wins", guest: 4 });
    await room.act({ type: "draw_lucky", seen: 0 });
    await sees(host, "Who gets what");
    for (const [role, page] of Object.entries({ phone, host, display }))
      await visit(`paid ${role}`, page);
    await room.act({ type: "close" });
    await room.post("host/put-away", {});
    await sees(host, "Your clubs");
    await visit("clubs", host);
    await press(host, /^Season of/);
    await sees(host, "Winnings");
    await visit("season", host);
  },

  async oneTable(room, visit) {
    for (const dice of ["drawn", "manual"]) {
      await room.start({
        id: randomKey(),
        kind: "bunco",
        seed: 2,
        setup: { people: longNames(4), mini: "ones", dice },
      });
      for (let seen = 0; seen < 12; seen++) {
        await room.act({
          type: "roll",
          seen,
          dice: dice === "manual" ? [1, 2, (seen % 6) + 1] : undefined,
        });
      }
      for (const [role, page] of [
        ["host", await room.host()],
        ["display", await room.display()],
      ]) {
        await sees(page, "Game 1");
        await visit(`${dice} ${role}`, page);
        await page.close();
      }
    }
  },
};
