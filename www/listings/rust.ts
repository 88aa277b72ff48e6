import type { Language } from "./listing.js";

const ATTACK = `fn attack(&mut self, row: usize, col: usize, change: i32) {
    for d in 1..self.n - row {
        for c in [col.wrapping_sub(d), col, col + d] {
            if c < self.n {
                self.grid[row + d][c] += change;
            }
        }
    }
}`;

const MARK = `fn mark(&mut self, row: usize, col: usize, taken: bool) {
    self.column[col] = taken;
    self.up[row + col] = taken;
    self.down[self.n + row - col] = taken;
}`;

export const rust: Language = {
  name: "Rust",
  listing: (usesGrid) => ({
    before: `struct Board {
    n: usize,
    queens: Vec<usize>,
    solutions: Vec<Vec<usize>>,
    ${usesGrid ? "grid: Vec<Vec<i32>>" : "column: Vec<bool>,\n    up: Vec<bool>,\n    down: Vec<bool>"},
}

impl Board {
    `,
    shown: `fn search(&mut self, row: usize) {
    let n = self.n;
    if row == n {
        self.solutions.push(self.queens.clone());
        return;
    }
    for col in 0..n {
        if ${usesGrid ? "self.grid[row][col] > 0" : "self.column[col] || self.up[row + col] || self.down[n + row - col]"} {
            continue;
        }
        self.queens[row] = col;
        self.${usesGrid ? "attack(row, col, 1)" : "mark(row, col, true)"};
        self.search(row + 1);
        self.${usesGrid ? "attack(row, col, -1)" : "mark(row, col, false)"};
    }
}

${usesGrid ? ATTACK : MARK}`,
    after: `
}

fn main() {
    let n = std::env::args().nth(1).map_or(8, |text| text.parse().unwrap());
    let mut board = Board {
        n,
        queens: vec![0; n],
        solutions: Vec::new(),
        ${usesGrid ? "grid: vec![vec![0; n]; n]" : "column: vec![false; n],\n        up: vec![false; 2 * n],\n        down: vec![false; 2 * n]"},
    };
    board.search(0);
    for solution in board.solutions {
        for col in solution {
            println!("{}Q{}", ".".repeat(col), ".".repeat(n - 1 - col));
        }
        println!();
    }
}
`,
  }),
};
