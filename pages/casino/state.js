// A casino night's views.

import { live } from "../kit/live.js";
import { tables } from "../roulette/state.js";

/** The views of a casino night. Each page is sent only those that it uses. */
export function casino(views = live.views) {
  return /** @type {CasinoViews} */ (views);
}

/**
 * A guest's own table and seat, if they have one.
 * @param {ServerViews} [views]
 */
export function mySeat(views = live.views) {
  const { me } = casino(views);
  const table = tables(views).find((it) => it.index === me?.table);
  const seat = table?.seats.find((it) => it.player === me.player);
  return table && seat && { table, seat };
}

/** Whether every wheel has stopped for the night. */
export function isPlayOver() {
  return ["counting", "prizes"].includes(casino().evening.stage);
}

/** The prize whose drum roll is under way. */
export function prizeBeingDrawn() {
  const later = live.upcoming.map((views) => casino(views).evening);
  const drawn = later.find((it) => it.draws > casino().evening.draws)?.just_drawn;
  return casino().evening.prizes.find((it) => it.number === drawn);
}

/** What set-up starts at. */
export function usual() {
  return live.views.lobby?.usual_casino ?? casino().game.usual;
}

export function guestNames() {
  return casino().roster.map((it) => ({ number: it.player, name: it.name }));
}

/** Whether every table is a hired one, which Parlor does not run. */
export function isHiredOnly() {
  return casino().evening.is_hired_only;
}
