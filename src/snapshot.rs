//! Everything that there is to show about one step, as plain data.

use crate::event::Kind;
use crate::{Event, Line, Mark, Search, Square};

/// One call that is on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    tsify(missing_as_null)
)]
pub struct Frame {
    /// Its argument.
    pub row: u8,
    /// Its loop variable: the column that it tested last, if it has tested one.
    pub col: Option<u8>,
}

/// The state after `step` events.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(missing_as_null)
)]
#[non_exhaustive]
pub struct Snapshot {
    /// The size of the board.
    pub n: usize,
    /// Events so far.
    pub step: u64,
    /// Whether that was the last one.
    pub done: bool,
    /// The last event. Step 0 has none.
    pub event: Option<Event>,
    /// The column of the queen in each row that has one.
    pub queens: Vec<Option<u8>>,
    /// Indexed by `col`.
    pub column: Vec<bool>,
    /// Indexed by `row + col`.
    pub up: Vec<bool>,
    /// Indexed by `n + row - col`.
    pub down: Vec<bool>,
    /// The true cells of the three arrays, each with the queen that set it.
    pub marks: Vec<Mark>,
    /// At a solution that is not valid, the first two queens that attack each other.
    pub clash: Option<[Square; 2]>,
    /// The calls, outermost first. One that returns in this step is still there.
    pub stack: Vec<Frame>,
    /// Place and reject events so far.
    pub tests: u64,
    /// Place events so far.
    pub placements: u64,
    /// Place events so far in each row.
    pub placements_by_row: Vec<u64>,
    /// Solutions so far.
    pub solutions: u64,
    /// Dead ends so far.
    pub dead_ends: u64,
    /// Cells of the three arrays written so far.
    pub array_writes: u64,
    /// Cells that an n×n grid of attack counts would have had written instead.
    pub grid_writes: u64,
}

impl Search {
    /// The state at this step.
    pub fn snapshot(&self) -> Snapshot {
        let (rules, tally) = (&self.rules, &self.tally);
        let array = |line| self.marks.array(line).to_vec();
        let queen = |row| (row < self.row).then(|| self.queens[row]);
        let stack = self.stack();

        let placements = tally.placements();
        let unplacements = placements - (stack.len() as u64 - 1);
        let returns = unplacements + u64::from(self.has_returned());
        Snapshot {
            n: rules.n,
            step: tally.steps,
            done: self.is_done(),
            event: self.last_event(),
            queens: (0..rules.n)
                .map(|row| queen(row).or(rules.given[row]))
                .collect(),
            column: array(Line::Column),
            up: array(Line::Up),
            down: array(Line::Down),
            marks: self.marks.list(None),
            clash: self
                .path()
                .clash()
                .filter(|_| self.last == Some(Kind::Solution)),
            stack,
            tests: tally.steps - unplacements - returns,
            placements,
            placements_by_row: tally.placements_by_row[..rules.n].to_vec(),
            solutions: tally.solutions,
            dead_ends: tally.dead_ends,
            array_writes: placements * u64::from(rules.checks.0.count_ones())
                + unplacements * u64::from(rules.undo.0.count_ones()),
            grid_writes: tally.grid_writes,
        }
    }

    fn stack(&self) -> Vec<Frame> {
        let mut stack = Vec::new();
        for queen in self.path().queens() {
            if self.rules.given[usize::from(queen.row)].is_none() {
                let (row, col) = (queen.row, Some(queen.col));
                stack.push(Frame { row, col });
            }
        }
        let has_tested = self.row < self.rules.n && !matches!(self.last, None | Some(Kind::Place));
        stack.push(Frame {
            row: self.row as u8,
            col: has_tested.then(|| self.col as u8 - 1),
        });
        stack
    }
}
