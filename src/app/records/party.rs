//! A party's report, summary, totals and CSV.

use super::ledgers::PartyLedger;
use super::pay_list::{each_persons_total, pay_list};
use super::sheet::{Cell, Rows, row};
use super::summary::{Line, Section, Sections, with_donor};
use super::{Document, Recorded};
use crate::RealMoney;
use crate::app::night::{Observer, Summarised};
use crate::app::output::{Grid, cells};
use crate::bunco::party::{Event, Guest, Party, PayoutLine, RoundPlay, Stage, Standing, Totals};
use crate::engine::{InvalidEvent, Source, require};
use crate::words::{counted, joined, listed};

impl Summarised for Party {
    fn summary(&self) -> String {
        let has_standings = !self.played().is_empty();
        let is_counted = |guest: &&Guest| {
            if has_standings { !guest.card.lines.is_empty() } else { self.roster.is_here(guest.id) }
        };
        let guests = self.listed().filter(is_counted);
        let rounds = self.played().len() + self.rounds_left();
        format!("{}, {} of {rounds} rounds", counted(guests.count(), "guest"), self.played().len())
    }
}

impl Recorded for Party {
    type Report = Report;
    type Sheet = Sheet;
    type Ledger = PartyLedger;

    fn account(&self) -> Result<Vec<[String; 2]>, InvalidEvent> {
        let tables = || self.played().iter().flat_map(|round| &round.tables);
        let lines = || self.guests().iter().flat_map(|guest| &guest.card.lines);
        let seats: usize = tables().map(|table| table.seats.guests().count()).sum();
        require(
            lines().count() == seats,
            InvalidEvent("the cards do not hold every seat's round"),
        )?;
        let buncos: u32 = tables().flat_map(|table| table.scores.buncos).sum();
        require(
            lines().map(|line| line.buncos).sum::<u32>() == buncos,
            InvalidEvent("a Bunco is on no card"),
        )?;
        let payout = self.payout();
        let paid: RealMoney = self.guests().iter().map(|guest| payout.won_by(guest.id)).sum();
        let kept: RealMoney = payout.kept_back.iter().map(|it| it.1).sum();
        require(paid + kept == payout.pot, InvalidEvent("the payout is not the pot"))?;
        let [pot, paid, kept] = [payout.pot, paid, kept].map(|it| self.terms.currency.show(it));
        let pot = cells!["Pot", format!("{pot}: {paid} in prizes and {kept} kept back")];
        let totals = [
            cells!["Guests", self.guests().len()],
            cells!["Rounds", self.played().len()],
            cells!["Results", format!("{seats}, all on the cards")],
            cells!["Buncos", format!("{buncos}, all on the cards")],
        ];
        Ok(totals.into_iter().chain((payout.pot != RealMoney::ZERO).then_some(pot)).collect())
    }
}

fn round_name(party: &Party, number: usize) -> String {
    let (set, round) = party.rules.set_and_target(number);
    format!("Set {set}, round {round}")
}

#[derive(Default)]
pub(crate) struct Report {
    corrections: String,
}

impl Observer<Party> for Report {
    fn event(&mut self, party: &Party, event: &Event) {
        let (round, table, what) = match *event {
            Event::Corrected { round, table, scores } if scores.winner.is_some() => {
                (round, table, "changed to just who won".into())
            }
            Event::Corrected { round, table, scores } => {
                (round, table, format!("changed to {}-{}", scores.points[0], scores.points[1]))
            }
            Event::EntryUndone { table } => {
                (party.round_number(), table, "an entry was taken back".into())
            }
            _ => return,
        };
        self.corrections +=
            &format!("Correction: {}, table {table}: {what}\n", round_name(party, round));
    }
}

impl Document<Party> for Report {
    fn finish(self, party: &Party) -> String {
        let dice = if party.dice == Source::Manual { "real" } else { "phone" };
        let club = party.club.as_ref().map(|club| format!("Club: {club}\n")).unwrap_or_default();
        let rules: String =
            party.rules.describe().iter().map(|rule| format!("House rule: {rule}\n")).collect();
        let mut sections = vec![
            format!("Bunco party with {dice} dice: {}\n{club}{rules}", party.summary()),
            prizes(party),
        ];
        sections.extend(payout(party));
        sections.push(standings(party));
        sections
            .extend((1..).zip(party.played()).map(|(number, round)| results(party, number, round)));
        sections.extend((!self.corrections.is_empty()).then_some(self.corrections));
        sections.join("\n")
    }
}

pub(super) fn sections(party: &Party) -> Sections {
    let guests = || party.roster.people().map(|it| &party.guests()[it.id.index()]);
    let came = guests().filter(|guest| party.has_come(guest)).count();
    let sections = vec![
        Section::attendance(&party.roster, came),
        Section::words(
            prizes_heading(party),
            winners(party).map(|[prize, who]| Line::words(prize, who)).collect(),
        ),
        Section::figures("Who gets what", pay_list(party)),
        Section::figures("For each person", each_persons_total(party)),
    ];
    let line = |Standing { rank, guest, totals }| {
        let score = format!("{}, {}", counted(totals.wins, "win"), counted(totals.buncos, "Bunco"));
        cells![rank, party.name_of(Some(guest.id)), score]
    };
    (sections, party.standings().into_iter().map(line).collect())
}

fn prizes_heading(party: &Party) -> &'static str {
    if party.stage() == Stage::Prizes { "Prizes" } else { "Prizes, as things stand" }
}

/// Each prize, and who has it.
fn winners(party: &Party) -> impl Iterator<Item = [String; 2]> {
    party.payout().lines.into_iter().map(|PayoutLine { prize, .. }| {
        let names = listed(prize.winners.iter().map(|&guest| party.name_of(Some(guest))));
        let count = prize.count.map(|count| format!(" ({count})")).unwrap_or_default();
        cells![
            with_donor(&prize.title(), prize.donor.as_ref()),
            if names.is_empty() { "nobody".to_owned() } else { names } + &count
        ]
    })
}

fn prizes(party: &Party) -> String {
    let lines: String = winners(party).map(|[prize, who]| format!("{prize}: {who}\n")).collect();
    format!("{}\n{lines}", prizes_heading(party))
}

fn payout(party: &Party) -> Option<String> {
    let rows = pay_list(party);
    let mut grid = Grid::new("<>");
    rows.iter().for_each(|row| grid.row([&row.label, &row.shown]));
    (!rows.is_empty()).then(|| format!("Who gets what\n{}", grid.render()))
}

fn standings(party: &Party) -> String {
    let mut grid = Grid::new("><>");
    grid.row(["Rank", "Guest", "Wins", "Losses", "Buncos", "Minis"]);
    for Standing { rank, guest, totals: Totals { wins, losses, buncos, minis } } in
        party.standings()
    {
        grid.row(cells![rank, party.name_of(Some(guest.id)), wins, losses, buncos, minis]);
    }
    grid.render()
}

fn results(party: &Party, number: usize, round: &RoundPlay) -> String {
    let mut grid = Grid::new("<<><>");
    for (table, play) in (1..).zip(&round.tables) {
        let team = |team: usize| {
            cells![
                listed(play.seats.team(team).map(|it| party.name_of(it))),
                joined(play.scores.points_of(team), "")
            ]
        };
        let (winners, losers) = (team(play.scores.leader()), team(1 - play.scores.leader()));
        grid.row([format!("Table {table}")].into_iter().chain(winners).chain(losers));
    }
    format!("{}\n{}", round_name(party, number), grid.render())
}

/// A row for each guest in each round, as corrected.
#[derive(Default)]
pub(crate) struct Sheet;

impl Observer<Party> for Sheet {}

impl Rows<Party> for Sheet {
    const HEADING: &[&str] = &[
        "set",
        "round",
        "table",
        "guest",
        "partner",
        "points",
        "opponents",
        "result",
        "buncos",
        "minis",
    ];

    fn rows(self, party: &Party) -> impl Iterator<Item = Vec<Cell>> {
        let cards = party.guests().iter().filter(|it| party.roster.person(it.id) == it.id);
        let mut lines: Vec<_> = cards
            .flat_map(|guest| guest.card.lines.iter().map(move |line| (guest, line)))
            .collect();
        lines.sort_by_key(|(_, line)| (line.round, line.table, line.result));
        lines.into_iter().map(|(guest, line)| {
            let (set, round) = party.rules.set_and_target(line.round);
            let partner = line.partner.filter(|&it| party.roster.person(it) == it);
            let (name, partner) =
                (party.name_of(Some(guest.id)), partner.map(|it| party.name_of(Some(it))));
            let result = <&str>::from(line.result);
            row![
                set,
                round.number(),
                line.table,
                name,
                partner,
                line.points,
                line.against,
                result,
                line.buncos,
                line.minis
            ]
        })
    }
}
