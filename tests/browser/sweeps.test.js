// Every screen in `scenes.js`, held to the rules of a real room that need no particular story.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { TV_SIZES, drawn, inspect, watchDisplay } from "./looking.js";
import { scenes } from "./scenes.js";
import { SIZES, TestBrowser, assertAccessible, settled } from "./support.js";

/** The controls on which every tap must count. */
const addsUp = (it) =>
  it.matches("[data-spot], .faces *, .pick, .reach") ||
  /^(\+\d|Undo|(Next|Earlier) spin|Voisins|Tiers|Orphelins|Jeu.*)$/.test(it.textContent);

/** A choice that is already made, or a form's button while the browser turns the form down. */
const hasNoWork = (it) =>
  it.matches("[aria-pressed=true], [aria-current], form:invalid [type=submit]");

function whatIsShown() {
  window.print = window.open = () =>
    (document.body.dataset.windows = Number(document.body.dataset.windows ?? 0) + 1);
  return document.body.outerHTML.replaceAll(' data-settling=""', "");
}

const CHANGES =
  "/api/(act|join|host/(start|rehearse|link|put-away|resume|again|door|answer|code|spelling|wifi|public-url))";

const isDisplay = (page) => page.url().includes("/display");
const unfoldAll = (page) =>
  page.$$eval("main details", (all) => all.forEach((it) => (it.open = true)));

async function reload(page) {
  await page.reload();
  await page.locator("main:not(:has-text('One moment'))").waitFor();
}

/** Closes any question and shows the screen that the history names, far sooner than a reload would. */
async function goBack(page) {
  await page.evaluate(() => dispatchEvent(new PopStateEvent("popstate")));
  await drawn(page);
}

/** The server is made to refuse everything, so that the scene stays as it is. */
async function everyButtonTakesADoubleTapAsMeant(page, tried) {
  let choosers = 0;
  const count = () => choosers++;
  page.on("filechooser", count);
  // A phone that waits for the host asks again by itself, and no press sends that.
  const isWaiting = await page.getByRole("heading", { name: "Waiting for the host" }).isVisible();
  if (!isWaiting) await page.evaluate((it) => sessionStorage.setItem("refused", it), CHANGES);
  const buttons = page.locator("#app button:not([aria-disabled]):visible");
  const home = await page.evaluate(() => JSON.stringify(history.state));
  await unfoldAll(page);
  // Buttons that differ only in a name or a number are one kind.
  const kinds = await buttons.evaluateAll((all) =>
    all.map((it) =>
      it.dataset.spot
        ? it.classList[2]
        : (it.ariaLabel ?? it.textContent).replace(/\d+|[A-Z]\w{7,} [A-Z][\w-]+/g, "#"),
    ),
  );
  for (const [at, kind] of kinds.entries()) {
    if (tried.has(kind)) continue;
    tried.add(kind);
    const [target, shown] = [buttons.nth(at), await buttons.allTextContents()];
    await settled(target);
    const repeats = (await target.getAttribute("data-repeats")) !== null;
    assert.equal(repeats, await target.evaluate(addsUp), `whether every tap on "${kind}" counts`);
    const [before, isIdle] = [await page.evaluate(whatIsShown), await target.evaluate(hasNoWork)];
    const chosen = await page.$(":is(.kinds, .reaches) [aria-pressed=true]");
    choosers = 0;
    await page.evaluate(() => (window.requests = { refused: 0, sent: 0 }));
    await target.click({ clickCount: 2, delay: 20 });
    const pending = page.locator("[data-pending], .pending").first();
    await pending
      .waitFor({ state: "detached" })
      .catch(() => assert.fail(`"${kind}" stays pending`));
    await drawn(page);
    const { refused, sent } = await page.evaluate(() => window.requests);
    if (refused > 0) {
      assert.equal(refused, repeats ? 2 : 1, `the requests that "${kind}" sent`);
      assert.equal(await page.locator("#refusal:visible").innerText(), "Not now.", kind);
    } else if (!isIdle && sent + choosers === 0) {
      assert.notEqual(await page.evaluate(whatIsShown), before, `"${kind}" did nothing`);
    }
    // A choice between forms outlasts a reload, so it is taken back.
    if (chosen && (await chosen.getAttribute("aria-pressed")) === "false") await chosen.click();
    const hasChanged = async () => `${await buttons.allTextContents()}` !== `${shown}`;
    await page.evaluate((state) => history.replaceState(JSON.parse(state), ""), home);
    if (await hasChanged()) await goBack(page).then(() => unfoldAll(page));
    if (await hasChanged()) await reload(page).then(() => unfoldAll(page));
  }
  page.off("filechooser", count);
  await page.evaluate(() => sessionStorage.removeItem("refused"));
}

async function whatIsTypedOutlastsAReload(page) {
  const fields = page.locator("form input[name]:not([type=checkbox]), form textarea");
  await unfoldAll(page);
  const typed = await fields.evaluateAll((all) =>
    all.map((field) => {
      field.value = { time: "07:00", date: "2007-07-07" }[field.type] ?? "700";
      field.dispatchEvent(new Event("input", { bubbles: true }));
      return [field.form.dataset.draft, field.name, field.value];
    }),
  );
  if (typed.length > 0) await reload(page);
  if (typed.length > 0) await fields.nth(typed.length - 1).waitFor({ state: "attached" });
  // A list of prizes gains a row as its last is filled in, so places may have changed.
  const kept = await fields.evaluateAll((all) =>
    all.map((it) => `${[it.form.dataset.draft, it.name, it.value]}`),
  );
  assert.deepEqual(
    typed.filter((it) => !kept.includes(`${it}`)),
    [],
  );
}

async function itFits(page) {
  const usual = page.viewportSize();
  const small = { width: 360, height: 640 };
  // A phone measures its height again only when it is turned.
  const phones = [SIZES.sideways, small, SIZES.sideways, SIZES.phone];
  for (const size of isDisplay(page) ? TV_SIZES : phones) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    await drawn(page);
    const { faults } = isDisplay(page)
      ? await watchDisplay(page)
      : await page.evaluate(inspect, {});
    const outOfReach = await page.$$eval(
      ":is(.guest-page, .dealer-page) :is(.spot, .rack button, .outcome .banner, .keys button, .rolling .primary)",
      (all) =>
        all
          .filter((it) => it.checkVisibility() && it.getBoundingClientRect().bottom > innerHeight)
          .map((it) => `out of reach: ${it.textContent}`),
    );
    assert.deepEqual([...faults, ...outOfReach], [], `at ${size.width} by ${size.height}`);
  }
  await page.setViewportSize(usual);
}

async function itSpeaksPlainly(page) {
  const { text } = await page.evaluate(inspect, {});
  assert.doesNotMatch(text, /undefined|null|NaN|\[object|the player/i);
  assert(await page.locator("main :is(h2, .banner)").count(), "nothing says what this screen is");
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await assertAccessible(page);
}

describe("the scenes", { concurrency: 3 }, () => {
  for (const [scene, play] of Object.entries(scenes)) {
    test(`every screen of the scene "${scene}"`, async (t) => {
      const room = await TestBrowser.open(t);
      room.pretendToBeOnWifi();
      const tried = {};
      await play(room, async (name, page) => {
        await t.test(`${name}: fits, and can be read`, () => itFits(page));
        await t.test(`${name}: speaks plainly`, () => itSpeaksPlainly(page));
        if (isDisplay(page)) return;
        const byRole = (tried[new URL(page.url()).pathname] ??= new Set());
        const kindsTried = byRole.size;
        await t.test(`${name}: takes double taps as meant`, () =>
          everyButtonTakesADoubleTapAsMeant(page, byRole),
        );
        await t.test(`${name}: keeps what was typed`, () => whatIsTypedOutlastsAReload(page));
        const isUntouched =
          byRole.size === kindsTried &&
          (await page.locator("main :is(form, details)").count()) === 0;
        await page.evaluate(() => sessionStorage.removeItem("parlor.drafts"));
        if (!isUntouched) await reload(page);
      });
    });
  }
});
