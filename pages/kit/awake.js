// Keeping a screen on, where a page can, and saying so where it cannot.
//
// Browsers offer a wake lock only to a secure page: one on the laptop itself, or behind HTTPS.
// Chromium and Firefox also stay awake for a silent video. WebKit does so only for one with sound.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { draftOf, keepDraft } from "./drafts.js";
import { redraw } from "./screen.js";

const IS_WEBKIT = /AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent);
const WORDS = {
  untouched: "Tap or click once, to keep this screen on.",
  refused: "This screen may go dark by itself. Turn off its auto-lock or sleep for tonight.",
};

/** @type {"awake" | keyof WORDS} */
let state = "awake";
let hasBeenTouched = false;
/** @type {HTMLVideoElement | undefined} */
let video;

/** It must be on the screen to count, so it is one pixel in a corner. */
function blankVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const paint = () => canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
  paint();
  const element = Object.assign(document.createElement("video"), {
    className: "keeps-awake screen-only",
    muted: true,
    srcObject: canvas.captureStream(),
  });
  setInterval(paint, 1000);
  element.setAttribute("aria-hidden", "true");
  return document.body.appendChild(element);
}

async function holdScreen() {
  // compat: optional
  if (navigator.wakeLock) return void (await navigator.wakeLock.request("screen"));
  if (IS_WEBKIT) throw new Error("this browser has no way");
  await (video ??= blankVideo()).play();
}

async function stayAwake() {
  if (document.hidden) return;
  // Safari grants a lock only after a gesture.
  const failure = hasBeenTouched || !isSecureContext ? "refused" : "untouched";
  state = await holdScreen().then(
    () => "awake",
    () => failure,
  );
  redraw();
}

export function keepScreenAwake() {
  stayAwake();
  // The browser lets go whenever the page is hidden.
  document.addEventListener("visibilitychange", () => {
    hasBeenTouched = false;
    stayAwake();
  });
  addEventListener("click", () => {
    hasBeenTouched = true;
    if (state !== "awake") stayAwake();
  });
}

/** @returns {View[]} */
export function darkScreenNote() {
  if (state === "awake" || draftOf("dark screen").read === "on") return [];
  const dismiss = state === "refused" && button("OK", () => keepDraft("dark screen", "read", "on"));
  return [h("p.dark-screen.row.spread.screen-only", { role: "status" }, WORDS[state], dismiss)];
}
