/** Programs to try. The second forgets one undo. */
export const EXAMPLES = {
  right: `function solveNQueens(n) {
  const boards = [];
  const queens = [];
  const isSafe = (row, col) =>
    queens.every((c, r) => c !== col && Math.abs(c - col) !== row - r);

  function search(row) {
    if (row === n) {
      boards.push(queens.map((c) => "Q".padStart(c + 1, ".").padEnd(n, ".")));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (!isSafe(row, col)) continue;
      queens.push(col);
      search(row + 1);
      queens.pop();
    }
  }

  search(0);
  return boards;
}
`,
  wrong: `def total_n_queens(n):
    columns, rising, falling = set(), set(), set()

    def count(row):
        if row == n:
            return 1
        total = 0
        for col in range(n):
            if col in columns or row + col in rising or row - col in falling:
                continue
            columns.add(col)
            rising.add(row + col)
            falling.add(row - col)
            total += count(row + 1)
            columns.remove(col)
            rising.remove(row + col)
        return total

    return count(0)
`,
  output:
    "[0, 1, 2, 3]\n[0, 2, 3, 1]\n[0, 3, 1, 2]\n[1, 2, 0, 3]\n[1, 3, 0, 2]\n[2, 0, 1, 3]\n[2, 0, 3, 1]\n",
};
