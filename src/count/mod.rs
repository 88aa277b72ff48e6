//! The one counter of what happens below a position. Seeking, the timeline, the tree and the
//! growth chart all ask it.
//!
//! A kernel counts a low subtree in one go, in a few milliseconds at most. A taller subtree is
//! walked by a [`Seek`], which takes a budget and resumes, down to where the kernel takes over.

mod bitboard;
mod cache;
#[cfg_attr(
    all(target_arch = "wasm32", target_feature = "simd128"),
    path = "simd.rs"
)]
#[cfg_attr(
    not(all(target_arch = "wasm32", target_feature = "simd128")),
    path = "scalar.rs"
)]
mod kernel;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod lanes;

use crate::path::Path;
use crate::{Error, Line, Lines, Moment, Rules, Search, Seek, Tally};
use bitboard::Levels;
use cache::Cache;
use kernel::Kernel;

/// Counts subtrees of one run, and remembers the big ones.
pub struct Counter {
    pub(crate) rules: Rules,
    pub(crate) levels: Levels,
    kernel: Kernel,
    cache: Cache,
}

impl Counter {
    /// A counter that knows nothing yet.
    pub fn new(rules: Rules) -> Self {
        Self {
            levels: Levels::new(&rules),
            kernel: Kernel::default(),
            cache: Cache::default(),
            rules,
        }
    }

    /// The search at `moment`, however long that takes. A [`Seek`] does the same in slices.
    pub fn seek(&mut self, moment: &Moment) -> Result<Search, Error> {
        let mut seek = Seek::new(&self.rules, moment)?;
        seek.run(self, u64::MAX)?;
        Ok(seek.search().clone())
    }

    /// Splits the count of the whole run into subtrees, each named by the queens above it. Count
    /// them anywhere with [`Seek::count_below`] and [`learn`](Self::learn) the results: a seek to
    /// the end then has almost nothing left to do.
    pub fn parts(&self) -> Vec<Vec<u8>> {
        let mut parts = Vec::new();
        let root = Path::root(&self.rules);
        if self.rules.is_reversible() && !self.is_low(root) {
            // Enough parts to share out evenly, and few enough for the cache to hold them all.
            let depth = if self.rules.n > 18 { 3 } else { 2 };
            self.collect_parts(root, depth, &mut parts);
        }
        parts
    }

    fn collect_parts(&self, path: Path, depth: usize, parts: &mut Vec<Vec<u8>>) {
        if path != path.up_to_symmetry(&self.rules) {
            return;
        }
        if depth == 0 || self.is_low(path) {
            return parts.push(path.cols().to_vec());
        }
        for child in self.children(path) {
            self.collect_parts(child, depth - 1, parts);
        }
    }

    /// Takes over what was counted elsewhere below the queens `cols`.
    pub fn learn(&mut self, cols: &[u8], inside: &Tally) -> Result<(), Error> {
        self.remember(Path::checked(&self.rules, cols)?, inside);
        Ok(())
    }

    pub(crate) fn remember(&mut self, path: Path, inside: &Tally) {
        self.cache.insert(path.up_to_symmetry(&self.rules), inside);
    }

    /// What happens inside the call at `path`, if it is known or low enough to count at once.
    /// Nodes that had to be visited are added to `work`.
    pub(crate) fn quick_tally(&mut self, path: Path, work: &mut u64) -> Option<Tally> {
        if let Some(known) = self.cache.get(path.up_to_symmetry(&self.rules)) {
            return Some(known.clone());
        }
        if !self.is_low(path) {
            return None;
        }
        let (node, levels) = self.levels.enter(&self.rules, path);
        let inside = self.kernel.count(&self.rules, levels, node);
        let inside = inside.of_whole_call(self.rules.n);
        *work += inside.nodes();
        self.remember(path, &inside);
        Some(inside)
    }

    /// Whether the subtree at `path` has so few rows that it holds a few million nodes at most.
    fn is_low(&self, path: Path) -> bool {
        let most_rows = match self.rules.checks {
            // On a wider board, the queens above take more of the diagonals below.
            Lines::ALL => 9 + self.rules.n / 4,
            checks if checks.contains(Line::Column) => 9,
            _ => 4,
        };
        self.levels.from(path.row()).len() <= most_rows
    }

    /// The calls that the call at `path` makes, in order.
    pub(crate) fn children(&self, path: Path) -> impl Iterator<Item = Path> {
        let (node, levels) = self.levels.enter(&self.rules, path);
        let free = levels.first().map_or(0, |level| node.free(level));
        (0..self.rules.n as u8)
            .filter(move |col| free >> col & 1 == 1)
            .map(move |col| path.child(&self.rules, col))
    }
}
