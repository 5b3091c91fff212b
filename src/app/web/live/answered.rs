//! Ids of applied requests, so that a page stops showing them as pending.
//!
//! A reply and the feed can arrive in either order. With this in the feed, a page shows a tap as
//! pending until the very event that holds it, so that it is never missing or counted twice.

use std::collections::{HashMap, VecDeque};

use serde::Serialize;

use crate::app::web::access::Viewer;

/// A page sends one action at a time, but a viewer can have several pages open.
const KEPT: usize = 4;

#[derive(Default)]
pub(crate) struct Answered(HashMap<Viewer, VecDeque<String>>);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct AnsweredView {
    answered: Vec<String>,
}

impl Answered {
    pub(crate) fn note(&mut self, viewer: Viewer, request: &str) {
        let requests = self.0.entry(viewer).or_default();
        requests.push_front(request.to_owned());
        requests.truncate(KEPT);
    }

    pub(crate) fn view(&self, viewer: Viewer) -> AnsweredView {
        AnsweredView { answered: self.0.get(&viewer).into_iter().flatten().cloned().collect() }
    }
}
