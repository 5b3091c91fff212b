// The TV. It needs the night's code or a key of its own, and can do nothing but watch.

import { darkScreenNote, keepScreenAwake } from "../kit/awake.js";
import { h } from "../kit/dom.js";
import { follow, live } from "../kit/live.js";
import { showNews } from "../kit/notices.js";
import { notice, pausedNotice } from "../kit/pieces.js";
import { show } from "../kit/screen.js";
import { link, randomKey, recall, remember } from "../kit/server.js";
import * as bunco from "../bunco/screens.js";
import { display as ofTables } from "../casino/display.js";
import { display as ofHeats } from "../casino/heats/display.js";
import * as casinoPace from "../casino/pace.js";
import { casino } from "../casino/state.js";
import { display as ofParty } from "../party/display.js";
import * as partyPace from "../party/pace.js";
import { codeScreen, untilHostAnswers } from "./code.js";

/** @type {Record<Kind, Pace & {display(night: NightView): View[]}>} */
const games = {
  roulette: { ...casinoPace, display: (night) => (casino().heats ? ofHeats : ofTables)(night) },
  party: { ...partyPace, display: ofParty },
  bunco,
};

/**
 * Watches with the code at once, and with a lasting key if the host agrees.
 * @param {string} code
 */
async function pair(code) {
  remember("parlor.display.key", "");
  remember("parlor.display.code", code);
  follow(code, games);
  const key = randomKey();
  try {
    await untilHostAnswers(code, "pair", { key }, (reason) => {
      showNews(`Tonight is showing. To follow on to later nights too: ${reason}`);
      return live.secret === code;
    });
  } catch {
    // Unpaired, it still shows tonight.
    return;
  }
  remember("parlor.display.key", key);
  follow(key, games);
}

const secret = (!link.has("code") && recall("display", "key")) || recall("display", "code");
if (secret) follow(secret, games);

keepScreenAwake();

show(() => {
  if (live.status === "paused") return pausedNotice();
  const { night } = live.views;
  if (night) return [...games[night.kind].display(night), ...darkScreenNote()];
  if (night === null) return notice("Welcome", h("p", {}, "The host's next night will show here."));
  if (live.secret && live.status !== "refused") return notice("One moment");
  return codeScreen("To show the night here, type the code from the host's page.", pair);
});
