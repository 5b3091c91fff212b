//! Play at a party's tables: rolls, tallies and their corrections, and the round's end.

use super::scores::LARGEST_ENTRY;
use super::{
    Chair, Decision, Event, HEAD, Party, Refusal, Reseating, RoundPlay, Scores, TablePlay, Throw,
    seating,
};
use crate::bunco::{DiceCup, Score};
use crate::engine::{GuestId, Source, require};

impl Party {
    pub(super) fn in_play(&self, dice: Source, round: usize) -> Result<&RoundPlay, Refusal> {
        self.check_dice(dice)?;
        self.current().filter(|_| round == self.round_number()).ok_or(Refusal::WrongRound)
    }

    pub(super) fn unfinished(
        &self,
        dice: Source,
        round: usize,
        table: usize,
    ) -> Result<(&RoundPlay, &TablePlay), Refusal> {
        let current = self.in_play(dice, round)?;
        let play = current.table(table).ok_or(Refusal::UnknownTable)?;
        require(!play.is_finished, Refusal::TableFinished).and(Ok((current, play)))
    }

    pub(super) fn roll(
        &self,
        round: usize,
        table: usize,
        seat: Chair,
        roll: u32,
        dice: DiceCup,
    ) -> Decision {
        let (current, play) = self.unfinished(Source::Drawn, round, table)?;
        require(seat == play.turn(), Refusal::OutOfTurn)?;
        require(roll == play.rolls, Refusal::StaleRoll)?;
        let event =
            Event::Rolled { table, seat, dice, throw: self.rules.judge(dice, current.target) };
        // Most rolls can neither ring the bell nor end the round, so they need no copy of it.
        let others_play_on =
            (1..).zip(&current.tables).any(|(other, play)| other != table && !play.is_finished);
        if table != HEAD && others_play_on {
            Ok(vec![event])
        } else {
            self.play_out(current, event)
        }
    }

    pub(super) fn tally(&self, round: usize, table: usize, seat: Chair, throw: Throw) -> Decision {
        let (current, play) = self.unfinished(Source::Manual, round, table)?;
        let counts = match throw {
            Throw::WipeOut => self.rules.has_wipe_out_in(current.target),
            Throw::Plain(score) => score != Score::Miss,
        };
        require(counts, Refusal::NotScoring)?;
        require(table != HEAD || !current.has_head_stopped(), Refusal::HeadHasStopped)?;
        require(play.tallies.len() < LARGEST_ENTRY as usize, Refusal::ScoreTooLarge)?;
        self.play_out(current, Event::Tallied { table, seat, throw })
    }

    pub(super) fn keep_score(&self, round: usize, table: usize, keeper: GuestId) -> Decision {
        let (_, play) = self.unfinished(Source::Manual, round, table)?;
        require(play.seats.chair_of(keeper).is_some(), Refusal::UnknownGuest)?;
        Ok(if play.keeper == Some(keeper) {
            Vec::new()
        } else {
            vec![Event::KeeperSet { table, keeper }]
        })
    }

    /// An event at a table, and what follows from it: the bell, the round's end and new seats.
    pub(super) fn play_out(&self, before: &RoundPlay, event: Event) -> Decision {
        let mut after = before.clone();
        after.apply(&event)?;
        let is_undo = matches!(event, Event::EntryUndone { .. });
        let mut events = vec![event];
        match (before.calls_for_bell(), after.calls_for_bell()) {
            (false, true) if !before.bell_has_rung => events.push(Event::BellRang),
            (true, false) if is_undo && before.rung_by_score => events.push(Event::BellUndone),
            _ => {}
        }
        if after.is_over() {
            let results: Vec<_> = after.tables.iter().map(TablePlay::result).collect();
            let played: Vec<_> = after.tables.iter().map(|it| it.seats).collect();
            let tables = self.round_those_who_stay(seating::rotate(&results, self.rules), &played);
            let adjusted = self.adjusted(&tables, &tables);
            let (round, how) = (self.round_number(), Reseating::Rotated);
            events.extend(
                [Event::RoundEnded { round }, Event::Seated { tables, how }]
                    .into_iter()
                    .chain(adjusted),
            );
        }
        Ok(events)
    }

    pub(super) fn undo_entry(&self, round: usize, table: usize) -> Decision {
        self.check_dice(Source::Manual)?;
        let just_ended =
            self.played.last().filter(|_| self.current.is_none() && round == self.played.len());
        let play = just_ended.map_or_else(|| self.in_play(Source::Manual, round), Ok)?;
        require(
            play.table(table).ok_or(Refusal::UnknownTable)?.has_entries(),
            Refusal::NothingToUndo,
        )?;
        let reopening = just_ended.map(|_| Event::RoundReopened { round });
        Ok(reopening
            .into_iter()
            .chain(self.play_out(play, Event::EntryUndone { table })?)
            .collect())
    }

    pub(super) fn correct(
        &self,
        round: usize,
        table: usize,
        scores: Scores,
        anyway: bool,
    ) -> Decision {
        self.check_dice(Source::Manual)?;
        let played = self.played.get(round.wrapping_sub(1)).ok_or(Refusal::WrongRound)?;
        let stands = played.table(table).ok_or(Refusal::UnknownTable)?.scores == scores;
        scores.check_final(table == HEAD, played.target, self.rules, anyway)?;
        Ok((!stands).then_some(Event::Corrected { round, table, scores }).into_iter().collect())
    }
}
