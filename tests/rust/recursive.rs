//! The search as anyone would write it, sharing no code with the state machine.

use nqueens::{Event, Line, Mark, Options, Rules, Search, Square};

pub struct Recursive<'a> {
    options: &'a Options,
    queens: Vec<u8>,
    marks: Vec<Mark>,
    solutions: u64,
    pub events: Vec<Event>,
    /// Cells that a grid of attack counts has had written, after each event.
    pub grid_writes: Vec<u64>,
    written: u64,
}

pub fn index(line: Line, n: usize, row: u8, col: u8) -> usize {
    let (row, col) = (usize::from(row), usize::from(col));
    [col, row + col, n + row - col][line as usize]
}

impl<'a> Recursive<'a> {
    pub fn run(options: &'a Options) -> Self {
        let mut run = Self {
            options,
            queens: Vec::new(),
            marks: Vec::new(),
            solutions: 0,
            events: Vec::new(),
            grid_writes: Vec::new(),
            written: 0,
        };
        for queen in &options.given {
            run.mark(queen.row, queen.col);
        }
        run.written = 0;
        run.search(0);
        run
    }

    fn search(&mut self, row: u8) {
        let n = self.options.n;
        if usize::from(row) == n {
            self.solutions += 1;
            let queens = self.queens.clone();
            let attack =
                |a: usize, b: usize| [0, b - a].contains(&queens[a].abs_diff(queens[b]).into());
            let valid = !(0..n).any(|b| (0..b).any(|a| attack(a, b)));
            return self.emit(Event::Solution {
                number: self.solutions,
                queens,
                valid,
            });
        }
        if let Some(given) = self.options.given.iter().find(|queen| queen.row == row) {
            return self.search_below(row, given.col);
        }
        let mut dead_end = true;
        for col in 0..n as u8 {
            let blocked = self.options.blocked.contains(&Square::new(row, col));
            let mut conflicts = self.marks.clone();
            conflicts.retain(|mark| mark.index == index(mark.line, n, row, col));
            conflicts.sort_by_key(|mark| mark.line as u8);
            if blocked || !conflicts.is_empty() {
                self.emit(Event::Reject {
                    row,
                    col,
                    blocked,
                    conflicts,
                });
                continue;
            }
            dead_end = false;
            self.mark(row, col);
            self.emit(Event::Place { row, col });
            self.search_below(row, col);
            self.clear(row, col);
            self.emit(Event::Unplace { row, col });
        }
        self.emit(Event::Exhausted { row, dead_end });
    }

    fn search_below(&mut self, row: u8, col: u8) {
        self.queens.push(col);
        self.search(row + 1);
        self.queens.pop();
    }

    fn mark(&mut self, row: u8, col: u8) {
        for line in self.options.checks.iter() {
            let index = index(line, self.options.n, row, col);
            self.marks.push(Mark {
                line,
                index,
                row,
                col,
            });
            self.write_grid(line, row, col);
        }
    }

    fn clear(&mut self, row: u8, col: u8) {
        let Options { checks, undo, .. } = self.options;
        for line in checks.iter().filter(|&line| undo.contains(line)) {
            self.marks
                .retain(|mark| (mark.line, mark.row, mark.col) != (line, row, col));
            self.write_grid(line, row, col);
        }
    }

    fn write_grid(&mut self, line: Line, row: u8, col: u8) {
        let n = self.options.n;
        for below in row + 1..n as u8 {
            let is_on_line = |&other: &u8| index(line, n, below, other) == index(line, n, row, col);
            self.written += (0..n as u8).filter(is_on_line).count() as u64;
        }
    }

    fn emit(&mut self, event: Event) {
        self.events.push(event);
        self.grid_writes.push(self.written);
    }
}

#[test]
fn the_state_machine_gives_the_same_events_in_both_directions() {
    for n in 1..=9 {
        let options = Options::new(n);
        let expected = Recursive::run(&options).events;
        let mut search = Search::new(Rules::new(&options).unwrap());
        assert_eq!(search.by_ref().collect::<Vec<_>>(), expected, "n = {n}");
        let backward = std::iter::from_fn(|| search.back());
        assert!(backward.eq(expected.into_iter().rev()), "n = {n}");
    }
}
