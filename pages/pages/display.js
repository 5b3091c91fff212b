// The TV. It needs the night's code, and can do nothing but watch.

import { keepScreenAwake } from "../kit/awake.js";
import { follow, live } from "../kit/live.js";
import { notice, pausedNotice } from "../kit/pieces.js";
import { show } from "../kit/screen.js";
import { recall, remember } from "../kit/server.js";
import { codeScreen } from "./code.js";
import { games } from "./games.js";

const code = recall("display", "code");
if (code) follow(code, games);
addEventListener("storage", ({ key, newValue }) => {
  if (key === "parlor.display.code" && newValue && newValue !== live.secret) {
    remember(key, newValue);
    follow(newValue, games);
  }
});

keepScreenAwake();

show(() => {
  if (live.status === "paused") return pausedNotice();
  const { night } = live.views;
  if (live.secret && live.status !== "refused") {
    return night ? games[night.kind].display(night) : notice("One moment");
  }
  return codeScreen("To show the night here, type the code from the host's page.", (accepted) => {
    remember("parlor.display.code", accepted);
    follow(accepted, games);
  });
});
