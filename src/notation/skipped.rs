//! Remembers what looked like a board in the titles and labels that were left out. Whether it was
//! one is known only when the size of the other boards is.

use super::token::{Group, Role, Token, role};
use super::{Board, Cause, Form, ParseError};
use crate::MAX_N;

/// With no board to compare it with, a shorter run is more likely a date or a score.
const SHORTEST_ALONE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Numbers or chess squares, which may be the first of their words.
    Numbers {
        leads: bool,
    },
    Signs,
    /// One word of digits, and the range that they are in.
    Digits {
        least: u8,
        most: u8,
    },
}

struct Run {
    kind: Kind,
    length: usize,
    line: usize,
    cause: Cause,
}

/// The first run of each kind and length.
#[derive(Default)]
pub struct Skipped(Vec<Run>);

impl Skipped {
    pub fn note(&mut self, words: &[&str], line: usize) {
        let is_digits = |word: &str| word.len() > 2 && word.bytes().all(|c| c.is_ascii_digit());
        let is_number = |word: &str| {
            !is_digits(word) && Token::of(word).is_some_and(|t| !matches!(t, Token::Sign(_)))
        };
        let is_signs = |word: &str| word.chars().all(|c| role(c).is_some());
        let runs =
            words.chunk_by(|a, b| is_number(a) && is_number(b) || is_signs(a) && is_signs(b));
        for (place, run) in runs.enumerate() {
            let chars = || run.iter().flat_map(|word| word.chars());
            let (kind, length) = if is_number(run[0]) {
                (Kind::Numbers { leads: place == 0 }, run.len())
            } else if is_digits(run[0]) && run[0].len() < 10 {
                let digits = || run[0].bytes().map(|c| c - b'0');
                let (least, most) = (digits().fold(9, u8::min), digits().fold(0, u8::max));
                (Kind::Digits { least, most }, run[0].len())
            } else if is_signs(run[0]) && chars().any(|c| role(c) == Some(Role::Queen)) {
                (Kind::Signs, chars().count())
            } else {
                continue;
            };
            let length = length.min(MAX_N);
            if length > 1 && !self.0.iter().any(|r| (r.kind, r.length) == (kind, length)) {
                let text = run[..run.len().min(MAX_N)].join(" ");
                self.0.push(Run {
                    kind,
                    length,
                    line,
                    cause: Cause::AmongWords {
                        text: text.chars().take(100).collect(),
                    },
                });
            }
        }
    }

    /// Refuses the text if it would lose something as long as the `boards` made of `groups`.
    pub fn check(self, boards: &[Board], groups: &[Group]) -> Result<(), ParseError> {
        let reading = boards.first().map(|board| board.reading);
        let form = reading.map(|reading| reading.form);
        let base = reading.and_then(|reading| reading.base).unwrap_or(0);
        let shortest = match form {
            Some(Form::List | Form::Digits) => groups.iter().map(|group| group.tokens.len()).min(),
            _ => boards.iter().map(|board| board.n).min(),
        }
        .unwrap_or(SHORTEST_ALONE);
        let is_lost = |run: &Run| match run.kind {
            Kind::Numbers { leads: true } if form == Some(Form::Pairs) => true,
            Kind::Numbers { .. } | Kind::Signs => run.length >= shortest,
            Kind::Digits { least, most } => {
                form == Some(Form::Digits)
                    && run.length >= shortest
                    && least >= base
                    && usize::from(most - base) < run.length
            }
        };
        let lost = self.0.into_iter().find(is_lost);
        lost.map_or(Ok(()), |run| Err(run.cause.at(run.line)))
    }
}
