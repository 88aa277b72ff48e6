//! Boards with a sign for each square.

use super::token::{Group, Role, Token, paragraphs};
use super::{Board, Cause, Form, ParseError};

pub fn read(groups: &[Group], form: Form) -> Result<Vec<Board>, ParseError> {
    let queen = queen_token(groups)?;
    let mut boards = Vec::new();
    // Rows that wait for the rest of their board, which may be beyond a blank line.
    let mut rows: Vec<&Group> = Vec::new();
    let mut n = 0;
    let not_square = |rows: &[&Group], more: usize, expected| {
        Cause::NotSquare {
            found: rows.len() + more,
            expected,
        }
        .at(rows[0].line)
    };
    for paragraph in paragraphs(groups) {
        if rows.is_empty() {
            n = usual_width(paragraph);
        } else if rows.len() + paragraph.len() > n {
            return Err(not_square(&rows, 0, n));
        }
        for group in paragraph {
            let found = squares(group).len();
            if found != n {
                return Err(Cause::Ragged { found, expected: n }.at(group.line));
            }
        }
        if paragraph.len() > n && paragraph.len() < 2 * n {
            return Err(not_square(&[&paragraph[0]], paragraph.len() - 1, n));
        }
        for group in paragraph {
            rows.push(group);
            if rows.len() == n {
                boards.push(board(&rows, form, queen)?);
                rows.clear();
            }
        }
    }
    if rows.is_empty() {
        Ok(boards)
    } else {
        Err(not_square(&rows, 0, n))
    }
}

/// So that the error names the first row when that is the odd one.
fn usual_width(paragraph: &[Group]) -> usize {
    match paragraph {
        [_, second, third, ..] if squares(second).len() == squares(third).len() => {
            squares(second).len()
        }
        _ => squares(&paragraph[0]).len(),
    }
}

/// A row without the numbers in its margins.
fn squares(group: &Group) -> &[Token] {
    let inside = match &group.tokens[..] {
        [Token::Number(left), inside @ .., Token::Number(right)] if left == right => inside,
        [Token::Number(_), inside @ ..] => inside,
        all => all,
    };
    let is_signs = inside.iter().all(|token| matches!(token, Token::Sign(_)));
    let has_empty = inside.iter().any(|token| !token.is(Role::Queen));
    let is_lettered = inside.iter().any(|token| token.is(Role::Queen));
    // In `1 . . .` the 1 may be the queen, and in `0 Q` the 0 is a square.
    let is_margin = is_signs && has_empty && (is_lettered || group.tokens[0] != Token::Number(1));
    if is_margin { inside } else { &group.tokens }
}

/// What marks a queen in a text that has no `Q`.
fn queen_token(groups: &[Group]) -> Result<Option<Token>, ParseError> {
    let tokens = || {
        groups
            .iter()
            .flat_map(|group| squares(group).iter().copied())
    };
    if tokens().any(|token| token.is(Role::Queen)) {
        return Ok(None);
    }
    let mut signs = Vec::new();
    for token in tokens().filter(|&token| token.is(Role::Either) || token == Token::Number(1)) {
        if !signs.contains(&token) {
            signs.push(token);
        }
    }
    if signs.len() < 2 {
        return Ok(signs.pop());
    }
    let is_once_a_row = |sign: &&Token| {
        groups
            .iter()
            .all(|group| squares(group).iter().filter(|token| token == sign).count() == 1)
    };
    match signs.iter().filter(is_once_a_row).collect::<Vec<_>>()[..] {
        [&sign] => Ok(Some(sign)),
        _ => {
            let signs = signs.iter().map(|token| token.text()).collect();
            Err(Cause::UnknownQueen { signs }.at(groups[0].line))
        }
    }
}

/// Rows may be numbered upwards, or downwards as in chess, but are always read as they stand.
fn check_order(rows: &[&Group]) -> Result<(), ParseError> {
    let number = |group: &Group| {
        let has_margin = squares(group).len() < group.tokens.len();
        group.tokens[0]
            .value()
            .filter(|_| has_margin)
            .or(group.number)
    };
    let Some(numbers) = rows
        .iter()
        .map(|row| number(row))
        .collect::<Option<Vec<_>>>()
    else {
        return Ok(());
    };
    let mut direction = None;
    for (pair, row) in numbers.windows(2).zip(&rows[1..]) {
        let rises = pair[0] < pair[1];
        if pair[0] != pair[1] && *direction.get_or_insert(rises) != rises {
            return Err(Cause::RowNumber.at(row.line));
        }
    }
    Ok(())
}

fn board(rows: &[&Group], form: Form, queen: Option<Token>) -> Result<Board, ParseError> {
    let mut board = Board::empty(rows.len(), form, rows[0].line)?;
    check_order(rows)?;
    for (row, group) in (0..).zip(rows) {
        for (col, &token) in (0..).zip(squares(group)) {
            if token.is(Role::Queen) || Some(token) == queen {
                board.queens.push((row, col));
            } else if !matches!(token, Token::Sign(_) | Token::Number(0)) {
                return Err(Cause::unexpected(&token.text()).at(group.line));
            }
        }
    }
    Ok(board)
}
