//! Writes the benchmarks' long night and long season, through the real rules but in one transaction.

use std::path::Path;

use anyhow::Result;
use serde_json::to_string as json;

use super::import::{self, Catalog, UserFile};
use super::night::{Opening, Origin, Summarised};
use super::store::{Head, Store, Writing};
use crate::bunco::party::{HouseRules, Party, Scores, journal as party};
use crate::casino::seating::SeatingCommand;
use crate::casino::tables::{BetCommand, RoundCommand};
use crate::casino::{CasinoNight, Draw, Setup};
use crate::engine::{GuestId, InvalidEvent, Night, Request, Source};
use crate::roulette::SeatNo;
use crate::{Money, NightKey};

const SEATS: usize = 5;
const BETS: [&str; 3] = ["7 red", "3 17/20", "11 dozen 3"];

/// Open nights at one full table, where every bet is an entry of its own, as in the console.
///
/// # Errors
/// If the database cannot be written.
pub fn write(folder: &Path, nights: u64, transactions: u64) -> Result<()> {
    let catalog = Catalog::built_in();
    let games = import::games(&UserFile::new("", "100B 1 1 100 50 100 200 1000"), &catalog)?.value;
    let players = import::players(&UserFile::new("", "0 9000000\n".repeat(SEATS)))?.value;
    let setup = Setup::new(catalog.models().cloned().collect(), games, players, Source::Drawn);

    let write_one = |writing: &Writing<'_>, seed| {
        let mut journal = Journal::<CasinoNight>::begin(writing, &setup, seed)?;
        let id = journal.night.tables()[0].id.clone();
        let game = || id.clone();
        for number in 1..=SEATS {
            let (player, seat, amount) = (GuestId(number), SeatNo(number), Money::new(8_000_000));
            journal.play(Request::Command(
                SeatingCommand::Call { game: game(), player, present: true }.into(),
            ))?;
            journal
                .play(Request::Command(BetCommand::BuyIn { game: game(), seat, amount }.into()))?;
        }
        for round in 1..=transactions.div_ceil((SEATS * BETS.len()) as u64) {
            for (seat, bet) in (1..=SEATS).flat_map(|seat| BETS.map(|bet| (SeatNo(seat), bet))) {
                let bets = vec![bet.parse()?];
                journal.play(Request::Command(
                    BetCommand::Bet { game: game(), seat, round, bets, chips_only: false }.into(),
                ))?;
            }
            journal.play(Request::Draw(Draw::Spin { game: game(), round }))?;
            journal.play(Request::Command(
                RoundCommand::EndRound { game: game(), round, leaving: Vec::new() }.into(),
            ))?;
        }
        Ok(writing.keep_summary(journal.number, &journal.night.summary())?)
    };
    Store::open_to_write(folder)?
        .write(|writing| (1..=nights).try_for_each(|seed| write_one(writing, seed)))
}

/// Closed parties of twelve guests and three sets, with every roll drawn or only the scores typed.
///
/// # Errors
/// If the database cannot be written.
pub fn write_parties(folder: &Path, count: u64, has_phone_dice: bool) -> Result<()> {
    let guests =
        (1..=12).map(|number| format!("Member {number}").parse()).collect::<Result<_, _>>()?;
    let dice = if has_phone_dice { Source::Drawn } else { Source::Manual };
    let setup = party::Setup::plain(guests, 3, dice, HouseRules::default());
    Store::open_to_write(folder)?.write(|writing| {
        for seed in 0..count {
            let mut journal = Journal::<Party>::begin(writing, &setup, seed)?;
            journal.play(Request::Draw(party::Draw::DrawSeats {}))?;
            while !journal.night.is_closed() {
                journal.play(next_step(&journal.night))?;
            }
            writing.mark_closed(journal.number)?;
            writing.keep_summary(journal.number, &journal.night.summary())?;
        }
        Ok(())
    })
}

fn next_step(night: &Party) -> Request<Party> {
    let round = night.round_number();
    let tables = (1..).zip(night.current().into_iter().flat_map(|it| &it.tables));
    // The table that has rolled least goes next, so that all keep one pace.
    let next = tables.filter(|(_, play)| !play.is_finished).min_by_key(|(_, play)| play.rolls);
    Request::Command(match next {
        Some((table, play)) if night.dice == Source::Drawn => {
            return Request::Draw(party::Draw::Roll {
                round,
                table,
                seat: play.turn(),
                roll: play.rolls,
            });
        }
        Some((table, _)) => {
            let scores = Some(Scores { points: [21, 9], ..Scores::default() });
            party::Command::Confirm { round, table, scores, anyway: false }
        }
        None if night.rounds_left() > 0 => party::Command::StartRound { round },
        None => party::Command::Close,
    })
}

struct Journal<'a, N> {
    writing: &'a Writing<'a>,
    night: N,
    key: NightKey,
    number: u32,
    head: Head,
}

impl<'a, N: Night<Refusal: From<InvalidEvent>>> Journal<'a, N> {
    fn begin(writing: &'a Writing<'a>, setup: &N::Setup, seed: u64) -> Result<Self> {
        let rules_version = Some(crate::legacy::RULES);
        let (number, head, _lock) = writing.add_night(N::KIND, Some(seed))?;
        let opening = json(&Opening::Open { setup, rules_version, key_hash: None, title: None })?;
        let head = writing.append(number, &head, &Origin::CONSOLE.entry(&opening, "[]"))?;
        Ok(Self { writing, night: N::open(setup)?, key: NightKey::seeded(seed), number, head })
    }

    fn play(&mut self, request: Request<N>) -> Result<()> {
        let command = request.resolve(&self.night, &self.key)?;
        let (events, command) = (json(&self.night.perform(&command)?)?, json(&command)?);
        self.head = self.writing.append(
            self.number,
            &self.head,
            &Origin::CONSOLE.entry(&command, &events),
        )?;
        Ok(())
    }
}
