//! The tree of a search that looks ahead, in the form of [`Tree::nodes`](crate::tree::Tree::nodes).

use super::ForwardSearch;
use super::node::{Node, bits};
use crate::path::Path;
use crate::{MAX_N, Square};

/// Counts the finished subtrees beside the current path, and keeps their sizes between frames.
#[derive(Default)]
pub(crate) struct ForwardTree {
    known: Vec<(Path, [f64; 2])>,
    /// A count that outlasted a frame's budget.
    unfinished: Option<(Path, ForwardSearch)>,
}

struct Walk<'a> {
    search: &'a ForwardSearch,
    /// Whatever sorts before this has been visited.
    cursor: Path,
    /// If the tree is given whole, its last node.
    last: Option<Path>,
    budget: u64,
    numbers: Vec<f64>,
}

impl ForwardTree {
    pub fn nodes(&mut self, search: &ForwardSearch, most_nodes: usize, budget: u64) -> Vec<f64> {
        let current = search.path();
        self.known
            .retain(|(path, _)| current.cols().starts_with(&path.cols()[..path.row() - 1]));
        let mut walk = Walk {
            search,
            cursor: match current.row() {
                MAX_N => current,
                _ => current.with((u32::BITS - search.tried.leading_zeros()) as u8),
            },
            last: last_node(search, most_nodes),
            budget,
            numbers: Vec::new(),
        };
        self.list(
            &mut walk,
            &search.nodes[0],
            Path::new(&[]),
            Square::new(0, 0),
        );
        walk.numbers
    }

    fn list(&mut self, walk: &mut Walk, node: &Node, path: Path, queen: Square) {
        let is_on_path = path.leads_to(&walk.search.path());
        let is_finished = !is_on_path && path < walk.cursor;
        let is_unfolded = is_on_path || walk.last.is_some();
        let state = u8::from(is_on_path) + 2 * u8::from(is_finished);
        let ending = match node.choices() {
            0 => 1 + u8::from(node.row.is_none()),
            _ => 0,
        };
        let size = match is_finished && !is_unfolded && ending == 0 {
            true => self.size(walk, node, path).unwrap_or([f64::NAN; 2]),
            false => [0.0; 2],
        };
        for number in [path.row() as u8, queen.row, queen.col, state, ending] {
            walk.numbers.push(number.into());
        }
        walk.numbers.extend_from_slice(&size);
        for col in bits(node.choices()) {
            if is_unfolded && walk.last.is_none_or(|last| path.with(col) <= last) {
                let child = node.child(col, walk.search.strategy);
                self.list(walk, &child, path.with(col), node.square(col));
            }
        }
    }

    fn size(&mut self, walk: &mut Walk, node: &Node, path: Path) -> Option<[f64; 2]> {
        if let Some(&(_, size)) = self.known.iter().find(|(known, _)| *known == path) {
            return Some(size);
        }
        walk.budget = walk.budget.checked_sub(1)?;
        let mut count = match self.unfinished.take() {
            Some((counting, count)) if counting == path => count,
            _ => ForwardSearch::below(*node, walk.search.rules.clone(), walk.search.strategy),
        };
        while count.advance().is_some() {
            if walk.budget == 0 {
                self.unfinished = Some((path, count));
                return None;
            }
            walk.budget -= 1;
        }
        let size = [count.tally.nodes() as f64, count.tally.solutions as f64];
        self.known.push((path, size));
        Some(size)
    }
}

/// Unless the tree has over `most_nodes`.
fn last_node(search: &ForwardSearch, most_nodes: usize) -> Option<Path> {
    let mut run = search.restarted();
    let mut last = run.path();
    while run.advance().is_some() {
        last = last.max(run.path());
        if run.tally.nodes() > most_nodes as u64 {
            return None;
        }
    }
    Some(last)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Moment, Rules, Strategy};

    /// The nodes that have been visited, and the solutions that are folded away.
    fn visited(numbers: &[f64]) -> (f64, f64) {
        let seen = numbers.chunks(7).filter(|node| node[3] > 0.0);
        seen.fold((0.0, 0.0), |(nodes, solutions), node| {
            let is_finished_solution = node[3] == 2.0 && node[4] == 2.0;
            (
                nodes + node[5].max(1.0),
                solutions + node[6] + f64::from(is_finished_solution),
            )
        })
    }

    #[test]
    fn a_window_and_the_whole_tree_both_account_for_every_node_so_far() {
        for strategy in [Strategy::Forward, Strategy::Fewest] {
            let mut search = ForwardSearch::new(Rules::standard(6).unwrap(), strategy).unwrap();
            let mut tree = ForwardTree::default();
            while search.advance().is_some() {
                let is_on_solution = search.last == Some(super::super::Kind::Solution);
                let solutions = search.tally.solutions - u64::from(is_on_solution);
                for most_nodes in [0, 1000] {
                    assert_eq!(
                        visited(&tree.nodes(&search, most_nodes, u64::MAX)),
                        (search.tally.nodes() as f64, solutions as f64)
                    );
                }
            }
        }
    }

    #[test]
    fn a_count_goes_on_from_frame_to_frame() {
        let mut search = ForwardSearch::new(Rules::standard(8).unwrap(), Strategy::Fewest).unwrap();
        search.seek(&Moment::End).unwrap();
        let mut tree = ForwardTree::default();
        let is_counted = |numbers: &Vec<f64>| !numbers.iter().any(|number| number.is_nan());
        let frames: Vec<_> = (0..60).map(|_| tree.nodes(&search, 0, 100)).collect();
        assert!(!is_counted(&frames[30]));
        assert_eq!(visited(&frames[59]), (1361.0, 92.0));
    }
}
