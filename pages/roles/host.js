// The host's page: the frame around the night in play.

import { act, asHost } from "../kit/actions.js";
import { darkScreenNote, keepScreenAwake } from "../kit/awake.js";
import { button, final, more } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { displayButton } from "../kit/display.js";
import { downloadButton } from "../kit/download.js";
import { follow, live } from "../kit/live.js";
import { main, masthead, notice } from "../kit/pieces.js";
import { place } from "../kit/places.js";
import { careful } from "../kit/questions.js";
import { beginAtTop, show } from "../kit/screen.js";
import { recall, remember } from "../kit/server.js";
import { doorControls, doorQuestions, phonesToLetBack } from "../guests/door.js";
import { workbookButton } from "../takings/summary.js";
import { connectionScreen } from "./connection.js";
import { backupButton } from "./files.js";
import { games } from "./games.js";
import { laptopWarnings } from "./laptop.js";
import { lobbyScreen } from "./lobby.js";

/** @param {NightView} night */
function nightScreen(night) {
  const game = games[night.kind];
  const report = downloadButton(
    "Download report",
    "records/report",
    `parlor-night-${night.number}.txt`,
  );
  // Loading the page afresh leaves nothing of this night open or selected in the next.
  const putAway = () => asHost("put-away", {}).then(() => location.reload());
  const unsettled = game.unsettled?.();
  const closing = unsettled
    ? h("p.quiet", {}, `To close the night, first ${unsettled}.`)
    : careful("Close the night", `${game.costOfClosing?.() ?? ""}Close it for good?`, () =>
        act({ type: "close" }),
      );
  // A closed night's own page has the workbook.
  const whileOpen = !night.closed && [
    workbookButton(night),
    button("Put away for later", putAway),
    closing,
  ];
  const menu = more("Night", report, backupButton(), whileOpen);
  // A new one, so that it is not left open over the summary.
  menu.props.key = `Night ${night.closed}`;
  const title = (!night.is_rehearsal && night.title) || game.title;
  const endRehearsal = night.is_rehearsal && button("End the rehearsal", putAway);
  const ending =
    night.closed &&
    !endRehearsal &&
    h(
      "div.row.ending.screen-only",
      {},
      !game.hasPhones && workbookButton(night),
      final(live.views.door?.is_look_up ? "Back to your nights" : "Start another night", putAway),
    );
  return [
    masthead(
      title,
      h(
        "div.row",
        {},
        !live.views.door?.is_look_up && displayButton("Open display"),
        endRehearsal || [!night.closed && game.hasPhones && more("Door", doorControls()), menu],
      ),
    ),
    main(
      "",
      laptopWarnings(),
      phonesToLetBack(),
      ending,
      game.host(night),
      doorQuestions(game.requests?.() ?? []),
    ),
  ];
}

/** @param {EventTarget | null} [spared] What was pressed. A menu stays open if that is in it. */
function closeMenu(spared) {
  const pressed = spared instanceof Element ? spared : null;
  for (const menu of document.querySelectorAll("header details")) {
    if (!menu.contains(pressed) && !pressed?.closest(".question")) menu.removeAttribute("open");
  }
}

addEventListener("click", ({ target, isTrusted }) => isTrusted && closeMenu(target), true);
addEventListener(
  "keydown",
  (event) => event.key === "Escape" && !document.querySelector(".question") && closeMenu(),
  true,
);

let sharedKey = "";
const key = recall("host", "key");
if (key) follow(key, games);

keepScreenAwake();

show(() => {
  const { night, lobby, door, laptop } = live.views;
  if (!key || live.status === "refused") {
    return notice(
      "Hosts only",
      h("p", {}, "Open the link that ", h("code", {}, "parlor serve"), " printed."),
    );
  }
  // A display in another window of this browser then needs no code.
  if (door && door.display_key !== sharedKey)
    remember("parlor.display.key", (sharedKey = door.display_key));
  // The lobby's list of nights is far down the page, and a night's warnings are at the top.
  beginAtTop(`night ${night?.number}`);
  // `place` also forgets any screen of another night, so that it does not come back with the lobby.
  if (laptop && place().connection) return connectionScreen(laptop);
  return night
    ? [...nightScreen(night), ...darkScreenNote()]
    : lobby
      ? lobbyScreen(lobby)
      : notice("One moment");
});
