//! The simulator's SVG: for each strategy, its final bankrolls beside some stays over time.

use std::ops::Range;

use super::percent;
use crate::analysis::script::Mistake;
use crate::analysis::simulator::bins::{Bins, round_step};
use crate::analysis::simulator::one_stay::paths;
use crate::analysis::simulator::{Outlook, Path, Stay, Tryout};

const WIDTH: f64 = 1040.0;
const HEADER: f64 = 76.0;
const ROW: f64 = 300.0;
const PLOT: (f64, f64) = (420.0, 190.0);
const PATHS: usize = 24;
const POINTS_A_PATH: u64 = 400;
/// Blue and orange stay apart for colour-blind readers.
const AHEAD: &str = "#1f6fb2";
const BEHIND: &str = "#d1661a";

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

pub(super) fn draw(
    stay: &Stay,
    tryouts: &[Tryout<'_>],
    outlooks: &[Outlook],
    captions: [&str; 2],
    seed: u64,
) -> Result<String, Mistake> {
    let [question, method] = captions.map(escaped);
    let height = HEADER + ROW * outlooks.len() as f64;
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" height="{height}" role="img" font-family="sans-serif" font-size="12" fill="#222">
<title>{question}</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="24" y="30" font-size="15" font-weight="bold">{question}</text>
<text x="24" y="52">{method} <tspan fill="{AHEAD}">Blue ends even or ahead</tspan>, <tspan fill="{BEHIND}">orange behind</tspan>. The dashed line is the start.</text>
"##
    );
    let bins = Bins::covering(outlooks, 48);
    let tallest = bins.tallest(outlooks);
    let step = stay.terms.spins.div_ceil(POINTS_A_PATH);
    let sample = |it: &Tryout<'_>| paths(stay, it.strategy, seed, (PATHS, step));
    let samples: Vec<Vec<Path>> = tryouts.iter().map(sample).collect::<Result<_, _>>()?;
    let seen = || samples.iter().flatten().flatten().map(|&(_, bankroll)| bankroll);
    let bankrolls = seen().min().unwrap_or(0)..seen().max().unwrap_or(0);

    for ((outlook, paths), row) in outlooks.iter().zip(&samples).zip(0..) {
        let top = HEADER + ROW * f64::from(row) + 50.0;
        let (name, figures) = (escaped(&outlook.strategy), outlook.figures);
        let (mean, ruin, ahead) =
            (figures.mean_final, percent(figures.p_ruin), percent(figures.p_ahead));
        svg += &format!(
            r#"<text x="24" y="{}" font-size="14"><tspan font-weight="bold">{name}</tspan>: mean ${mean:.2}, ruin {ruin}, ahead {ahead}</text>
<g transform="translate(70 {top})">{}</g>
<g transform="translate(590 {top})">{}</g>
"#,
            top - 22.0,
            distribution(stay, &bins, &bins.shares(outlook), tallest),
            over_time(stay, paths, bankrolls.clone()),
        );
    }
    Ok(svg + "</svg>\n")
}

/// An axis over whole numbers, with round ticks.
struct Axis {
    range: Range<u64>,
    step: u64,
    length: f64,
}

impl Axis {
    fn new(range: Range<u64>, length: f64) -> Self {
        let step = round_step(range.end - range.start, 7);
        let start = range.start - range.start % step;
        Self { range: start..range.end.next_multiple_of(step).max(start + step), step, length }
    }

    fn place(&self, value: f64) -> f64 {
        (value - self.range.start as f64) / (self.range.end - self.range.start) as f64 * self.length
    }

    fn ticks(&self) -> impl Iterator<Item = (u64, f64)> {
        let values = (self.range.start..=self.range.end).step_by(self.step as usize);
        values.map(|value| (value, self.place(value as f64)))
    }
}

fn frame(across: (&Axis, &str), up: &Axis, units: [&str; 2], title: &str) -> String {
    let (width, height) = PLOT;
    let ([before, after], (across, sign)) = (units, across);
    let mut svg = String::new();
    for (value, at) in up.ticks() {
        let y = height - at;
        svg += &format!(
            r##"<path d="M0 {y:.1}H{width}" stroke="#e2e2e2"/><text x="-6" y="{y:.1}" dy="4" text-anchor="end">{before}{value}{after}</text>"##
        );
    }
    for (value, x) in across.ticks() {
        svg += &format!(
            r#"<text x="{x:.1}" y="{height}" dy="17" text-anchor="middle">{sign}{value}</text>"#
        );
    }
    svg + &format!(
        r#"<text x="{}" y="{height}" dy="38" text-anchor="middle">{title}</text>"#,
        width / 2.0
    )
}

fn start_line(path: &str) -> String {
    format!(r##"<path d="{path}" stroke="#222" stroke-dasharray="4 3"/>"##)
}

fn colour(stay: &Stay, bankroll: u64) -> &'static str {
    if bankroll >= stay.opening() { AHEAD } else { BEHIND }
}

fn distribution(stay: &Stay, bins: &Bins, shares: &[f64], tallest: f64) -> String {
    let (width, height) = PLOT;
    let covered = bins.start.min(stay.opening())..bins.lower_edge(bins.count).max(stay.opening());
    let across = Axis::new(covered, width);
    let up = Axis::new(0..(tallest * 100.0).ceil() as u64, height);
    let mut svg = frame((&across, "$"), &up, ["", "%"], "Share of stays, by final bankroll");
    for (bin, share) in (0..).zip(shares) {
        let [left, right] = [bin, bin + 1].map(|edge| across.place(bins.lower_edge(edge) as f64));
        let (tall, fill) = (up.place(share * 100.0), colour(stay, bins.lower_edge(bin)));
        let (top, wide) = (height - tall, (right - left) * 0.9);
        svg += &format!(
            r#"<rect x="{left:.1}" y="{top:.1}" width="{wide:.1}" height="{tall:.1}" fill="{fill}"/>"#
        );
    }
    svg + &start_line(&format!("M{:.1} 0V{height}", across.place(stay.opening() as f64)))
}

fn over_time(stay: &Stay, paths: &[Path], bankrolls: Range<u64>) -> String {
    let (width, height) = PLOT;
    let (across, up) = (Axis::new(0..stay.terms.spins, width), Axis::new(bankrolls, height));
    let y = |bankroll: u64| height - up.place(bankroll as f64);
    let mut svg =
        frame((&across, ""), &up, ["$", ""], &format!("Bankroll by spin, in {PATHS} stays"));
    for path in paths {
        let point = |&(spin, bankroll): &(u64, u64)| {
            format!("{:.1},{:.1} ", across.place(spin as f64), y(bankroll))
        };
        let points: String = path.iter().map(point).collect();
        let stroke = colour(stay, path.last().map_or(0, |end| end.1));
        svg += &format!(
            r#"<polyline points="{points}" fill="none" stroke="{stroke}" stroke-opacity="0.55"/>"#
        );
    }
    svg + &start_line(&format!("M0 {:.1}H{width}", y(stay.opening())))
}
