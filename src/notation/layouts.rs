//! Lines that are known by their shape as a whole, and not word by word.

use std::ops::Range;

use super::Cause;
use super::token::{Role, Token};
use crate::MAX_N;

const EMPTY: Token = Token::Sign('.');

/// A table's border: `+---+---+`, `|---|---|`, `├───┼───┤`.
pub fn is_border(line: &str) -> bool {
    let is_drawn = |c| ('─'..='╿').contains(&c);
    line.chars()
        .all(|c| is_drawn(c) || matches!(c, '+' | '-' | '=' | '|' | ':' | ' '))
        && (line.contains(is_drawn)
            || line.contains("+-")
            || line.contains("--") && line.contains('|'))
}

/// A row whose empty squares are blank: `|   | Q |`, `,Q,,` or `[ ][Q]`.
pub fn blank_cells(line: &str) -> Option<Vec<Token>> {
    let is_spacing = |c| matches!(c, ' ' | '\t' | '|' | ',' | ';' | '[' | ']');
    if !line.chars().all(|c| {
        is_spacing(c) || c == '1' || super::token::role(c).is_some_and(|role| role != Role::Empty)
    }) {
        return None;
    }
    let inside = |open, close| line.trim().strip_prefix(open)?.strip_suffix(close);
    let (cells, separator) = match (inside('|', '|'), inside('[', ']')) {
        (Some(cells), _) => (cells, "|"),
        (_, Some(cells)) => (cells, if cells.contains("] [") { "] [" } else { "][" }),
        _ => (
            line,
            *[",", ";", "\t"].iter().find(|&&sign| line.contains(sign))?,
        ),
    };
    let cell = |cell: &str| {
        if cell.trim().is_empty() {
            Some(EMPTY)
        } else {
            Token::of(cell.trim())
        }
    };
    let row: Vec<Token> = cells.split(separator).map(cell).collect::<Option<_>>()?;
    // One blank at the end is only a trailing separator.
    let blanks = row.iter().filter(|&&token| token == EMPTY).count();
    (blanks > 1).then_some(row)
}

/// The ranks of a chess position in this line, from the top.
pub fn fen(line: &str) -> Option<Result<Vec<Vec<Token>>, Cause>> {
    let word = line
        .split([' ', '\t', '"', '\'', ':', ','])
        .find(|word| word.contains('/'))?;
    let is_position = word
        .chars()
        .all(|c| c.is_ascii_digit() || "/qkrbnp".contains(c));
    let ranks = word.split('/');
    let size = ranks.clone().count();
    let is_empty_board = ranks.clone().all(|rank| rank.parse() == Ok(size));
    (is_position && (word.contains('q') || is_empty_board) && !ranks.clone().any(str::is_empty))
        .then(|| {
            if size > MAX_N {
                Err(Cause::Size { n: size })
            } else {
                ranks.map(rank).collect()
            }
        })
}

fn rank(text: &str) -> Result<Vec<Token>, Cause> {
    let mut row = Vec::new();
    for (index, gap) in text.split('q').enumerate() {
        row.extend((index > 0).then_some(Token::Sign('q')));
        if !gap.is_empty() {
            let squares = gap
                .parse()
                .ok()
                .filter(|squares| (1..=MAX_N).contains(squares));
            row.resize(
                row.len() + squares.ok_or_else(|| Cause::unexpected(text))?,
                EMPTY,
            );
        }
    }
    Ok(row)
}

/// Pairs without brackets, as in the element's attributes: `4,1 3,3`.
pub fn bare_pairs(line: &str) -> Option<Vec<Vec<Token>>> {
    let pair = |word: &str| {
        let (first, second) = word.trim_end_matches(';').split_once(',')?;
        Some(vec![
            Token::Number(first.parse().ok()?),
            Token::Number(second.parse().ok()?),
        ])
    };
    line.split_whitespace()
        .map(pair)
        .collect::<Option<Vec<_>>>()
        .filter(|pairs| pairs.len() > 1)
}

/// The line without its bullet or its number in a list: `- `, `12. `, `12) `.
pub fn without_bullet(line: &str) -> &str {
    let Some((mark, rest)) = line.trim_start().split_once([' ', '\t']) else {
        return line;
    };
    let is_number = |mark: Option<&str>| mark.is_some_and(|mark| mark.parse::<u32>().is_ok());
    let is_bullet = match mark {
        "-" | "*" | "•" => rest.contains(|c| matches!(c, '2'..='9')),
        // Unless every number ends in a point, as NumPy's do.
        _ if is_number(mark.strip_suffix('.')) => !rest
            .split(' ')
            .any(|word| is_number(word.strip_suffix('.'))),
        _ => is_number(mark.strip_suffix(')')),
    };
    if is_bullet { rest } else { line }
}

/// An empty cell between two numbers. Passing over it would move every later queen by a row.
pub fn empty_cell(line: &str) -> Option<&'static str> {
    let is_number = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    [",,", ";;", ", ,"].into_iter().find(|gap| {
        line.split_once(gap)
            .is_some_and(|(left, right)| is_number(left) && is_number(right))
    })
}

/// A line that opens or closes a block of code in Markdown, and holds nothing else.
pub fn is_fence(line: &str) -> bool {
    line.strip_prefix("```").is_some_and(|rest| {
        let language = rest.trim_start_matches('`').trim();
        language.is_empty()
            || language.starts_with(char::is_alphabetic) && !language.contains([' ', '`'])
    })
}

/// Where `->`, `=>` or `→` ends a title. Several on a line are a chain, with no title.
pub fn arrow(line: &str) -> Option<Range<usize>> {
    let mut heads = line.match_indices(['>', '→', '⇒']);
    let (at, head) = heads.next().filter(|_| heads.next().is_none())?;
    let start = line[..at].trim_end_matches(['-', '=']).len();
    (start < at || head != ">").then_some(start..at + head.len())
}

/// How many words are a title that shows where it ends: `#1`, `No. 1`, `Solution 1 -`, `第1个解`.
/// In `Solution 1 3 0 2`, the 1 may belong to either.
pub fn numbered_title(words: &[&str]) -> Option<usize> {
    let is_whole = |word: &str| !word.is_empty() && word.bytes().all(|c| c.is_ascii_digit());
    let first = words
        .iter()
        .position(|word| word.contains(|c: char| c.is_ascii_digit()))?;
    let (before, word) = (&words[..first], words[first]);
    let is_marked = ["#", "no.", "№"]
        .iter()
        .any(|mark| word.strip_prefix(mark).is_some_and(is_whole))
        || word.starts_with('第')
        || is_whole(word) && matches!(before.last(), Some(&("no." | "№")));
    let has_dash = words.get(first + 1) == Some(&"-");
    let is_closed =
        first > 0 && (word.strip_suffix('.').is_some_and(is_whole) || has_dash && is_whole(word));
    let length = first + 1 + usize::from(has_dash);
    let rest = &words[length..];
    let is_board = match rest {
        [run] => run.len() > 3 && is_whole(run),
        // Every number of NumPy's ends in a point, and a dash may be a row with no queen.
        _ => {
            rest.len() > 2
                && rest.iter().all(|word| {
                    !word.ends_with('.')
                        && Token::of(word).is_some_and(|token| !matches!(token, Token::Sign(_)))
                })
        }
    };
    let is_title = before.iter().all(|word| Token::of(word).is_none());
    (is_title && (is_marked || is_closed) && is_board).then_some(length)
}

/// Whether a text with no board says that there is none. Code and errors, which a traceback
/// quotes, say nothing.
pub fn is_empty_answer(text: &str) -> bool {
    const PHRASES: [&str; 6] = [
        "no solution",
        "solution does not exist",
        "无解",
        "没有解",
        "没有找到解",
        "不存在解",
    ];
    let is_prose = |text: &str| {
        !["(", "[", "#", "//", "error", "exception"]
            .iter()
            .any(|code| text.contains(code))
    };
    let is_empty_list = |text: &str| {
        let packed: String = text.split_whitespace().collect();
        matches!(
            packed.trim_matches('`').trim_end_matches([',', '}', '.']),
            "[]" | "[[]]"
        )
    };
    let says_none = |line: &str| {
        // The size may be an aside, as in `No solution (n = 3)`.
        let line = &line.replace("(n", "n");
        let title_end = arrow(line).map(|arrow| arrow.end);
        let title_end = line.rfind(':').map(|colon| colon + 1).max(title_end);
        let (title, rest) = line.split_at(title_end.unwrap_or(0));
        is_prose(title) && is_empty_list(rest)
            || is_prose(line)
                && !line.contains(['"', '\''])
                && PHRASES.iter().any(|phrase| rest.contains(phrase))
    };
    text.trim().is_empty() || is_empty_list(text) || text.split('\n').any(says_none)
}
