// The TV. It needs the night's code, and can do nothing but watch.

import { follow, live } from "../kit/live.js";
import { notice } from "../kit/pieces.js";
import { show } from "../kit/screen.js";
import { recall, remember } from "../kit/server.js";
import { codeScreen } from "./code.js";
import { games } from "./games.js";

const code = recall("display", "code");
if (code) follow(code);
addEventListener("storage", ({ key, newValue }) => {
  if (key === "parlor.display.code" && newValue && newValue !== live.secret) {
    remember(key, newValue);
    follow(newValue);
  }
});

show(() => {
  const { night } = live.views;
  if (live.secret && live.status !== "refused") {
    return night ? games[night.kind].display(night) : notice("One moment");
  }
  return codeScreen("To show the night here, type the code from the host's page.", (accepted) => {
    remember("parlor.display.code", accepted);
    follow(accepted);
  });
});
