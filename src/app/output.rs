//! Text for terminals and pipes: colour, wrapping and aligned tables.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

pub(crate) const COLUMNS: usize = 80;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const NOTE: Style = AnsiColor::Yellow.on_default();

/// The style is dropped on the way out when the output is piped or `NO_COLOR` is set.
pub(crate) fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Writes a result, as it stands, to standard output.
pub(crate) fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// Prints a result as one JSON document, or else as `text` words it.
pub(crate) fn show(
    json: bool,
    result: &impl Serialize,
    text: impl FnOnce() -> String,
) -> anyhow::Result<()> {
    if !json {
        return Ok(print(&text())?);
    }
    // It is written as it goes, since a long stay's would take gigabytes.
    let mut out = io::BufWriter::new(io::stdout().lock());
    serde_json::to_writer_pretty(&mut out, result).map_err(io::Error::from)?;
    Ok(writeln!(out).and_then(|()| out.flush())?)
}

/// Writes a message to standard error. If that is closed there is nobody left to tell.
pub(crate) fn notify(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

/// Columns that `text` takes on a terminal.
pub(crate) fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

/// Breaks a paragraph between words to fit the screen.
pub(crate) fn wrapped(paragraph: &str) -> String {
    let (mut text, mut used) = (String::new(), 0);
    for word in paragraph.split(' ') {
        if used > 0 {
            let fits = used + 1 + width(word) <= COLUMNS;
            text.push(if fits { ' ' } else { '\n' });
            used = if fits { used + 1 } else { 0 };
        }
        text.push_str(word);
        used += width(word);
    }
    text
}

/// `text`, cut to `most` columns if it is wider.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    if text.width() <= most {
        return text.to_owned();
    }
    let ends = text.char_indices().map(|(index, _)| index);
    let end = ends.take_while(|&end| text[..end].width() + 3 <= most).last().unwrap_or(0);
    format!("{}...", &text[..end])
}

/// Rows in aligned columns.
pub(crate) struct Grid {
    /// `<` or `>` for each column. The last serves for any after it.
    alignment: &'static str,
    rows: Vec<Vec<String>>,
}

impl Grid {
    pub(crate) fn new(alignment: &'static str) -> Self {
        Self { alignment, rows: Vec::new() }
    }

    pub(crate) fn headed(alignment: &'static str, names: &[impl Display]) -> Self {
        let mut grid = Self::new(alignment);
        grid.row(names.iter().map(|name| styled(BOLD, name)));
        grid
    }

    pub(crate) fn row(&mut self, cells: impl IntoIterator<Item = impl Display>) {
        self.rows.push(cells.into_iter().map(|cell| cell.to_string()).collect());
    }

    pub(crate) fn render(&self) -> String {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let widest =
            |at: usize| self.rows.iter().filter_map(|row| row.get(at)).map(|c| width(c)).max();
        let widths: Vec<usize> = (0..columns).filter_map(widest).collect();
        let mut text = String::new();
        for row in &self.rows {
            let mut line = String::new();
            for (at, (cell, wanted)) in row.iter().zip(&widths).enumerate() {
                let side = self.alignment.chars().take(at + 1).last();
                let padding = " ".repeat(wanted - width(cell));
                line.extend(match side {
                    Some('>') => [&padding, cell.as_str(), "  "],
                    _ => [cell.as_str(), &padding, "  "],
                });
            }
            text.extend([line.trim_end(), "\n"]);
        }
        text
    }
}

/// Makes a row for a [`Grid`] out of values of different types.
macro_rules! cells {
    ($($cell:expr),* $(,)?) => { [$($cell.to_string()),*] };
}
pub(crate) use cells;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_align_whatever_the_colour_or_script() {
        let mut grid = Grid::new("<>");
        grid.row([styled(BAD, "山田"), "5".into()]);
        grid.row(["Ann Lee", "100"]);
        let plain = anstream::adapter::strip_str(&grid.render()).to_string();
        assert_eq!(plain, "山田       5\nAnn Lee  100\n");
        assert_eq!(shortened("山田太郎です", 8), "山田...");
    }
}
