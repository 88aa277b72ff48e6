//! What one step of the search reports.

use crate::Line;

/// A marked cell of one of the three arrays, and the queen that marked it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Mark {
    /// The array.
    pub line: Line,
    /// The cell.
    pub index: usize,
    /// The row of the queen.
    pub row: u8,
    /// The column of the queen.
    pub col: u8,
}

/// One step of the search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "type", rename_all = "camelCase")
)]
#[allow(missing_docs, reason = "`row` and `col` need no explanation")]
pub enum Event {
    /// A tested square is free: the queen goes down and the next call starts.
    Place { row: u8, col: u8 },
    /// A tested square is not free.
    Reject {
        row: u8,
        col: u8,
        /// Whether the options closed this square.
        blocked: bool,
        /// Its marked cells, in the order column, up, down.
        conflicts: Vec<Mark>,
    },
    /// Every row has a queen, and that call returns.
    Solution {
        /// Counted from 1.
        number: u64,
        /// The column of each row's queen.
        queens: Vec<u8>,
        /// Whether no two attack. It can be false only when a check is off.
        valid: bool,
    },
    /// A row's loop has run out of columns, and that call returns.
    Exhausted {
        row: u8,
        /// Whether this call placed nothing.
        #[cfg_attr(target_arch = "wasm32", serde(rename = "deadEnd"))]
        dead_end: bool,
    },
    /// Back in the caller, the queen comes off.
    Unplace { row: u8, col: u8 },
}

/// An [`Event`] without its details, which take far longer to gather than the step itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Place,
    Reject,
    Solution,
    Exhausted,
    Unplace,
}
