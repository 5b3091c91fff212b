// The host's page: choosing a night, and the frame around the night in play.

import { act, asHost } from "../kit/actions.js";
import { keepScreenAwake } from "../kit/awake.js";
import { button, final, more } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { follow, live } from "../kit/live.js";
import { goTo, place } from "../kit/places.js";
import { careful } from "../kit/questions.js";
import { card, main, masthead, notice } from "../kit/pieces.js";
import { show } from "../kit/screen.js";
import { randomKey, recall, remember } from "../kit/server.js";
import { games } from "./games.js";
import { backupButton, downloadButton, laptopWarnings, otherAddresses } from "./laptop.js";

let sharedCode = "";

/** @param {NewNight} night */
async function start(night) {
  await asHost("start", { id: randomKey(), ...night });
}

/** @param {LobbyView} lobby */
function lobbyScreen({ open, on_lan }) {
  const kind = place().setUp;
  if (kind) {
    const setUp = card(games[kind].title, games[kind].setup(start));
    return [
      masthead(
        "Parlor",
        button("Back", () => goTo({})),
      ),
      main("narrow", setUp),
    ];
  }
  const tiles = Object.entries(games).map(([kind, game]) => {
    const label = [game.emblem(), h("b", {}, game.title), h("span", {}, game.blurb)];
    return button(label, () => goTo({ setUp: /** @type {Kind} */ (kind) }), { class: "tile" });
  });
  const resumable = open.map(({ number, kind, started, summary }) =>
    h(
      "li.row.spread",
      { key: number },
      h(
        "span",
        {},
        h("b", {}, `Night ${number}: ${games[kind].title}`),
        h("br"),
        `${started} · ${summary}`,
      ),
      button(`Resume night ${number}`, () => asHost("resume", { night: number })),
    ),
  );
  return [
    masthead("Parlor"),
    main(
      "lobby",
      laptopWarnings(),
      h("h2.banner", {}, "What shall we play?"),
      h("div.tiles", {}, tiles),
      open.length > 0 && card("Still open", h("ul.stack", {}, resumable)),
      !on_lan && loopbackWarning(),
      more("This laptop", h("div.row", {}, backupButton(), otherAddresses())),
    ),
  ];
}

function loopbackWarning() {
  const remedy = h("code", {}, "parlor serve --lan");
  return h(
    "p.warning",
    {},
    "Phones cannot reach this computer. To let them, join a Wi-Fi network and run ",
    remedy,
    ".",
  );
}

/** @param {NightView} night */
function nightScreen(night) {
  const game = games[night.kind];
  const downloads = [
    downloadButton("Download report", "records/report", `parlor-night-${night.number}.txt`),
    downloadButton("Download CSV", "records/csv", `parlor-night-${night.number}.csv`),
  ];
  // Loading the page afresh leaves nothing of this night open or selected in the next.
  const putAway = () => asHost("put-away", {}).then(() => location.reload());
  const unsettled = game.unsettled?.();
  const menu = more(
    "Night",
    downloads,
    backupButton(),
    otherAddresses(),
    button("Put away for later", putAway),
    unsettled
      ? h("p.quiet", {}, `To close the night, first ${unsettled}.`)
      : careful("Close the night", "Close it for good? Any round in play is called off.", () =>
          act({ type: "close" }),
        ),
  );
  const display = h(
    "a.button",
    { href: `/display#code=${night.code}`, target: "_blank" },
    "Open display",
  );
  const title = `${game.title}, night ${night.number}`;
  const ending =
    night.closed &&
    h(
      "div.row.ending.screen-only",
      {},
      downloads,
      backupButton(),
      final("Start another night", putAway),
    );
  return [
    masthead(title, h("div.row", {}, display, !night.closed && menu)),
    main("", laptopWarnings(), ending, game.host(night)),
  ];
}

/** @param {EventTarget | null} [spared] What was pressed. The menu stays open if that is in it. */
function closeMenu(spared) {
  const menu = document.querySelector("header details");
  const isInUse = spared instanceof Element && spared.closest("header details, .question");
  if (!isInUse) menu?.removeAttribute("open");
}

addEventListener("click", ({ target, isTrusted }) => isTrusted && closeMenu(target), true);
addEventListener(
  "keydown",
  (event) => event.key === "Escape" && !document.querySelector(".question") && closeMenu(),
  true,
);

const key = recall("host", "key");
if (key) follow(key, games);

keepScreenAwake();

show(() => {
  const { night, lobby } = live.views;
  if (!key || live.status === "refused") {
    return notice(
      "Hosts only",
      h("p", {}, "Open the link that ", h("code", {}, "parlor serve"), " printed."),
    );
  }
  if (night && night.code !== sharedCode) {
    // A display in another window of this browser follows the host from night to night.
    remember("parlor.display.code", (sharedCode = night.code));
  }
  // Forgets any screen of another night, so that it does not come back with the lobby.
  if (night) place();
  return night ? nightScreen(night) : lobby ? lobbyScreen(lobby) : notice("One moment");
});
