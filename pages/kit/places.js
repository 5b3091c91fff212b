// Which of its screens a page is on. It lives in the browser's history, so Back and reload work.

import { live } from "./live.js";
import { redraw } from "./screen.js";

/** @typedef {{connection?: boolean, setUp?: Kind, season?: string, systems?: boolean, tab?: string, table?: TableId, guest?: number, entry?: number, money?: string}} ScreenName */

addEventListener("popstate", redraw);

function tonight() {
  return live.views.night?.number ?? 0;
}

/** @returns {ScreenName} */
export function place() {
  if (history.state?.night !== tonight()) history.replaceState({ night: tonight() }, "");
  return history.state;
}

/** @param {ScreenName} next */
export function goTo(next) {
  const state = { night: tonight(), ...next };
  if (JSON.stringify(state) !== JSON.stringify(history.state)) history.pushState(state, "");
  scrollTo(0, 0);
  redraw();
}

/**
 * The guest whose screen is open. One who has left the list is forgotten, or their screen would
 * spring open again when they were put back.
 * @template Person
 * @param {Person[]} people
 * @param {(person: Person) => number} numberOf
 */
export function openGuest(people, numberOf) {
  const { guest, ...rest } = place();
  const person = people.find((it) => numberOf(it) === guest);
  if (guest !== undefined && !person) history.replaceState(rest, "");
  return person;
}
