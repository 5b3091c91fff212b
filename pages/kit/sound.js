// Sound, which a browser allows only after a touch or a key, and takes away when a phone is locked.

import { redraw } from "./screen.js";

/** @type {AudioContext | undefined} */
let audio;
let isWanted = false;

function wake() {
  if (!isWanted || audio?.state === "running") return;
  // An iPhone's context can stay "interrupted" for good after a lock, but a new one works.
  audio?.close().catch(() => {});
  audio = new AudioContext();
  audio.onstatechange = redraw;
  audio.resume().catch(() => {});
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) audio?.resume().catch(() => {});
});

/** What plays sounds, if the page may make any. Asking has the next touch switch it on. */
export function speaker() {
  isWanted = true;
  return audio?.state === "running" ? audio : null;
}
