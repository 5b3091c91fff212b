// Generated from the server's types by `UPDATE_DECLARATIONS=1 cargo test`.

type Admission = "anyone" | "listed" | "asked" | "shut";

type AnsweredView = { answered: Array<string>, };

/**
 * For the room, which is told what has been raised only if there is a goal.
 */
type Appeal = { progress: Progress | null, sponsors: Array<Label>, };

/**
 * For the TV before the start.
 */
type Arrivals = { count: number,
/**
 * The newest last.
 */
latest: Array<Contestant>, };

/**
 * A table's view under a name of its own, as in `{"table 0": …}`.
 */
type AtIndex<Table> = { [name: `table ${number}`]: Table };

type AwardView = { title: string, feat: string, winners: Array<Contestant>,
/**
 * How many more have done as well.
 */
others: number, };

/**
 * Where a ball came to rest, shown as `Red 13`.
 */
type Ball = { colour: Colour, pocket: Pocket, };

/**
 * Who plays on after the bell. To play on is to finish a turn that has scored, and to give a turn
 * to each seat that has had none.
 */
type BellRule = "head_stops" | "all_finish" | "all_stop";

type BetCommand = { "type": "buy_in", game: TableId, seat: SeatNo, amount: Money, } | { "type": "bet", game: TableId, seat: SeatNo, round: number, bets: Array<Wager>, } | { "type": "tap", game: TableId, seat: SeatNo, round: number, on: Target, chip: Money, } | { "type": "repeat", game: TableId, seat: SeatNo, round: number, } | { "type": "undo_bet", game: TableId, seat: SeatNo, round: number, } | { "type": "rebet", game: TableId, seat: SeatNo, round: number, } | { "type": "double", game: TableId, seat: SeatNo, round: number, } | { "type": "clear_bets", game: TableId, seat: SeatNo, round: number, } | { "type": "undo_press", game: TableId, seat: SeatNo, round: number, } | { "type": "done", game: TableId, seat: SeatNo, round: number, };

/**
 * The spots that a model offers or leaves out together, at one price.
 */
type BetKind = "straight" | "split" | "street" | "trio" | "corner" | "first_four" | "top_line" | "six_line" | "dozen" | "column" | "red_black" | "odd_even" | "low_high";

type BetView = { spot: Spot, amount: Money, pay: Money | null, };

type BigWin = { who: Contestant, result: Net, };

type BoldBet = { who: Contestant, bet: BetView, };

type BookLine = { number: number, player: GuestId,
/**
 * Theirs, even if they have been removed.
 */
name: string, deal: Deal, text: string, undone: boolean, };

type CallBetKind = "voisins" | "tiers" | "orphelins" | "jeu-zero" | "neighbours" | "finals";

type CardLine = { round: number, set: number, target: Round, points: number | null, against: number | null, buncos: number, result: RoundResult, };

type CashierCommand = { "type": "hand_out", player: GuestId, amount: Money, seen?: number | null, } | { "type": "count_in", player: GuestId, amount: Money,
/**
 * It is needed for a count of more than ten times what is out.
 */
sure: boolean, seen?: number | null, } | { "type": "cash_out", player: GuestId, seen?: number | null, } | { "type": "sell", player: GuestId, package: Package, paid_by: Payment, seen?: number | null, } | { "type": "undo_deal", number: number, } | { "type": "welcome", player: GuestId, } | { "type": "fill_envelopes" };

type CashierView = {
/**
 * Oldest first.
 */
entries: Array<BookLine>, handed_out: Money, counted_in: Money,
/**
 * Real chips that nobody has brought back yet.
 */
out: Money,
/**
 * Those that wait for guests who have not come. They are no part of `out`.
 */
in_envelopes: Money, chip_sizes: [Money, Money, Money, Money, Money, Money, Money, Money], };

/**
 * A command that names a `round` is refused in any other, so a late one is never carried over.
 */
type CasinoCommand = BetCommand | RoundCommand | SharedWheelCommand | GuestCommand | SeatingCommand | TablesCommand | HouseCommand | CashierCommand | FinishCommand | CorrectionCommand | HeatsCommand | TakingsCommand;

/**
 * A command that is asked for without its outcome, which the program draws.
 */
type CasinoDraw = { "type": "draw", game: TableId, round: number, } | { "type": "draw_room", round: number, } | { "type": "draw_prize", prize: number, seen: number, };

type CasinoForm = { games: Array<TableSetup>, players: Array<NewGuest>, wheel: Source, guest_cash: Money, house: House, heats?: HeatsLength | null, fundraiser?: Fundraiser | null, };

type CasinoGame = { wheel: Source, models: { [key in string]: ModelView },
/**
 * The sizes of chip, smallest first.
 */
chips: Array<Money>,
/**
 * How long the wheel on screen runs between a dealer's "no more bets" and the spin.
 */
dealers_spin_ms: number, guest_cash: Money, usual: UsualCasino, };

/**
 * A guest, on their own phone.
 */
type CasinoMe = {
/**
 * Their place among those whom a table would seat, from 1.
 */
line: number | null,
/**
 * It is `None` until they have a result, and while the standings are secret.
 */
rank: number | null, has_bet: boolean,
/**
 * It rises whenever the cashier corrects one of their entries.
 */
corrections: number,
/**
 * Whether they can afford any table.
 */
can_play: boolean,
/**
 * The tables at which they may pick a free seat: nobody is ahead, and they can afford it.
 */
may_sit: Array<number>, farewell: Farewell | null, heats: MyHeats | null, player: GuestId, name: string, tier: Tier, vip_id: VipId | null, cash: Money, chips: Money, result: Net, place: Whereabouts, table: number | null, seat: SeatNo | null, arrived: boolean,
/**
 * Real chips that have yet to be counted in.
 */
out: Money,
/**
 * Those that play has earned, if it earns any, and those that they have bought.
 */
tickets: number | null, tickets_bought: number, broke: boolean, refill_request: RefillRequest | null, struck: boolean,
/**
 * What a refill gives them, and how many more they can take without asking.
 */
refill: Money, refills_left: number, };

type CasinoPrize = { number: number, name: Name, donor: Name | null, way: PrizeWay, winner: Winner | null,
/**
 * Those who were drawn first, and were not there.
 */
absent: Array<string>, };

type CasinoStanding = { rank: number, name: string, result: Net, };

type CasinoView = { "game": CasinoGame } | { "me": CasinoMe } | { "roster": Array<RosterEntry> } | { "removed": Array<RosterEntry> } | { "standings": Array<CasinoStanding> | null } | { "overview": Overview } | { "unseated": Array<UnseatedGuest> } | { "evening": Evening } | { "room": SharedWheelView | null } | { "crowd": Crowd } | { "heats": HeatsView | null } | { "arrivals": Arrivals } | { "cashier": CashierView } | { "takings": TakingsView } | { "raffle_sales": Array<MoneyLine> } | { "appeal": Appeal } | AtIndex<TableView>;

/**
 * One of a table's four seats, stored as 1 to 4. Play passes upwards, and 1 partners 3.
 */
type Chair = number;

/**
 * How many there are of each size, largest first.
 */
type Chips = [number, number, number, number];

/**
 * What a name has to do with the guests who were removed.
 */
type Claim = { "kind": "comeback", guest: GuestId, } | { "kind": "alike", guests: Array<GuestId>, } | { "kind": "put_back", guest: GuestId, };

type Club = { name: string, last_night: number, };

type Colour = "red" | "black" | "green";

/**
 * Which numbers are red.
 */
type Colouring = "real" | "odd-red";

type ColumnRole = "name" | "first_name" | "surname" | "buyer" | "coming" | "refunded" | "quantity" | "plus_ones" | "plus_one_name" | "ticket_type" | "order" | "price" | "none";

/**
 * A guest's number gives them their token.
 */
type Contestant = { player: GuestId, name: string, };

type CorrectionCommand = { "type": "correct_deal", number: number, player?: GuestId | null, amount?: Money | null, package?: Package | null, paid_by?: Payment | null,
/**
 * It is needed for an amount or a price that is surprising beside the old.
 */
sure: boolean, } | { "type": "correct_spin", game: TableId, round: number, pocket: Pocket, } | { "type": "correct_room_spin", round: number, pocket: Pocket, } | { "type": "undo_arrival", player: GuestId, } | { "type": "merge", guest: GuestId, listed: GuestId, };

type Crowd = { guests: number, bettors: number,
/**
 * All that is down on each spot.
 */
bets: Array<BetView>,
/**
 * The first few who have bet on each, whose tokens mark it.
 */
marks: Array<[Spot, Array<GuestId>]>,
/**
 * Largest first, and one for a guest at most.
 */
boldest: Array<BoldBet>,
/**
 * How many came out ahead in a round that is settled, and who most.
 */
winners: number, biggest_wins: Array<BigWin>, };

/**
 * The sign that goes before a real amount.
 */
type Currency = string;

type Day = string;

type Deal = { "kind": "hand_out", amount: Money, } | { "kind": "count_in", amount: Money, out: Money, } | { "kind": "lost", out: Money, } | { "kind": "cash_out", chips: Chips, } | { "kind": "sale", package: Package, paid_by: Payment, };

/**
 * Who moves a table's rounds along.
 */
type Dealing = { "by": "dealer" } | { "by": "itself", countdown_seconds: number, } | { "by": "room" };

type Departure = "chose" | "out_of_money" | "idle" | "removed" | "night_closed";

/**
 * The cup of three dice, as they lie after a roll.
 *
 * ```
 * use parlor::bunco::{DiceCup, MiniRule, Round};
 *
 * let cup: DiceCup = "4-4-4".parse()?;
 * let round = |number| Round::new(number).unwrap();
 * assert!(cup.is_a_bunco(round(4)));
 * assert!(cup.is_a_mini_bunco(round(2), MiniRule::Any));
 * assert!(!cup.is_a_mini_bunco(round(2), MiniRule::Ones));
 * # Ok::<(), parlor::bunco::DiceError>(())
 * ```
 */
type DiceCup = [number, number, number];

type Door = { kind: Kind, closed: boolean, is_rehearsal: boolean, title: string | null, admission: Admission,
/**
 * The code to go on with. Behind a proxy it is the long one, which guessers cannot hold up.
 */
code: string,
/**
 * The names on the list that no phone has claimed.
 */
unclaimed: Array<Unclaimed>, };

/**
 * For the host.
 */
type DoorView = { admission: Admission | null, returning: ReturningView | null, questions: Array<HostsQuestion>,
/**
 * The key of the laptop's own display.
 */
display_key: string, paired_screens: number,
/**
 * The night is a closed one that only the host is shown.
 */
is_look_up: boolean, };

type EarlierNight = { title: string | null, door: Admission,
/**
 * With the guests and the terms that it ended with.
 */
night: NewNight, };

type Evening = { house: House,
/**
 * Parlor runs no table of its own.
 */
is_hired_only: boolean, paused: boolean, message: string | null, longest_message: number, stage: FinishStage,
/**
 * The finish in milliseconds since 1970, and on the clock of the feed's `now`.
 */
finish_time: number | null, finish_at: number | null, warning_minutes: [number, number],
/**
 * Best first.
 */
prizes: Array<CasinoPrize>,
/**
 * How many draws there have been, and the prize of the last if it stands.
 */
draws: number, just_drawn: number | null, next_prize: number | null, };

type Expected = { guests: number, model: string | null,
/**
 * With both, the plan says what they mean.
 */
cash: Money | null, limits: Limits | null, };

/**
 * How a stay ended. `cash` is before the rewards, and `result` includes them.
 */
type Farewell = { reason: Departure, cash: Money, chips: Chips, rewards: Rewards, result: Net, };

type FileOpened = {
/**
 * A sentence for each thing that was done.
 */
done: Array<string>, };

type FileRead<Item> = { value: Array<Item>, notices: Array<string>, };

/**
 * The roll that ended a table's round.
 */
type FinalRoll = { name: string, dice: DiceCup, score: Throw, target: Round, };

type FinishCommand = { "type": "set_finish", at: number | null, } | { "type": "call_last_spins" } | { "type": "begin_prizes" } | { "type": "strike", player: GuestId, struck: boolean, } | { "type": "put_back", player: GuestId, } | { "type": "award_prize", prize: number, seen: number, player: GuestId, } | { "type": "close" };

type FinishStage = "playing" | "last_spins" | "counting" | "prizes";

/**
 * What the set-up of a night that raises money says of that.
 */
type Fundraiser = { goal: RealMoney | null, };

type GuestCommand = { "type": "join", entrant: NewGuest, } | { "type": "invite", entrant: NewGuest, } | { "type": "check_in", name: Name,
/**
 * They do so from a phone of their own. Without one, only the host or a dealer seats them.
 */
by_phone?: boolean, } | { "type": "arrive", player: GuestId, by_phone?: boolean, } | { "type": "set_profile", player: GuestId, profile: Profile, } | { "type": "set_cash", player: GuestId, cash: Money, } | { "type": "top_up", player: GuestId, amount: Money, } | { "type": "remove", player: GuestId,
/**
 * What they paid to come is taken back too.
 */
refund?: boolean, } | { "type": "return", player: GuestId,
/**
 * What was refunded at their removal counts again.
 */
undo_refund?: boolean, };

/**
 * A guest's place in the order of joining, from 1.
 */
type GuestId = number;

type HeatLeader = { who: Contestant, place: number, result: Net, };

type HeatScored = { place: number | null, points: number, };

type HeatsCommand = { "type": "begin_heat", heat: number, } | { "type": "set_heats", count: number, };

/**
 * How long a night of heats is.
 */
type HeatsLength = { count: number,
/**
 * In each heat.
 */
spins: number, };

type HeatsPhase = "gathering" | "playing" | "break" | "over";

type HeatsView = { length: HeatsLength, most_heats: number, phase: HeatsPhase,
/**
 * The last that has begun, and its spin that is being played.
 */
heat: number, spin: number, minutes_left: number,
/**
 * When the next heat begins, on the clock of the feed's `now`.
 */
next_at: number | null,
/**
 * Whether any display is open, for phones to point to.
 */
has_tv: boolean,
/**
 * In that heat, those who are ahead. Once it is over, whoever won it is among them.
 */
heat_leaders: Array<HeatLeader>,
/**
 * It is `None` while it is secret.
 */
leaders: Array<Leader> | null,
/**
 * By place, each once it has been revealed.
 */
podium: Array<OnPodium | null>, awards: Array<AwardView>, };

type HostsQuestion = { id: number, text: string,
/**
 * The asker's screen shows it too, which tells two askers for one name apart.
 */
number: number, claim: Claim | null, };

type House = {
/**
 * The time to bet on the shared wheel.
 */
countdown_seconds: number, when_broke: WhenBroke, currency: Currency, packages: Array<Package>,
/**
 * Best first.
 */
prizes: Array<HousePrize>,
/**
 * How play earns raffle tickets. With it, a prize that names no way of its own goes by those.
 */
raffle: Raffle | null,
/**
 * There are hired tables, so the desk hands out as real chips whatever it gives or sells.
 */
real_chips?: boolean, };

type HouseCommand = { "type": "set_house", house: House,
/**
 * It is needed for a surprising price.
 */
sure: boolean, } | { "type": "pause", paused: boolean, } | { "type": "announce", message: string | null, } | { "type": "ask_for_refill", player: GuestId, } | { "type": "answer_refill", player: GuestId, yes: boolean, };

type HousePrize = string | { name: string, donor: string | null, way: PrizeWay | null, };

type HouseRules = { head_losers_drop: boolean, wipe_out: boolean, mini_ends_turn: boolean, one_prize_each: boolean, bunco_points: number, mini_points: number,
/**
 * What a head-table team needs to ring the bell.
 */
goal: number, bell: BellRule,
/**
 * A set's targets are 2 to 6.
 */
skip_ones: boolean, head_winners_stay_together: boolean, };

type Invitee = { name: Name, ticket: Label | null,
/**
 * Their share of their row's price.
 */
paid?: RealMoney,
/**
 * Who brings them, if `name` only stands in for their own.
 */
plus_one_of?: Name, };

type Kind = "roulette" | "bunco" | "party";

/**
 * Like a [`Name`], with room for more.
 */
type Label = string;

/**
 * What only the host needs to know about the laptop.
 */
type LaptopView = {
/**
 * Why nothing can be saved at present.
 */
trouble: string | null,
/**
 * The data folder was deleted, and has been written back.
 */
was_written_back: boolean,
/**
 * The one that guests are shown comes first.
 */
addresses: Array<string>,
/**
 * What guests were shown before the Wi-Fi changed.
 */
old_address: string | null, reach: Reach, public_url: string | null,
/**
 * Whether another device has got through to the address that guests are shown.
 */
was_reached: boolean,
/**
 * Such as `windows`, for advice about its firewall.
 */
system: string, port: number, };

type LastRoll = { seat: Chair, dice: DiceCup, score: Throw, };

/**
 * The last round in which a player bet.
 */
type LastRound = { round: number,
/**
 * While it is among the table's last results.
 */
ball: Ball | null, result: Net, };

type Leader = { who: Contestant, place: number, points: number,
/**
 * In the last heat that was scored, and their place before it.
 */
gained: number, place_before: number, };

type LeftOut = { line: number, text: string, why: string,
/**
 * The title of the column that decided it.
 */
column: string | null,
/**
 * What they would be called if they were brought back, if `text` is a name at all.
 */
name: Name | null, ticket: Label | null,
/**
 * Their share of their row's price, if only tonight's list leaves them out.
 */
paid?: RealMoney, };

type Length = { minutes: number, };

/**
 * The least that each bet may be, and the most that one player may have on one spot.
 */
type Limits = [number, number];

/**
 * One answer to a question.
 */
type ListAnswer = { label: string,
/**
 * What to send, each as [`Choices::set`] takes it.
 */
flags: Array<[string, string]>, };

type ListQuestion = { text: string, answers: Array<ListAnswer>, };

type ListRead = {
/**
 * A sheet's first rows, for the host to choose its columns by.
 */
sample: Array<Array<string>>, guests: Array<Invitee>, left_out: Array<LeftOut>, notices: Array<string>,
/**
 * While there is any, the guests are not to be relied on.
 */
questions: Array<ListQuestion>,
/**
 * A sheet's columns by title, and the role of each.
 */
columns: Array<string>, roles: Array<ColumnRole>,
/**
 * The currency signs that stand beside its prices.
 */
currencies: Array<string>,
/**
 * How its prices were read, and which were not counted.
 */
price_notes: Array<string>,
/**
 * The columns that the names came from, counted from 1.
 */
name_columns: Array<number>,
/**
 * A workbook's sheets, and the one that was read, counted from 1.
 */
sheets: Array<string>, sheet: number | null, };

type ListedGuest = { guest: GuestId, name: string, };

type ListedNight = { number: number, kind: Kind, title: string | null, closed: boolean, started: string, summary: string,
/**
 * What to ask before deleting it.
 */
deletion: string, };

type LobbyView = {
/**
 * Newest first.
 */
nights: Array<ListedNight>, usual_casino: UsualCasino, usual_party: UsualParty, clubs: Array<Club>,
/**
 * It counts only those that are closed, and so have a season.
 */
has_party_with_no_club: boolean, };

/**
 * Which triples are a mini Bunco.
 */
type MiniRule = "ones" | "any";

type ModelChoice = { id: string, title: string, };

/**
 * All that a page needs to draw a layout and a wheel.
 */
type ModelView = { title: string, colours: Colouring, on_zero: OnZero, bets_per_round: number,
/**
 * Clockwise.
 */
wheel: Array<Ball>, spots: Array<SpotView>, calls: Array<CallBetKind>, };

/**
 * Whole dollars, never negative. Adding or multiplying past `u64::MAX` panics, and never wraps.
 *
 * ```
 * use parlor::Money;
 *
 * assert_eq!("$1,000".parse(), Ok(Money::new(1000)));
 * assert!("2.50".parse::<Money>().is_err());
 * ```
 */
type Money = number;

/**
 * The command `correct_money`. With no `entry` or `take_back`, one that was taken back stands again.
 */
type MoneyAmendment = { number: number, entry: MoneyEntry | null, take_back: boolean,
/**
 * It is needed for a surprising amount, and where a raffle's winner would lose their prize.
 */
sure: boolean, };

type MoneyEntry = { kind: MoneyKind,
/**
 * Who gave it, what it was for, or the type of ticket.
 */
label: Label | null, amount: RealMoney, paid_by: Payment | null, guest: GuestId | null,
/**
 * How many raffle tickets it bought.
 */
tickets: number, };

type MoneyKind = "ticket" | "dues" | "package" | "raffle_tickets" | "donation" | "sponsor" | "cost" | "prize" | "set_aside";

type MoneyLine = { origin: MoneyOrigin, entry: MoneyEntry,
/**
 * Its guest's, even if they have been removed.
 */
name: string | null, is_taken_back: boolean,
/**
 * It was taken back by a refund.
 */
is_refunded: boolean, };

/**
 * The command `note_money`, with the fields of an [`Entry`].
 */
type MoneyNote = { kind: MoneyKind, label: Label | null, amount: RealMoney, paid_by: Payment | null, guest: GuestId | null, tickets: number,
/**
 * It is needed for a surprising amount, and for the same entry twice running.
 */
sure: boolean, };

/**
 * Where an entry is kept, which is where it is corrected.
 */
type MoneyOrigin = { "in": "takings", "number": number } | { "in": "desk", "number": number } | { "in": "pot" };

/**
 * A guest's own part in the heats.
 */
type MyHeats = {
/**
 * In the last heat that has begun: their place, and how many have bet.
 */
place: number | null, field: number,
/**
 * What they must win to pass the guest above them, and the leader.
 */
to_pass: Money | null, to_lead: Money | null,
/**
 * These are `None` or empty while the standings are secret.
 */
points: number | null, scored: Array<HeatScored>,
/**
 * Once the night is over.
 */
recap: Recap | null, };

/**
 * A name that is safe to show: single-spaced, not empty, with no control characters.
 */
type Name = string;

type NamedPlayer = { player: GuestId, name: string, };

/**
 * Dollars won, or lost if negative.
 */
type Net = number;

/**
 * Someone about to join the list.
 */
type NewGuest = { profile: Profile, cash: Money,
/**
 * The type of ticket that they bought, which is only for the books.
 */
ticket?: Label | null,
/**
 * What that cost them, for the takings.
 */
paid?: RealMoney | null,
/**
 * Who brought them, if their name only stands in for one that they will give.
 */
plus_one_of?: Name | null, };

/**
 * A new night, as the host's form describes it.
 */
type NewNight = { "kind": "roulette", "setup": CasinoForm } | { "kind": "bunco", "setup": SeriesSetup } | { "kind": "party", "setup": PartySetup };

type NightView = { number: number, kind: Kind, title: string | null,
/**
 * The day on which it began.
 */
date: string,
/**
 * To the millisecond, which tells it from any other night with this number.
 */
started: string, closed: boolean, code: string, address: string, join: QrLink,
/**
 * The start of the hash of the key in use, for guests to note.
 */
seal: string | null, reach: Reach, is_rehearsal: boolean, };

type OnPodium = { who: Contestant, place: number, points: number, is_tied: boolean, };

/**
 * What becomes of an even-money bet when the ball lands on a zero.
 */
type OnZero = "lose" | "la-partage";

type Overview = { tables: Array<TableBrief>, waiting: number,
/**
 * The first few whom a table would seat.
 */
next: Array<string>,
/**
 * The first on the list, here or not.
 */
front: NamedPlayer | null, };

/**
 * Play money that the cashier sells.
 */
type Package = { name: Name, price: RealMoney, gives: Money, };

type PartyCommand = { "type": "check_in", name: Name,
/**
 * Who brought them, if `name` only stands in for their own.
 */
plus_one_of?: Name | null, } | { "type": "invite", name: Name, plus_one_of: Name | null, ticket: Ticket | null, } | { "type": "keep_seat", guest: GuestId, keeps: boolean, } | { "type": "set_scoring", scoring: Scoring, } | { "type": "rename", guest: GuestId, name: Name, } | { "type": "merge", guest: GuestId, listed: GuestId, } | { "type": "remove", guest: GuestId,
/**
 * What they paid to come is taken back too.
 */
refund?: boolean, } | { "type": "leave", guest: GuestId, } | { "type": "return", guest: GuestId,
/**
 * A guest who was removed is only listed again, and has no seat yet.
 */
absent?: boolean,
/**
 * What was refunded at their removal counts again.
 */
undo_refund?: boolean, } | { "type": "draw_seats", shuffle: number,
/**
 * On a night without a seed, these 256 bits are used in its place.
 */
wide_shuffle?: [number, number, number, number, number, number, number, number] | null, } | { "type": "start_round", round: number, } | { "type": "roll", round: number, table: number, seat: Chair, roll: number, dice: DiceCup, } | { "type": "tally", round: number, table: number, seat: Chair, throw: Throw,
/**
 * Who entered it. The first to do so keeps the table's score, and others are refused.
 */
keeper?: GuestId | null, } | { "type": "keep_score", round: number, table: number, keeper: GuestId, } | { "type": "confirm", round: number, table: number, scores?: Scores,
/**
 * The host keeps a score that looks impossible.
 */
anyway?: boolean, } | { "type": "undo_entry", round: number, table: number, } | { "type": "ring_bell", round: number, } | { "type": "undo_bell", round: number, } | { "type": "correct", round: number, table: number, scores: Scores, anyway?: boolean, } | { "type": "name_traveller", guest: GuestId, } | { "type": "add_sub", name: Name, member: GuestId, } | { "type": "set_sub", guest: GuestId, sub: boolean, } | { "type": "set_paid", guests: Array<GuestId>, paid: boolean, paid_by?: Payment | null, } | { "type": "set_terms", terms: PartyTerms,
/**
 * It is needed for a surprising amount.
 */
sure: boolean, } | { "type": "show_prize", seen: number, } | { "type": "roll_off", guest: GuestId, seen: number, dice: DiceCup, } | { "type": "name_winner", prize: PrizeKind, nth?: number, guest: GuestId, } | { "type": "draw_lucky", seen: number, prize?: number | null, guest: GuestId, } | { "type": "put_back", guest: GuestId, } | { "type": "note_money" } & MoneyNote | { "type": "correct_money" } & MoneyAmendment | { "type": "set_goal", goal: RealMoney | null, sure: boolean, } | { "type": "add_set", sets: number, } | { "type": "end_early" } | { "type": "play_on" } | { "type": "close" };

/**
 * A command that is asked for without its outcome, which the program draws.
 */
type PartyDraw = { "type": "roll", round: number, table: number, seat: Chair, roll: number, } | { "type": "draw_seats", } | { "type": "roll_off", guest: GuestId, seen: number, } | { "type": "draw_lucky", seen: number, prize: number | null, };

type PartyGame = { stage: PartyStage,
/**
 * The round in play, or else the next, counted through the whole night.
 */
round: number, target: Round, set: number, sets: number, can_add_set: boolean, rounds_left: number, dice: Source, scoring: Scoring, checks_in: boolean, rules: Array<string>,
/**
 * Those of each set.
 */
targets: Array<Round>,
/**
 * After the bell, turns that are under way are finished.
 */
finishes_turns: boolean, wipe_out: boolean, here: number, tables: number, bell: boolean, can_undo_bell: boolean,
/**
 * What each kind of scoring roll is worth.
 */
points: { [key in Score]?: number }, rung_by: FinalRoll | null, traveller: string | null,
/**
 * Those who may have had the last Bunco, where the host can say which.
 */
candidates: Array<ListedGuest>, prizes: PrizesView | null, };

type PartyGuest = { guest: GuestId, name: string, here: boolean, sub: boolean,
/**
 * The member whose place they take.
 */
stands_in_for: GuestId | null, paid: boolean, keeps_seat: boolean, has_come: boolean,
/**
 * They missed their draw, and are out of the others.
 */
absent: boolean, tickets_bought: number, has_phone: boolean, table: number | null, seat: Chair | null, rank: number | null, totals: Totals, last_roll: FinalRoll | null, card: Array<CardLine>, };

type PartyPlan = { guests: number, sets: number, rules: HouseRules, };

type PartySeat = { name: string, ghost: boolean, left: boolean,
/**
 * An arrival or a leaver has changed this guest's place.
 */
moved: boolean,
/**
 * The guest who rolls for this seat: its own, or a stand-in for a ghost or a leaver.
 */
roller: GuestId | null, roller_name: string, team: number, partner: Chair, };

type PartySetup = { guests: Array<Name>, sets: number, dice: Source, rules: HouseRules,
/**
 * Each guest whose name only stands in for their own, with whoever brings them.
 */
plus_ones?: { [key in Name]: Name }, club?: Name | null, terms: PartyTerms, scoring: Scoring,
/**
 * Those on the list are not here until they are checked in.
 */
check_in?: boolean, fundraiser?: Fundraiser | null,
/**
 * What guests paid to come.
 */
tickets?: { [key in Name]: Ticket }, };

type PartyStage = "gathering" | "between" | "playing" | "prizes";

type PartyStanding = { rank: number, name: string, totals: Totals, };

type PartyTable = { number: number, turn: Chair, scores: Scores, finished: boolean,
/**
 * Team 0 or 1, once the table has finished.
 */
winner: number | null, rolling_off: boolean, rolls: number, last: LastRoll | null, can_undo: boolean,
/**
 * The head table has reached its goal, so no more rolls count.
 */
has_stopped: boolean,
/**
 * Whose phone keeps the score, with real dice.
 */
keeper: ListedGuest | null, last_tally: Tally | null,
/**
 * How many rolls have been tallied.
 */
tallies: number,
/**
 * Scores whose confirmation was taken back, ready to edit.
 */
unconfirmed: Scores | null, seats: [PartySeat, PartySeat, PartySeat, PartySeat], teams: [Team, Team], };

type PartyTerms = { currency: Currency,
/**
 * What each guest pays into the pot. With none, there is no pot.
 */
dues: RealMoney,
/**
 * For the club or a charity, before any prize.
 */
kept_back: RealMoney,
/**
 * In the order of giving.
 */
prizes: Array<PrizeTerm>,
/**
 * Otherwise they are shared.
 */
roll_off_ties: boolean, };

type PartyView = { "game": PartyGame } | { "me": PartyGuest } | { "roster": Array<PartyGuest> } | { "removed": Array<RemovedGuest> } | { "standings": Array<PartyStanding> } | { "history": Array<PlayedRound> } | { "pot": PotView } | { "takings": TakingsView } | { "appeal": Appeal } | AtIndex<PartyTable>;

type Payment = "cash" | "card" | "ahead" | "other";

type Plan = { model: string, title: string, tables: number, seats: number, chips: Chips, models: Array<ModelChoice>, outlook: string | null, };

type PlayedRound = { set: number, target: Round, tables: Array<PlayedTable>, };

type PlayedTable = { scores: Scores, seats: [PartySeat, PartySeat, PartySeat, PartySeat], teams: [Team, Team], };

/**
 * A pocket of a wheel: `0`, `00`, `000`, or `1` to `36`. It is parsed from and shown as that text.
 */
type Pocket = string;

type PotView = { club: string | null, terms: PartyTerms, usual: UsualParty, payers: number, pot: RealMoney,
/**
 * What each prize on offer comes to.
 */
amounts: Array<[PrizeKind, RealMoney]>, shortfall: RealMoney | null,
/**
 * It is empty until every winner is known.
 */
pay_list: Array<SummaryLine>,
/**
 * The same, added up for each person.
 */
each_person: Array<SummaryLine>,
/**
 * The whole game, for the rule sheet.
 */
how_to_play: Array<string>,
/**
 * For each table, where its winners and its losers go.
 */
moves: Array<[number, number]>, };

type PrizeKind = "most_buncos" | "most_wins" | "most_losses" | "traveller" | "most_minis" | "most_points" | "lucky_draw" | "door" | "raffle_earned" | "raffle_sold";

type PrizeTerm = { kind: PrizeKind, reward: Reward, donor?: Name | null, };

type PrizeView = { kind: PrizeKind, nth: number, title: string, donor: Name | null, is_drawn: boolean, can_draw_again: boolean,
/**
 * Its roll-off is the one that is under way.
 */
is_rolling_off: boolean,
/**
 * It has a roll-off that is not settled, whether under way or waiting its turn.
 */
is_tied: boolean, count: number | null, winners: Array<ListedGuest>,
/**
 * What each of them gets.
 */
reward: string | null,
/**
 * The host has yet to say who won it.
 */
is_undecided: boolean, is_gift: boolean,
/**
 * The rolls of any roll-off, oldest first.
 */
rolls: Array<TieRoll>,
/**
 * Those whom the host could name as the winner of a roll-off with real dice.
 */
tied: Array<ListedGuest>, };

type PrizeWay = "ranking" | "door" | "raffle_earned" | "raffle_sold";

type PrizesView = {
/**
 * Only those that have been shown, in the order of showing.
 */
shown: Array<PrizeView>, next: string | null,
/**
 * The prize to draw now, by its number in the order of showing, and its title.
 */
to_draw: [number, string] | null,
/**
 * The titles of those that could yet be drawn.
 */
undrawn: Array<string>,
/**
 * How many draws there have been, and the number of the last one's prize if it stands.
 */
draws: number, just_drawn: number | null, roll_off_rolls: number, tie: TieView | null,
/**
 * The party cannot close until that tie is settled.
 */
is_lucky_winner_tied: boolean, };

type Problem = {
/**
 * For programs.
 */
code: string,
/**
 * For people.
 */
error: string, };

/**
 * Who someone is. VIPs have an id and a name, and regular players have no id.
 */
type Profile = { "tier": "regular", name: Name | null, } | { "tier": "vip", id: VipId, name: Name, } | { "tier": "super_vip", id: VipId, name: Name, };

type Progress = { raised: string, goal: string, percent: number, };

/**
 * A link, with its code as an SVG path on a grid of `size` units.
 */
type QrLink = { url: string, size: number, path: string, };

type Raffle = {
/**
 * In play money.
 */
ticket_price: Money, most_tickets: number | null, may_win_again: boolean, };

/**
 * From where guests can get to the server.
 */
type Reach = "laptop" | "no_network" | "wifi" | "internet";

/**
 * Hundredths of the host's currency, stored and shown as `20.00`.
 */
type RealMoney = string;

/**
 * What came in less what went out, shown as `-20.00` if that is a loss.
 */
type RealNet = string;

type Recap = { biggest_win: Money, longest_streak: number, spins_won: number, spins_played: number, };

type RefillRequest = "asked" | "refused";

type RemovedGuest = { guest: GuestId, name: string,
/**
 * For the host, before they come back.
 */
warning: string | null, };

type Respelling = { club: string | null, spelling: Name, person: Name | null, };

type ResultsView = {
/**
 * Each with its time, on the clock of the feed's `now`.
 */
results: Array<[Suspense, number]>, };

type ReturningView = { has_moved: boolean,
/**
 * How many guests had a phone that has not got through.
 */
missing: number,
/**
 * The dealers and the cashier who have not, as a holder and a title. Anyone with the code
 * could claim to be one, so they come back by their links alone.
 */
missing_staff: Array<[string, string]>, is_open: boolean, minutes: number, };

type Reward = "share" | { "amount": RealMoney } | { "gift": Name };

type Rewards = { cash_back: Money, bonus: Money, };

/**
 * A guest, in the host's list.
 */
type RosterEntry = { has_phone: boolean,
/**
 * They missed their draw in the raffle, and are out of it.
 */
absent: boolean,
/**
 * Checking them in hands out their cash as real chips.
 */
awaits_chips: boolean,
/**
 * Their chips are handed out already, and they have not come.
 */
has_envelope: boolean, has_bet: boolean,
/**
 * What a correction took back that they had already spent.
 */
advanced: Money,
/**
 * Even if only the cashier has seen them.
 */
has_come: boolean,
/**
 * Their check-in can be taken back.
 */
is_only_checked_in: boolean,
/**
 * Their name as it was given, without what sets it apart from a namesake's.
 */
own_name: string,
/**
 * Their type of ticket, and the cash that they began with.
 */
listed_as: [Label, Money] | null,
/**
 * In a party game, unless they are secret.
 */
points: number | null, player: GuestId, name: string, tier: Tier, vip_id: VipId | null, cash: Money, chips: Money, result: Net, place: Whereabouts, table: number | null, seat: SeatNo | null, arrived: boolean,
/**
 * Real chips that have yet to be counted in.
 */
out: Money,
/**
 * Those that play has earned, if it earns any, and those that they have bought.
 */
tickets: number | null, tickets_bought: number, broke: boolean, refill_request: RefillRequest | null, struck: boolean,
/**
 * What a refill gives them, and how many more they can take without asking.
 */
refill: Money, refills_left: number, };

/**
 * One of the six rounds. Its number is the face to roll.
 */
type Round = number;

type RoundCommand = { "type": "close_bets", game: TableId, round: number, } | { "type": "reopen_bets", game: TableId, round: number, } | { "type": "spin", game: TableId, round: number, pocket: Pocket, } | { "type": "undo_spin", game: TableId, round: number, } | { "type": "end_round", game: TableId, round: number, leaving: Array<SeatNo>, };

type RoundResult = "win" | "loss" | "left";

type RoundScore = { points: number, won: boolean, };

/**
 * The kinds of roll. They do not stack.
 */
type Score = "miss" | "one" | "two" | "mini" | "bunco";

/**
 * Points by team, and Buncos and minis by chair.
 */
type Scores = { points: [number, number], buncos: [number, number, number, number], minis: [number, number, number, number],
/**
 * Team 0 or 1, where the table gave only who won. The points are then unknown, and stored as 0.
 */
winner?: number | null, };

/**
 * How real dice are scored. It chooses what the pages offer, and the rules take any of them.
 */
type Scoring = "points" | "winner" | "rolls";

type Season = { club: string | null, parties: number,
/**
 * The dates of the first and the last of them.
 */
first: string | null, last: string | null, currency: Currency,
/**
 * By wins, then Buncos.
 */
guests: Array<SeasonGuest>,
/**
 * Each with the name that it counts under.
 */
spellings: Array<[Name, Name]>,
/**
 * Names that are counted apart and may be one person's, the earlier first.
 */
maybe_same: Array<[string, string]>,
/**
 * A sentence about any parties that are left out because they are still open.
 */
unfinished: string | null, };

type SeasonGuest = { name: string, nights: number, wins: number, losses: number, buncos: number, minis: number,
/**
 * In the rounds whose points are known.
 */
points: number, winnings: number, };

/**
 * Which parties count. Both dates are included, and go by the laptop's clock at the first round.
 */
type SeasonOf = {
/**
 * Without one, the parties that name none.
 */
club: string | null, from: Day | null, to: Day | null, };

/**
 * A seat's number, from 1.
 */
type SeatNo = number;

type SeatView = { seat: SeatNo, player: GuestId, name: string, tier: Tier,
/**
 * These two are `None` while the standings are secret, since those follow from them.
 */
cash: Money | null, chips: Money | null, bets: Array<BetView>, staked: Money,
/**
 * While betting is open, what each press put down, so that a page can show an Undo at once.
 */
presses: Array<Array<[Spot, Money]>>, last: LastRound | null, done: boolean, leaving: boolean,
/**
 * How many more rounds they can sit out, while their seat is wanted.
 */
rounds_to_spare: number | null, };

type SeatingCommand = { "type": "rejoin", player: GuestId, } | { "type": "leave_line", player: GuestId, } | { "type": "call", game: TableId, player: GuestId, present: boolean, } | { "type": "seat_next", game: TableId, } | { "type": "sit", game: TableId, seat: SeatNo, player: GuestId, } | { "type": "place", game: TableId, player: GuestId, } | { "type": "leave", game: TableId, seat: SeatNo, };

/**
 * `seen` is how many rolls the page had shown, so that a late tap is refused.
 */
type SeriesAction = { "type": "roll", seen: number, dice?: DiceCup, } | { "type": "undo_roll", seen: number, } | { "type": "play_again" } | { "type": "close" };

type SeriesGame = { game: number, round: Round | null, players: Array<SeriesPlayer>, turn: number | null, computer_rolls: boolean, rolls: number, last: SeriesRoll | null, verdict: string | null, games: number, ties: number, mini: string, dice: Source, };

type SeriesPlayer = { name: string,
/**
 * Those that have begun.
 */
rounds: Array<RoundScore>, total: number, wins: number, };

type SeriesRoll = { player: number, round: Round | null, dice: DiceCup, score: Score, points: number, };

type SeriesSetup = {
/**
 * One person alone plays the computer.
 */
people: Array<Name>, mini: MiniRule, dice: Source, };

type SeriesView = { "game": SeriesGame };

type ServerView = { "night": NightView | null } | { "lobby": LobbyView } | { "laptop": LaptopView } | { "door": DoorView } | { "wifi": WifiView | null };

type SharedWheelCommand = { "type": "set_room_wheel", wheel: Source, } | { "type": "close_room_bets", round: number, } | { "type": "reopen_room_bets", round: number, } | { "type": "spin_room", round: number, pocket: Pocket, } | { "type": "undo_room_spin", round: number, } | { "type": "end_room_round", round: number, };

type SharedWheelView = { wheel: Source, model: string, stage: TableStage, round: number, can_reopen: boolean,
/**
 * A round that has ended, while its number can be corrected.
 */
to_correct: number | null,
/**
 * In a party game it spins even if there are none.
 */
has_bets: boolean,
/**
 * Newest first.
 */
recent: Array<Ball>, closes_at: number | null,
/**
 * How many more rounds it has, with this one, once the last spins are called.
 */
rounds_left: number | null, };

/**
 * Where a night's spins or rolls come from.
 */
type Source = "drawn" | "manual";

type SpinShown = { bets: Array<[string, Money]>, ball: Ball, bankroll: Money, };

/**
 * A place to bet on, such as a number, a corner or red.
 *
 * It is parsed from what a player would type (`17/20`, `street 13`, `2nd 12`) and shown as its
 * code in reports (`N17/20`, `D2`), which also parses.
 */
type Spot = string;

type SpotView = { code: Spot, name: string, kind: BetKind, pays: number, pockets: Array<Pocket>, };

type Summary = { title: string, date: string,
/**
 * What came in less what went out.
 */
raised: RealNet, currency: Currency,
/**
 * Whether it leads with that, as a night with any real money does.
 */
has_takings: boolean, sections: Array<SummarySection>,
/**
 * Rank, name and result.
 */
standings: Array<[string, string, string]>,
/**
 * The start of the hash of each of its keys.
 */
seals: Array<string>, checksum: string, };

/**
 * Pages and programs get the label and what is shown.
 */
type SummaryLine = [string, string];

type SummarySection = { heading: string, rows: Array<SummaryLine>,
/**
 * Beside real money, it goes on a page of its own with the standings.
 */
is_play_money: boolean, };

type Suspense = "spin" | "roll" | "prize";

type SystemAnswer = { "what": "mistake", line: number | null, text: string,
/**
 * The part of the text that is not about the script.
 */
cause: string, } | { "what": "tested",
/**
 * How many nights each result is from.
 */
trials: [number, number],
/**
 * Where each bar of the spread begins, and where the last ends.
 */
edges: Array<number>,
/**
 * The system, and then flat betting.
 */
results: Array<SystemResult>, night: Array<SpinShown>, ended: string, warning: string | null,
/**
 * Whether it names no spot, or only red.
 */
is_on_red: boolean, };

type SystemQuestion = { script: string, model: string, limits: Limits, bankroll: Money, unit: Money, spins: number, goal: Money | null, stop_loss: Money | null, seed: number,
/**
 * Recorded spins, to play in place of sampled ones.
 */
pockets: Array<Pocket> | null, };

type SystemResult = { verdict: string, mean_final: number, p_ahead: number, p_short: number, mean_wagered: number, loss_per_wagered: number, mean_drawdown: number | null, largest_stake: number | null, shares: Array<number>, paths: Array<Array<[number, number]>>, };

type Systems = {
/**
 * Each one's name, what it does, and its script.
 */
known: Array<[string, string, string]>, models: { [key in string]: ModelView }, most_spins: number, };

type TableBrief = { id: TableId, name: string, limits: Limits, wheel: Source, size: number, free: Array<SeatNo>, };

/**
 * A model's id and the table's position among that model's tables: `100A2`.
 */
type TableId = string;

type TableSetup = { model: string, limits: Limits, chips: Chips, dealing: Dealing,
/**
 * Without it, the table's wheel is of the night's usual kind.
 */
wheel?: Source | null, name?: Name | null, };

type TableStage = "betting" | "closed" | "settled";

type TableView = { index: number, id: TableId, name: string, model: string, limits: Limits,
/**
 * In a party game, what a spot takes for each number that it covers.
 */
most_per_number: Money | null, dealing: Dealing, wheel: Source,
/**
 * The betting time that it has, or would have again, when dealing itself.
 */
countdown_seconds: number,
/**
 * On the shared wheel, this and the results and the countdown are the room's.
 */
stage: TableStage,
/**
 * How many more rounds it has, with this one, once the last spins are called.
 */
rounds_left: number | null, can_reopen: boolean,
/**
 * A round of its own wheel that has ended, while its number can be corrected.
 */
to_correct: number | null,
/**
 * A seat is free, and someone in line can afford it.
 */
can_seat_next: boolean, round: number,
/**
 * Newest first.
 */
recent: Array<Ball>,
/**
 * When the countdown ends, on the clock of the feed's `now`.
 */
closes_at: number | null, size: number,
/**
 * Those that are taken.
 */
seats: Array<SeatView>,
/**
 * Its seats lack their bets and their money, which a page must ask for.
 */
is_brief: boolean, tray: Chips, cash_box: Money, result: Net, };

type TablesCommand = { "type": "open_game", game: TableSetup, } | { "type": "set_dealing", game: TableId, dealing: Dealing,
/**
 * Without it, the table's wheel stays real or drawn as it was.
 */
wheel?: Source | null, } | { "type": "name_table", game: TableId, name: Name | null, } | { "type": "refill", game: TableId, };

type TakingsCommand = { "type": "note_money" } & MoneyNote | { "type": "correct_money" } & MoneyAmendment | { "type": "set_goal", goal: RealMoney | null, sure: boolean, };

/**
 * For the host.
 */
type TakingsView = {
/**
 * Whether the night has asked for a book.
 */
is_wanted: boolean, currency: Currency, raised: RealNet, goal: RealMoney | null, kinds: Array<[MoneyKind, string, RealNet]>, lines: Array<MoneyLine>, undoable_refunds: Array<[GuestId, RealMoney]>, };

type Tally = { seat: Chair, throw: Throw, };

/**
 * What a bet is on.
 */
type Target = string;

type Team = { name: string, seats: [Chair, Chair], };

/**
 * A roll at a party.
 */
type Throw = "wipe_out" | Score;

/**
 * What a listed guest paid to come.
 */
type Ticket = {
/**
 * Its type.
 */
label: Label | null, paid: RealMoney, };

type TieRoll = { name: string, dice: DiceCup, total: number, };

type TieView = {
/**
 * Each with the number of times that they have rolled.
 */
to_roll: Array<[ListedGuest, number]>, };

type Tier = "regular" | "vip" | "super_vip";

type Totals = { wins: number, losses: number, buncos: number, minis: number, };

type Unclaimed = { guest: GuestId, name: string,
/**
 * The name, with whatever tells it from a namesake's.
 */
label: string,
/**
 * They are listed only as somebody's guest, and will give a name of their own.
 */
is_plus_one: boolean, };

/**
 * Someone whom the host or a dealer could seat.
 */
type UnseatedGuest = { player: GuestId, name: string,
/**
 * On the list and known to be here.
 */
is_waiting: boolean, farewell: Farewell | null, };

/**
 * What the set-up form starts at.
 */
type UsualCasino = { guests: number, most_guests: number, model: string, cash: Money, least_cash: Money, minimum: Money, maximum: Money, house: House, raffle: Raffle, heats: HeatsLength,
/**
 * A party game's time to bet, and about how long each of its heats then takes.
 */
heat_countdown_seconds: number, heat_seconds: number, };

type UsualParty = {
/**
 * For the estimate of a party whose list is still empty.
 */
guests: number, most_sets: number, rules: HouseRules, bunco_points: [number, number], mini_points: [number, number], goal: [number, number], terms: PartyTerms, prizes: [[PrizeKind, string], [PrizeKind, string], [PrizeKind, string], [PrizeKind, string], [PrizeKind, string], [PrizeKind, string], [PrizeKind, string], [PrizeKind, string], [PrizeKind, string], [PrizeKind, string]], };

/**
 * Four digits, shown with their leading zeros.
 */
type VipId = string;

/**
 * A bet as it is asked for. On a call, the amount is for each chip.
 */
type Wager = { amount: Money, on: Target, };

type WhenBroke = { "policy": "refill", times: number, } | { "policy": "ask" } | { "policy": "nothing" };

type Whereabouts = "waiting" | "seated" | "away";

type WifiView = { name: string, password: string, join: QrLink, };

type Winner = { player: GuestId, name: string,
/**
 * What won it, such as `+$350` or `3 tickets`.
 */
with: string | null, is_tied: boolean, };
