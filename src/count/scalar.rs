//! The plain counting kernel: one node at a time. Native builds use it, and the SIMD kernel is
//! tested against it.

use super::bitboard::{Level, Node};
use crate::{Rules, Square, Tally};

#[derive(Default)]
pub struct Kernel {}

impl Kernel {
    /// Everything but `steps` for the subtree that starts at `node` and fills `levels`.
    pub fn count(&mut self, rules: &Rules, levels: &[Level], node: Node) -> Tally {
        let mut tally = Tally::default();
        visit(rules, levels, node, &mut tally);
        tally
    }
}

fn visit(rules: &Rules, levels: &[Level], node: Node, tally: &mut Tally) {
    let Some((level, below)) = levels.split_first() else {
        tally.solutions += 1;
        return;
    };
    let mut untried = node.free(level);
    tally.dead_ends += u64::from(untried == 0);
    while untried != 0 {
        let col = untried.trailing_zeros();
        untried &= untried - 1;
        tally.placements_by_row[level.row] += 1;
        tally.grid_writes +=
            2 * rules.grid_cells(Square::at(level.row, col as usize), rules.checks);
        visit(rules, below, node.child(rules, level, col), tally);
    }
}
