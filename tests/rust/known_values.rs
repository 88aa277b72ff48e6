//! Published figures, from the On-Line Encyclopedia of Integer Sequences (OEIS) and CSPLib, and
//! step numbers that links depend on.

use nqueens::Line::{Column, Up};
use nqueens::{
    Counter, Event, Line, Lines, Moment, Options, Rules, Search, Seek, Snapshot, Square,
};

fn at(n: usize, moment: &str) -> Snapshot {
    let mut counter = Counter::new(Rules::standard(n).unwrap());
    counter.seek(&moment.parse().unwrap()).unwrap().snapshot()
}

fn columns(snapshot: &Snapshot) -> Vec<u8> {
    snapshot.queens.iter().flatten().copied().collect()
}

#[test]
fn solutions_are_oeis_a000170() {
    let expected = [
        1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365_596,
    ];
    for (n, solutions) in (1..).zip(expected) {
        assert_eq!(at(n, "end").solutions, solutions, "n = {n}");
    }
}

#[test]
fn tests_up_to_the_first_solution_are_oeis_a140450() {
    let expected = [1, 6, 18, 26, 15, 171, 42, 876, 333, 975, 517, 3066];
    for (n, tests) in (1..).zip(expected).chain([(20, 3_992_510)]) {
        let moment = if n == 2 || n == 3 {
            "end"
        } else {
            "solution:1"
        };
        assert_eq!(at(n, moment).tests, tests, "n = {n}");
    }
}

#[test]
fn nodes_per_level_are_oeis_a319284() {
    assert_eq!(at(4, "end").placements_by_row, [4, 6, 4, 2]);
    assert_eq!(
        at(8, "end").placements_by_row,
        [8, 42, 140, 344, 568, 550, 312, 92]
    );
}

#[test]
fn the_estimate_for_16_is_near_oeis_a319236() {
    let estimate = Counter::new(Rules::standard(16).unwrap()).estimate();
    assert!(
        (estimate.nodes / 1_141_190_303.0 - 1.0).abs() < 0.1,
        "{estimate:?}"
    );
}

#[test]
fn step_numbers_never_shift() {
    let changed = |n, change: &dyn Fn(&mut Options)| {
        let mut options = Options::new(n);
        change(&mut options);
        options
    };
    let lines = |lines: &[Line]| lines.iter().copied().collect::<Lines>();
    // Nauck's puzzle of 1850 is CSPLib problem 79.
    let nauck = [Square::new(4, 1), Square::new(3, 3)];
    // Steps, tests, placements, solutions, valid ones, dead ends, first dead end, first solution.
    #[rustfmt::skip]
    let table = [
        (Options::new(1), [4, 1, 1, 1, 1, 0, 0, 2]),
        (Options::new(2), [11, 6, 2, 0, 0, 2, 4, 0]),
        (Options::new(3), [29, 18, 5, 0, 0, 3, 8, 0]),
        (Options::new(4), [93, 60, 16, 2, 2, 4, 9, 35]),
        (Options::new(5), [327, 220, 53, 10, 10, 4, 60, 16]),
        (Options::new(8), [19833, 15720, 2056, 92, 92, 644, 24, 1087]),
        (Options::new(10), [419_227, 348_150, 35538, 724, 724, 12050, 35, 1160]),
        (changed(4, &|o| o.checks = Lines::NONE), [1021, 340, 340, 256, 2, 0, 0, 5]),
        (changed(4, &|o| o.checks = lines(&[Column])), [293, 164, 64, 24, 2, 0, 0, 11]),
        (changed(6, &|o| o.checks = lines(&[Column, Up])), [3389, 2418, 485, 83, 4, 99, 33, 22]),
        (changed(4, &|o| o.undo = Lines::NONE), [23, 16, 3, 0, 0, 2, 9, 0]),
        (changed(8, &|o| o.undo = lines(&[Column, Up])), [119, 96, 11, 0, 0, 6, 24, 0]),
        (changed(8, &|o| o.given = nauck.to_vec()), [513, 408, 52, 2, 2, 17, 31, 231]),
        (changed(4, &|o| o.blocked = vec![Square::new(0, 1)]), [73, 48, 12, 1, 1, 4, 9, 35]),
    ];
    for (options, expected) in table {
        let rules = Rules::new(&options).unwrap();
        let mut counter = Counter::new(rules.clone());
        let end = counter.seek(&Moment::End).unwrap().snapshot();
        let mut step_of = |moment| {
            counter
                .seek(&moment)
                .map_or(0, |search| search.tally().steps)
        };
        let valid =
            Search::new(rules).filter(|event| matches!(event, Event::Solution { valid: true, .. }));
        let found = [
            end.step,
            end.tests,
            end.placements,
            end.solutions,
            valid.count() as u64,
            end.dead_ends,
            step_of(Moment::DeadEnd(1)),
            step_of(Moment::Solution(1)),
        ];
        assert_eq!(found, expected, "{options:?}");
    }
}

#[test]
fn a_far_moment() {
    let far = at(12, "5000000");
    assert!(matches!(far.event, Some(Event::Place { .. })));
    assert_eq!(columns(&far), [5, 1, 4, 10, 8, 11, 2]);
    assert_eq!(
        (far.tests, far.placements, far.solutions),
        (4_276_128, 361_943, 5596)
    );
}

#[test]
fn parts_counted_elsewhere_leave_little_work() {
    let rules = Rules::standard(13).unwrap();
    let mut counter = Counter::new(rules.clone());
    for part in counter.parts() {
        let mut seek = Seek::count_below(&rules, &part).unwrap();
        seek.run(&mut Counter::new(rules.clone()), u64::MAX)
            .unwrap();
        counter.learn(&part, seek.search().tally()).unwrap();
    }
    let mut seek = Seek::new(&rules, &Moment::End).unwrap();
    assert!(seek.run(&mut counter, 1000).unwrap());
    assert_eq!(seek.search().tally().solutions, 73712);
}
