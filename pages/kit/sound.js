// Sound, which a browser allows only after a touch or a key, and takes away when a phone is locked.

import { button } from "./controls.js";
import { draftOf, keepDraft } from "./drafts.js";
import { redraw } from "./screen.js";

/** A tone that starts `at` seconds from now, and dies away. @typedef {{at: number, hertz: number, seconds: number, volume?: number, type?: OscillatorType}} Note */

/** @type {AudioContext | undefined} */
let audio;
let isWanted = false;

function wake() {
  if (!isWanted || audio?.state === "running") return;
  // An iPhone's context can stay "interrupted" for good after a lock, but a new one works.
  audio?.close().catch(() => {});
  // It runs all night, and large buffers spare a phone's battery.
  // compat: optional
  audio = new AudioContext({ latencyHint: "playback" });
  audio.onstatechange = redraw;
  audio.resume().catch(() => {});
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) audio?.resume().catch(() => {});
});

/** What plays sounds, if the page may make any. Asking has the next touch switch it on. */
function speaker() {
  isWanted = true;
  return audio?.state === "running" ? audio : null;
}

function isMuted() {
  return draftOf("sound").muted === "on";
}

/**
 * With no notes, it only has the next touch switch sound on.
 * @param {Note[]} notes
 */
export function play(notes) {
  const audio = speaker();
  if (!audio || isMuted()) return;
  for (const { at, hertz, seconds, volume = 0.15, type = "sine" } of notes) {
    const [tone, loudness] = [
      new OscillatorNode(audio, { frequency: hertz, type }),
      new GainNode(audio),
    ];
    const start = audio.currentTime + at;
    loudness.gain.setValueAtTime(volume, start).setTargetAtTime(0, start, seconds / 5);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

/** @type {Map<string, string>} */
const lastMoments = new Map();

/**
 * Plays `notes` when a screen's `moment` changes, and so not again at each drawing or on a reload.
 * @param {string} screen
 * @param {string} moment
 * @param {Note[]} notes
 */
export function cue(screen, moment, notes) {
  const last = lastMoments.get(screen);
  lastMoments.set(screen, moment);
  if (last !== undefined && last !== moment) play(notes);
}

/** For a display. Pressing it is also the touch that a browser wants before it will make a sound. */
export function soundButton() {
  const isOn = speaker() !== null && !isMuted();
  const toggle = () => keepDraft("sound", "muted", isOn ? "on" : "");
  return button(isOn ? "Mute" : "Turn sound on", toggle, { class: "small" });
}
