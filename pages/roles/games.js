// Each kind of night, and its screens.

import * as bunco from "../bunco/screens.js";
import * as roulette from "../casino/screens.js";
import * as party from "../party/screens.js";

/** @type {Record<Kind, Game>} */
export const games = { roulette, party, bunco };
