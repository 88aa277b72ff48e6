//! Reports on right, wrong and broken answers.

use super::*;
use crate::Line::{Column, Down, Up};
use crate::notation::{Hints, parse_boards};
use crate::{Event, Line, Options, Square};

fn parse(text: &str) -> Vec<Board> {
    parse_boards(text, Hints::default()).unwrap()
}

/// In small slices, so that every test also resumes a review.
fn review(boards: &[Board], n_if_empty: usize) -> Report {
    let mut review = Review::new(boards, n_if_empty).unwrap();
    while !review.run(100) {}
    review.report
}

/// What a search prints if it checks and clears these arrays.
fn output(n: usize, checks: &[Line], undo: &[Line]) -> Vec<Board> {
    let options = Options {
        checks: checks.iter().copied().collect(),
        undo: undo.iter().copied().collect(),
        ..Options::new(n)
    };
    Search::new(Rules::new(&options).unwrap())
        .filter_map(|event| match event {
            Event::Solution { queens, .. } => Some(unwritten(&queens)),
            _ => None,
        })
        .collect()
}

fn counts(report: &Report) -> [usize; 3] {
    [&report.wrong, &report.repeated, &report.missing].map(|findings| findings.count)
}

/// Each finding's number, the board that it repeats, and its columns.
fn listed(findings: &Findings) -> Vec<(usize, Option<usize>, Vec<u8>)> {
    let cols = |finding: &Finding| verdict::columns(&finding.verdict.board).collect();
    let facts = |finding: &Finding| (finding.number, finding.repeats, cols(finding));
    findings.first.iter().map(facts).collect()
}

fn slips(report: &Report) -> Vec<(&[Line], &[Line])> {
    let slips = report.slips.iter();
    slips
        .map(|slip| (&slip.checks[..], &slip.undo[..]))
        .collect()
}

#[test]
fn a_complete_answer_in_any_order_has_no_findings() {
    let mut boards = output(8, &Line::ALL, &Line::ALL);
    boards.reverse();
    let report = review(&boards, 4);
    assert_eq!((report.n, report.boards, report.right), (8, 92, 92));
    assert_eq!(report.solutions, Some(92));
    assert_eq!(counts(&report), [0, 0, 0]);
    assert_eq!(slips(&report), []);
}

#[test]
fn wrong_repeated_and_missing_boards_are_told_apart() {
    let text = "[1,3,5,0,2,4] [0,1,2,3,4,5] [4,2,0,5,3,1] [1,3,5,0,2,4] [2,5,1,-1,-1,-1]";
    let report = review(&parse(text), 6);
    assert_eq!((report.boards, report.right), (5, 2));
    assert_eq!(report.solutions, Some(4));
    assert_eq!(counts(&report), [2, 1, 2]);
    assert_eq!(
        listed(&report.wrong),
        [(2, None, vec![0, 1, 2, 3, 4, 5]), (5, None, vec![2, 5, 1])]
    );
    assert_eq!(
        listed(&report.repeated),
        [(4, Some(1), vec![1, 3, 5, 0, 2, 4])]
    );
    assert_eq!(
        listed(&report.missing),
        [
            (2, None, vec![2, 5, 1, 4, 0, 3]),
            (3, None, vec![3, 0, 4, 1, 5, 2])
        ]
    );
    assert_eq!(slips(&report), []);
}

#[test]
fn a_verdict_has_the_attacks_in_order_and_the_path_before_the_first() {
    let verdict = review(&parse("Q...\n..Q.\n.Q..\nQ..Q"), 4).first.unwrap();
    let square = |square: Square| (square.row, square.col);
    let attacks = verdict.attacks.iter();
    let attacks: Vec<_> = attacks
        .map(|attack| (square(attack.first), square(attack.second), attack.line))
        .collect();
    assert_eq!(
        attacks,
        [
            ((1, 2), (2, 1), Some(Up)),
            ((0, 0), (3, 0), Some(Column)),
            ((1, 2), (3, 0), Some(Up)),
            ((2, 1), (3, 0), Some(Up)),
            ((0, 0), (3, 3), Some(Down)),
            ((3, 0), (3, 3), None),
        ]
    );
    assert_eq!((verdict.pairs, verdict.path), (6, vec![0, 2]));
}

#[test]
fn findings_and_attacks_beyond_the_limits_are_only_counted() {
    let wrong = review(&output(4, &[], &Line::ALL), 4).wrong;
    assert_eq!((wrong.count, wrong.first.len()), (254, MOST_FINDINGS));

    let verdict = Verdict::of(&unwritten(&[0; 32]));
    assert_eq!((verdict.pairs, verdict.attacks.len()), (32 * 31 / 2, 64));
}

#[test]
fn a_missing_check_is_named_only_for_exactly_its_boards() {
    for checks in [&[][..], &[Column], &[Column, Up], &[Column, Down]] {
        let mut boards = output(5, checks, &Line::ALL);
        boards.reverse();
        assert_eq!(slips(&review(&boards, 5)), [(checks, &Line::ALL[..])]);
        assert_eq!(slips(&review(&boards[1..], 5)), []);
        boards.push(unwritten(&[4; 5]));
        assert_eq!(slips(&review(&boards, 5)), []);
    }
}

#[test]
fn an_array_that_is_never_cleared_is_named() {
    for undo in [&[][..], &[Up, Down], &[Column, Down], &[Column, Up]] {
        let report = review(&output(5, &Line::ALL, undo), 5);
        assert!(report.missing.count > 0, "{undo:?}");
        assert!(slips(&report).contains(&(&Line::ALL, undo)), "{undo:?}");
    }
}

#[test]
fn no_boards_is_right_only_where_there_is_no_solution() {
    let report = review(&[], 3);
    assert_eq!((report.solutions, counts(&report)), (Some(0), [0, 0, 0]));
    assert_eq!(slips(&report), []);
    assert_eq!(counts(&review(&[], 4)), [0, 0, 2]);
}

#[test]
fn a_lone_board_is_compared_only_if_it_is_right_and_small() {
    let solutions = |cols: &[u8]| review(&[unwritten(cols)], 4).solutions;
    assert_eq!(solutions(&[1, 3, 0, 2]), Some(2));
    assert_eq!(solutions(&[0, 1, 2, 3]), None);

    let thirteen = unwritten(&[0, 2, 4, 6, 8, 10, 12, 1, 3, 5, 7, 9, 11]);
    let report = review(&[thirteen], 4);
    assert_eq!((report.right, report.solutions), (1, None));
}

#[test]
fn boards_of_two_sizes_and_sizes_out_of_range_are_refused() {
    let (found, expected) = (5, 4);
    assert_eq!(
        Review::new(&parse("[1,3,0,2]\n[0,2,4,1,3]"), 4).err(),
        Some(Cause::OtherSize { found, expected }.at(2))
    );
    assert_eq!(
        Review::new(&[], 33).err(),
        Some(Cause::Size { n: 33 }.into())
    );
}
