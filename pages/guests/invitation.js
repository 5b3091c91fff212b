// How to join, on the display, the host's page and the sign for the door.

import { button, more } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { live } from "../kit/live.js";
import { qrCode, seal } from "../kit/pieces.js";
import { goTo } from "../kit/places.js";

/** @param {Reach} reach */
export function isReachable(reach) {
  return reach === "wifi" || reach === "internet";
}

/** @param {Reach} reach One that keeps phones out. */
export function remedyFor(reach) {
  return reach === "no_network"
    ? ["The laptop is on no network. Join it to a Wi-Fi."]
    : ["To let them, start Parlor with ", h("code", {}, "serve --lan"), "."];
}

/** @param {NightView} night */
function codes({ join, reach }) {
  const [{ wifi }, own] = [live.views, qrCode(join, "QR code for joining")];
  if (!wifi) return own;
  const [first, second] = reach === "wifi" ? ["1. Wi-Fi", "2. Join"] : ["Wi-Fi, if needed", "Join"];
  return h(
    "div.qr-pair",
    {},
    h("div", {}, h("p", {}, first), qrCode(wifi.join, "QR code for the Wi-Fi")),
    h("div", {}, h("p", {}, second), own),
  );
}

/** @param {WifiView} wifi */
function wifiInWords({ name, password }) {
  return h(
    "p.wifi",
    {},
    h("span", {}, "Wi-Fi ", h("b", {}, name)),
    " ",
    password && h("span", {}, "Password ", h("code", {}, password)),
  );
}

/** @param {string} address */
export function breakableAtDots(address) {
  return address.split(/(?=\.[a-z])/).map((part) => [h("wbr", {}), part]);
}

/** @param {NightView} night */
export function directions(night) {
  const isOpen = isReachable(night.reach);
  const isOnSameWifi = night.reach === "wifi" && !live.views.wifi;
  return [
    h("h2", {}, isOpen ? "Scan to join" : "Phones cannot join"),
    isOpen ? codes(night) : h("p", {}, remedyFor(night.reach)),
    h(
      "p",
      {},
      isOpen ? "Or open " : "On this computer, open ",
      h("b", {}, breakableAtDots(night.address.replace("http://", ""))),
    ),
    h("p", {}, "and type the code ", h("b.code", {}, night.code)),
    isOpen && live.views.wifi && wifiInWords(live.views.wifi),
    isOnSameWifi && h("p.quiet", {}, "Phones must be on the same Wi-Fi as the host."),
  ];
}

/** @param {LaptopView} laptop */
export function reachedLine({ was_reached }) {
  const words = was_reached ? "✓ A phone has got through." : "No phone has got through yet.";
  return h(was_reached ? "p.gain" : "p", { role: "status" }, words);
}

export function connectionButton() {
  return button("Connection check", () => goTo({ connection: true }));
}

/**
 * @param {NightView} night
 * @param {boolean} hasSeal The room is shown it only before play begins.
 */
export function invitation(night, hasSeal) {
  const { laptop } = live.views;
  const check =
    laptop &&
    h(
      "div.stack.screen-only",
      {},
      isReachable(night.reach) && reachedLine(laptop),
      connectionButton(),
    );
  const shown = hasSeal && seal(night);
  // The room needs it in sight, for a photo, and the host hardly ever.
  const sealed = shown && laptop ? more("Checking the draws", shown) : shown;
  return h("section.card.invitation", {}, directions(night), sealed, check);
}
