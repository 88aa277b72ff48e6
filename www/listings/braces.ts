// C++, Java and JavaScript differ in a few words of the search, and in what surrounds it.

import type { Language } from "./listing.js";

const ARRAYS = "column[col] = up[row + col] = down[n + row - col]";

interface Dialect {
  /** What starts a function, a parameter and a local variable. */
  declare: string;
  parameter: string;
  local: string;
  equals: string;
  record: string;
}

function search({ declare, parameter, local, equals, record }: Dialect, usesGrid: boolean): string {
  const attack = `${declare} attack(${parameter}row, ${parameter}col, ${parameter}change) {
    for (${local} d = 1; row + d < n; d++)
        for (${local} c = col - d; c <= col + d; c += d)
            if (0 <= c && c < n) grid[row + d][c] += change;
}

`;
  return `${usesGrid ? attack : ""}${declare} search(${parameter}row) {
    if (row ${equals} n) {
        solutions.${record};
        return;
    }
    for (${local} col = 0; col < n; col++) {
        if (${usesGrid ? "grid[row][col] > 0" : "column[col] || up[row + col] || down[n + row - col]"})
            continue;
        queens[row] = col;
        ${usesGrid ? "attack(row, col, 1)" : `${ARRAYS} = true`};
        search(row + 1);
        ${usesGrid ? "attack(row, col, -1)" : `${ARRAYS} = false`};
    }
}`;
}

const TYPED = { declare: "void", parameter: "int ", local: "int", equals: "==" };

export const cpp: Language = {
  name: "C++",
  listing: (usesGrid) => ({
    before: `#include <iostream>
#include <string>
#include <vector>

int n;
std::vector<int> queens;
std::vector<std::vector<int>> solutions;
${usesGrid ? "std::vector<std::vector<int>> grid" : "std::vector<bool> column, up, down"};

`,
    shown: search({ ...TYPED, record: "push_back(queens)" }, usesGrid),
    after: `

int main(int argc, char** argv) {
    n = argc > 1 ? std::stoi(argv[1]) : 8;
    queens.resize(n);
    ${usesGrid ? "grid.assign(n, std::vector<int>(n))" : "column.resize(n);\n    up.resize(2 * n);\n    down.resize(2 * n)"};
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

export const java: Language = {
  name: "Java",
  listing: (usesGrid) => ({
    before: `import java.util.ArrayList;
import java.util.List;

public class Main {
    final int n;
    final int[] queens;
    final List<int[]> solutions = new ArrayList<>();
    final ${usesGrid ? "int[][] grid" : "boolean[] column, up, down"};

    Main(int n) {
        this.n = n;
        queens = new int[n];
        ${usesGrid ? "grid = new int[n][n]" : "column = new boolean[n];\n        up = new boolean[2 * n];\n        down = new boolean[2 * n]"};
    }

    `,
    shown: search({ ...TYPED, record: "add(queens.clone())" }, usesGrid),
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

export const javascript: Language = {
  name: "JavaScript",
  listing: (usesGrid) => ({
    before: `const n = Number(globalThis.process?.argv[2] ?? 8);
const queens = [];
const solutions = [];
const ${usesGrid ? "grid = Array.from({ length: n }, () => Array(n).fill(0))" : "[column, up, down] = [n, 2 * n, 2 * n].map((length) => Array(length).fill(false))"};

`,
    shown: search(
      {
        declare: "function",
        parameter: "",
        local: "let",
        equals: "===",
        record: "push([...queens])",
      },
      usesGrid,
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
