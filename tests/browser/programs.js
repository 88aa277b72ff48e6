// Programs of our own, in the shapes that people write and with the slips that they make.

const SETS = `class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        found, path = [], []
        cols, sums, diffs = set(), set(), set()

        def go(r):
            if r == n:
                found.append(["." * c + "Q" + "." * (n - c - 1) for c in path])
                return
            for c in range(n):
                if c in cols or r + c in sums or r - c in diffs:
                    continue
                path.append(c); cols.add(c)
                sums.add(r + c); diffs.add(r - c)
                go(r + 1)
                path.pop(); cols.remove(c); sums.remove(r + c); diffs.remove(r - c)

        go(0)
        return found
`;

const GRID = `var solveNQueens = function (n) {
  const board = Array.from({ length: n }, () => Array(n).fill("."));
  const results = [];
  const isSafe = (row, col) => {
    for (let r = 0; r < row; r++) {
      const d = row - r;
      if (board[r][col] === "Q" || board[r][col - d] === "Q" || board[r][col + d] === "Q") return false;
    }
    return true;
  };
  function place(row) {
    if (row === n) {
      results.push(board.map((cells) => cells.join("")));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (!isSafe(row, col)) continue;
      board[row][col] = "Q";
      place(row + 1);
      board[row][col] = ".";
    }
  }
  place(0);
  return results;
};
module.exports = solveNQueens;
`;

/** Each is its text, how its queens are read, what is said of it at n = 5, and its placements. */
export const RIGHT = {
  python: [
    [
      SETS,
      "path, a list from 0",
      "all 10 solutions for n = 5. It is also right for n = 1, 2, 3, 4, and 6",
      53,
    ],
    [
      `def total_n_queens(n):
    def count(cols, left, right):
        if cols == (1 << n) - 1:
            return 1
        total, free = 0, ~(cols | left | right) & ((1 << n) - 1)
        while free:
            bit = free & -free
            free ^= bit
            total += count(cols | bit, (left | bit) << 1, (right | bit) >> 1)
        return total
    return count(0, 0, 0)`,
      "the bit bit in each waiting call of count",
      "counts 10",
      53,
    ],
    [
      `N = 6
def safe(board, row, col):
    return not any(board[r][c] and (r == row or abs(r - row) == col - c) for r in range(N) for c in range(col))
def solve(board, col):
    if col == N:
        return True
    for row in range(N):
        if safe(board, row, col):
            cells = board[row]
            cells[col] = 1
            if solve(board, col + 1):
                return True
            cells[col] = 0
    return False
board = [[0] * N for _ in range(N)]
solve(board, 0)
for line in board:
    print(*line)`,
      "board, a grid by columns",
      "finds 1 solution for n = 6",
      31,
    ],
    [
      `n = int(input("n? "))
x = [0] * (n + 1)
k = 1
while k > 0:
    x[k] += 1
    if x[k] > n:
        x[k] = 0
        k -= 1
    elif all(x[j] != x[k] and abs(x[j] - x[k]) != k - j for j in range(1, k)):
        if k == n:
            print(x[1:])
        else:
            k += 1`,
      "x, a list from 1, as far as k",
      "all 10",
      53,
    ],
    [
      `import sys
def boards(n, placed=()):
    if len(placed) == n:
        yield placed
    for col in range(n):
        if len(placed) < n and all(c != col and abs(c - col) != len(placed) - r for r, c in placed):
            yield from boards(n, placed + ((len(placed), col),))
for board in boards(int(sys.argv[1])):
    print([list(queen) for queen in board])`,
      "placed, as pairs from 0",
      "all 10",
      53,
    ],
    [
      `from itertools import permutations
def count_queens(n):
    return sum(len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)}) == n for p in permutations(range(n)))`,
      "No queens were found",
      "counts 10",
      0,
    ],
  ],
  javascript: [
    [GRID, "board, a grid by rows", "all 10", 53],
    [
      `export default class Queens {
  constructor(size) { this.size = size; this.taken = new Set(); }
  total() { return this.below(0) }
  below(row) {
    if (row === this.size) return 1
    let sum = 0
    for (const col of Array(this.size).keys()) {
      const lines = ["c" + col, "u" + (row + col), "d" + (row - col)]
      if (lines.some((line) => this.taken.has(line))) continue
      lines.forEach((line) => this.taken.add(line))
      sum += this.below(row + 1)
      lines.forEach((line) => this.taken.delete(line))
    }
    return sum
  }
}`,
      "col in each waiting call of below",
      "counts 10",
      53,
    ],
    [
      `function* search(n, queens = []) {
  if (queens.length === n) return yield queens;
  next: for (let col = 0; col < n; col++) {
    for (const [r, c] of queens.entries()) if (c === col || Math.abs(c - col) === queens.length - r) continue next;
    yield* search(n, [...queens, col]);
  }
}
require("readline").createInterface(process.stdin).on("line", (line) => {
  for (const queens of search(Number(line))) console.log(queens.join(" "));
});`,
      "queens, a list from 0",
      "all 10",
      53,
    ],
  ],
};

function slip(program, right, wrong) {
  if (!program.includes(right)) throw new Error(`The program has no ${right}`);
  return program.replace(right, wrong);
}

/** Each is its text, the verdict at n = 4, what is said, and the line that is lit. */
export const WRONG = {
  python: [
    [
      slip(SETS, "; diffs.remove(r - c)", ""),
      "wrong",
      "Line 14 changes diffs on the turn of the queen on (1, 2)",
      14,
    ],
    [
      slip(SETS, " or r - c in diffs", "").replace("diffs.remove", "diffs.discard"),
      "wrong",
      "Line 13 goes ahead with a queen on (1, 1), but the one on (0, 0) attacks her along the falling diagonal",
      13,
    ],
    [
      slip(SETS, "r + c in sums", "r + c in sums | cols"),
      "wrong",
      "is free and leads to a solution, but line 11 passes it over",
      11,
    ],
    [
      slip(SETS, "c in range(n)", "c in range(n - 1)"),
      "wrong",
      "the loop on line 10 ends without trying it",
      10,
    ],
    [
      slip(SETS, "r == n", "r == n - 1"),
      "wrong",
      "after line 7 the search goes back without trying any square",
      7,
    ],
    [
      slip(SETS, '["." * c + "Q" + "." * (n - c - 1) for c in path]', "path"),
      "wrong",
      "Line 8 saves the board in found without a full copy",
      8,
    ],
    [slip(SETS, "cols.remove(c)", "cols.remove(n)"), "error", "Line 16 failed. KeyError: 4.", 16],
    [slip(SETS, "def go(r):", "def go(r)"), "error", "Line 6 failed. SyntaxError", 6],
    [
      slip(SETS, "        go(0)", "        n < 6 and go(0)"),
      "wrong",
      "0 of 4 solutions for n = 6",
      undefined,
    ],
  ],
  javascript: [
    [
      slip(
        GRID,
        'Array.from({ length: n }, () => Array(n).fill("."))',
        'Array(n).fill(Array(n).fill("."))',
      ),
      "wrong",
      "On line 2, the rows of board are one and the same list",
      2,
    ],
    [
      slip(GRID, '      board[row][col] = ".";\n', ""),
      "wrong",
      "Line 18 changes board on the turn of the queen on (1, 2)",
      18,
    ],
    [
      slip(GRID, 'board.map((cells) => cells.join(""))', "[...board]"),
      "wrong",
      "Line 13 saves the board in results without a full copy",
      13,
    ],
    [
      slip(GRID, 'cells.join("")', "[...cells]"),
      "wrong",
      "line 13 gives each row as a list of characters",
      13,
    ],
    [
      slip(GRID, "col < n;", "col < n - 1;"),
      "wrong",
      "the loop on line 16 ends without trying it",
      16,
    ],
    [slip(GRID, "r < row", "r <= n"), "error", "Line 7 failed. TypeError", 7],
    [
      "function helper(board, row) {\n  return row;\n}",
      "unknown",
      "no function takes n alone",
      undefined,
    ],
  ],
};

const script = (base, end = "") => `n = 6
found = False
def go(q):
    global found
    ${base}
    for c in range(n):
        if all(c != x and abs(c - x) != len(q) - r for r, x in enumerate(q)):
            go(q + [c])
go([])
${end}`;

/** Programs that are easily misjudged. Each is its text, the verdict at n = 4, and what is said. */
export const BORDERLINE = [
  [
    script("if found: return\n    if len(q) == n: print(q); found = True; return"),
    "right",
    "finds 1 solution for n = 6",
  ],
  [
    script("if len(q) == n: found += 2; return", "print('Solutions:', found)"),
    "unknown",
    "reaches 4 solutions, but what it prints",
  ],
  [script("if len(q) == n: print('hurrah'); return"), "right", "that part is not checked"],
  [
    `from itertools import permutations
n = 4
for p in permutations(range(n)):
    print(list(p), all(abs(p[i] - p[j]) != i - j for i in range(n) for j in range(i)))`,
    "unknown",
    "We cannot tell",
  ],
  [slip(SETS, "        return found", ""), "wrong", "it returns nothing"],
  [
    slip(SETS, '["." * c + "Q" + "." * (n - c - 1) for c in path]', "path[:]"),
    "wrong",
    "line 8 gives each row as a number",
  ],
  [slip(SETS, "class Solution:\n", ""), "right", "all 2 solutions"],
  [`\`\`\`js\n${GRID}\`\`\``, "right", "all 2 solutions"],
  [slip(GRID, '      board[row][col] = ".";\n', ""), "wrong", "board[1][2] was"],
  [
    GRID.replace("function place", "async function place").replace("place(row + 1)", "await $&"),
    "unknown",
    "It uses await",
  ],
];

/** Each is its text, and the limit that ends it. */
export const ENDLESS = {
  python: [
    [
      "x = 0\nwhile True:\n    try:\n        pass\n    except BaseException:\n        pass",
      "2,500,000 lines",
    ],
    ["def f(k):\n    return f(k + 1)\nf(0)", "300 deep"],
    ["while True:\n    print('Q' * 1000)", "printed over"],
    ["print(len([0] * 10**9))", "MB of memory"],
  ],
  javascript: [
    ["let k = 0;\nwhile (true) {}", "2,500,000 lines"],
    ["function f(k) { return f(k + 1); }\nf(0);", "300 deep"],
    ["for (;;) console.log('Q'.repeat(1000));", "printed over"],
    ["const huge = new Float64Array(2e8);", "MB of memory"],
  ],
};
