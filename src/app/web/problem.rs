//! A request that was not carried out, and the reason to show for it.

use std::fmt::Display;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::app::import::Faults;
use crate::app::night::Failure;
use crate::app::records::HasNoGuests;
use crate::app::records::clubs::NoClub;
use crate::app::safekeeping::BadFile;
use crate::app::store::StoreError;
use crate::words::{sentence, with_commas};

/// Why the server itself says no. A variant's name is its code, which is promised.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Fault {
    Malformed,
    UnknownSecret,
    Paused,
    Forbidden,
    UnknownHost,
    OtherSite,
    NotFound,
    WrongMethod,
    TooSlow,
    TooLarge,
    BadFile,
    TooFast,
    Unavailable,

    NoNight,
    OtherNight,
    NightInPlay,
    NightInUse,
    NightFull,
    NoPhones,
    HasPhone,
    NameTaken,
    NotListed,
    DoorShut,
    WaitingForHost,
    TurnedAway,
    NotWaiting,
    UnknownHolder,
    UnknownModel,
    SeatChanged,
    StaleRoll,
}

impl Fault {
    fn status(self) -> StatusCode {
        use Fault::*;
        match self {
            Malformed => StatusCode::BAD_REQUEST,
            UnknownSecret | Paused => StatusCode::UNAUTHORIZED,
            Forbidden | UnknownHost | OtherSite => StatusCode::FORBIDDEN,
            NotFound => StatusCode::NOT_FOUND,
            WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            TooSlow => StatusCode::REQUEST_TIMEOUT,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            BadFile => StatusCode::UNPROCESSABLE_ENTITY,
            TooFast => StatusCode::TOO_MANY_REQUESTS,
            Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            NoNight | OtherNight | NightInPlay | NightInUse | NightFull | NoPhones | HasPhone
            | NameTaken | NotListed | DoorShut | WaitingForHost | TurnedAway | NotWaiting
            | UnknownHolder | UnknownModel | SeatChanged | StaleRoll => StatusCode::CONFLICT,
        }
    }
}

#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{error}")]
pub(crate) struct Problem {
    #[serde(skip)]
    status: StatusCode,
    /// For programs.
    code: &'static str,
    /// For people.
    error: String,
}

pub(crate) type Reply<T> = Result<T, Problem>;

impl Problem {
    pub(crate) fn new(fault: Fault, reason: impl Display) -> Self {
        Self { status: fault.status(), code: fault.into(), error: sentence(reason) }
    }

    pub(crate) fn malformed(reason: impl Display) -> Self {
        Self::new(Fault::Malformed, reason)
    }

    pub(crate) fn stranger() -> Self {
        Self::new(Fault::UnknownSecret, "that link or code is not tonight's; ask the host")
    }

    pub(crate) fn forbidden() -> Self {
        Self::new(Fault::Forbidden, "that is not yours to do")
    }

    pub(crate) fn not_found() -> Self {
        Self::new(Fault::NotFound, "there is no such page")
    }

    pub(crate) fn too_fast() -> Self {
        Self::new(Fault::TooFast, "too many tries; wait a few seconds")
    }

    pub(crate) fn unavailable(reason: impl Display) -> Self {
        Self::new(Fault::Unavailable, reason)
    }
}

impl From<Failure> for Problem {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused { code, reason } => {
                Self { status: StatusCode::CONFLICT, code, error: with_commas(sentence(reason)) }
            }
            Failure::Failed(error) => error.into(),
        }
    }
}

impl From<anyhow::Error> for Problem {
    fn from(error: anyhow::Error) -> Self {
        match error.downcast_ref() {
            Some(StoreError::InUse(_)) => Self::new(Fault::NightInUse, error),
            Some(StoreError::NoNight(_)) => Self::new(Fault::NoNight, error),
            _ if error.is::<BadFile>() => Self::new(Fault::BadFile, error),
            _ if error.is::<HasNoGuests>() || error.is::<NoClub>() => {
                Self::new(Fault::NotFound, error)
            }
            _ => Self::unavailable(format!("{error:#}")),
        }
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        anyhow::Error::from(error).into()
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        Self::malformed(error)
    }
}

impl From<Faults> for Problem {
    fn from(faults: Faults) -> Self {
        // One fault a line, which `new` would turn into a single sentence.
        Self { error: faults.to_string(), ..Self::new(Fault::BadFile, "") }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status, json_response(&self)).into_response()
    }
}

pub(crate) fn json_response(body: &impl Serialize) -> Response {
    // Serializing fails only for a map whose keys are not text, and no reply has one.
    let text = serde_json::to_string(body).unwrap_or_default();
    ([(header::CONTENT_TYPE, "application/json")], text).into_response()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use strum::VariantNames;

    use super::Fault;
    use crate::{bunco, casino, roulette};

    #[test]
    fn the_manual_lists_exactly_the_codes_that_there_are() {
        let codes = [
            Fault::VARIANTS,
            &["after_last_spin"],
            crate::engine::NameRefusal::VARIANTS,
            casino::guests::GuestRefusal::VARIANTS,
            casino::seating::SeatingRefusal::VARIANTS,
            casino::tables::TablesRefusal::VARIANTS,
            casino::house::HouseRefusal::VARIANTS,
            casino::cashier::CashierRefusal::VARIANTS,
            casino::finish::FinishRefusal::VARIANTS,
            casino::corrections::CorrectionRefusal::VARIANTS,
            casino::heats::HeatsRefusal::VARIANTS,
            crate::takings::TakingsRefusal::VARIANTS,
            roulette::refusal::TableRefusal::VARIANTS,
            bunco::party::refusal::Refusal::VARIANTS,
            bunco::series::Refusal::VARIANTS,
        ];
        // A party's `Name` and `Takings` refusals take the code of the one inside them.
        let codes: BTreeSet<_> =
            codes.concat().into_iter().filter(|&it| it != "name" && it != "takings").collect();
        let manual = include_str!("../../../docs/http.md").split("## Failures").nth(1).unwrap();
        let rows = manual.split("## ").next().unwrap().lines().filter(|it| it.starts_with('|'));
        assert_eq!(codes, rows.flat_map(|row| row.split('`').skip(1).step_by(2)).collect());
    }
}
