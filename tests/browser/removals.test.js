// Removing a guest by a slip, and removing one who has won a prize.

import assert from "node:assert/strict";
import { test } from "node:test";
import { party } from "./scenes.js";
import {
  TestBrowser,
  button,
  casino,
  press,
  randomKey,
  refusal,
  sees,
  unfold,
  uploadList,
} from "./support.js";

async function remove(host, name, label = `Remove ${name}`) {
  await host.getByLabel(`Select ${name}`).check();
  await press(host, label);
  const question = await host.getByRole("alertdialog").innerText();
  await press(host, "Yes");
  await host.getByLabel(`Select ${name}`).waitFor({ state: "detached" });
  return question;
}

test("a casino's guest is put back with their own ticket and cash", async (t) => {
  const room = await TestBrowser.open(t);
  const host = await room.host();
  const rows = ["Name,Ticket type,Price", "Ann Lee,Gold,$75", "Bo Ray,Plain,$20"];
  await press(host, /Casino night/);
  await press(host, /^A fundraiser/);
  await host.getByLabel("Who spins?").selectOption("hired");
  await uploadList(host, ...rows);
  await host.getByLabel("Cash for Gold").fill("1000");
  await press(host, "Open the doors");
  await press(host, "Guests");
  await remove(host, "Ann Lee", "Remove, and refund $75.00");

  await unfold(host, "Add a list");
  await uploadList(host, "Name,Ticket type", "Cy Fox,Gold");
  assert.equal(await host.getByLabel("Cash for Gold").inputValue(), "1000");
  assert.equal(await host.getByLabel("Real price of Gold").inputValue(), "75.00");

  await unfold(host, "Removed guests");
  await press(host, "Put back, and count $75.00 again: Ann Lee");
  await sees(host.locator("body"), "Ann Lee is back on the list. Their $75.00 counts again.");
  const { roster, takings } = await room.state();
  assert.deepEqual(
    roster.map((it) => [it.name, it.cash]),
    [
      ["Ann Lee", 1000],
      ["Bo Ray", 500],
    ],
  );
  assert.equal(takings.raised, "95.00");

  await remove(host, "Ann Lee");
  await host.getByLabel("A guest without a phone").fill("ann lee");
  await press(host, "Add guest");
  await sees(host.getByRole("alertdialog"), "was removed tonight");
  await press(host, "Yes");
  await sees(host.locator("body"), "Ann Lee is back on the list.");
  // Her own row's price is noted, and not that of her type, though she has another name now.
  await room.act({ type: "set_profile", player: 1, profile: { tier: "regular", name: "Annie" } });
  await remove(host, "Annie", "Remove, and refund $75.00");
  await host.getByLabel("A guest without a phone").fill("Annie");
  await press(host, "Add guest");
  await sees(host.getByRole("alertdialog"), "Their $75.00 stays refunded");
  await press(host, "No");
  await uploadList(host, rows[0], "Ann Lee,Gold,$60");

  await host.getByLabel(/Ann Lee \(removed tonight/).check();
  await press(host, "Add them");
  await sees(host.getByRole("alertdialog"), "Annie had a refund", "counts as a new ticket");
  await press(host, "Yes");
  await host.getByLabel("Select Annie").waitFor();
  const after = await room.state();
  assert.deepEqual(
    [after.roster.length, after.roster[0].cash, after.takings.raised],
    [2, 1000, "80.00"],
  );

  // A refund from an earlier removal is not one that Put back could undo.
  await room.act({ type: "remove", player: 2, refund: true });
  await room.act({ type: "return", player: 2 });
  await host.getByLabel("Select Bo Ray").waitFor();
  await remove(host, "Bo Ray");
  await uploadList(host, rows[0], rows[2]);
  await host.getByLabel(/Bo Ray \(removed tonight/).check();
  await press(host, "Add them");
  await sees(host.getByRole("alertdialog"), "Bo Ray had a refund", "correct it under Takings");
  room.parlor("audit");
});

for (const [night, id] of [
  [casino(), "player"],
  [party(["Ann", "Bo", "Cy", "Di"], "manual"), "guest"],
]) {
  const { kind } = night;
  /** Ann has been removed with a refund, and asks to come in from her old phone or a new one. */
  async function annAtTheDoor(t, isNewPhone, typed = "Ann") {
    const room = await TestBrowser.open(t);
    await room.start(night);
    let phone = await room.phone("Ann");
    if (kind === "party") for (const label of ["Ann", "Yes"]) await press(phone, label);
    await phone.getByLabel("Your name").waitFor({ state: "detached" });
    await room.act({ type: "note_money", kind: "ticket", guest: 1, amount: "20" });
    await room.act({ type: "remove", [id]: 1, refund: true });
    const host = await room.host();
    await press(host, "Guests");
    if (isNewPhone) phone = await room.phone(typed);
    else
      await phone
        .getByLabel("Your name")
        .fill("Ann")
        .then(() => press(phone, "Join"));
    const question = host.locator(".door-questions");
    await sees(question, "removed", "Ann's $20.00 was refunded.");
    const isIn = async (raised) => {
      await phone.getByText("Waiting for the host").waitFor({ state: "detached" });
      await question.waitFor({ state: "detached" });
      await sees(phone.locator("header"), "Ann");
      const { roster, takings } = await room.state();
      const anns = roster.filter((it) => it.name === "Ann");
      assert.deepEqual(
        [anns.map((it) => [it[id], it.here ?? it.arrived]), takings.raised],
        [[[1, true]], raised],
      );
      room.parlor("audit");
    };
    return { room, host, question, isIn };
  }

  test(`a ${kind} night asks before a guest is given a removed one's name`, async (t) => {
    const room = await TestBrowser.open(t);
    await room.start(night);
    for (const name of ["Zoe", "Mary"]) await room.act({ type: "check_in", name });
    const mary = (await room.state()).roster.find((it) => it.name === "Mary");
    await room.act({ type: "remove", [id]: mary[id] });
    const host = await room.host();
    for (const label of ["Guests", "Zoe"]) await press(host, label);
    for (const [name, answer] of [
      ["Máry", "No"],
      ["Mary", "Yes"],
    ]) {
      await host.getByLabel("Name", { exact: true }).fill(name);
      await press(host, kind === "party" ? "Rename" : "Save");
      await sees(host.getByRole("alertdialog"), "You removed Mary", "merge the two");
      await press(host, answer);
    }
    await host.getByRole("heading", { name: "Mary" }).waitFor();
  });

  test(`a ${kind} night asks about a listed name that is like a removed guest's`, async (t) => {
    const room = await TestBrowser.open(t);
    await room.start(night);
    await room.act({ type: "check_in", name: "Chloé Dubois" });
    const names = async () => (await room.state()).roster.map((it) => it.name);
    const chloe = (await room.state()).roster.at(-1);
    await room.act({ type: "remove", [id]: chloe[id] });
    const [host, before] = [await room.host(), await names()];
    await press(host, "Guests");
    await unfold(host, "Add a list");
    await uploadList(host, "Ed Fox", "Chloe D");
    await press(host, "Add them");
    await sees(host.getByRole("alertdialog"), "You removed Chloé Dubois", "Add Chloe D as new?");
    await press(host, "No");
    assert.deepEqual(await names(), before);
    for (const label of ["Add them", "Add as new"]) await press(host, label);
    await host.getByLabel("Select Chloe D").waitFor();
    assert.deepEqual(await names(), [...before, "Ed Fox", "Chloe D"]);

    // Her whole name needs no question, however it is spelt.
    await uploadList(host, "Ed-Fox", "Chloe Dubois");
    await host.getByLabel(/Ed-Fox \(on the list already, as Ed Fox/).waitFor();
    await host.getByLabel(/Chloe Dubois \(removed tonight/).check();
    await press(host, "Add them");
    await host.getByLabel("Select Chloé Dubois").waitFor();
    assert.deepEqual(await names(), [...before, "Chloé Dubois", "Ed Fox", "Chloe D"]);
  });

  test(`at the door of a ${kind} night, a name that fits two is given neither's place`, async (t) => {
    const room = await TestBrowser.open(t);
    await room.start(night);
    for (const name of ["Mary Lee", "Mary Wu"]) await room.act({ type: "check_in", name });
    const marys = (await room.state()).roster.slice(-2);
    for (const mary of marys) await room.act({ type: "remove", [id]: mary[id] });
    const [phone, host] = [await room.phone("Mary"), await room.host()];
    await room.act({ type: "return", [id]: marys[0][id] });
    const question = host.locator(".door-questions");
    await sees(question, "They may be Mary Lee or Mary Wu", "have them type the old name");
    assert.deepEqual(await question.getByRole("button").allInnerTexts(), ["Let in", "Refuse"]);
    await press(question, "Refuse");
    await sees(refusal(phone), "The host said no");
  });

  test(`at the door of a ${kind} night, a refund can stand and be undone later`, async (t) => {
    const { room, host, question, isIn } = await annAtTheDoor(t, true);
    await press(question, "Let in, still refunded");
    await sees(host.locator("body"), "Ann is in. Their $20.00 stays refunded.");
    await isIn("0.00");
    for (const label of ["Takings", /^Correct Ann's/, "Count it again"]) await press(host, label);
    await sees(host.locator("body"), "Corrected.");
    assert.equal((await room.state()).takings.raised, "20.00");
  });

  test(`at the door of a ${kind} night, a name like a removed guest's can have their place`, async (t) => {
    const { question, isIn } = await annAtTheDoor(t, true, "Ánn");
    await button(question, "Let in as a new guest").waitFor();
    await press(question, "Let in as Ann, and count $20.00 again");
    await isIn("20.00");
  });

  test(`at the door of a ${kind} night, such a name can leave the refund standing`, async (t) => {
    const { question, isIn } = await annAtTheDoor(t, true, "Ánn");
    await press(question, "Let in as Ann, still refunded");
    await isIn("0.00");
  });

  test(`at the door of a ${kind} night, that choice outlasts Put back`, async (t) => {
    const { room, host, question, isIn } = await annAtTheDoor(t, true, "Ánn");
    await room.act({ type: "return", [id]: 1, undo_refund: true });
    await press(question, "Let in as Ann");
    await sees(host.getByRole("alertdialog"), "Any phone that they have will be locked out.");
    await press(host, "Yes");
    await isIn("20.00");
  });

  for (const isNewPhone of [false, true]) {
    const whose = `${isNewPhone ? "a new" : "the old"} phone at a ${kind} night`;
    test(`one press lets in ${whose}, and counts the ticket again`, async (t) => {
      const { host, question, isIn } = await annAtTheDoor(t, isNewPhone);
      await press(question, "Let in, and count $20.00 again");
      await sees(host.locator("body"), "Ann is in. Their $20.00 counts again.");
      await isIn("20.00");
    });

    test(`Put back keeps the request of ${whose}`, async (t) => {
      const { host, question, isIn } = await annAtTheDoor(t, isNewPhone);
      await unfold(host, "Removed guests");
      await press(host, "Put back, and count $20.00 again: Ann");
      await sees(host.locator("body"), "Their $20.00 counts again.");
      if (kind === "party") await sees(host.locator("body"), "marked as here");
      if (isNewPhone) {
        await sees(question, "A new phone asks to play as Ann.");
        await press(question, "Let in");
      }
      await isIn("20.00");
    });
  }
}

test("a removed guest's phone offers their whole name, not the letters that found it", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(party(["Ann Lee", "Bo", "Cy", "Di"], "manual"));
  const phone = await room.device(`/#code=${await room.code()}`, "phone");
  await phone.getByLabel("Your name").fill("Ann");
  for (const label of ["Ann Lee", "Yes"]) await press(phone, label);
  await sees(phone.locator("header"), "Ann Lee");
  await room.act({ type: "remove", guest: 1 });
  await sees(phone, "removed this phone's seat");
  assert.equal(await phone.getByLabel("Your name").inputValue(), "Ann Lee");
  await press(phone, "Join");
  await sees(await room.host(), "Ann Lee asks to come in.");
});

test("the desk stays on its search when the guest whom it was serving is put back", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(casino());
  await room.act({ type: "check_in", name: "Cleo" });
  const host = await room.host();
  for (const label of ["Cashier", /^Cleo/]) await press(host, label);
  await button(host, "Next guest").waitFor();
  await room.act({ type: "remove", player: 1 });
  await sees(host, "Who is next?");
  await room.act({ type: "return", player: 1 });
  await button(host, /^Cleo/).waitFor();
  await sees(host, "Who is next?");
});

test("a guest who was removed a moment ago is told how to ask the host", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(party(["Ann", "Bo Ray", "Cy", "Di"], "manual"));
  const phone = await room.device(`/#code=${await room.code()}`, "phone");
  await phone.getByLabel("Your name").fill("Bo");
  await press(phone, "Join");
  await sees(phone, "Are you Bo Ray?");
  await room.act({ type: "remove", guest: 2 });
  await press(phone, "Yes, that's me");
  await sees(refusal(phone), "has left the list; type it in full");

  await room.act({ type: "remove", guest: 1 });
  await phone.getByLabel("Your name").fill("Ann");
  await press(phone, "Join");
  await sees(phone, "Waiting for the host");
});

test("a party's winner who is removed loses their prizes, and the TV tells of each new draw", async (t) => {
  const room = await TestBrowser.open(t);
  const raffle = (gift) => ({ kind: "raffle_sold", reward: { gift } });
  const terms = { prizes: [raffle("Quilt"), raffle("Wine")] };
  const setup = { guests: ["Ann", "Bo", "Cy", "Di"], sets: 1, dice: "manual", terms };
  await room.start({ id: randomKey(), kind: "party", setup });
  const sell = (guest) =>
    room.act({ type: "note_money", kind: "raffle_tickets", guest, tickets: 2, amount: "4" });
  await sell(1);
  await room.act({ type: "end_early" });
  for (const seen of [0, 1]) await room.act({ type: "draw_lucky", seen });
  await sell(2);
  const [host, display] = [await room.host(), await room.display()];
  await press(host, "Guests");
  assert.match(await remove(host, "Ann"), /lose Quilt and Wine\..*mark them absent instead/);
  await sees(display.locator(".reveal"), "Quilt", "Who will it be?");
  await press(host, "Prizes");
  await press(host, "Draw: Quilt");
  await sees(display.locator(".reveal.revealed"), "Quilt", "Bo");

  await press(host, "Guests");
  // Each way back in says what it may cost.
  const warning = "even one that has been shown as someone else's.";
  const isWarned = () => sees(host.getByRole("alertdialog"), `${warning} Bring Ann back?`);
  await host.getByLabel("A guest without a phone").fill("ann");
  await press(host, "Add guest");
  await isWarned();
  await press(host, "No");
  await unfold(host, "Add a list");
  await uploadList(host, "Ann");
  await host.getByLabel(/Ann \(removed tonight/).check();
  await press(host, "Add them");
  await isWarned();
  await press(host, "No");
  await room.phone("Ann");
  await sees(host.locator(".door-questions"), "You removed them, as Ann.", warning);
  await press(host, "Refuse");
  await unfold(host, "Removed guests");
  await press(host, "Put back: Ann");
  await isWarned();
  await press(host, "Yes");
  await button(host, "Let in: Ann").waitFor();
  const { roster, game } = await room.state();
  // She has no seat, and is not held to have missed her draw.
  assert.deepEqual([roster[0].here, roster[0].absent], [false, false]);
  assert.deepEqual(
    game.prizes.shown.map((it) => it.winners[0].name),
    ["Bo", "Ann"],
  );
  room.parlor("audit");
});

test("a name brings a removed guest back only if it is theirs, accents and all", async (t) => {
  const room = await TestBrowser.open(t);
  const setup = { guests: ["José", "Jose", "Mary-Ann"], sets: 1, dice: "manual" };
  await room.start({ id: randomKey(), kind: "party", setup });
  for (const guest of [1, 3]) await room.act({ type: "remove", guest });
  const host = await room.host();
  await press(host, "Guests");
  const add = async (name) => {
    await host.getByLabel("A guest without a phone").fill(name);
    await press(host, "Add guest");
  };
  await add("Mary Ann");
  await sees(host.getByRole("alertdialog"), "You removed Mary-Ann", "Is Mary Ann someone else?");
  await press(host, "Add a new guest");
  await host.getByLabel("Select Mary Ann").waitFor();
  await add("J\u041eSE\u0301\ufe0f\u2800");
  await sees(host.getByRole("alertdialog"), "Bring José back?");
  await press(host, "Yes");
  await host.getByLabel("Select José").waitFor();
  const { roster } = await room.state();
  assert.deepEqual(
    roster.map((it) => it.guest),
    [1, 2, 4],
  );
});

test("once a casino night's prizes have begun, Remove is not offered", async (t) => {
  const room = await TestBrowser.open(t);
  await room.start(casino());
  await room.act({ type: "check_in", name: "Cleo" });
  for (const type of ["call_last_spins", "begin_prizes"]) await room.act({ type });
  const host = await room.host();
  for (const label of ["Guests", "Cleo"]) await press(host, label);
  await sees(host, "nobody can be removed", "Strike from the prizes");
  assert.equal(await button(host, "Remove").count(), 0);
});

test("the traveller goes with a guest who is removed", async (t) => {
  const room = await TestBrowser.open(t);
  const setup = { guests: ["Ann", "Bo", "Cy", "Di"], sets: 1, dice: "manual" };
  await room.start({ id: randomKey(), kind: "party", setup });
  await room.act({ type: "draw_seats" });
  await room.act({ type: "start_round", round: 1 });
  const scores = { points: [21, 3], buncos: [1, 0, 0, 0] };
  await room.act({ type: "confirm", round: 1, table: 1, scores });
  const { traveller } = (await room.state()).game;
  const host = await room.host();
  await sees(host, `Traveller: ${traveller}`);
  await press(host, "Guests");
  assert.match(await remove(host, traveller), /leave the standings, and lose any prize/);
  assert.doesNotMatch(await host.innerText("#app"), /Traveller/);
});
