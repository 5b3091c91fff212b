//! What a run shows: how soon actions reached the screens, and whether the books hold.

use std::collections::HashMap;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::screen::{Mark, Screen, Subject};
use crate::venue::Venue;

/// For the last actions to reach the screens.
const GRACE: Duration = Duration::from_secs(2);

/// An action that the server acknowledged.
pub struct Action {
    pub id: String,
    pub sent: Instant,
    pub subject: Subject,
    pub mark: Mark,
    /// The screens that must show it.
    pub audience: Vec<Screen>,
}

pub struct Outcome {
    pub title: String,
    pub venue: Venue,
    pub length: Duration,
    pub actions: Vec<Action>,
    /// The ids of the actions that the rules refused.
    pub refused: Vec<String>,
}

impl Action {
    /// Until the last of its audience showed it, if they all did.
    fn delay(&self) -> Option<Duration> {
        self.audience.iter().try_fold(Duration::ZERO, |longest, screen| {
            Some(longest.max(screen.first_showed(self.subject, self.mark)? - self.sent))
        })
    }
}

impl Outcome {
    /// Prints the figures. Fails if an action was lost or doubled, or the audit fails.
    pub fn report(mut self) -> Result<()> {
        sleep(GRACE);
        let megabytes = self.venue.server.kill()? as f64 / 1e6;
        let mut delays: Vec<_> = self.actions.iter().filter_map(Action::delay).collect();
        ensure!(!delays.is_empty(), "no action reached its screens");
        delays.sort();
        let percentile =
            |p: usize| delays[(delays.len() * p).div_ceil(100) - 1].as_secs_f64() * 1e3;

        let entries = self.entries_by_request()?;
        let copies = |id: &String| entries.get(id).copied().unwrap_or(0);
        let lost = self.actions.iter().filter(|action| copies(&action.id) == 0).count();
        let doubled = self.actions.iter().filter(|action| copies(&action.id) > 1).count();
        let kept = self.refused.iter().filter(|id| copies(id) > 0).count();
        let (done, refused) = (self.actions.len(), self.refused.len());
        let (unseen, seconds) = (done - delays.len(), self.length.as_secs_f64());

        println!("{}, for {seconds} s", self.title);
        println!("{done} actions, {:.0} a second; {refused} more refused", done as f64 / seconds);
        let [p50, p99, most] = [50, 99, 100].map(percentile);
        println!("action to last screen: p50 {p50:.1} ms, p99 {p99:.1} ms, longest {most:.1} ms");
        println!("server's peak memory: {megabytes:.0} MB");
        println!("{lost} lost, {doubled} doubled, {unseen} not shown, {kept} refused but kept");
        print!("{}", self.venue.output("audit")?);
        ensure!(lost + doubled + unseen + kept == 0, "not every action happened exactly once");
        Ok(())
    }

    fn entries_by_request(&self) -> Result<HashMap<String, usize>> {
        let mut counts = HashMap::new();
        for line in self.venue.output("export --format json")?.lines() {
            if let Some(id) = serde_json::from_str::<Value>(line)?["request"].as_str() {
                *counts.entry(id.to_owned()).or_default() += 1;
            }
        }
        Ok(counts)
    }
}
