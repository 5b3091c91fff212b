// A guest who was not there when they were drawn, in either game.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { named } from "../kit/pieces.js";

/**
 * @param {number} id
 * @param {string} name
 * @param {() => Promise<unknown>} putBack
 */
export function absentRow(id, name, putBack) {
  return h(
    "div.row.spread",
    { key: `absent ${id}` },
    named(`${name} was not here, and is out of the draws.`),
    button("Put back", putBack, { "aria-label": `Put back ${name}` }),
  );
}
