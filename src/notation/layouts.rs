//! Lines that are known by their shape as a whole, and not word by word.

use std::ops::Range;

use super::token::{Role, Token};
use super::{Cause, ParseError};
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

/// The line without a remark at its end, and whether it had one.
pub fn without_remark(line: &str) -> (&str, bool) {
    // A `#` is also a square, so a word must follow it.
    let is_word = |text: &str| text.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2;
    let mut hashes = line.match_indices('#').map(|(at, _)| at);
    let hash = hashes.find(|&at| line[at + 1..].strip_prefix(' ').is_some_and(is_word));
    let marks = [line.find("//"), line.find("<-"), hash];
    match marks.into_iter().flatten().min() {
        Some(at) if !line[..at].trim().is_empty() => (&line[..at], true),
        _ => (line, false),
    }
}

/// A line about the search, whose boards are not answers.
pub fn is_trace(line: &str) -> bool {
    let mut words = line
        .trim_start_matches([' ', '\t', '['])
        .split([' ', ':', ']']);
    matches!(words.next(), Some("debug" | "trace" | "trying"))
}

/// What a console puts in place of the rest: `... 252 more items`, `[Output truncated]`.
pub fn is_cut(line: &str) -> bool {
    let before = line.split_once(" more").map(|(before, _)| before);
    before.is_some_and(|text| text.trim_end_matches(char::is_numeric).ends_with("... "))
        || line.contains("truncated")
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
    // `2/2` is a title's "two of two".
    let is_empty_board = size > 2 && ranks.clone().all(|rank| rank.parse() == Ok(size));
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

/// Whether words deny that there is a solution.
fn is_denial(text: &str) -> bool {
    let has = |parts: &[&str]| parts.iter().any(|part| text.contains(part));
    let is_negative = text
        .split(' ')
        .any(|word| matches!(word, "no" | "zero" | "none"))
        || has(&["not ", "无", "没有", "不存在", "不到", "未找到"]) && !has(&["not a "]);
    let subjects = [
        "solution",
        "solve",
        "answer",
        "arrangement",
        "place",
        "way",
        "possible",
        "解",
        "方案",
    ];
    is_negative && has(&subjects) || has(&["impossible", "unsolvable"]) || text.trim() == "-1"
}

/// Refuses a text with no board, unless it says that there is none. Code and errors, which a
/// traceback quotes, say nothing.
pub fn check_empty_answer(text: &str) -> Result<(), ParseError> {
    let is_prose = |text: &str| {
        !["(", "[", "#", "//", "error", "exception"]
            .iter()
            .any(|code| text.contains(code))
    };
    // How many empty lists there are in a list that has nothing else.
    let empties = |text: &str| {
        let packed: String = text.split_whitespace().collect();
        let list = packed.trim_matches('`').trim_end_matches([',', '}', '.']);
        let inside = list.strip_prefix('[')?.strip_suffix(']')?;
        let is_hollow = inside.split("[]").all(|gap| matches!(gap, "" | ","));
        is_hollow.then(|| inside.matches("[]").count())
    };
    let says_none = |line: &str| {
        // The size may be an aside, as in `No solution (n = 3)`.
        let line = &line.replace("(n", "n").replace("n't", " not");
        let title_end = arrow(line).map(|arrow| arrow.end);
        let title_end = line.rfind(':').map(|colon| colon + 1).max(title_end);
        let (title, rest) = line.split_at(title_end.unwrap_or(0));
        let denies = is_prose(line) && !line.contains(['"', '\'']) && is_denial(rest);
        empties(rest)
            .filter(|_| is_prose(title))
            .or(denies.then_some(0))
    };
    match empties(text).or_else(|| text.split('\n').find_map(says_none)) {
        Some(count @ 2..) => Err(Cause::EmptyBoards { count }.into()),
        None if !text.trim().is_empty() => Err(Cause::NoBoard.into()),
        _ => Ok(()),
    }
}
