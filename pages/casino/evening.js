// What every screen of a casino night says of the evening: the host's message, and the finish.

import { act } from "../kit/actions.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { secondsUntil } from "../kit/live.js";
import { showNews } from "../kit/notices.js";
import { counted } from "../kit/pieces.js";
import { casino } from "./state.js";

/** @type {string | null} */
let readMessage = null;
let lastWarning = "";

/** The least of the warnings that have come due, and the minutes that are really left. */
function finishWarning() {
  const { finish_at, warning_minutes } = casino().evening;
  const minutes = finish_at === null ? Infinity : Math.ceil(secondsUntil(finish_at) / 60);
  const due = Math.min(...warning_minutes.filter((it) => minutes <= it));
  return (
    due < Infinity && { due, text: `Last spins in ${counted(Math.max(1, minutes), "minute")}` }
  );
}

/** How near the finish is, once it is near. */
export function timeLeft() {
  const warning = finishWarning();
  return casino().evening.stage === "last_spins" ? "Last spins!" : warning && warning.text;
}

/** For a phone. It lies over the masthead's title, so that nothing moves under a finger. */
export function eveningStrip() {
  const [{ message, stage }, warning] = [casino().evening, finishWarning()];
  const moment = stage === "last_spins" ? stage : warning ? `${warning.due}` : "";
  if (moment && moment !== lastWarning) showNews(`${timeLeft()}`);
  lastWarning = moment;
  if (!message) readMessage = null;
  if (message === readMessage) return [];
  const words = [h("span.name", { role: "alert" }, message), h("u", {}, "OK")];
  return [button(words, () => (readMessage = message), { class: "strip message", key: message })];
}

/** For the TV. */
export function messageBanner() {
  const { message } = casino().evening;
  return message && h("p.announcement", { key: message, role: "alert" }, message);
}

export function pauseButton() {
  const { paused } = casino().evening;
  return button(paused ? "Carry on" : "Pause", () => act({ type: "pause", paused: !paused }));
}
