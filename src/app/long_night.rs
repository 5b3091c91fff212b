//! Writes the benchmarks' long night, through the real rules but in one transaction.

use std::path::Path;

use anyhow::Result;
use serde_json::to_string as json;

use super::hosting::Origin;
use super::import::{self, Catalog, UserFile};
use super::replay::Opening;
use super::store::Store;
use crate::casino::command::{Command, Draw, Setup};
use crate::casino::floor::Floor;
use crate::casino::house::House;
use crate::chance::NightKey;
use crate::engine::{Night, RulesVersion, Source};
use crate::money::Money;
use crate::roulette::seat::PlayerId;
use crate::roulette::seat::SeatNo;

const SEATS: usize = 5;
const BETS: [&str; 3] = ["7 red", "3 17/20", "11 dozen 3"];

/// An open night at one full table, where every bet is an entry of its own, as in the console.
///
/// # Errors
/// If the database cannot be written.
pub fn write(folder: &Path, transactions: u64) -> Result<()> {
    let catalog = Catalog::built_in();
    let games = import::games(&UserFile::new("", "100B 1 1 100 50 100 200 1000"), &catalog)?.value;
    let players = import::players(&UserFile::new("", "0 9000000\n".repeat(SEATS)))?.value;
    let (models, guest_cash) = (catalog.models().cloned().collect(), Setup::USUAL_GUEST_CASH);
    let setup = Setup {
        models,
        games,
        players,
        wheel: Source::Drawn,
        guest_cash,
        seat_by_hand: false,
        house: House::default(),
    };
    let rules_version = RulesVersion::CURRENT;
    let mut floor = Floor::open(&setup, rules_version)?;
    let id = floor.tables()[0].id.clone();
    let game = || id.clone();

    Store::open_to_write(folder)?.write(|writing| {
        let (night, mut head, _lock) = writing.add_night(Floor::KIND, Some(1))?;
        let opening = json(&Opening::Open { setup, rules_version, key_hash: None, title: None })?;
        head = writing.append(night, &head, &Origin::CONSOLE.entry(&opening, "[]"))?;
        let mut play = |floor: &mut Floor, command: Command| -> Result<()> {
            let (events, command) = (json(&floor.perform(&command)?)?, json(&command)?);
            head = writing.append(night, &head, &Origin::CONSOLE.entry(&command, &events))?;
            Ok(())
        };
        for number in 1..=SEATS {
            let (player, seat, amount) = (PlayerId(number), SeatNo(number), Money::new(8_000_000));
            play(&mut floor, Command::Call { game: game(), player, present: true })?;
            play(&mut floor, Command::BuyIn { game: game(), seat, amount })?;
        }
        for round in 1..=transactions.div_ceil((SEATS * BETS.len()) as u64) {
            for (seat, bet) in (1..=SEATS).flat_map(|seat| BETS.map(|bet| (SeatNo(seat), bet))) {
                let bets = vec![bet.parse()?];
                play(&mut floor, Command::Bet { game: game(), seat, round, bets })?;
            }
            let spin = floor.draw(&Draw::Spin { game: game(), round }, &NightKey::seeded(1))?;
            play(&mut floor, spin)?;
            play(&mut floor, Command::EndRound { game: game(), round, leaving: Vec::new() })?;
        }
        Ok(())
    })
}
