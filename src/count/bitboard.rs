//! The three arrays as three words, seen from one row: bit `col` says whether that square's cell
//! is marked. Going down a row slides each diagonal's word sideways by one bit.

use crate::path::Path;
use crate::{Line, Rules, Square};

/// A row in which the search places queens.
pub struct Level {
    pub row: usize,
    /// The columns that are neither blocked nor attacked by a given queen.
    pub open: u32,
    /// Rows down to the next level: more than one where given rows lie between.
    pub drop: u32,
}

/// Every level, from the top.
pub struct Levels(Vec<Level>);

impl Levels {
    pub fn new(rules: &Rules) -> Self {
        let is_open = |square: Square| {
            let mut given = rules.given_queens();
            !rules.is_blocked(square) && !given.any(|queen| queen.shares(rules.checks, square))
        };
        let level = |row| Level {
            row,
            open: (0..rules.n).fold(0, |open, col| {
                open | u32::from(is_open(Square::at(row, col))) << col
            }),
            drop: (rules.open_row_from(row + 1) - row) as u32,
        };
        let rows = (0..rules.n).filter(|&row| rules.given[row].is_none());
        Self(rows.map(level).collect())
    }

    /// The levels from `row` down.
    pub fn from(&self, row: usize) -> &[Level] {
        &self.0[self.0.partition_point(|level| level.row < row)..]
    }

    /// The marks as the call at `path` sees them, and the levels that it has left to fill.
    pub fn enter(&self, rules: &Rules, path: Path) -> (Node, &[Level]) {
        let above = self.0.iter().take_while(|level| level.row < path.row());
        let node = above.fold(Node::default(), |node, level| {
            node.child(rules, level, path.cols()[level.row].into())
        });
        (node, self.from(path.row()))
    }
}

/// The marks of the queens above a level.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub column: u32,
    pub up: u32,
    pub down: u32,
}

impl Node {
    pub fn free(self, level: &Level) -> u32 {
        level.open & !(self.column | self.up | self.down)
    }

    /// The marks on the next level after a queen goes down on `col` of this one.
    pub fn child(self, rules: &Rules, level: &Level, col: u32) -> Self {
        let mark = |line| u32::from(rules.checks.contains(line)) << col;
        Self {
            column: self.column | mark(Line::Column),
            up: (self.up | mark(Line::Up)).unbounded_shr(level.drop),
            down: (self.down | mark(Line::Down)).unbounded_shl(level.drop),
        }
    }
}
