// Types for the scripts' JSDoc: descriptions of elements, and what the server sends.

type Props = Record<string, any>;
type Child = View | string | number | false | null | undefined | Child[];
interface View {
  tag: string;
  props: Props;
  children: (View | string)[];
}

/** One kind of night's screens. */
interface Game {
  title: string;
  blurb: string;
  emblem(): View;
  setup(start: (setup: object) => Promise<void>): Child;
  host(night: Night): Child;
  guest?(night: Night): View[];
  display(night: Night): View[];
}

interface Parts {
  night?: Night | null;
  lobby?: Lobby;
  [name: string]: unknown;
}
interface QrLink {
  url: string;
  size: number;
  path: string;
}
interface Night {
  number: number;
  kind: "roulette" | "bunco" | "party";
  closed: boolean;
  code: string;
  address: string;
  join: QrLink;
  on_lan: boolean;
}
interface Lobby {
  open: { number: number; kind: Night["kind"]; started: string; summary: string }[];
  on_lan: boolean;
}
interface Door {
  kind: Night["kind"];
  closed: boolean;
  unclaimed: { guest: number; name: string }[];
}
type Source = "drawn" | "manual";

// The roulette floor.

interface FloorParts extends Parts {
  game: { wheel: Source; models: Record<string, Model>; most_idle_rounds: number };
  me: Person;
  roster: Person[];
  standings: Standing[];
  overview: {
    tables: { id: string; limits: number[]; size: number; free: number[] }[];
    waiting: number;
    next: string[];
    front: { player: number; name: string } | null;
  };
}
interface Ball {
  pocket: string;
  colour: "red" | "black" | "green";
}
interface Spot {
  code: string;
  name: string;
  kind: string;
  pays: number;
  pockets: string[];
}
interface Model {
  title: string;
  colours: "real" | "odd-red";
  on_zero: "lose" | "la-partage";
  bets_per_round: number;
  wheel: Ball[];
  spots: Spot[];
  calls: string[];
}
interface Table {
  index: number;
  id: string;
  model: string;
  limits: number[];
  dealing: { by: "dealer" | "itself" };
  stage: "betting" | "closed" | "settled";
  round: number;
  recent: Ball[];
  closes_at: number | null;
  size: number;
  seats: Seat[];
  tray: number[];
  cash_box: number;
  result: number;
}
interface Bet {
  spot: string;
  amount: number;
  pay: number | null;
}
interface Seat {
  seat: number;
  player: number;
  name: string;
  cash: number;
  chips: number;
  buy_in: number | null;
  bets: Bet[];
  last: { round: number; result: number } | null;
  done: boolean;
  leaving: boolean;
  idle: number;
}
interface Person {
  player: number;
  name: string;
  tier: string;
  vip_id: string | null;
  cash: number;
  chips: number;
  result: number;
  place: "waiting" | "seated" | "away";
  table: number | null;
  seat: number | null;
  arrived: boolean;
  has_phone?: boolean;
  line?: number | null;
  farewell?: { reason: string; rewards: { cash_back: number; bonus: number } } | null;
}
interface Standing {
  rank: number;
  name: string;
  result: number;
}
interface Plan {
  model: string;
  title: string;
  tables: number;
  seats: number;
  chips: number[];
  models: { id: string; title: string }[];
}

// Bunco at one table.

type Score = "miss" | "one" | "two" | "mini" | "bunco" | "wipe_out";
interface Series {
  game: number;
  round: number | null;
  players: {
    name: string;
    rounds: { points: number; won: boolean }[];
    total: number;
    wins: number;
  }[];
  turn: number | null;
  computer_rolls: boolean;
  rolls: number;
  last: {
    player: number;
    round: number | null;
    dice: number[];
    score: Score;
    points: number;
  } | null;
  verdict: string | null;
  games: number;
  ties: number;
  mini: string;
  dice: Source;
}

// A Bunco party.

interface PartyParts extends Parts {
  game: {
    stage: "gathering" | "between" | "playing" | "prizes";
    round: number;
    target: number;
    set: number;
    sets: number;
    can_add_set: boolean;
    rounds_left: number;
    dice: Source;
    rules: string[];
    wipe_out: boolean;
    here: number;
    tables: number;
    bell: boolean;
    rung_by: FinalRoll | null;
    traveller: string | null;
    candidates: { guest: number; name: string }[];
    prizes: Prize[] | null;
  };
  me: PartyGuest;
  roster: PartyGuest[];
  standings: { rank: number; name: string; totals: Totals }[];
  /** Each finished round's tables. */
  overview: { names: string[]; scores: Scores }[][];
}
/** The roll on which a table's last round ended. */
interface FinalRoll {
  name: string;
  dice: number[];
  score: Score;
  target: number;
}
interface Prize {
  title: string;
  count: number | null;
  winners: string[];
}
interface Scores {
  points: number[];
  buncos: number[];
  minis: number[];
}
interface Totals {
  wins: number;
  losses: number;
  buncos: number;
  minis: number;
}
interface PartyTable {
  number: number;
  seats: { name: string; ghost: boolean; left: boolean; roller: number }[];
  turn: number;
  /** Who holds the dice, which for a ghost is its partner. */
  roller: string;
  scores: Scores;
  finished: boolean;
  /** Team 0 or 1, once the table has finished. */
  winner: number | null;
  rolling_off: boolean;
  rolls: number;
  last: { seat: number; dice: number[]; score: Score } | null;
  can_undo: boolean;
}
interface PartyGuest {
  guest: number;
  name: string;
  here: boolean;
  has_phone: boolean;
  table: number | null;
  seat: number | null;
  totals: Totals;
  last_roll: FinalRoll | null;
  card: [round: number, points: number, against: number, buncos: number, won: boolean][];
}
