//! Bad options and missing moments.

use nqueens::{Counter, Error, Moment, Options, Rules, Square};

#[test]
fn bad_options_name_their_cause() {
    let refusal = |n, given: &[(u8, u8)], blocked: &[(u8, u8)]| {
        let squares = |pairs: &[(u8, u8)]| {
            pairs
                .iter()
                .map(|&(row, col)| Square::new(row, col))
                .collect()
        };
        let mut options = Options::new(n);
        options.given = squares(given);
        options.blocked = squares(blocked);
        Rules::new(&options).unwrap_err().to_string()
    };
    assert_eq!(refusal(0, &[], &[]), "n must be from 1 to 32, not 0");
    assert_eq!(refusal(264, &[], &[]), "n must be from 1 to 32, not 264");
    assert_eq!(refusal(4, &[], &[(1, 4)]), "(1, 4) is off a 4×4 board");
    assert_eq!(
        refusal(4, &[(1, 1), (1, 1)], &[]),
        "the queen on (1, 1) is given twice"
    );
    assert_eq!(
        refusal(4, &[(1, 1), (1, 3)], &[]),
        "the given queens on (1, 1) and (1, 3) share a row"
    );
    assert_eq!(
        refusal(4, &[(1, 1), (3, 3)], &[]),
        "the given queen on (1, 1) attacks the one on (3, 3)"
    );
    assert_eq!(
        refusal(4, &[(1, 1)], &[(1, 1)]),
        "(1, 1) is both given and blocked"
    );
}

#[test]
fn missing_moments_say_what_the_run_has() {
    let mut counter = Counter::new(Rules::standard(4).unwrap());
    let mut refusal = |text: &str| {
        counter
            .seek(&text.parse().unwrap())
            .unwrap_err()
            .to_string()
    };
    assert_eq!(refusal("94"), "the run ends at step 93");
    assert_eq!(
        refusal("99999999999999999999999"),
        "the run ends at step 93"
    );
    assert_eq!(refusal("solution:3"), "the run has 2 solutions");
    assert_eq!(refusal("dead-end:5"), "the run has 4 dead ends");
    assert_eq!(
        refusal("path:0,1"),
        "on this path the search never places (1, 1)"
    );
    assert_eq!(refusal("path:4"), "(0, 4) is off a 4×4 board");
    assert_eq!(refusal("path:1,3,0,2,1"), "(4, 1) is off a 4×4 board");
}

#[test]
fn malformed_moments_are_not_guessed_at() {
    for text in [
        "",
        "-1",
        "+1",
        "3.7",
        "solution:0",
        "solution:",
        "path:",
        "path:1,,2",
        "path:256",
        "End",
    ] {
        assert_eq!(text.parse::<Moment>(), Err(Error::NotAMoment), "{text:?}");
    }
}
