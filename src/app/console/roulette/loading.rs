//! Finding and reading the files of a new night.

use std::path::Path;

use crate::app::cli::RouletteOptions;
use crate::app::console::halt::Flow;
use crate::app::console::{Console, resuming};
use crate::app::import::{self, Faults, Loaded, UserFile};
use crate::app::night::Hosted;
use crate::app::output::notify;
use crate::casino::guests::{NewGuest, Profile};
use crate::casino::{CasinoNight, Setup};
use crate::engine::Source;
use crate::words::counted;

pub(super) fn load(console: &Console, options: &RouletteOptions) -> Flow<Setup> {
    let catalog = options.models.catalog()?;
    let games = choose(options.games.as_deref(), "games.txt", UserFile::sample_games)
        .and_then(|file| Ok((import::games(&file, &catalog)?, file.name)));
    let players = choose(options.players.as_deref(), "players.txt", UserFile::sample_players)
        .and_then(|file| Ok((import::players(&file)?, file.name)));
    let ((games, games_file), (players, players_file)) = Faults::both(games, players)?;
    [games.notices, players.notices].into_iter().flatten().for_each(notify);
    let (games, players) = (games.value, players.value);
    console.say(format!("Read {} from {games_file}.", counted(games.len(), "game")))?;
    console.say(format!("Read {} from {players_file}.", counted(players.len(), "player")))?;

    let wheel = options.wheel.map(Into::into).unwrap_or_default();
    Ok(Setup::new(catalog.used_by(&games), games, players, wheel))
}

/// One player, at the first game of `--games` or else at a European table.
pub(super) fn solo(options: &RouletteOptions) -> Flow<Setup> {
    let catalog = options.models.catalog()?;
    let usual = || Ok(UserFile::new("the solo table", "100C 1 1 500 200 200 200 500"));
    let file = options.games.as_deref().map_or_else(usual, UserFile::read)?;
    let Loaded { value: mut games, notices } = import::games(&file, &catalog)?;
    notices.into_iter().for_each(notify);
    games.truncate(1);
    let you = NewGuest::new(Profile::Regular { name: "You".parse().ok() }, Setup::USUAL_GUEST_CASH);
    let wheel = options.wheel.map(Into::into).unwrap_or_default();
    Ok(Setup { solo: true, ..Setup::new(catalog.used_by(&games), games, vec![you], wheel) })
}

pub(super) fn note_ignored(
    console: &Console,
    hosted: &Hosted<CasinoNight>,
    options: &RouletteOptions,
) -> Flow {
    let wheel = hosted.night().wheel;
    let flags = [
        ("--games", options.games.is_some()),
        ("--players", options.players.is_some()),
        ("--models", !options.models.paths.is_empty()),
        ("--wheel", options.wheel.is_some_and(|flag| Source::from(flag) != wheel)),
    ];
    resuming::note_ignored(console, hosted, &options.night, &flags)
}

fn choose(named: Option<&Path>, usual: &str, sample: fn() -> UserFile) -> Result<UserFile, Faults> {
    let found = named.or(Some(Path::new(usual)).filter(|path| path.exists()));
    found.map_or_else(|| Ok(sample()), UserFile::read)
}
