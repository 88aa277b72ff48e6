//! Reads boards as people and their programs write them.
//!
//! `scan` cuts the text into groups of tokens, `form` decides what the groups are, and `grid` or
//! `numbers` makes boards of them. Signs, form and base are settled once for the whole text, so a
//! board that is unclear alone is read like its neighbours.
//!
//! ```
//! use nqueens::notation::{Hints, parse_boards};
//!
//! let boards = parse_boards("Solution 1: [2 4 1 3]", Hints::default())?;
//! assert_eq!(boards[0].queens, [(0, 1), (1, 3), (2, 0), (3, 2)]);
//! assert_eq!(boards[0].reading.base, Some(1));
//! # Ok::<(), nqueens::notation::ParseError>(())
//! ```

mod board;
mod csplib;
mod error;
mod form;
mod grid;
mod layouts;
mod numbers;
mod scan;
mod skipped;
mod text;
mod token;

pub use board::{Board, By, Form, Hints, Reading};
pub use error::{Cause, ParseError};

const MAX_BYTES: usize = 20_000_000;

/// Every board in `text`, right or wrong. Blank text, `[]` and `No solution` hold none.
pub fn parse_boards(text: &str, hints: Hints) -> Result<Vec<Board>, ParseError> {
    if text.len() > MAX_BYTES {
        return Err(Cause::TooLong.into());
    }
    let text = text::tidy(text);
    if csplib::is_instance(&text) {
        return Ok(vec![csplib::read(&text, hints)?]);
    }
    let (groups, skipped) = scan::scan(&text)?;
    let Some((form, groups)) = form::decide(groups, hints)? else {
        skipped.check(&[], &[])?;
        let is_empty = layouts::is_empty_answer(&text);
        return is_empty.then(Vec::new).ok_or(Cause::NoBoard.into());
    };
    let boards = match form {
        Form::Grid | Form::Fen => grid::read(&groups, form),
        Form::List | Form::Digits => numbers::read_lists(&groups, form, hints),
        Form::Pairs | Form::Chess | Form::Csplib => numbers::read_squares(&groups, form, hints),
    }?;
    skipped.check(&boards, &groups)?;
    Ok(boards)
}
