//! A phone's way into the night being served.

use super::Served;
use crate::Name;
use crate::app::night::{Failure, Origin};
use crate::app::web::access::{Source, Viewer};
use crate::app::web::door::{Applicant, Comeback, Door, Entrance, Guests, Questions, Unclaimed};
use crate::app::web::games::web_night::Phones;
use crate::app::web::games::{ServedNight, WebNight};
use crate::app::web::limits;
use crate::app::web::live::ViewKey;
use crate::app::web::problem::{Fault, Problem, Reply};
use crate::engine::{GuestId, Listing, Request, Roster, require};

impl<N: WebNight> Served<N> {
    pub(super) fn show_door(&self, code: String) -> Door {
        let roster = self.hosted.night().phones().map(|it| it.roster());
        let listed = roster.into_iter().flat_map(|it| it.listed().map(move |guest| (it, guest)));
        let free =
            listed.filter(|(_, guest)| self.doorkeeper.is_unclaimed(guest.id, &self.keyring));
        let describe = |(roster, guest): (&Roster, &Listing)| Unclaimed {
            guest: guest.id,
            name: guest.shown_name(),
            label: roster.label(guest.id),
            is_plus_one: guest.awaits_name(),
        };
        // A rehearsal's guests are nobody's to claim.
        let (is_rehearsal, closed) = (self.is_rehearsal, self.is_closed());
        let unclaimed = free.filter(|_| !is_rehearsal).take(limits::GUESTS).map(describe).collect();
        let (title, admission) = (self.title.clone(), self.admission());
        Door { kind: N::KIND, closed, is_rehearsal, title, admission, code, unclaimed }
    }

    pub(super) fn let_in(
        &mut self,
        applicant: Applicant,
        questions: &mut Questions,
    ) -> Reply<Vec<ViewKey>> {
        // The phone chose its key, so a join whose reply was lost can simply be sent again.
        match self.keyring.holder_of(&applicant.key) {
            Some(Viewer::Guest(_)) if self.viewer(&applicant.key).is_some() => {
                // They may have been put back while they waited, and a yes must not outlast that.
                questions.withdraw(&applicant.key);
                return Ok(vec![ViewKey::Door]);
            }
            Some(Viewer::Guest(_)) | None => {}
            Some(_) => return Err(Problem::forbidden()),
        }
        let phones = self.hosted.night().phones().ok_or_else(no_phones)?;
        let (roster, has_played) = (phones.roster(), &|guest| phones.has_played(guest));
        let steps = |entrance: &Entrance| steps_in(phones, entrance, applicant.own_name.clone());
        let check = &|entrance: &Entrance| {
            steps(entrance)?.iter().try_for_each(|it| Ok(self.hosted.check(it)?))
        };
        let comeback_warning = phones.comeback_warning();
        let guests = Guests { roster, keyring: &self.keyring, has_played, check, comeback_warning };
        let entrance = self.doorkeeper.admit(&applicant, &guests, questions)?;
        let events = self.stage_all(Viewer::Display, steps(&entrance)?)?;
        let roster = self.hosted.night().phones().ok_or_else(no_phones)?.roster();
        let guest = match entrance {
            Entrance::Listed(guest) => Some(guest),
            Entrance::Named(name) => {
                roster.called(&name).rfind(|it| !it.is_removed).map(|it| it.id)
            }
        };
        if let Some(guest) = guest {
            self.give_key(Viewer::Guest(guest), &applicant.key)?;
            self.note_phone(guest, applicant.source)?;
        }
        Ok(self.touched(&events))
    }

    /// The place goes to the phone at once, or the guest's old one could take it in between.
    pub(super) fn give_old_place(&mut self, asked: &Comeback, undo_refund: bool) -> Reply<()> {
        let Comeback { guest, ref key, source } = *asked;
        let phones = self.hosted.night().phones().ok_or_else(no_phones)?;
        let steps =
            vec![phones.comeback(guest, undo_refund), phones.entrance(Entrance::Listed(guest))];
        self.stage_all(Viewer::Host, steps)?;
        self.give_key(Viewer::Guest(guest), key)?;
        Ok(self.note_phone(guest, source)?)
    }

    fn stage_all(&mut self, actor: Viewer, commands: Vec<N::Command>) -> Reply<Vec<N::Event>> {
        let origin = Origin { actor: &actor.to_string(), request: None };
        let mut events = Vec::new();
        for command in commands {
            events.extend(self.stage(origin, &Request::Command(command))?);
        }
        Ok(events)
    }

    pub(super) fn greet(&mut self, guest: GuestId, source: Source) -> Vec<ViewKey> {
        // If this cannot be saved, the phone may still watch, and its next connection tries again.
        drop(self.note_phone(guest, source));
        let Some(command) = self.hosted.night().phones().and_then(|it| it.connected(guest)) else {
            return Vec::new();
        };
        let origin = Origin { actor: &Viewer::Guest(guest).to_string(), request: None };

        let events = self.stage(origin, &Request::Command(command)).unwrap_or_default();
        self.touched(&events)
    }

    fn note_phone(&mut self, guest: GuestId, source: Source) -> Result<(), Failure> {
        let Some([name, guests]) = self.doorkeeper.note_arrival(source, guest) else {
            return Ok(());
        };
        self.hosted.stage_beside(|to, night| to.keep_secret(night, &name, &guests))
    }
}

fn no_phones() -> Problem {
    Problem::new(Fault::NoPhones, "this game is played on the host's screen")
}

/// What the game must be told, to take a guest in by this way.
fn steps_in<Command>(
    phones: &dyn Phones<Command>,
    entrance: &Entrance,
    own_name: Option<Name>,
) -> Reply<Vec<Command>> {
    let roster = phones.roster();
    let renaming = match *entrance {
        Entrance::Listed(guest) => {
            let awaits_name = roster.get(guest).is_some_and(Listing::awaits_name);
            own_name.filter(|_| awaits_name).and_then(|name| phones.renaming(guest, name))
        }
        Entrance::Named(_) => {
            let full =
                Problem::new(Fault::NightFull, "the night is full: its limit is 3,000 guests");
            require(roster.listed().nth(limits::GUESTS - 1).is_none(), full).and(Ok(None))?
        }
    };
    Ok(renaming.into_iter().chain([phones.entrance(entrance.clone())]).collect())
}
