//! What a run shows: how soon actions reached the screens, and whether the books hold.

use std::collections::HashMap;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::load_server::LoadServer;
use crate::screen::{Mark, Screen, Subject};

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
    pub server: LoadServer,
    pub length: Duration,
    pub actions: Vec<Action>,
    /// The ids of the actions that the rules refused.
    pub refused: Vec<String>,
    /// What the whole room must see, each timed by itself from the action that caused it.
    pub moments: Vec<(&'static str, Action)>,
}

impl Action {
    /// Until each of its audience showed it, if they all did.
    fn delays(&self) -> Option<Vec<Duration>> {
        let delay =
            |screen: &Screen| Some(screen.first_showed(self.subject, self.mark)? - self.sent);
        self.audience.iter().map(delay).collect()
    }

    fn longest_delay(&self) -> Option<Duration> {
        self.delays()?.into_iter().max()
    }
}

fn percentiles(mut delays: Vec<Duration>) -> String {
    delays.sort();
    let percentile = |p: usize| delays[(delays.len() * p).div_ceil(100) - 1].as_secs_f64() * 1e3;
    let [p50, p99, most] = [50, 99, 100].map(percentile);
    format!("p50 {p50:.1} ms, p99 {p99:.1} ms, longest {most:.1} ms")
}

impl Outcome {
    /// Prints the figures. Fails if an action was lost or doubled, or the audit fails.
    pub fn report(mut self) -> Result<()> {
        sleep(GRACE);
        let megabytes = self.server.peak_megabytes()?;
        self.server.process.kill()?;
        let delays: Vec<_> = self.actions.iter().filter_map(Action::longest_delay).collect();
        ensure!(!delays.is_empty(), "no action reached its screens");

        let entries = self.entries_by_request()?;
        let copies = |id: &String| entries.get(id).copied().unwrap_or(0);
        let lost = self.actions.iter().filter(|action| copies(&action.id) == 0).count();
        let doubled = self.actions.iter().filter(|action| copies(&action.id) > 1).count();
        let kept = self.refused.iter().filter(|id| copies(id) > 0).count();
        let (done, refused) = (self.actions.len(), self.refused.len());
        let (unseen, seconds) = (done - delays.len(), self.length.as_secs_f64());

        println!("{}, for {seconds} s", self.title);
        println!("{done} actions, {:.0} a second; {refused} more refused", done as f64 / seconds);
        println!("action to last screen: {}", percentiles(delays));
        for (name, cause) in &self.moments {
            let delays = cause.delays().with_context(|| format!("a screen missed {name}"))?;
            println!("{name} on each of {} screens: {}", delays.len(), percentiles(delays));
        }
        println!("server's peak memory: {megabytes:.0} MB");
        println!("{lost} lost, {doubled} doubled, {unseen} not shown, {kept} refused but kept");
        print!("{}", self.server.output("audit")?);
        ensure!(lost + doubled + unseen + kept == 0, "not every action happened exactly once");
        Ok(())
    }

    fn entries_by_request(&self) -> Result<HashMap<String, usize>> {
        let mut counts = HashMap::new();
        for line in self.server.output("export --format json")?.lines() {
            if let Some(id) = serde_json::from_str::<Value>(line)?["request"].as_str() {
                *counts.entry(id.to_owned()).or_default() += 1;
            }
        }
        Ok(counts)
    }
}
