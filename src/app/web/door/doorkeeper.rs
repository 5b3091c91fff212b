//! Who gets in, who must wait for the host, and who is turned away.

use serde::{Deserialize, Serialize};

use super::removed::{Claim, Recognition};
use super::{Addresses, Questions, Returning};
use crate::Name;
use crate::app::store::NightRow;
use crate::app::web::access::{Keyring, Source, Throttle, Viewer};
use crate::app::web::limits;
use crate::app::web::problem::{Fault, Problem, Reply};
use crate::engine::{GuestId, NameRefusal, Roster, require};

#[derive(
    Clone, Copy, Default, PartialEq, Serialize, Deserialize, strum::EnumString, strum::IntoStaticStr,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Admission {
    /// Anyone with the code.
    #[default]
    Anyone,
    Listed,
    /// Those whom the host lets in.
    Asked,
    Shut,
}

impl Admission {
    pub(crate) fn of(night: &NightRow) -> Self {
        night.door.as_ref().and_then(|door| door.parse().ok()).unwrap_or_default()
    }
}

/// How a phone says who holds it.
#[derive(Clone)]
pub(crate) enum Entrance {
    Named(Name),
    /// As this guest, who is already on the list.
    Listed(GuestId),
}

impl Entrance {
    pub(super) fn name(&self) -> Option<&Name> {
        match self {
            Self::Named(name) => Some(name),
            Self::Listed(_) => None,
        }
    }
}

/// A phone at the door.
pub(crate) struct Applicant {
    pub(crate) key: String,
    pub(crate) source: Source,
    pub(crate) entrance: Entrance,
    /// They say that the guest who already has this name is themself.
    pub(crate) is_returning: bool,
    /// For someone who is listed only as another's guest.
    pub(crate) own_name: Option<Name>,
}

/// What the doorkeeper knows of the guests.
pub(crate) struct Guests<'a> {
    pub(crate) roster: &'a Roster,
    pub(crate) keyring: &'a Keyring,
    pub(crate) has_played: &'a dyn Fn(GuestId) -> bool,
    /// Whether the game would take a guest in by this way.
    pub(crate) check: &'a dyn Fn(&Entrance) -> Reply<()>,
    /// What the host should know before a removed guest is listed again.
    pub(crate) comeback_warning: Option<&'a str>,
}

impl Guests<'_> {
    fn new_phone_question(&self, guest: GuestId) -> String {
        format!("A new phone asks to play as {}.", self.roster.label(guest))
    }
}

#[derive(Default)]
pub(crate) struct Doorkeeper {
    pub(crate) admission: Admission,
    pub(crate) returning: Returning,
    joins: Throttle<Source>,
    pub(crate) addresses: Addresses,
}

impl Doorkeeper {
    /// Returns a secret to keep with the night, if the address is news.
    pub(crate) fn note_arrival(&mut self, source: Source, guest: GuestId) -> Option<[String; 2]> {
        self.returning.note_back(Viewer::Guest(guest));
        self.addresses.note(source.phone()?, guest)
    }

    /// The way in which an applicant may now come in.
    pub(crate) fn admit(
        &mut self,
        applicant: &Applicant,
        guests: &Guests<'_>,
        questions: &mut Questions,
    ) -> Reply<Entrance> {
        let Applicant { ref key, source, .. } = *applicant;
        let recognition = Recognition::new(applicant, guests, &self.addresses);
        let claim = recognition.claim(questions).inspect_err(|_| questions.withdraw(key))?;
        let entrance = match claim {
            Some(Claim::PutBack { guest }) => Entrance::Listed(guest),
            // The name may have been taken while they waited, and then a yes would let nobody in.
            _ => self.identify(applicant, guests).inspect_err(|_| questions.withdraw(key))?,
        };
        let question_under = |admission| match claim {
            Some(Claim::PutBack { guest }) => {
                let warning = recognition.removal().unwrap_or_default();
                Ok(Some(guests.new_phone_question(guest) + &warning))
            }
            // The host's choices still hold, and so does any that was made.
            Some(ref it @ Claim::Alike { .. }) if it.is_back(guests.roster) => {
                Ok(questions.text_of(key))
            }
            _ => self.question(admission, &entrance, &recognition),
        };
        // A question that was put under another rule, as before the door was shut, still holds.
        let mut earlier =
            [Admission::Listed, Admission::Asked].into_iter().flat_map(question_under).flatten();
        let question = match question_under(self.admission) {
            Ok(None) => None,
            now => earlier
                .find(|text| questions.has_asked(key, text))
                .map_or(now, |it| Ok(Some(it)))?,
        };
        let is_waiting = question.as_ref().is_some_and(|text| questions.has_asked(key, text));
        let may_try = is_waiting
            || match source {
                Source::Laptop => true,
                Source::Phone(_) => self.joins.take(source, limits::JOIN_RATE),
                Source::Shared(_) => self.joins.take(source, limits::SHARED_JOIN_RATE),
            };
        require(may_try, Problem::too_fast())?;
        match question {
            Some(text) => {
                // The host is never asked for a yes that the game would then refuse.
                (guests.check)(&entrance).inspect_err(|_| questions.withdraw(key))?;
                questions.ask(key, source, &text, claim.zip(applicant.entrance.name().cloned()))?;
            }
            None => questions.withdraw(key),
        }
        Ok(entrance)
    }

    /// Whether a phone may claim this guest's place without saying that it is theirs.
    pub(crate) fn is_unclaimed(&self, guest: GuestId, keyring: &Keyring) -> bool {
        !keyring.has_phone(guest) || self.returning.expects(guest)
    }

    /// A name that is in use leads to its owner, and never to a second guest.
    fn identify(&self, applicant: &Applicant, guests: &Guests<'_>) -> Reply<Entrance> {
        match applicant.entrance {
            Entrance::Listed(guest) => {
                let is_removed = guests.roster.get(guest).is_some_and(|it| it.is_removed);
                let gone = "that name has left the list; type it in full, to ask the host";
                require(!is_removed, Problem::new(Fault::Forbidden, gone))?;
                let has_phone = "that name has a phone; the host can move it to this one";
                let may_claim = applicant.is_returning || self.is_unclaimed(guest, guests.keyring);
                require(may_claim, Problem::new(Fault::HasPhone, has_phone))?;
                Ok(Entrance::Listed(guest))
            }
            Entrance::Named(ref name) => match guests.roster.called(name).find(|it| !it.is_removed)
            {
                None => Ok(Entrance::Named(name.clone())),
                Some(guest) if applicant.is_returning => Ok(Entrance::Listed(guest.id)),
                Some(_) => {
                    Err(Problem::new(Fault::NameTaken, NameRefusal::NameTaken(name.clone())))
                }
            },
        }
    }

    /// A warning that this phone already has a place on the list.
    fn second_place(
        &self,
        source: Source,
        entrance: &Entrance,
        guests: &Guests<'_>,
    ) -> Option<String> {
        let Entrance::Listed(wanted) = *entrance else { return None };
        let mut earlier = self.addresses.guests_at(source).map(|it| guests.roster.person(it));
        let other = earlier.find(|&it| it != wanted)?;
        Some(format!(" This phone has already come in as {}.", guests.roster.label(other)))
    }

    /// What the host must say yes to, if anything.
    fn question(
        &self,
        admission: Admission,
        entrance: &Entrance,
        recognition: &Recognition<'_>,
    ) -> Reply<Option<String>> {
        let Recognition { applicant, guests, .. } = *recognition;
        let removed = recognition.warning();
        let second = self.second_place(applicant.source, entrance, guests);
        let doubt = removed.or(second.filter(|_| admission == Admission::Listed));
        let must_ask = admission == Admission::Asked || doubt.is_some();
        let warning = doubt.unwrap_or_default();
        let name = match *entrance {
            // Someone who is already in is no newcomer, so a shut door does not stop them asking.
            Entrance::Listed(guest)
                if guests.keyring.has_phone(guest) || (guests.has_played)(guest) =>
            {
                let is_expected = guests.keyring.has_phone(guest) && self.returning.expects(guest);
                let text = guests.new_phone_question(guest) + &warning;
                return Ok((!is_expected || !warning.is_empty()).then_some(text));
            }
            Entrance::Listed(guest) => match &applicant.own_name {
                Some(own) => format!("{own}, listed as {},", guests.roster.label(guest)),
                None => guests.roster.label(guest),
            },
            Entrance::Named(ref name) => {
                let unlisted =
                    "tonight is only for those on the list; find your name, or ask the host";
                require(
                    admission != Admission::Listed || must_ask,
                    Problem::new(Fault::NotListed, unlisted),
                )?;
                name.to_string()
            }
        };
        let shut = Problem::new(Fault::DoorShut, "the door is shut; ask the host");
        require(admission != Admission::Shut, shut)?;
        Ok(must_ask.then(|| format!("{name} asks to come in.{warning}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Loopback has only the laptop's address, so phones' addresses are tried here.
    #[test]
    fn one_phone_is_slowed_and_known_by_its_address_but_a_room_is_not_slowed() {
        let (mut roster, mut door, mut questions) = <(Roster, Doorkeeper, Questions)>::default();
        roster.add(GuestId(1), "Ann".parse().ok(), None).unwrap();
        roster.set_removed(GuestId(1), true).unwrap();
        let guests = Guests {
            roster: &roster,
            keyring: &Keyring::default(),
            has_played: &|_| false,
            check: &|_| Ok(()),
            comeback_warning: None,
        };
        let address = |last| Source::Phone([192, 0, 2, last].into());
        door.note_arrival(address(250), GuestId(1));
        let mut gets_in = |last: u8| {
            let entrance = Entrance::Named("Bo".parse().unwrap());
            let (key, source) = (String::new(), address(last));
            let applicant =
                Applicant { key, source, entrance, is_returning: false, own_name: None };
            door.admit(&applicant, &guests, &mut questions).is_ok()
        };
        assert!((1..=200).all(&mut gets_in));
        assert_eq!((0..20).filter(|_| gets_in(201)).count(), 5);
        assert!(!gets_in(250));
        assert_eq!(questions.unanswered().len(), 1);
    }
}
