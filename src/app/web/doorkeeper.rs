//! Who gets in, who must wait for the host, and who is turned away.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr};

use serde::{Deserialize, Serialize};

use super::access::{Keyring, Viewer};
use super::limits;
use super::problem::{Fault, Problem, Reply};
use super::questions::Questions;
use super::returning::Returning;
use super::throttle::Throttle;
use super::web_night::{Entrance, WebNight};
use crate::app::store::NightRow;
use crate::engine::require;
use crate::name::{Name, likeness};

#[derive(
    Clone, Copy, PartialEq, Serialize, Deserialize, strum::EnumString, strum::IntoStaticStr,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum Admission {
    /// Anyone with the code.
    Anyone,
    Listed,
    /// Those whom the host lets in.
    Asked,
    Shut,
}

impl Admission {
    /// A night without one has an open door and none of these rules.
    pub(super) fn of(night: &NightRow) -> Option<Self> {
        night.door.as_ref()?.parse().ok()
    }
}

/// A phone at the door.
pub(super) struct Applicant {
    pub(super) key: String,
    pub(super) address: IpAddr,
    pub(super) entrance: Entrance,
    /// They say that the guest who already has this name is themself.
    pub(super) is_returning: bool,
    /// For someone who is listed only as another's guest.
    pub(super) own_name: Option<Name>,
}

#[derive(Default)]
pub(super) struct Doorkeeper {
    pub(super) admission: Option<Admission>,
    pub(super) returning: Returning,
    joins: Throttle<IpAddr>,
    /// Who last came in from each address, which a private tab does not change.
    guests_at: HashMap<IpAddr, usize>,
}

/// The laptop may let in any number of people.
fn is_laptop(address: IpAddr) -> bool {
    address == Ipv4Addr::LOCALHOST
}

pub(super) fn has_phone() -> Problem {
    Problem::new(Fault::HasPhone, "that name has a phone; the host can move it to this one")
}

impl Doorkeeper {
    pub(super) fn note_arrival(&mut self, address: IpAddr, guest: usize) {
        self.returning.note_back(guest);
        if !is_laptop(address) {
            self.guests_at.insert(address, guest);
        }
    }

    /// The way in which an applicant may now come in.
    pub(super) fn admit<N: WebNight>(
        &mut self,
        applicant: &Applicant,
        night: &N,
        keyring: &Keyring,
        questions: &mut Questions,
    ) -> Reply<Entrance> {
        let Applicant { ref key, address, .. } = *applicant;
        let removed = self.removed_guest(applicant, night, keyring);
        if let Some(guest) = self.expected_back(applicant, night, keyring)
            && removed.is_none()
        {
            let may_try = is_laptop(address) || self.joins.take(address, limits::JOIN_RATE);
            require(may_try, Problem::too_fast())?;
            questions.withdraw(key);
            return Ok(Entrance::Listed(guest));
        }
        let Some(admission) = self.admission else {
            require(keyring.holder_of(key).is_none(), Problem::forbidden())?;
            let is_claimed =
                matches!(applicant.entrance, Entrance::Listed(it) if keyring.has_phone(it));
            return require(!is_claimed, has_phone()).and(Ok(applicant.entrance.clone()));
        };
        let entrance = identify(applicant, night, keyring)?;
        let question = question(admission, &entrance, removed, night, keyring)?;
        let is_waiting = question.as_ref().is_some_and(|text| questions.has_asked(key, text));
        let may_try =
            is_waiting || is_laptop(address) || self.joins.take(address, limits::JOIN_RATE);
        require(may_try, Problem::too_fast())?;
        question.map(|text| questions.ask(key, &text)).transpose()?;
        Ok(entrance)
    }

    /// The guest whom the applicant claims to be, if the host has let everyone back in.
    fn expected_back<N: WebNight>(
        &self,
        applicant: &Applicant,
        night: &N,
        keyring: &Keyring,
    ) -> Option<usize> {
        let mut expected =
            night.listed().filter(|&it| self.returning.expects(it) && keyring.has_phone(it));
        match &applicant.entrance {
            Entrance::Listed(guest) => expected.find(|it| it == guest),
            Entrance::Named(name) => {
                let looks = likeness(name.as_str());
                expected.find(|&guest| applicant.is_returning && goes_by(night, guest, &looks))
            }
        }
    }

    /// The removed guest whose browser, phone or name this is, if any.
    fn removed_guest<N: WebNight>(
        &self,
        applicant: &Applicant,
        night: &N,
        keyring: &Keyring,
    ) -> Option<usize> {
        let typed = match &applicant.entrance {
            Entrance::Named(name) => Some(name),
            Entrance::Listed(_) => applicant.own_name.as_ref(),
        };
        let looks = typed.map(|name| likeness(name.as_str()));
        let is_theirs = |&guest: &usize| {
            keyring.holder_of(&applicant.key) == Some(Viewer::Guest(guest))
                || self.guests_at.get(&applicant.address) == Some(&guest)
                || looks.as_ref().is_some_and(|looks| goes_by(night, guest, looks))
        };
        night.removed().find(is_theirs)
    }
}

fn goes_by<N: WebNight>(night: &N, guest: usize, looks: &str) -> bool {
    likeness(&night.name_of_guest(guest)) == looks
}

/// A name that is in use leads to its owner, and never to a second guest.
fn identify<N: WebNight>(applicant: &Applicant, night: &N, keyring: &Keyring) -> Reply<Entrance> {
    match applicant.entrance {
        Entrance::Listed(guest) => {
            require(applicant.is_returning || !keyring.has_phone(guest), has_phone())?;
            Ok(Entrance::Listed(guest))
        }
        Entrance::Named(ref name) => {
            let looks = likeness(name.as_str());
            match night.listed().find(|&guest| goes_by(night, guest, &looks)) {
                None => Ok(Entrance::Named(name.clone())),
                Some(guest) if applicant.is_returning => Ok(Entrance::Listed(guest)),
                Some(_) => Err(Problem::new(
                    Fault::NameTaken,
                    format!("someone here is already called {name}"),
                )),
            }
        }
    }
}

/// What the host must say yes to, if anything.
fn question<N: WebNight>(
    admission: Admission,
    entrance: &Entrance,
    removed: Option<usize>,
    night: &N,
    keyring: &Keyring,
) -> Reply<Option<String>> {
    let warning =
        removed.map(|guest| format!(" You removed them, as {}.", night.name_of_guest(guest)));
    let must_ask = admission == Admission::Asked || warning.is_some();
    let warning = warning.unwrap_or_default();
    let name = match *entrance {
        // Someone who is already in is no newcomer, so a shut door does not stop them asking.
        Entrance::Listed(guest) if keyring.has_phone(guest) || night.has_played(guest) => {
            let name = night.label_of_guest(guest);
            return Ok(Some(format!("A new phone asks to play as {name}.{warning}")));
        }
        Entrance::Listed(guest) => night.label_of_guest(guest),
        Entrance::Named(ref name) => {
            let unlisted = "tonight is only for those on the list; find your name, or ask the host";
            require(
                admission != Admission::Listed || must_ask,
                Problem::new(Fault::NotListed, unlisted),
            )?;
            name.to_string()
        }
    };
    require(
        admission != Admission::Shut,
        Problem::new(Fault::DoorShut, "the door is shut; ask the host"),
    )?;
    Ok(must_ask.then(|| format!("{name} asks to come in.{warning}")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bunco::party::Party;
    use crate::bunco::party::journal::{Command, Setup};
    use crate::bunco::party::seating::GuestId;
    use crate::engine::{Night, RulesVersion};

    /// Loopback has only the laptop's address, so phones' addresses are tried here.
    #[test]
    fn one_phone_is_slowed_and_known_by_its_address_but_a_room_is_not_slowed() {
        let setup = r#"{"guests": ["Ann"], "sets": 1, "dice": "drawn"}"#;
        let setup: Setup = serde_json::from_str(setup).unwrap();
        let mut party = Party::open(&setup, RulesVersion::CURRENT).unwrap();
        party.perform(&Command::Remove { guest: GuestId(1) }).unwrap();
        let mut door = Doorkeeper { admission: Some(Admission::Anyone), ..Doorkeeper::default() };
        let (address, mut questions) =
            (|last| IpAddr::from([192, 0, 2, last]), Questions::default());
        door.note_arrival(address(250), 1);
        let mut gets_in = |last: u8| {
            let entrance = Entrance::Named("Bo".parse().unwrap());
            let (key, address) = (String::new(), address(last));
            let applicant =
                Applicant { key, address, entrance, is_returning: false, own_name: None };
            door.admit(&applicant, &party, &Keyring::default(), &mut questions).is_ok()
        };
        assert!((1..=200).all(&mut gets_in));
        assert_eq!((0..20).filter(|_| gets_in(201)).count(), 5);
        assert!(!gets_in(250));
        assert_eq!(questions.unanswered().len(), 1);
    }
}
