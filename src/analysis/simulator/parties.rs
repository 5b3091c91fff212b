//! Many parties, played by the real rules with every table rolling at one pace.

use serde::Serialize;

use super::Work;
use super::batches::Tally;
use super::moments::Moments;
use super::outlook::Estimate;
use crate::Bits;
use crate::analysis::fast_bits::FastBits;
use crate::bunco::party::{Command, HouseRules, Party, Refusal, Setup, Stage, Throw};
use crate::bunco::{DiceCup, Score};
use crate::engine::{Night, Source};

#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct PartiesOutlook {
    pub(crate) head_rolls_per_round: f64,
    pub(crate) head_rolls_per_round_ci95: [f64; 2],
    /// The share of rounds in which a Bunco rang the bell.
    pub(crate) rounds_ended_by_bunco: f64,
    pub(crate) rounds_ended_by_bunco_ci95: [f64; 2],
    /// The rolls of whichever table is last to finish, summed over a party's rounds.
    pub(crate) rolls_per_party: f64,
    pub(crate) rolls_per_party_std_dev: f64,
    pub(crate) buncos_per_party: f64,
}

#[derive(Default)]
struct Totals {
    rounds: u64,
    rung_by_bunco: u64,
    buncos: u64,
    head_rolls: Moments,
    length: Moments,
    refusal: Option<Refusal>,
}

impl Tally for Totals {
    fn merge(&mut self, other: Self) {
        self.rounds += other.rounds;
        self.rung_by_bunco += other.rung_by_bunco;
        self.buncos += other.buncos;
        self.head_rolls.merge(other.head_rolls);
        self.length.merge(other.length);
        self.refusal = self.refusal.take().or(other.refusal);
    }
}

/// How long a table takes over each roll, and the room between rounds.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    pub(crate) roll_seconds: u16,
    pub(crate) break_seconds: u16,
}

impl Pace {
    /// These are guesses.
    pub(crate) const USUAL: Self = Self { roll_seconds: 3, break_seconds: 90 };

    pub(crate) fn minutes_rolling(self, rolls: f64) -> f64 {
        rolls * f64::from(self.roll_seconds) / 60.0
    }

    pub(crate) fn minutes(self, party: &Party, outlook: &PartiesOutlook) -> f64 {
        let breaks = (party.rounds_left() - 1) as f64 * f64::from(self.break_seconds) / 60.0;
        self.minutes_rolling(outlook.rolls_per_party) + breaks
    }
}

/// A party of so many nameless guests, with phone dice.
pub(crate) fn gathering(guests: u16, sets: usize, rules: HouseRules) -> Result<Party, Refusal> {
    let names = (1..=guests).flat_map(|number| number.to_string().parse()).collect();
    Party::open(&Setup::plain(names, sets, Source::Drawn, rules))
}

/// Plays `party`, which is still gathering, `work.trials` times.
pub(crate) fn play_parties(party: &Party, work: Work<'_>) -> Result<PartiesOutlook, Refusal> {
    let totals: Totals = work.run(|totals: &mut Totals, mut bits, parties| {
        if let Err(refusal) = (0..parties).try_for_each(|_| play(party.clone(), &mut bits, totals))
        {
            totals.refusal = Some(refusal);
        }
    });
    totals.refusal.map_or(Ok(()), Err)?;
    let (rounds, head_rolls) = (totals.rounds, &totals.head_rolls);
    let head_rolls = Estimate::mean(head_rolls.mean(rounds), head_rolls.variance(rounds), rounds);
    let by_bunco = Estimate::share(totals.rung_by_bunco, rounds);
    Ok(PartiesOutlook {
        head_rolls_per_round: head_rolls.value,
        head_rolls_per_round_ci95: head_rolls.interval,
        rounds_ended_by_bunco: by_bunco.value,
        rounds_ended_by_bunco_ci95: by_bunco.interval,
        rolls_per_party: totals.length.mean(work.trials),
        rolls_per_party_std_dev: totals.length.variance(work.trials).sqrt(),
        buncos_per_party: totals.buncos as f64 / work.trials as f64,
    })
}

fn play(mut party: Party, bits: &mut FastBits, totals: &mut Totals) -> Result<(), Refusal> {
    party.perform(&Command::DrawSeats { shuffle: bits.next() as u32, wide_shuffle: None })?;
    while party.stage() == Stage::Between {
        let round = party.round_number();
        party.perform(&Command::StartRound { round })?;
        // The head table rolls last in each beat, so that all have rolled as often when it rings.
        for table in (1..=party.seating().len()).rev().cycle() {
            let Some(current) = party.current() else { break };
            if let Some(play) = current.table(table).filter(|play| !play.is_finished) {
                let (seat, roll, dice) = (play.turn(), play.rolls, DiceCup::thrown(bits));
                party.perform(&Command::Roll { round, table, seat, roll, dice })?;
            }
        }
    }
    let mut length = 0;
    for round in party.played() {
        totals.rounds += 1;
        totals.head_rolls.add(round.head().rolls.into());
        totals.rung_by_bunco +=
            u64::from(matches!(round.ringing_roll, Some((_, _, Throw::Plain(Score::Bunco)))));
        totals.buncos +=
            round.tables.iter().flat_map(|table| table.scores.buncos).map(u64::from).sum::<u64>();
        length += round.tables.iter().map(|table| i64::from(table.rolls)).max().unwrap_or(0);
    }
    totals.length.add(length);
    Ok(())
}
