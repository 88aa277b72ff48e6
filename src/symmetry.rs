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
