//! Lines from a person at a terminal, or from a pipe.

use std::io::{self, BufRead, IsTerminal, Read};

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::Halt;
use crate::app::output::print;
use crate::name::is_invisible;
use crate::words::printable;

pub(super) const LONGEST_LINE: usize = 4096;

pub(super) enum Input {
    /// With line editing and history.
    Editor(Box<DefaultEditor>),
    /// The editor prints no prompt into a pipe, so this reader serves whenever there is one.
    Plain,
}

impl Input {
    pub(super) fn open() -> Self {
        let on_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let config = Config::builder().auto_add_history(true).build();
        let editor = on_terminal.then(|| DefaultEditor::with_config(config).ok()).flatten();
        editor.map_or(Self::Plain, |editor| Self::Editor(Box::new(editor)))
    }

    /// A line that is too long comes back cut, but still too long.
    pub(super) fn read(&mut self, prompt: &str) -> Result<String, Halt> {
        match self {
            Self::Editor(editor) => editor.readline(prompt).or_else(|error| match error {
                ReadlineError::Interrupted => Err(Halt::Interrupted),
                ReadlineError::Io(error) if error.kind() == io::ErrorKind::InvalidData => {
                    Ok(char::REPLACEMENT_CHARACTER.to_string())
                }
                _ => Err(Halt::EndOfInput),
            }),
            Self::Plain => {
                print(prompt)?;
                let line = read_bounded_line()?;
                if !io::stdin().is_terminal() {
                    let echo = line.as_deref().filter(|line| line.len() <= LONGEST_LINE);
                    print(&format!("{}\n", printable(echo.unwrap_or_default())))?;
                }
                line.ok_or(Halt::EndOfInput)
            }
        }
    }
}

fn read_bounded_line() -> io::Result<Option<String>> {
    let (mut stdin, mut bytes) = (io::stdin().lock(), Vec::new());
    let with_line_end = LONGEST_LINE + "\r\n".len();
    if stdin.by_ref().take(with_line_end as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() == with_line_end && !bytes.ends_with(b"\n") {
        stdin.skip_until(b'\n')?;
        return Ok(Some(String::from_utf8_lossy(&bytes).into_owned()));
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok(Some(line.trim_end_matches(['\r', '\n']).replace(is_invisible, "")))
}
