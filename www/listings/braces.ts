// C++, Java and JavaScript differ in a few words of the search, and in what surrounds it.

import {
  about,
  cell,
  type ProgrammingLanguage,
  reach,
  series,
  undoHelper,
  type Variant,
} from "./template.js";

interface Dialect {
  /** What starts a function, a parameter and a local variable. */
  declare: string;
  parameter: string;
  local: string;
  equals: string;
  record: string;
  /** What starts a loop over a list, and what ends the list. */
  each: [string, string];
}

function search(dialect: Dialect, variant: Variant): string {
  const { declare, parameter, local, equals, record, each } = dialect;
  const { usesGrid, checks, clears, marksWholeLines, helpers } = variant;
  const helper = ([name, lines]: Variant["helpers"][number]) =>
    `${declare} ${name}(${parameter}row, ${parameter}col, ${parameter}change) {
    for (${local} d = ${marksWholeLines ? "-row" : 1}; row + d < n; d++)
        for (${each.join(series(lines, reach, ", "))})
            if (0 <= c && c < n) grid[row + d][c] += change;
}

`;
  return `${helpers.map(helper).join("")}${declare} search(${parameter}row) { @start
    if (row ${equals} n) { §full
        solutions.${record}; @solution
        return;
    }
    for (${local} col = 0; col < n; col++) { @loop
        ${about(checks, `if (${usesGrid ? "grid[row][col] > 0" : series(checks, cell, " || ")})`)} @test
            ${about(checks, "continue;")} §reject
        queens[row] = col; §place
        ${about(checks, usesGrid ? "attack(row, col, 1);" : `${series(checks, cell, " = ")} = true;`)} @place
        search(row + 1); @call §deeper
        §undo
        ${about(clears, usesGrid ? `${undoHelper(variant)}(row, col, -1);` : `${series(clears, cell, " = ")} = false;`)} @unplace
    }
}`;
}

const TYPED = { declare: "void", parameter: "int ", local: "int", equals: "==" };

export const cpp: ProgrammingLanguage = {
  name: "C++",
  commentSign: "//",
  write: (variant) => ({
    before: `#include <iostream>
#include <string>
#include <vector>

int n;
std::vector<int> queens;
std::vector<std::vector<int>> solutions;
${variant.usesGrid ? "std::vector<std::vector<int>> grid" : "std::vector<bool> column, up, down"};

`,
    shown: search({ ...TYPED, record: "push_back(queens)", each: ["int c : {", "}"] }, variant),
    after: `

int main(int argc, char** argv) {
    n = argc > 1 ? std::stoi(argv[1]) : 8;
    queens.resize(n);
    ${variant.usesGrid ? "grid.assign(n, std::vector<int>(n))" : "column.resize(n);\n    up.resize(2 * n);\n    down.resize(2 * n)"};
    search(0);
    for (const auto& solution : solutions) {
        for (int col : solution)
            std::cout << std::string(n, '.').replace(col, 1, "Q") << '\\n';
        std::cout << '\\n';
    }
}
`,
  }),
};

export const java: ProgrammingLanguage = {
  name: "Java",
  commentSign: "//",
  write: (variant) => ({
    before: `import java.util.ArrayList;
import java.util.List;

public class Main {
    final int n;
    final int[] queens;
    final List<int[]> solutions = new ArrayList<>();
    final ${variant.usesGrid ? "int[][] grid" : "boolean[] column, up, down"};

    Main(int n) {
        this.n = n;
        queens = new int[n];
        ${variant.usesGrid ? "grid = new int[n][n]" : "column = new boolean[n];\n        up = new boolean[2 * n];\n        down = new boolean[2 * n]"};
    }

    `,
    shown: search(
      { ...TYPED, record: "add(queens.clone())", each: ["int c : new int[] {", "}"] },
      variant,
    ),
    after: `

    public static void main(String[] args) {
        int n = args.length > 0 ? Integer.parseInt(args[0]) : 8;
        Main board = new Main(n);
        board.search(0);
        for (int[] solution : board.solutions) {
            for (int col : solution)
                System.out.println(".".repeat(col) + "Q" + ".".repeat(n - 1 - col));
            System.out.println();
        }
    }
}
`,
  }),
};

export const javascript: ProgrammingLanguage = {
  name: "JavaScript",
  commentSign: "//",
  write: (variant) => ({
    before: `const n = Number(globalThis.process?.argv[2] ?? 8);
const queens = [];
const solutions = [];
const ${variant.usesGrid ? "grid = Array.from({ length: n }, () => Array(n).fill(0))" : "[column, up, down] = [n, 2 * n, 2 * n].map((length) => Array(length).fill(false))"};

`,
    shown: search(
      {
        declare: "function",
        parameter: "",
        local: "let",
        equals: "===",
        record: "push([...queens])",
        each: ["const c of [", "]"],
      },
      variant,
    ),
    after: `

search(0);
for (const solution of solutions) {
    for (const col of solution)
        console.log(".".repeat(col) + "Q" + ".".repeat(n - 1 - col));
    console.log();
}
`,
  }),
};
