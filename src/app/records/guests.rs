//! A row for each guest of a casino night: where their play money came from, and what they won.

use std::collections::HashMap;

use anyhow::Result;

use super::sheet::{name_cell, sheet};
use crate::app::output::cells;
use crate::app::replay::{Replayed, replay};
use crate::app::store::{NightRow, Store};
use crate::casino::floor::Floor;
use crate::casino::player::Player;
use crate::engine::{Kind, require};
use crate::name::Name;
use crate::words::joined;

const HEADING: &str = "guest,name,ticket,came,opening,top_ups,refills,packages,paid,result,\
                       rewards,final,rank,tickets,prize";

#[derive(Debug, thiserror::Error)]
#[error("that is only for a casino night, and night {0} is Bunco; see its report")]
pub(crate) struct NotACasinoNight(u32);

pub(super) fn casino_night(store: &Store, night: &NightRow) -> Result<Replayed<Floor>> {
    require(night.kind() == Kind::Roulette, NotACasinoNight(night.number))?;
    Ok(replay(store, night.number, &mut ())?)
}

pub(crate) fn guests(store: &Store, night: &NightRow) -> Result<String> {
    let floor = casino_night(store, night)?.night;
    let ranks: HashMap<_, _> = floor.standings().iter().map(|it| (it.player.id, it.rank)).collect();
    let row = |player: &Player| {
        let (account, dealings) = (&player.account, floor.desk.dealings_of(player.id));
        let won = floor.finish.awards().filter(|draw| draw.player == player.id);
        let prizes = won.filter_map(|draw| floor.house.prizes.get(draw.prize - 1));
        Vec::from(cells![
            player.id.0,
            name_cell(&player.shown_name()),
            name_cell(account.ticket.as_ref().map_or("", Name::as_str)),
            if floor.has_come(player) { "yes" } else { "no" },
            account.opening.dollars(),
            account.top_ups.dollars(),
            account.refilled().dollars(),
            dealings.packages.dollars(),
            dealings.paid,
            floor.result_of(player).dollars(),
            account.rewards.dollars(),
            floor.worth_of(player).dollars(),
            joined(ranks.get(&player.id), ""),
            floor.tickets_of(player).unwrap_or(0),
            name_cell(&joined(prizes, "; ")),
        ])
    };
    Ok(sheet(&HEADING.split(',').collect::<Vec<_>>(), floor.players().iter().map(row)))
}
