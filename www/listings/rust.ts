import type { Role } from "../model/listing.js";
import { LINES, type Line } from "../model/search.js";
import {
  about,
  cell,
  type ProgrammingLanguage,
  series,
  undoHelper,
  type Variant,
} from "./template.js";

const COLUMN_IN_ROW_R = {
  column: "col",
  up: "(col + row).wrapping_sub(r)",
  down: "(col + r).wrapping_sub(row)",
};

function search(variant: Variant): string {
  const { usesGrid, checks, clears, marksWholeLines, helpers } = variant;
  const helper = ([name, lines]: Variant["helpers"][number]) => `

fn ${name}(&mut self, row: usize, col: usize, change: i32) {
    for r in ${marksWholeLines ? 0 : "row + 1"}..self.n {
        for c in [${series(lines, (line) => COLUMN_IN_ROW_R[line], ", ")}] {
            if c < self.n {
                self.grid[r][c] += change;
            }
        }
    }
}`;
  const own = (line: Line) => `self.${cell(line)}`;
  const mark = (lines: readonly Line[], value: boolean, role: Role) =>
    LINES.map(
      (line) => `${about(lines.includes(line) ? lines : [], `${own(line)} = ${value};`)} @${role}`,
    ).join("\n        ");
  return `fn search(&mut self, row: usize) { @start
    let n = self.n;
    if row == n { §full
        self.solutions.push(self.queens.clone()); @solution
        return;
    }
    for col in 0..n { @loop
        ${about(checks, `if ${usesGrid ? "self.grid[row][col] > 0" : series(checks, own, " || ")} {`)} @test
            ${about(checks, "continue;")} §reject
        ${about(checks, "}")}
        self.queens[row] = col; §place
        ${usesGrid ? `${about(checks, "self.attack(row, col, 1);")} @place` : mark(checks, true, "place")}
        self.search(row + 1); @call §deeper
        §undo
        ${usesGrid ? `${about(clears, `self.${undoHelper(variant)}(row, col, -1);`)} @unplace` : mark(clears, false, "unplace")}
    }
}${helpers.map(helper).join("")}`;
}

export const rust: ProgrammingLanguage = {
  name: "Rust",
  commentSign: "//",
  write: (variant) => ({
    before: `struct Board {
    n: usize,
    queens: Vec<usize>,
    solutions: Vec<Vec<usize>>,
    ${variant.usesGrid ? "grid: Vec<Vec<i32>>" : "column: Vec<bool>,\n    up: Vec<bool>,\n    down: Vec<bool>"},
}

impl Board {
    `,
    shown: search(variant),
    after: `
}

fn main() {
    let n = std::env::args().nth(1).map_or(8, |text| text.parse().unwrap());
    let mut board = Board {
        n,
        queens: vec![0; n],
        solutions: Vec::new(),
        ${variant.usesGrid ? "grid: vec![vec![0; n]; n]" : "column: vec![false; n],\n        up: vec![false; 2 * n],\n        down: vec![false; 2 * n]"},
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
