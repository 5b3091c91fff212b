//! Which night each port was serving, so that every server on a data folder comes back to its own.

use anyhow::Result;

use crate::app::store::{Store, StoreError};

/// Kept beside the secrets, followed by the port.
const SERVING: &str = "serving";

fn name(port: u16) -> String {
    format!("{SERVING} {port}")
}

/// Each port's name with its night, or with nothing if it put its night away. Newest first.
fn all(store: &Store) -> Result<Vec<(String, Option<u32>)>> {
    let kept = store.secrets(Store::SERVER)?.into_iter().rev();
    let ours = kept.filter(|(holder, _)| holder.starts_with(SERVING));
    let is_deleted = |&night: &u32| matches!(store.night(night), Err(StoreError::NoNight(_)));
    Ok(ours
        .map(|(holder, night)| (holder, night.parse().ok().filter(|it| !is_deleted(it))))
        .collect())
}

/// The night to serve on starting. A port that is new takes the latest that nobody is serving.
pub(crate) fn recall(store: &Store, port: u16) -> Result<Option<u32>> {
    let all = all(store)?;
    if let Some(&(_, own)) = all.iter().find(|(holder, _)| *holder == name(port)) {
        return Ok(own);
    }
    Ok(all.iter().filter_map(|it| it.1).find(|&night| store.lock(night).is_ok()))
}

pub(crate) fn remember(store: &Store, port: u16, night: Option<u32>) -> Result<()> {
    let all = all(store)?;
    store.write(|writing| {
        for (other, _) in all.iter().filter(|it| night.is_some() && it.1 == night) {
            writing.forget_secret(Store::SERVER, other)?;
        }
        let text = night.map(|number| number.to_string()).unwrap_or_default();
        Ok(writing.keep_secret(Store::SERVER, &name(port), &text)?)
    })
}
