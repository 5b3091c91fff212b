//! Questions and answers: a bad answer gets its reason and the same question again.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::time::Duration;

use super::halt::{Flow, Halt, Interrupted, retry};
use super::input::{Input, LONGEST_LINE};
use crate::app::night::{Hosted, Origin, Summarised};
use crate::app::output::{BOLD, NOTE, print, styled, wrapped};
use crate::engine::Request;

impl<N: Summarised> Hosted<N> {
    /// Submits a command as the console's operator.
    pub(super) fn order(&mut self, command: &N::Command) -> Flow<Vec<N::Event>> {
        Ok(self.submit(Origin::CONSOLE, &Request::Command(command.clone()))?)
    }

    /// Has the program spin or roll.
    pub(super) fn order_draw(&mut self, draw: N::Draw) -> Flow<Vec<N::Event>> {
        Ok(self.submit(Origin::CONSOLE, &Request::Draw(draw))?)
    }
}

pub(super) struct Console {
    input: Input,
    /// Whether `back` leaves a question. Where there is no menu to go back to, it is just a word.
    pub(super) has_menus: bool,
    /// Said if the input ends.
    pub(super) parting: Option<String>,
}

impl Console {
    /// Holds a conversation. The result is `None` if the input ended first.
    pub(super) fn run<T>(talk: impl FnOnce(&mut Self) -> Flow<T>) -> anyhow::Result<Option<T>> {
        let mut console = Self { input: Input::open(), has_menus: false, parting: None };
        match talk(&mut console) {
            Ok(value) => Ok(Some(value)),
            Err(Halt::EndOfInput | Halt::Back) => {
                console.parting.iter().try_for_each(|parting| print(&format!("{parting}\n")))?;
                Ok(None)
            }
            Err(Halt::Interrupted) => Err(Interrupted.into()),
            Err(Halt::Failed(error) | Halt::Retry(error)) => Err(error),
        }
    }

    /// Whether a person is typing.
    pub(super) fn is_attended(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// Whether a person is typing and watching, so that pictures and pauses are welcome.
    pub(super) fn is_terminal(&self) -> bool {
        self.is_attended() && io::stdout().is_terminal()
    }

    pub(super) fn pause(&self, milliseconds: u64) {
        if self.is_terminal() {
            std::thread::sleep(Duration::from_millis(milliseconds));
        }
    }

    /// One line, never wrapped, since scripts look for some lines whole.
    pub(super) fn line(&self, text: impl Display) -> Flow {
        Ok(print(&format!("{text}\n"))?)
    }

    pub(super) fn lines(&self, text: &str) -> Flow {
        Ok(print(text)?)
    }

    pub(super) fn say(&self, paragraph: impl Display) -> Flow {
        self.line(wrapped(&paragraph.to_string()))
    }

    pub(super) fn warn(&self, paragraph: impl Display) -> Flow {
        self.line(styled(NOTE, wrapped(&paragraph.to_string())))
    }

    pub(super) fn heading(&self, title: impl Display) -> Flow {
        self.line(format!("\n{}", styled(BOLD, title)))
    }

    /// Asks until `accept` takes the answer.
    pub(super) fn ask<T>(
        &mut self,
        question: &str,
        mut accept: impl FnMut(&str) -> Flow<T>,
    ) -> Flow<T> {
        loop {
            let line = self.input.read(&format!("{question} --> "))?;
            let outcome = match line.trim() {
                _ if line.len() > LONGEST_LINE => Err(retry("the limit for a line is 4 KiB")),
                answer if answer.contains(char::REPLACEMENT_CHARACTER) => {
                    Err(retry("that was not UTF-8 text"))
                }
                answer if self.has_menus && answer.eq_ignore_ascii_case("back") => Err(Halt::Back),
                answer => accept(answer),
            };
            match outcome {
                Err(Halt::Retry(reason)) => self.warn(crate::words::sentence(reason))?,
                outcome => return outcome,
            }
        }
    }

    /// An empty answer means yes.
    pub(super) fn confirm(&mut self, question: &str) -> Flow<bool> {
        self.yes_or_no(question, true)
    }

    /// An empty answer means `usual`.
    pub(super) fn yes_or_no(&mut self, question: &str, usual: bool) -> Flow<bool> {
        let (choices, meaning) = if usual { ("Y/n", "yes") } else { ("y/N", "no") };
        self.ask(&format!("{question} ({choices})"), |answer| {
            match answer.to_lowercase().as_str() {
                "" => Ok(usual),
                "y" | "yes" => Ok(true),
                "n" | "no" => Ok(false),
                _ => Err(retry(format!("type y or n; Return alone means {meaning}"))),
            }
        })
    }

    /// The number of the option chosen, from 1.
    pub(super) fn menu(&mut self, title: &str, options: &[&str]) -> Flow<usize> {
        self.heading(title)?;
        for (number, option) in (1..).zip(options) {
            self.line(format!("{number}. {option}"))?;
        }
        self.ask("Option", |answer| {
            let choice = answer.parse().ok().filter(|choice| (1..=options.len()).contains(choice));
            choice.ok_or_else(|| retry(format!("type a number from 1 to {}", options.len())))
        })
    }
}
