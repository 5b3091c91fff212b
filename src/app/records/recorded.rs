//! What each kind of night adds to appear on paper.

use super::sheet::Rows;
use crate::app::night::replay::replay;
use crate::app::night::{Observer, Summarised};
use crate::app::store::{Store, StoreError};
use crate::engine::InvalidEvent;
use crate::legacy::Legacy;

/// How one kind of night appears on paper.
pub(crate) trait Recorded: Summarised {
    type Report: Document<Self>;
    type Sheet: Rows<Self>;
    /// Counts the night again for its audit, sharing no settling or scoring code with the rules.
    type Ledger: Observer<Self> + Default;

    /// Accounts for everything, and gives the totals as labelled values.
    fn account(&self) -> Result<Vec<[String; 2]>, InvalidEvent>;
}

/// Text that is written by watching a night from its start.
pub(crate) trait Document<N: Legacy>: Observer<N> + Default {
    fn finish(self, night: &N) -> String;

    fn write(store: &Store, number: u32) -> Result<String, StoreError> {
        let mut document = Self::default();
        let replayed = replay(store, number, &mut document)?;
        Ok(document.finish(&replayed.night))
    }
}

/// Evaluates `$body` with `$night` standing for the type of night that `$kind` names.
macro_rules! for_kind {
    ($kind:expr, $night:ident => $body:expr) => {
        match $kind {
            $crate::engine::Kind::Roulette => {
                type $night = $crate::casino::CasinoNight;
                $body
            }
            $crate::engine::Kind::Party => {
                type $night = $crate::bunco::party::Party;
                $body
            }
            $crate::engine::Kind::Bunco => {
                type $night = $crate::bunco::series::Series;
                $body
            }
        }
    };
}
pub(crate) use for_kind;
