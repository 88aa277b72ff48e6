//! Solutions that are rotations or reflections of one another.

use crate::MAX_N;

/// Whether the search finds this solution before the others of its class. `queens` must hold each
/// column once.
pub(crate) fn is_first_of_class(queens: &[u8]) -> bool {
    let last = queens.len().saturating_sub(1) as u8;
    // The eight symmetries of a square: flip the rows or not, the columns or not, swap them or not.
    (1..8).all(|symmetry| {
        let mut image = [0; MAX_N];
        for (row, &col) in queens.iter().enumerate() {
            let row = if symmetry & 1 == 0 {
                row as u8
            } else {
                last - row as u8
            };
            let col = if symmetry & 2 == 0 { col } else { last - col };
            let (row, col) = if symmetry & 4 == 0 {
                (row, col)
            } else {
                (col, row)
            };
            image[usize::from(row)] = col;
        }
        queens <= &image[..queens.len()]
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Event, Rules, Search};

    fn firsts(n: usize) -> Vec<Vec<u8>> {
        Search::new(Rules::standard(n).unwrap())
            .filter_map(|event| match event {
                Event::Solution { queens, .. } => Some(queens),
                _ => None,
            })
            .filter(|queens| is_first_of_class(queens))
            .collect()
    }

    #[test]
    fn the_classes_are_oeis_a002562() {
        let classes: Vec<_> = (1..=11).map(|n| firsts(n).len()).collect();
        assert_eq!(classes, [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341]);
    }

    #[test]
    fn a_class_is_named_by_the_solution_that_is_found_first() {
        assert_eq!(firsts(4), [[1, 3, 0, 2]]);
        assert_eq!(firsts(5), [[0, 2, 4, 1, 3], [1, 4, 2, 0, 3]]);
    }
}
