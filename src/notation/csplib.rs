//! Instances of CSPLib problem 79 (`init`, counted from 0) and 80 (`blocks`, counted from 1).

use super::numbers::{add, numbered, square};
use super::{Board, Cause, Form, Hints, ParseError};

pub fn is_instance(text: &str) -> bool {
    text.split('\n')
        .any(|line| line.trim_start().starts_with("letting"))
}

pub fn read(text: &str, hints: Hints) -> Result<Board, ParseError> {
    let (mut n, mut init, mut blocks) = (Vec::new(), Vec::new(), Vec::new());
    let mut name = "";
    for (line, code) in (1..).zip(text.split('\n')) {
        let code = code.split('$').next().unwrap_or_default();
        let mut words = code
            .split(|c: char| c.is_whitespace() || "[](){},=".contains(c))
            .filter(|word| !word.is_empty());
        while let Some(word) = words.next() {
            let numbers = match (word, name) {
                ("letting", _) => {
                    name = words.next().unwrap_or_default();
                    continue;
                }
                ("be", _) => continue,
                (_, "n") => &mut n,
                (_, "init") => &mut init,
                (_, "blocks") => &mut blocks,
                _ => continue,
            };
            numbers.push((
                line,
                word.parse::<i32>()
                    .map_err(|_| Cause::unexpected(word).at(line))?,
            ));
        }
    }
    let stated = n.first().map(|&(line, n)| (line, n.max(0) as usize));
    let (line, n) = stated
        .or(hints.n.map(|n| (1, n)))
        .ok_or(Cause::UnknownSize)?;
    if let (Some(_), Some(&(line, _))) = (init.first(), blocks.first()) {
        // The two problems count differently, so no reading fits both.
        return Err(Cause::unexpected("blocks").at(line));
    }
    let is_blocked = !blocks.is_empty();
    let base = hints.base.unwrap_or(is_blocked.into());
    let mut board = numbered(n, Form::Csplib, line, base, hints.by)?;
    let mut squares = Vec::new();
    for pair in if is_blocked {
        blocks.chunks(2)
    } else {
        init.chunks(2)
    } {
        let found = match *pair {
            [(_, first), (_, second)] => square(&board, first, second),
            _ => Err(Cause::unexpected(&pair[0].1.to_string())),
        };
        found
            .and_then(|found| add(&mut squares, found))
            .map_err(|cause| cause.at(pair[0].0))?;
    }
    *(if is_blocked {
        &mut board.blocked
    } else {
        &mut board.queens
    }) = squares;
    Ok(board)
}
