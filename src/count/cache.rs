//! The biggest subtrees counted so far, in bounded memory.

use crate::Tally;
use crate::path::Path;

/// About 1.3 MB when full.
const CAPACITY: usize = 4096;

/// Holds every subtree that it was shown of at least `least_nodes` nodes. When it fills up, that
/// bar doubles, so what it forgets is always what is cheapest to count again.
pub struct Cache {
    /// Sorted by path.
    entries: Vec<(Path, Box<Tally>)>,
    least_nodes: u64,
}

impl Default for Cache {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            least_nodes: 4096,
        }
    }
}

impl Cache {
    pub fn get(&self, path: Path) -> Option<&Tally> {
        Some(&self.entries[self.find(path).ok()?].1)
    }

    pub fn insert(&mut self, path: Path, inside: &Tally) {
        if inside.nodes() >= self.least_nodes
            && let Err(index) = self.find(path)
        {
            self.entries.insert(index, (path, Box::new(inside.clone())));
        }
        while self.entries.len() >= CAPACITY {
            self.least_nodes *= 2;
            self.entries
                .retain(|(_, inside)| inside.nodes() >= self.least_nodes);
        }
    }

    fn find(&self, path: Path) -> Result<usize, usize> {
        self.entries.binary_search_by(|(known, _)| known.cmp(&path))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stays_bounded_and_keeps_the_biggest() {
        const SHOWN: usize = 20_000;
        let path = |rank: usize| Path::new(&rank.to_be_bytes());
        // Rank 0 is the biggest. As in a search tree, subtrees of half the size are twice as many.
        let inside = |rank: usize| {
            let mut inside = Tally::default();
            inside.placements_by_row[0] = 4_000_000_000 / (rank as u64 + 1);
            inside
        };
        let mut cache = Cache::default();
        // A prime stride shuffles them, so that keeping the newest or the oldest would not pass.
        for rank in (0..SHOWN).map(|turn| turn * 7919 % SHOWN) {
            cache.insert(path(rank), &inside(rank));
            assert!(cache.entries.len() < CAPACITY);
        }
        let kept = cache.entries.len();
        assert!(kept > CAPACITY / 4, "it keeps only {kept}");
        for rank in 0..SHOWN {
            let expected = (rank < kept).then(|| inside(rank));
            assert_eq!(cache.get(path(rank)), expected.as_ref(), "rank {rank}");
        }
    }
}
