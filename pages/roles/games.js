// Each kind of night, for the host's page. The other pages load only their own screens.

import * as bunco from "../bunco/screens.js";
import * as roulette from "../casino/screens.js";
import * as party from "../party/screens.js";

/** @type {Record<Kind, Game>} */
export const games = { roulette, party, bunco };
