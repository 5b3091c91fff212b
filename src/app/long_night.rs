//! Writes the benchmarks' long night and long season, through the real rules but a night to a commit.

use std::path::Path;
use std::rc::Rc;

use anyhow::Result;

use super::import::{self, Catalog, UserFile};
use super::night::{Hosted, Origin, Summarised};
use super::store::Store;
use crate::Money;
use crate::bunco::party::{HouseRules, Party, Scores, journal as party};
use crate::casino::seating::SeatingCommand;
use crate::casino::tables::{BetCommand, RoundCommand};
use crate::casino::{CasinoNight, Draw, Setup};
use crate::engine::{GuestId, Night, Request, Source};
use crate::roulette::SeatNo;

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

    let store = Rc::new(Store::open_to_write(folder)?);
    for seed in 1..=nights {
        let hosted =
            &mut Hosted::<CasinoNight>::start(&store, Origin::CONSOLE, &setup, Some(seed), None)?;
        let id = hosted.night().tables()[0].id.clone();
        let game = || id.clone();
        for number in 1..=SEATS {
            let (player, seat, amount) = (GuestId(number), SeatNo(number), Money::new(8_000_000));
            play(
                hosted,
                Request::Command(
                    SeatingCommand::Call { game: game(), player, present: true, in_hundreds: true }
                        .into(),
                ),
            )?;
            play(
                hosted,
                Request::Command(BetCommand::BuyIn { game: game(), seat, amount }.into()),
            )?;
        }
        for round in 1..=transactions.div_ceil((SEATS * BETS.len()) as u64) {
            for (seat, bet) in (1..=SEATS).flat_map(|seat| BETS.map(|bet| (SeatNo(seat), bet))) {
                let bets = vec![bet.parse()?];
                play(
                    hosted,
                    Request::Command(
                        BetCommand::Bet { game: game(), seat, round, bets, chips_only: false }
                            .into(),
                    ),
                )?;
            }
            play(hosted, Request::Draw(Draw::Spin { game: game(), round }))?;
            play(
                hosted,
                Request::Command(
                    RoundCommand::EndRound {
                        game: game(),
                        round,
                        leaving: Vec::new(),
                        in_hundreds: true,
                    }
                    .into(),
                ),
            )?;
        }
        hosted.commit()?;
    }
    Ok(())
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
    let store = Rc::new(Store::open_to_write(folder)?);
    for seed in 0..count {
        let hosted =
            &mut Hosted::<Party>::start(&store, Origin::CONSOLE, &setup, Some(seed), None)?;
        play(hosted, Request::Draw(party::Draw::DrawSeats {}))?;
        while !hosted.night().is_closed() {
            play(hosted, next_step(hosted.night()))?;
        }
        hosted.commit()?;
    }
    Ok(())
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

fn play<N: Summarised>(hosted: &mut Hosted<N>, request: Request<N>) -> Result<()> {
    Ok(hosted.stage(Origin::CONSOLE, &request).map(drop)?)
}
