//! Everything that can be refused.

use std::fmt;

use crate::{MAX_N, Square};

/// Why options or a moment were refused. It carries facts, so that a caller can word it in any
/// language; `Display` words it in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Error {
    /// The size `n` is not from 1 to 32.
    Size { n: usize },
    /// A given or blocked `square` is not on a board of size `n`.
    OffBoard { square: Square, n: usize },
    /// A queen is given twice on `square`.
    GivenTwice { square: Square },
    /// Two given queens are in one row.
    GivenInOneRow { first: Square, second: Square },
    /// Two given queens share a column or a diagonal.
    GivenAttack { first: Square, second: Square },
    /// A given queen stands on the blocked `square`.
    GivenBlocked { square: Square },
    /// A check or an undo is left out of a search that looks ahead.
    NotPlain,
    /// The text is not a moment.
    NotAMoment,
    /// The run ends at step `last`.
    NoSuchStep { last: u64 },
    /// The run has only `last` solutions.
    NoSuchSolution { last: u64 },
    /// The run has only `last` dead ends.
    NoSuchDeadEnd { last: u64 },
    /// The search never places a queen on `square` after the queens before it in the path.
    NoSuchPath { square: Square },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size { n } => write!(f, "n must be from 1 to {MAX_N}, not {n}"),
            Self::OffBoard { square, n } => write!(f, "{square} is off a {n}×{n} board"),
            Self::GivenTwice { square } => write!(f, "the queen on {square} is given twice"),
            Self::GivenInOneRow { first, second } => {
                write!(f, "the given queens on {first} and {second} share a row")
            }
            Self::GivenAttack { first, second } => {
                write!(f, "the given queen on {first} attacks the one on {second}")
            }
            Self::GivenBlocked { square } => write!(f, "{square} is both given and blocked"),
            Self::NotPlain => f.write_str("only the plain search can leave out a check or an undo"),
            Self::NotAMoment => f.write_str(
                "a moment is a step number, start, end, solution:K, dead-end:K or path:1,4,0",
            ),
            Self::NoSuchStep { last } => write!(f, "the run ends at step {last}"),
            Self::NoSuchSolution { last } => write!(f, "the run has {last} solutions"),
            Self::NoSuchDeadEnd { last } => write!(f, "the run has {last} dead ends"),
            Self::NoSuchPath { square } => {
                write!(f, "on this path the search never places {square}")
            }
        }
    }
}

impl std::error::Error for Error {}
