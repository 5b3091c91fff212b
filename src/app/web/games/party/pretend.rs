//! What the pretend guests of a rehearsed Bunco party do, and the steps that take it to its prizes.

use std::time::Duration;

use crate::app::web::games::rehearsal::{ARRIVAL, BEFORE_THE_START, CLOCK, next_arrival};
use crate::bunco::party::{Command, Draw, Party, Stage};
use crate::engine::{GuestId, Night, Request, Timer};

const GUESTS: usize = 15;
const ROUNDS: usize = 2;
const BETWEEN_ROUNDS: Duration = Duration::from_secs(6);
const BETWEEN_PRIZES: Duration = Duration::from_secs(8);
const ROLL: Duration = Duration::from_millis(900);
/// A real guest who does not roll must not hold the rehearsal up.
const REAL_GUESTS_ROLL: Duration = Duration::from_secs(3);

pub(super) fn timers(party: &Party, is_pretend: &dyn Fn(GuestId) -> bool) -> Vec<Timer<Party>> {
    let step =
        |reason, after, command| vec![Timer::new(CLOCK, reason, after, Request::Command(command))];
    let round = party.round_number();
    match (party.stage(), next_arrival(&party.roster, GUESTS)) {
        _ if party.is_closed() => Vec::new(),
        (Stage::Gathering, Some(name)) => {
            step("arrival", ARRIVAL, Command::CheckIn { name, plus_one_of: None })
        }
        (Stage::Gathering, None) => {
            vec![Timer::new(CLOCK, "seats", BEFORE_THE_START, Request::Draw(Draw::DrawSeats {}))]
        }
        (Stage::Between, _) if round > ROUNDS => step("end", Duration::ZERO, Command::EndEarly),
        (Stage::Between, _) => step("round", BETWEEN_ROUNDS, Command::StartRound { round }),
        (Stage::Playing, _) => {
            let tables = (1..).zip(party.current().into_iter().flat_map(|it| &it.tables));
            let rolls = tables.filter(|it| !it.1.is_finished).map(|(table, play)| {
                let is_real =
                    party.stand_in(play.seats, play.turn()).is_some_and(|it| !is_pretend(it));
                let (reason, after) =
                    if is_real { ("own roll", REAL_GUESTS_ROLL) } else { ("roll", ROLL) };
                let roll = Draw::Roll { round, table, seat: play.turn(), roll: play.rolls };
                Timer::new(CLOCK + table, reason, after, Request::Draw(roll))
            });
            rolls.collect()
        }
        (Stage::Prizes, _) => Vec::from_iter(next_prize(party)),
    }
}

/// Each prize in turn, with any roll-off and lucky draw that it waits for.
fn next_prize(party: &Party) -> Option<Timer<Party>> {
    if let Some(tie) = party.tie_to_settle().and_then(|it| it.roll_off)
        && let Some(guest) = tie.yet_to_roll().next()
    {
        let roll = Draw::RollOff { guest, seen: tie.rolls_by(guest) };
        return Some(Timer::new(CLOCK, "roll-off", REAL_GUESTS_ROLL, Request::Draw(roll)));
    }
    let show = Command::ShowPrize { seen: party.prizes_shown() };
    let (seen, prize) = (party.giving.draws.count() as u64, party.next_draw());
    let request = if prize.is_some_and(|it| party.can_draw(it)) {
        Request::Draw(Draw::DrawLucky { seen, prize })
    } else {
        party.decide(&show).ok().filter(|it| !it.is_empty()).and(Some(Request::Command(show)))?
    };
    Some(Timer::new(CLOCK, "prize", BETWEEN_PRIZES, request))
}
