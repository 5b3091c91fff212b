// Types for the scripts' JSDoc: descriptions of elements, and how `server.d.ts` is put together.

type Props = Record<string, any>;
type Child = View | string | number | false | null | undefined | Child[];
interface View {
  tag: string;
  props: Props;
  children: (View | string)[];
}

/** What the lobby offers a set-up, to place or leave out. */
interface SetUpParts {
  title: Child;
  titleAndDoor: Child;
  rehearsal: Child;
}

/** How a game's results reach any page. */
interface Pace {
  /** For how many milliseconds an update must wait, while an animation leads up to its result. */
  suspense(before: ServerViews, after: ServerViews): number;
  /** The same for each kind of result, for a page that connects in the middle of one. */
  suspenses(views: ServerViews): Partial<Record<Suspense, number>>;
  /** What happened to a guest between two states, with no connection in between. */
  missed?(before: ServerViews, after: ServerViews): string | false;
}

/** A game, as the host's page sees it. */
interface Game extends Pace {
  title: string;
  blurb: string;
  hasPhones?: boolean;
  emblem(): View;
  setup(start: (night: NewNight) => Promise<void>, parts: SetUpParts): Child;
  /** Fills in the set-up form as an earlier night was. */
  playAgain(earlier: NewNight): void;
  host(night: NightView): Child;
  /** What closing the night now would cost, in whole sentences. */
  costOfClosing?(): string;
  /** What guests are asking of the host. */
  requests?(): View[];
  /** What the host must settle before the night can be closed. */
  unsettled?(): string | false;
}

/** The server sends one view at a time, and a page holds the newest of each. */
type AllOf<Union> = (Union extends unknown ? (one: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;
type ServerViews = Partial<AllOf<ServerView> & AnsweredView & ResultsView>;
type CasinoViews = ServerViews & AllOf<CasinoView>;
type PartyViews = ServerViews & AllOf<PartyView>;

type CasinoAction =
  (Exclude<CasinoCommand, { type: "award_prize" }> & { occupant?: GuestId }) | CasinoDraw;
type PartyAction = Exclude<PartyCommand, { type: PartyDraw["type"] }> | PartyDraw;
type Action = CasinoAction | PartyAction | SeriesAction;

/** The host's own requests, each with its body and its reply. */
interface HostRoutes {
  start: [NewNight & { id: string; sure: boolean; title?: string; door?: Admission }, {}];
  rehearse: [{ id: string; kind: Kind }, {}];
  again: [{ night: number }, EarlierNight];
  door: [{ door: Admission }, {}];
  answer: [{ question: number; yes: boolean; undo_refund?: boolean }, {}];
  code: [{}, {}];
  "let-back-in": [{}, {}];
  unpair: [{}, {}];
  resume: [{ night: number }, {}];
  "pass-over": [{ names: string[] }, {}];
  comebacks: [{ names: string[] }, (Claim | null)[]];
  "put-away": [{}, {}];
  address: [{ address: string }, {}];
  "public-url": [{ url: string | null }, {}];
  wifi: [{ wifi: { name: string; password: string } | null }, {}];
  link: [{ holder: string; keep: boolean }, QrLink];
  plan: [Expected, Plan];
  season: [SeasonOf, Season];
  spelling: [Respelling, {}];
  estimate: [PartyPlan, Length];
  summary: [{}, Summary];
  systems: [{}, Systems];
  [spins: `spins/${string}`]: [Blob, FileRead<Pocket>];
  "read/games": [Blob, FileRead<TableSetup>];
  "read/players": [Blob, FileRead<NewGuest>];
}
