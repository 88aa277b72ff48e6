//! The searches that look ahead, held against a plain recursive version.

use nqueens::{
    Error, Event, ForwardEvent, ForwardSearch, ForwardSeek, Lines, Moment, Options, Playback,
    Rules, Square, Strategy, Stride,
};
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use proptest::sample::Index;

use crate::properties::options;
use crate::seeded::seeded;

/// An event, the moment that names it, and the free columns of each open row after it.
type Step = (ForwardEvent, Option<Moment>, Vec<Option<Vec<u8>>>);

struct Recursive<'a> {
    options: &'a Options,
    strategy: Strategy,
    /// The given ones first.
    queens: Vec<Square>,
    steps: Vec<Step>,
    solutions: u64,
    dead_ends: u64,
}

impl Recursive<'_> {
    fn run(options: &Options, strategy: Strategy) -> Vec<Step> {
        let queens = options.given.clone();
        let mut run = Recursive {
            options,
            strategy,
            queens,
            steps: Vec::new(),
            solutions: 0,
            dead_ends: 0,
        };
        run.search();
        let is_first = |step: &Step| options.first_only && step.1 == Some(Moment::Solution(1));
        let length = run
            .steps
            .iter()
            .position(is_first)
            .map_or(usize::MAX, |last| last + 1);
        run.steps.truncate(length);
        run.steps
    }

    fn free(&self) -> Vec<Option<Vec<u8>>> {
        let n = self.options.n as u8;
        let is_free = |row: u8, col: u8| {
            let attacks = |queen: &Square| {
                queen.col == col || queen.col.abs_diff(col) == queen.row.abs_diff(row)
            };
            !self.options.blocked.contains(&Square::new(row, col))
                && !self.queens.iter().any(attacks)
        };
        let is_open = |row| self.queens.iter().all(|queen| queen.row != row);
        (0..n)
            .map(|row| is_open(row).then(|| (0..n).filter(|&col| is_free(row, col)).collect()))
            .collect()
    }

    fn note(&mut self, event: Event, moment: Option<Moment>) {
        self.steps
            .push((ForwardEvent::Plain(event), moment, self.free()));
    }

    fn dead_end(&mut self) -> Moment {
        self.dead_ends += 1;
        Moment::DeadEnd(self.dead_ends)
    }

    fn columns_down_to(&self, row: u8) -> Vec<u8> {
        let in_row = |row| {
            self.queens
                .iter()
                .find(|queen| queen.row == row)
                .unwrap()
                .col
        };
        (0..=row).map(in_row).collect()
    }

    fn search(&mut self) {
        let open = (0..)
            .zip(self.free())
            .filter_map(|(row, cols)| Some((row, cols?)));
        let next = open.min_by_key(|(_, cols)| {
            if self.strategy == Strategy::Fewest {
                cols.len()
            } else {
                0
            }
        });
        let Some((row, cols)) = next else {
            self.solutions += 1;
            let (number, queens) = (
                self.solutions,
                self.columns_down_to(self.options.n as u8 - 1),
            );
            return self.note(
                Event::Solution {
                    number,
                    queens,
                    valid: true,
                },
                Some(Moment::Solution(number)),
            );
        };
        for &col in &cols {
            self.queens.push(Square::new(row, col));
            let path = match self.strategy {
                Strategy::Forward => self.columns_down_to(row),
                _ => self.queens[self.options.given.len()..]
                    .iter()
                    .map(|queen| queen.col)
                    .collect(),
            };
            self.note(Event::Place { row, col }, Some(Moment::Path(path)));
            match self
                .free()
                .iter()
                .position(|cols| cols == &Some(Vec::new()))
            {
                Some(row) => {
                    let moment = Some(self.dead_end());
                    self.steps.push((
                        ForwardEvent::Wipeout { row: row as u8 },
                        moment,
                        self.free(),
                    ));
                }
                None => self.search(),
            }
            self.queens.pop();
            self.note(Event::Unplace { row, col }, None);
        }
        let moment = cols.is_empty().then(|| self.dead_end());
        self.note(
            Event::Exhausted {
                row,
                dead_end: cols.is_empty(),
            },
            moment,
        );
    }
}

fn start(options: &Options, strategy: Strategy) -> ForwardSearch {
    ForwardSearch::new(Rules::new(options).unwrap(), strategy).unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn it_agrees_forward_backward_and_by_seek(
        mut options in options(),
        (is_fewest, first_only) in any::<(bool, bool)>(),
        jumps in any::<[Index; 20]>(),
    ) {
        (options.checks, options.undo, options.first_only) = (Lines::ALL, Lines::ALL, first_only);
        let strategy = if is_fewest { Strategy::Fewest } else { Strategy::Forward };
        let steps = Recursive::run(&options, strategy);
        let mut search = start(&options, strategy);
        let mut snapshots = vec![search.snapshot()];
        for (event, _, free) in &steps {
            prop_assert_eq!(&search.next().unwrap(), event);
            let rows = 0..options.n as u8;
            prop_assert_eq!(&rows.map(|row| search.free(row).map(Vec::from_iter)).collect::<Vec<_>>(), free);
            snapshots.push(search.snapshot());
        }
        prop_assert!(search.is_done() && search.next().is_none());
        for (index, (event, ..)) in steps.iter().enumerate().rev() {
            prop_assert_eq!(&search.back().unwrap(), event);
            prop_assert_eq!(&search.snapshot(), &snapshots[index]);
        }
        prop_assert!(search.back().is_none());

        // Each jump sets out from where the last one ended, so they go both ways.
        for jump in jumps {
            let step = jump.index(steps.len()) + 1;
            let moment = steps[step - 1].1.clone().unwrap_or(Moment::Step(step as u64));
            let mut seek = ForwardSeek::new(&search, &moment).unwrap();
            while !seek.run(2).unwrap() {}
            search = seek.search().clone();
            prop_assert_eq!(&search.snapshot(), &snapshots[step]);
        }
        let last = steps.len() as u64;
        prop_assert_eq!(search.seek(&Moment::Step(last + 1)), Err(Error::NoSuchStep { last }));
        search.seek(&Moment::End).unwrap();
        prop_assert_eq!(search.tally().steps, last);
    }
}

/// From a recursive search that was written apart from this project's.
#[test]
fn known_totals() {
    let nauck = [Square::new(4, 1), Square::new(3, 3)];
    for (n, strategy, given, expected) in [
        (4, Strategy::Forward, &[][..], [49, 16, 4, 2, 17]),
        (8, Strategy::Forward, &[], [5173, 1724, 560, 92, 249]),
        (6, Strategy::Fewest, &[], [355, 118, 36, 4, 70]),
        (8, Strategy::Fewest, &[], [4081, 1360, 292, 92, 210]),
        (8, Strategy::Fewest, &nauck, [88, 29, 6, 2, 31]),
    ] {
        let mut options = Options::new(n);
        options.given = given.to_vec();
        let mut search = start(&options, strategy);
        search.seek(&Moment::Solution(1)).unwrap();
        let first = search.tally().steps;
        search.seek(&Moment::End).unwrap();
        let tally = search.tally();
        assert_eq!(
            [
                tally.steps,
                tally.placements(),
                tally.dead_ends,
                tally.solutions,
                first
            ],
            expected
        );
        assert!((search.estimate().steps / tally.steps as f64 - 1.0).abs() < 0.2);
    }
}

#[test]
fn the_largest_board_fills_and_empties() {
    let mut search = start(&Options::new(32), Strategy::Fewest);
    let playback = Playback {
        stride: Stride::Placements,
        pause_at_solutions: true,
        last_step: u64::MAX,
    };
    assert!(search.play(u64::MAX, playback));
    assert!(search.snapshot().queens.iter().all(Option::is_some));
    while search.back().is_some() {}
    assert_eq!(search.tally().placements(), 0);
}

#[test]
fn skipping_a_branch_ends_at_its_return() {
    let mut search = start(&Options::new(4), Strategy::Forward);
    search.next();
    let mut seek = ForwardSeek::finish_call(&search);
    assert_eq!(seek.run(u64::MAX), Ok(true));
    let event = Event::Exhausted {
        row: 1,
        dead_end: false,
    };
    assert_eq!(seek.search().last_event(), Some(ForwardEvent::Plain(event)));
}

#[test]
fn what_it_cannot_do_is_refused() {
    let mut options = Options::new(4);
    let mut search = start(&options, Strategy::Forward);
    // (1, 2) wipes out row 2, so nothing is placed below it.
    let square = Square::new(2, 0);
    assert_eq!(
        search.seek(&Moment::Path(vec![0, 2, 0])),
        Err(Error::NoSuchPath { square })
    );
    assert_eq!(
        search.seek(&Moment::Solution(3)),
        Err(Error::NoSuchSolution { last: 2 })
    );
    assert_eq!(search.tally().steps, 0);
    options.undo = Lines::NONE;
    let refused = ForwardSearch::new(Rules::new(&options).unwrap(), Strategy::Fewest);
    assert_eq!(refused.err(), Some(Error::NotPlain));
}
