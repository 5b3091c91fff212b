// A party game's crowd, who bet by request.

import { casino, randomKey } from "./server.js";

const SPOTS = [
  "red",
  "black",
  "odd",
  "D1",
  "D3",
  "C2",
  "17",
  "7",
  "23",
  "32",
  "0",
  "17/20",
  "11",
  "8",
  "25/26/28/29",
];

export function partyGame({ wheel = "drawn", count = 8, spins = 7, house } = {}) {
  const night = casino({ wheel });
  const games = [{ ...night.setup.games[0], limits: [5, 200], dealing: { by: "room" } }];
  return { ...night, setup: { ...night.setup, games, house, heats: { count, spins } } };
}

export async function bringIn(room, names) {
  const code = await room.code();
  for (const name of names) await room.post("join", { key: randomKey(), name }, code);
}

/** Everyone but `spared` taps a spot or two, unless they have run out. */
export async function everyoneBets(room, spared) {
  const state = await room.state();
  for (const { player, name, table, seat, cash, chips } of state.roster) {
    if (table === null || name === spared || cash + chips < 200) continue;
    const { id: game, round } = state[`table ${table}`];
    for (const turn of player % 2 ? [0] : [0, 7]) {
      const on = SPOTS[(player * 4 + state.room.round * player + turn) % SPOTS.length];
      await room.act({
        type: "tap",
        game,
        seat,
        round,
        on,
        chip: [5, 25, 100][(player + round) % 3],
      });
    }
  }
}

/** Plays the round in hand at once. A real wheel needs its `pocket`. */
export async function hurryRound(room, pocket) {
  const { round } = (await room.state()).room;
  await room.act(pocket ? { type: "spin_room", round, pocket } : { type: "draw_room", round });
  await room.act({ type: "end_room_round", round });
}
