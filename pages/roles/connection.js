// The host's connection check, and what helps phones to get through: the Wi-Fi's QR code, a sign for
// the door and a public address.

import { asHost } from "../kit/actions.js";
import { button, field, fieldRow, form, more, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { live } from "../kit/live.js";
import { printButton, sheet } from "../kit/paper.js";
import { card, main, masthead, qrCode } from "../kit/pieces.js";
import { goTo } from "../kit/places.js";
import { careful } from "../kit/questions.js";
import {
  breakableAtDots,
  directions,
  isReachable,
  reachedLine,
  remedyFor,
} from "../guests/invitation.js";
import { laptopWarnings } from "./laptop.js";

const AS_TYPED = { autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

/** @param {LaptopView} laptop */
function firewallAdvice({ system, port }) {
  if (system === "windows")
    return "Open Windows Security, Firewall & network protection, Allow an app through firewall. Press Change settings, and tick parlor under both Private and Public, since Windows counts a new Wi-Fi as Public. If you once refused, it does not ask again.";
  if (system === "macos")
    return "Open System Settings, Network, Firewall, Options. Set parlor to allow incoming connections, and turn off Block all incoming connections. If you once refused, it does not ask again.";
  return `If one is on, open TCP port ${port} in it, as with “sudo ufw allow ${port}/tcp”.`;
}

/**
 * @param {LaptopView} laptop
 * @returns {[string, Child][]}
 */
function causesOnWifi(laptop) {
  const [shown, ...others] = laptop.addresses;
  const choices = others.map((address) =>
    button(`Show guests ${address}`, () => asHost("address", { address })),
  );
  return [
    ["The laptop's firewall", firewallAdvice(laptop)],
    [
      "Mobile data",
      "The phone must be on the laptop's Wi-Fi, with no VPN. Android uses mobile data when a Wi-Fi has no internet: choose to stay connected, or turn mobile data off.",
    ],
    [
      "Wi-Fi that keeps devices apart",
      "Hotels, schools and offices often do. Put the laptop and the phones on a network of your own: a phone's hotspot holds five to ten, and for a crowd bring a spare router, which needs no internet. Or use a public address, below.",
    ],
    [
      "The wrong address",
      [
        `Guests are shown ${shown}. It must be the one in the laptop's Wi-Fi settings. Turn off any VPN on the laptop.`,
        choices.length > 0 && h("div.row", {}, choices),
      ],
    ],
  ];
}

/**
 * @param {LaptopView} laptop
 * @returns {[string, Child][]}
 */
function causesInPublic({ public_url, port }) {
  return [
    [
      "The proxy or tunnel",
      `It must run on this laptop, and pass ${public_url} on to 127.0.0.1:${port}.`,
    ],
    [
      "Its name and certificate",
      "Open that address on a phone with its Wi-Fi off. It must load with no warning.",
    ],
    [
      "WebSockets",
      "If pages load but say that they are offline, the proxy must pass on the Upgrade header.",
    ],
  ];
}

/** @param {LaptopView} laptop */
function check(laptop) {
  const { night } = live.views;
  if (!isReachable(laptop.reach))
    return card("Phones cannot reach this laptop", h("p", {}, remedyFor(laptop.reach)));
  const causes = (laptop.reach === "wifi" ? causesOnWifi : causesInPublic)(laptop);
  const steps = h(
    "ol.causes",
    {},
    causes.map(([cause, remedy]) => h("li", {}, h("h3", {}, cause), remedy)),
  );
  const trial = night
    ? `Scan this code with your own phone${laptop.reach === "internet" ? ", and join" : ""}.`
    : "Start a night, and scan its code with your own phone.";
  return card(
    "Do phones get through?",
    reachedLine(laptop),
    laptop.was_reached
      ? more("If another cannot", steps)
      : [
          h(
            "div.row.trial",
            {},
            night && qrCode(night.join, "QR code to try"),
            h("p", {}, `${trial} If nothing opens, try these in order.`),
          ),
          steps,
        ],
  );
}

function wifiCard() {
  const { wifi } = live.views;
  /** @param {Record<string, string>} values */
  const save = ({ name, password }) =>
    asHost("wifi", { wifi: { name: name.trim(), password: password.trim() } });
  const fields = fieldRow(
    field("Wi-Fi name", { name: "name", value: wifi?.name, required: true, ...AS_TYPED }),
    field("Wi-Fi password", { name: "password", value: wifi?.password, ...AS_TYPED }),
    submit("Show it to guests", ""),
  );
  return card(
    "A QR code for the Wi-Fi",
    h(
      "p.quiet",
      {},
      "It goes on the TV and the sign, and anyone with the night's code can see it. No backup or export holds it.",
    ),
    h("div", { key: wifi?.join.url }, form("wifi", save, fields)),
    wifi &&
      h(
        "div.row.spread",
        {},
        h("b.name", {}, `Showing ${wifi.name}`),
        button("Forget this Wi-Fi", () => asHost("wifi", { wifi: null })),
      ),
  );
}

/** @param {LaptopView} laptop */
function publicAddress({ public_url }) {
  /** @param {string | null} url */
  const use = (url) => asHost("public-url", { url });
  if (public_url)
    return card(
      "A public address",
      h(
        "div.row.spread",
        {},
        h("b.name", {}, "Guests are sent to ", breakableAtDots(public_url)),
        careful(
          "Stop using it",
          "Every phone that came in by this address is cut off, and must scan the new code. Stop?",
          () => use(null),
        ),
      ),
    );
  const address = field("Public address", {
    name: "url",
    required: true,
    placeholder: "https://party.example",
    ...AS_TYPED,
  });
  return more(
    "A public address, for guests on mobile data",
    h(
      "p.quiet",
      {},
      "It needs a reverse proxy or a tunnel with HTTPS, running on this laptop. The manual's page on networks says how.",
    ),
    form("public address", ({ url }) => use(url), fieldRow(address, submit("Use it", ""))),
  );
}

/** @param {NightView} night */
function sign(night) {
  return [
    h("div.row.spread.screen-only", {}, h("h2", {}, "A sign for the door"), printButton()),
    sheet(night.title ?? "Welcome", night.date, h("div.invitation", {}, directions(night))),
  ];
}

/** @param {LaptopView} laptop */
export function connectionScreen(laptop) {
  const { night } = live.views;
  const cards = [laptopWarnings(), check(laptop), wifiCard(), publicAddress(laptop)];
  return [
    masthead(
      "Connection check",
      button("Back", () => goTo({})),
    ),
    main(
      "connection",
      h("div.stack.screen-only", {}, cards),
      night && isReachable(night.reach) && sign(night),
    ),
  ];
}
