//! A club's season, worked out afresh from the cards of its closed parties.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::thread;

use anyhow::{Result, anyhow};
use jiff::civil::Date;
use serde::{Deserialize, Serialize, Serializer};

use super::clubs::{club_of, parties_of};
use super::namesakes::maybe_same;
use super::sheet::{Cell, sheet};
use super::spellings::Spellings;
use crate::app::night::replay::replay;
use crate::app::output::Grid;
use crate::app::store::{NightRow, Store};
use crate::app::system::local_time;
use crate::bunco::party::{Party, Standing};
use crate::name::likeness;
use crate::words::counted;
use crate::{Currency, Name, RealMoney};

const DAY: &str = "%Y-%m-%d";
const HEADING: [&str; 8] =
    ["name", "nights", "wins", "losses", "buncos", "minis", "points", "winnings"];

/// Which parties count. Both dates are included, and go by the laptop's clock at the first round.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct SeasonOf {
    /// Without one, the parties that name none.
    pub(crate) club: Option<String>,
    pub(crate) from: Option<Day>,
    pub(crate) to: Option<Day>,
}

impl SeasonOf {
    pub(crate) fn is_backwards(&self) -> bool {
        self.from.zip(self.to).is_some_and(|(from, to)| to.0 < from.0)
    }
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
#[serde(try_from = "String")]
pub(crate) struct Day(Date);

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self).or(Err("a date is a year, month and day, such as 2026-01-31"))
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Season {
    club: Option<String>,
    parties: usize,
    /// The dates of the first and the last of them.
    first: Option<String>,
    last: Option<String>,
    currency: Currency,
    /// By wins, then Buncos.
    guests: Vec<SeasonGuest>,
    /// Each with the name that it counts under.
    spellings: Vec<(Name, Name)>,
    /// Names that are counted apart and may be one person's, the earlier first.
    maybe_same: Vec<(String, String)>,
    /// A sentence about any parties that are left out because they are still open.
    unfinished: Option<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SeasonGuest {
    name: String,
    nights: u32,
    wins: u32,
    losses: u32,
    buncos: u32,
    minis: u32,
    /// In the rounds whose points are known.
    points: u64,
    #[serde(serialize_with = "as_number")]
    #[cfg_attr(test, ts(type = "number"))]
    winnings: RealMoney,
}

fn as_number<S: Serializer>(amount: &RealMoney, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(amount.as_number())
}

pub(crate) fn season(store: &Store, wanted: &SeasonOf) -> Result<Season> {
    let is_in_season = |day: &str| {
        let is_between = |day: Date| {
            wanted.from.is_none_or(|from| day >= from.0) && wanted.to.is_none_or(|to| day <= to.0)
        };
        day.parse().is_ok_and(is_between)
    };
    let mut all = parties_of(store, wanted.club.as_deref())?;
    let club = all.last().map(|latest| club_of(store, latest.number)).transpose()?.flatten();
    let mut open = Vec::from_iter(all.extract_if(.., |night| !night.closed));
    open.retain(|night| {
        is_in_season(&local_time(night.started(), DAY))
            && all.iter().all(|closed| closed.beginning != night.beginning)
    });
    let mut played = Vec::new();
    for ((party, time), night) in replay_all(store, &all)?.into_iter().zip(&all) {
        let day = local_time(time.as_deref().unwrap_or(night.started()), DAY);
        played.push((night, party, day));
    }
    // Copies of a party that went on differently are one evening, and the fuller one counts.
    played.sort_by_key(|&(NightRow { beginning, head, .. }, ref party, _)| {
        // The checksum only makes every laptop choose alike.
        (&beginning.started, Reverse((party.played().len(), head.entries, &head.checksum)))
    });
    played.dedup_by_key(|it| &it.0.beginning);
    played.retain(|(_, party, day)| !party.played().is_empty() && is_in_season(day));
    let (parties, days): (Vec<_>, Vec<_>) = played.into_iter().map(|it| (it.1, it.2)).unzip();
    let spellings = Spellings::of(store, wanted.club.as_deref())?;
    Ok(Season {
        club: club.or(wanted.club.clone()),
        parties: parties.len(),
        first: days.iter().min().cloned(),
        last: days.into_iter().max(),
        currency: parties.last().map(|party| party.terms.currency.clone()).unwrap_or_default(),
        guests: add_up(&parties, &spellings),
        spellings: spellings.pairs(),
        maybe_same: maybe_same(&parties, &spellings),
        unfinished: unfinished(open),
    })
}

fn unfinished(mut open: Vec<NightRow>) -> Option<String> {
    open.sort_by(|a, b| a.started().cmp(b.started()));
    open.dedup_by(|a, b| a.beginning == b.beginning);
    let day = local_time(open.first()?.started(), DAY);
    Some(match open.len() {
        1 => format!("The party set up on {day} is not finished, so it does not count yet."),
        count => format!("{count} parties are not finished, so they do not count yet."),
    })
}

/// Each party, with when its play began. It uses every core, since a party with phone dice has thousands of entries.
fn replay_all(store: &Store, nights: &[NightRow]) -> Result<Vec<(Party, Option<String>)>> {
    let (folder, cores) = (store.folder(), thread::available_parallelism().map_or(1, usize::from));
    let replay_some = |nights: &[NightRow]| -> Result<Vec<_>> {
        let store = Store::open_to_read(folder)?.ok_or_else(|| anyhow!("the database has gone"))?;
        let replayed = nights.iter().map(|night| replay(&store, night.number, &mut ()));
        replayed.map(|it| Ok(it.map(|it| (it.night, it.history.play_began))?)).collect()
    };
    thread::scope(|scope| {
        let shares = nights.chunks(nights.len().div_ceil(cores).max(1));
        let start = |share| thread::Builder::new().spawn_scoped(scope, move || replay_some(share));
        let mut parties = Vec::new();
        for worker in shares.map(start).collect::<Vec<_>>() {
            parties.extend(worker?.join().map_err(|_| anyhow!("a fault in Parlor"))??);
        }
        Ok(parties)
    })
}

fn add_up(parties: &[Party], spellings: &Spellings) -> Vec<SeasonGuest> {
    // Each person with the last party that they played in, which counts once under any spellings.
    let mut people: HashMap<String, (SeasonGuest, Option<usize>)> = HashMap::new();
    for (at, party) in parties.iter().enumerate() {
        let payout = party.payout();
        for Standing { guest, totals, .. } in party.standings() {
            let name = spellings.person(party.name_of(Some(guest.id)));
            let (sum, last_party) = people.entry(likeness(name)).or_default();
            name.clone_into(&mut sum.name);
            sum.nights += u32::from(last_party.replace(at) != Some(at));
            sum.wins += totals.wins;
            sum.losses += totals.losses;
            sum.buncos += totals.buncos;
            sum.minis += totals.minis;
            sum.points += u64::from(guest.card.points());
            sum.winnings = sum.winnings + payout.won_by(guest.id);
        }
    }
    let mut guests: Vec<SeasonGuest> = people.into_values().map(|it| it.0).collect();
    guests.sort_by(|a, b| (b.wins, b.buncos, &a.name).cmp(&(a.wins, a.buncos, &b.name)));
    guests
}

impl SeasonGuest {
    /// The columns between the name and the winnings.
    fn counts(&self) -> impl Iterator<Item = u64> {
        let small = [self.nights, self.wins, self.losses, self.buncos, self.minis];
        small.into_iter().map(u64::from).chain([self.points])
    }
}

impl Season {
    pub(crate) fn text(&self) -> String {
        let club = self.club.as_deref().unwrap_or("Parties with no club");
        let open = self.unfinished.as_ref().map(|it| format!("\n{it}\n")).unwrap_or_default();
        let Some((first, last)) = self.first.as_ref().zip(self.last.as_ref()) else {
            return format!("{club}: no closed party to count\n{open}");
        };
        let mut grid = Grid::headed(
            "<>",
            &["Guest", "Nights", "Wins", "Losses", "Buncos", "Minis", "Points", "Winnings"],
        );
        for guest in &self.guests {
            let counts = guest.counts().map(|it| it.to_string());
            grid.row(
                [guest.name.clone()]
                    .into_iter()
                    .chain(counts)
                    .chain([self.currency.show(guest.winnings)]),
            );
        }
        let hint = |(old, new): &(String, String)| {
            format!(
                "\n{old} and {new} may be one person. The host's Season page can count them as one.\n"
            )
        };
        let hints: String = self.maybe_same.iter().map(hint).collect();
        format!(
            "{club}: {}, {first} to {last}\n\n{}{open}{hints}",
            counted(self.parties, "night"),
            grid.render()
        )
    }

    pub(crate) fn csv(&self) -> String {
        let row = |it: &SeasonGuest| {
            let counts = it.counts().map(Cell::from);
            [it.name.as_str().into()]
                .into_iter()
                .chain(counts)
                .chain([it.winnings.into()])
                .collect()
        };
        sheet(&HEADING, self.guests.iter().map(row))
    }
}
