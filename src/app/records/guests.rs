//! A row for each guest: what they had, and what they won.

use std::collections::HashMap;

use anyhow::Result;

use super::sheet::{Cell, row, sheet};
use crate::app::night::replay::replay;
use crate::app::store::{NightRow, Store};
use crate::bunco::party::{self, Party, Totals};
use crate::casino::CasinoNight;
use crate::casino::guests::Guest;
use crate::engine::{GuestId, Kind, Roster};
use crate::takings::{Payment, Status};
use crate::words::joined;

const AT_A_CASINO: &str = "guest,name,ticket,came,opening,top_ups,refills,packages,paid,result,\
                           rewards,final,rank,tickets,prize,points,tickets_bought,removed";
const AT_A_PARTY: &str =
    "guest,name,came,sub,paid,wins,losses,buncos,minis,points,rank,prize,winnings,removed";

#[derive(Debug, thiserror::Error)]
#[error("night {0} is Bunco at one table, which has no guests; see its report")]
pub(crate) struct HasNoGuests(pub(super) u32);

pub(crate) fn guests(store: &Store, night: &NightRow) -> Result<String> {
    let (heading, rows) = guest_rows(store, night)?;
    Ok(sheet(&heading, rows))
}

pub(super) fn guest_rows(
    store: &Store,
    night: &NightRow,
) -> Result<(Vec<&'static str>, Vec<Vec<Cell>>)> {
    let (heading, rows) = match night.kind() {
        Kind::Roulette => (AT_A_CASINO, casino_rows(&replay(store, night.number, &mut ())?.night)),
        Kind::Party => (AT_A_PARTY, party_rows(&replay(store, night.number, &mut ())?.night)),
        Kind::Bunco => return Err(HasNoGuests(night.number).into()),
    };
    Ok((heading.split(',').collect(), rows))
}

fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}

/// It is blank for most, so that a workbook with no removed guest drops the column.
fn removal(roster: &Roster, guest: GuestId) -> Option<&'static str> {
    (!roster.is_listed(guest)).then_some("yes")
}

fn party_rows(party: &Party) -> Vec<Vec<Cell>> {
    let ranks: HashMap<_, _> = party.standings().iter().map(|it| (it.guest.id, it.rank)).collect();
    let (payout, paid) = (party.payout(), party.book().paid_by_guests());
    let row = |guest: &party::Guest| {
        let Totals { wins, losses, buncos, minis } = party.totals(guest);
        let won = payout.lines.iter().filter(|line| line.prize.winners.contains(&guest.id));
        row![
            guest.id.0,
            party.name_of(Some(guest.id)),
            yes_or_no(party.has_come(guest)),
            yes_or_no(guest.is_sub),
            paid(guest.id),
            wins,
            losses,
            buncos,
            minis,
            guest.card.points(),
            ranks.get(&guest.id).copied(),
            joined(won.map(|line| line.prize.title()), "; "),
            payout.won_by(guest.id),
            removal(&party.roster, guest.id),
        ]
    };
    party.roster.people().map(|it| row(&party.guests()[it.id.index()])).collect()
}

fn casino_rows(casino: &CasinoNight) -> Vec<Vec<Cell>> {
    let ranks: HashMap<_, _> =
        casino.standings().iter().map(|it| (it.player.id, it.rank)).collect();
    let (paid, admissions) = (casino.book().paid_by_guests(), casino.takings.admissions());
    let row = |player: &Guest| {
        let (account, dealings) = (&player.account, casino.books.dealings_of(player.id));
        let won = casino.finish.draws.awards().filter(|draw| draw.guest == player.id);
        let prizes =
            won.filter_map(|draw| casino.house.prizes.get(draw.prize - 1)).map(|it| &it.name);
        // The type that they were listed with may have been corrected in the takings since.
        let mut entries = admissions.get(&player.id).into_iter().flatten();
        let ahead =
            entries.find(|it| (it.0.paid_by, it.1) == (Some(Payment::Ahead), Status::Stands));
        let noted = ahead.and_then(|it| it.0.label.as_ref());
        row![
            player.id.0,
            casino.roster.shown_name(player.id),
            account.ticket.as_ref().map(|listed| noted.unwrap_or(listed)),
            yes_or_no(casino.has_come(player)),
            account.opening.dollars(),
            account.top_ups.dollars(),
            account.refilled.dollars(),
            dealings.packages.dollars(),
            paid(player.id),
            casino.result_of(player).dollars(),
            account.rewards.dollars(),
            casino.worth_of(player).dollars(),
            ranks.get(&player.id).copied(),
            casino.tickets_of(player).unwrap_or(0),
            joined(prizes, "; "),
            casino.heats.as_ref().map(|it| it.points_of(player.id)),
            casino.takings.tickets_of(player.id),
            removal(&casino.roster, player.id),
        ]
    };
    casino.roster.people().map(|it| row(&casino.players()[it.id.index()])).collect()
}
