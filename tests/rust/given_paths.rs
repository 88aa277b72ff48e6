//! Paths that name given queens.

use nqueens::{Counter, Error, Moment, Options, Rules, Seek, Square};

fn rules(n: usize, given: &[(u8, u8)]) -> Rules {
    let mut options = Options::new(n);
    let squares = given.iter().map(|&(row, col)| Square::new(row, col));
    options.given = squares.collect();
    Rules::new(&options).unwrap()
}

/// The step of the path, which must be close: these trees are far too big to walk.
fn step_of(rules: &Rules, cols: &[u8]) -> Result<u64, Error> {
    let mut counter = Counter::new(rules.clone());
    let mut seek = Seek::new(rules, &Moment::Path(cols.into()))?;
    assert!(seek.run(&mut counter, 100)?, "{cols:?} is not reached");
    Ok(seek.search().tally().steps)
}

#[test]
fn a_path_of_given_queens_alone_is_step_0() {
    assert_eq!(step_of(&rules(30, &[(0, 1)]), &[1]), Ok(0));
    assert_eq!(step_of(&rules(30, &[]), &[]), Ok(0));
    let two = rules(30, &[(0, 1), (1, 3)]);
    assert_eq!(step_of(&two, &[1]), Ok(0));
    assert_eq!(step_of(&two, &[1, 3]), Ok(0));
    let full = rules(4, &[(0, 1), (1, 3), (2, 0), (3, 2)]);
    assert_eq!(step_of(&full, &[1, 3, 0, 2]), Ok(0));
}

#[test]
fn a_path_that_ends_in_given_queens_is_its_last_placement() {
    let rules = rules(30, &[(0, 1), (2, 0)]);
    assert_eq!(step_of(&rules, &[1, 3]), Ok(4));
    assert_eq!(step_of(&rules, &[1, 3, 0]), Ok(4));
}

#[test]
fn a_path_that_moves_a_given_queen_is_refused() {
    let square = Square::new(0, 2);
    assert_eq!(
        step_of(&rules(30, &[(0, 1)]), &[2]),
        Err(Error::NoSuchPath { square })
    );
}
