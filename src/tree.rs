//! The part of the search tree that is worth drawing: all of a small one, and of a big one the
//! current path with its children, at a cost that does not depend on the size of the tree.

#[cfg(test)]
mod tests;

use crate::event::Kind;
use crate::path::Path;
use crate::{Counter, Search, Seek};

/// The size of a finished subtree that is drawn as one node.
#[derive(Clone, Copy)]
struct Folded {
    path: Path,
    nodes: f64,
    solutions: f64,
}

/// Keeps the sizes that are on show from one frame to the next.
#[derive(Default)]
pub(crate) struct Tree {
    known: Vec<Folded>,
    /// A count that outlasted a frame's budget.
    unfinished: Option<(Path, Seek)>,
}

impl Tree {
    /// Seven numbers for each node, in the order of the search:
    ///
    /// | index | meaning |
    /// |---|---|
    /// | 0 | depth, 0 for the root |
    /// | 1, 2 | row and column of its queen |
    /// | 3 | 0 still to come, 1 on the current path, 2 finished |
    /// | 4 | 0 has children, 1 dead end, 2 solution, 3 solution that is not valid |
    /// | 5, 6 | nodes and solutions folded into it: 0 if none, NaN until they have been counted |
    ///
    /// A tree of up to `most_nodes` is given whole. Counting visits about `budget` nodes.
    pub fn nodes(
        &mut self,
        search: &Search,
        counter: &mut Counter,
        most_nodes: usize,
        mut budget: u64,
    ) -> Vec<f64> {
        let whole = whole_tree(search, most_nodes);
        let is_whole = whole.is_some();
        let paths = whole.unwrap_or_else(|| {
            let mut paths = Vec::new();
            window(
                counter,
                Path::root(&search.rules),
                search.path(),
                &mut paths,
            );
            paths
        });
        self.known.retain(|folded| paths.contains(&folded.path));

        let (rules, current) = (&search.rules, search.path());
        // Whatever sorts before the next square to be tested has been visited.
        let cursor = if current.row() < rules.n {
            current.with(search.col as u8)
        } else {
            current
        };
        let mut numbers = Vec::new();
        for (index, &path) in paths.iter().enumerate() {
            let is_on_path = path.leads_to(&current);
            let is_finished = !is_on_path && path < cursor;
            let is_unfolded = paths.get(index + 1).is_some_and(|next| path.leads_to(next));
            let is_folded = !is_whole && !is_unfolded && counter.children(path).next().is_some();
            let ending = match is_unfolded || is_folded {
                true => 0,
                false if path.row() < rules.n => 1,
                false => 2 + u8::from(path.clash().is_some()),
            };
            let (nodes, solutions) = match is_folded && is_finished {
                true => self
                    .size(path, counter, &mut budget)
                    .unwrap_or((f64::NAN, f64::NAN)),
                false => (0.0, 0.0),
            };
            let row = rules.open_row_above(path.row()).unwrap_or(0);
            let col = path.cols().get(row).copied().unwrap_or(0);
            let depth = rules.given[..path.row()]
                .iter()
                .filter(|given| given.is_none())
                .count();
            let state = u8::from(is_on_path) + 2 * u8::from(is_finished);
            for number in [depth as u8, row as u8, col, state, ending] {
                numbers.push(number.into());
            }
            numbers.extend_from_slice(&[nodes, solutions]);
        }
        numbers
    }

    fn size(&mut self, path: Path, counter: &mut Counter, budget: &mut u64) -> Option<(f64, f64)> {
        if let Some(folded) = self.known.iter().find(|folded| folded.path == path) {
            return Some((folded.nodes, folded.solutions));
        }
        if *budget == 0 {
            return None;
        }
        if self
            .unfinished
            .as_ref()
            .is_none_or(|(counting, _)| *counting != path)
        {
            self.unfinished = Some((path, Seek::count_below(&counter.rules, path.cols()).ok()?));
        }
        let (_, seek) = self.unfinished.as_mut()?;
        let work_before = seek.work();
        let is_counted = seek.run(counter, *budget).ok()?;
        *budget = budget.saturating_sub(seek.work() - work_before);
        let tally = seek.search().tally();
        let (nodes, solutions) =
            is_counted.then(|| (tally.nodes() as f64, tally.solutions as f64))?;
        self.known.push(Folded {
            path,
            nodes,
            solutions,
        });
        Some((nodes, solutions))
    }
}

/// Every node, unless there are too many. It runs the search, so it is right under any rules, and
/// the runs that the counter cannot follow always fit.
fn whole_tree(search: &Search, most_nodes: usize) -> Option<Vec<Path>> {
    let mut run = Search::new(search.rules.clone());
    let mut paths = vec![run.path()];
    while let Some(kind) = run.step_quietly() {
        if kind == Kind::Place {
            paths.push(run.path());
        }
        if paths.len() > most_nodes && search.rules.is_reversible() {
            return None;
        }
    }
    Some(paths)
}

fn window(counter: &Counter, path: Path, current: Path, paths: &mut Vec<Path>) {
    paths.push(path);
    if path.leads_to(&current) {
        for child in counter.children(path) {
            window(counter, child, current, paths);
        }
    }
}
