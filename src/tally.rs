//! The counters of a stretch of the run.

use crate::MAX_N;

/// What happened in a stretch of the run: from the start to now, or inside one call.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Events.
    pub steps: u64,
    /// Solutions.
    pub solutions: u64,
    /// Calls that placed nothing and were no solution.
    pub dead_ends: u64,
    /// Cells that the n×n grid version of the search would have written.
    pub grid_writes: u64,
    /// Queens placed in each row.
    pub placements_by_row: [u64; MAX_N],
}

impl Tally {
    /// Queens placed.
    pub fn placements(&self) -> u64 {
        self.placements_by_row.iter().sum()
    }

    /// Nodes of the search tree: the call that the stretch starts in, and one for each placement.
    pub fn nodes(&self) -> u64 {
        self.placements() + 1
    }

    /// Fills in `steps` for one whole call on a board of size `n`. Every node but a solution tests
    /// n squares, every node returns, and every node but the first is unplaced.
    pub(crate) fn of_whole_call(mut self, n: usize) -> Self {
        let nodes = self.nodes();
        self.steps = n as u64 * (nodes - self.solutions) + 2 * nodes - 1;
        self
    }

    /// Combines each counter with its twin in `other`.
    pub(crate) fn merge(&mut self, other: &Self, combine: fn(u64, u64) -> u64) {
        for (mine, theirs) in self.counters_mut().zip(other.clone().counters_mut()) {
            *mine = combine(*mine, *theirs);
        }
    }

    /// Every counter, in a fixed order.
    pub(crate) fn counters_mut(&mut self) -> impl Iterator<Item = &mut u64> {
        let totals = [
            &mut self.steps,
            &mut self.solutions,
            &mut self.dead_ends,
            &mut self.grid_writes,
        ];
        totals.into_iter().chain(&mut self.placements_by_row)
    }
}
