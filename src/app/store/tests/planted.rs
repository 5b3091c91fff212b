//! A later release, stood in for by Bunco with a stricter rule and a fault of its own.

use std::cell::Cell;

use super::frozen::copy;
use super::*;
use crate::NightKey;
use crate::app::night::Summarised;
use crate::app::records::Auditor;
use crate::bunco::MiniRule;
use crate::bunco::series::{Command, Event, NextRoll, Refusal, Series, Setup};
use crate::engine::{InvalidEvent, Night, Source, require};
use crate::legacy::Legacy;

/// The frozen database's nights of Bunco: one with a roll taken back, and one for two people.
const WITH_AN_UNDO: u32 = 2;
const FOR_TWO: u32 = 5;

thread_local! {
    /// How many more times `apply` will fail, after it has done its work.
    static FAULTS: Cell<u32> = const { Cell::new(0) };
}

/// Only one person may play, no roll is taken back, and one roll is asked about.
#[derive(Debug, PartialEq)]
struct Stricter(Series);

impl Night for Stricter {
    const KIND: Kind = Kind::Bunco;
    const CLOSED: Event = Event::Closed;
    const OUTCOME_IS_DRAWN: Refusal = Refusal::OutcomeIsDrawn;

    type Setup = Setup;
    type Command = Command;
    type Event = Event;
    type Draw = NextRoll;
    type Refusal = Refusal;

    fn open(setup: &Setup) -> Result<Self, Refusal> {
        require(setup.people.len() == 1, Refusal::StillPlaying)?;
        Series::open(setup).map(Self)
    }

    fn build(setup: &Setup) -> Result<Self, InvalidEvent> {
        Series::build(setup).map(Self)
    }

    fn draw(&self, draw: &NextRoll, key: &NightKey) -> Result<Command, Refusal> {
        self.0.draw(draw, key)
    }

    fn draw_behind(&self, command: &Command) -> Option<NextRoll> {
        self.0.draw_behind(command)
    }

    fn decide(&self, command: &Command) -> Result<Vec<Event>, Refusal> {
        require(*command != Command::UndoRoll, Refusal::DrawnRoll)?;
        self.0.decide(command)
    }

    fn doubt(&self, command: &Command, _: &[Event]) -> Result<(), Refusal> {
        require(*command != Command::Roll { dice: DOUBTED.parse().unwrap() }, Refusal::StillPlaying)
    }

    fn apply(&mut self, event: &Event) -> Result<(), InvalidEvent> {
        self.0.apply(event)?;
        let faults = FAULTS.replace(FAULTS.get().saturating_sub(1));
        require(faults == 0, InvalidEvent("a planted fault"))
    }

    fn is_closed(&self) -> bool {
        self.0.is_closed()
    }
}

impl Legacy for Stricter {
    fn is_as_drawn(&self, event: &Event, before: Option<&Event>, key: &NightKey) -> bool {
        self.0.is_as_drawn(event, before, key)
    }
}

impl Summarised for Stricter {
    fn summary(&self) -> String {
        self.0.summary()
    }
}

const DOUBTED: &str = "654";

fn people(names: &[&str], dice: Source) -> Setup {
    Setup {
        people: names.iter().map(|it| it.parse().unwrap()).collect(),
        mini: MiniRule::Ones,
        dice,
    }
}

fn roll(faces: &str) -> Request<Stricter> {
    Request::Command(Command::Roll { dice: faces.parse().unwrap() })
}

fn audited(store: &Store, number: u32) -> Result<Stricter> {
    let key = store.night(number)?.beginning.seed.map(NightKey::seeded);
    Ok(replay(store, number, &mut Auditor { key, known: &Default::default(), ledger: () })?.night)
}

#[test]
fn a_tighter_rule_binds_new_nights() {
    let (_folder, store) = copy(1);
    let start = |names| {
        Hosted::<Stricter>::start(
            &store,
            Origin::CONSOLE,
            &people(names, Source::Manual),
            None,
            None,
        )
    };
    assert!(matches!(start(&["Ann", "Bo"]), Err(Failure::Refused { .. })));
    let number = start(&["Ann"]).unwrap().number();
    let mut resumed = Hosted::<Stricter>::resume(&store, number).unwrap();
    resumed.submit(Origin::CONSOLE, &roll("123")).unwrap();
    let undone = resumed.submit(Origin::CONSOLE, &Request::Command(Command::UndoRoll));
    assert!(matches!(undone, Err(Failure::Refused { code: "drawn_roll", .. })));
}

#[test]
fn a_new_question_is_asked_of_players_and_not_by_the_audit() {
    let (_folder, store) = copy(1);
    let setup = people(&["Ann"], Source::Manual);
    let mut earlier = Hosted::<Series>::start(&store, Origin::CONSOLE, &setup, None, None).unwrap();
    let doubted = Command::Roll { dice: DOUBTED.parse().unwrap() };
    earlier.submit(Origin::CONSOLE, &Request::Command(doubted)).unwrap();
    let number = earlier.number();
    drop(earlier);
    audited(&store, number).unwrap();
    let mut resumed = Hosted::<Stricter>::resume(&store, number).unwrap();
    let asked = resumed.submit(Origin::CONSOLE, &roll(DOUBTED));
    assert!(matches!(asked, Err(Failure::Refused { code: "still_playing", .. })));
}

#[test]
fn an_older_night_that_breaks_a_tighter_rule_still_opens_resumes_and_audits() {
    let (_folder, store) = copy(1);
    let report = crate::app::records::report(&store, &store.night(WITH_AN_UNDO).unwrap()).unwrap();
    assert!(report.contains("was taken back"));
    audited(&store, WITH_AN_UNDO).unwrap();

    let mut resumed = Hosted::<Stricter>::resume(&store, FOR_TWO).unwrap();
    assert!(resumed.night().0.game().players().iter().all(|player| !player.is_computer()));
    resumed.submit(Origin::CONSOLE, &Request::Draw(NextRoll)).unwrap();
    assert_eq!(&audited(&store, FOR_TWO).unwrap(), resumed.night());
}

#[test]
fn no_front_end_can_bring_its_own_outcome_and_the_audit_draws_a_seeded_one_again() {
    let (_folder, store) = copy(1);
    let mut hosted = Hosted::<Stricter>::resume(&store, FOR_TWO).unwrap();
    let chosen = hosted.submit(Origin::CONSOLE, &roll("666"));
    assert!(matches!(chosen, Err(Failure::Refused { code: "outcome_is_drawn", .. })));

    let loaded = Command::Roll { dice: "666".parse().unwrap() };
    let events = serde_json::to_string(&hosted.night().decide(&loaded).unwrap()).unwrap();
    let (command, head) =
        (serde_json::to_string(&loaded).unwrap(), store.night(FOR_TWO).unwrap().head);
    let entry = Origin::CONSOLE.entry(&command, &events);
    store.write(|writing| Ok(writing.append(FOR_TWO, &head, &entry)?)).unwrap();
    assert!(audit_error(&store, FOR_TWO).contains("entry 7: its outcome is not the one"));
}

#[test]
fn an_action_that_fails_to_apply_is_not_saved_and_the_night_is_rebuilt_or_stops() {
    let (_folder, store) = copy(1);
    let setup = people(&["Ann"], Source::Manual);
    let mut hosted =
        Hosted::<Stricter>::start(&store, Origin::CONSOLE, &setup, None, None).unwrap();
    hosted.submit(Origin::CONSOLE, &roll("666")).unwrap();
    hosted.submit(Origin::CONSOLE, &roll("123")).unwrap();
    FAULTS.set(1);
    assert!(matches!(hosted.submit(Origin::CONSOLE, &roll("111")), Err(Failure::Failed(_))));
    assert_eq!(&audited(&store, hosted.number()).unwrap(), hosted.night());
    assert_eq!(hosted.submit(Origin::CONSOLE, &roll("111")).unwrap().len(), 2);
    assert_eq!(&audited(&store, hosted.number()).unwrap(), hosted.night());

    FAULTS.set(2);
    for _ in 0..2 {
        let Err(Failure::Failed(error)) = hosted.submit(Origin::CONSOLE, &roll("345")) else {
            panic!("the night went on");
        };
        assert!(format!("{error:#}").contains("a planted fault"), "{error}");
    }
    assert_eq!(store.night(hosted.number()).unwrap().head.entries, 4);
}
