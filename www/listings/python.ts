import type { Language } from "./listing.js";

const ARRAYS = "column[col] = up[row + col] = down[n + row - col]";

export const python: Language = {
  name: "Python",
  listing: (usesGrid) => ({
    before: `import sys

n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
queens, solutions = [0] * n, []
${usesGrid ? "grid = [[0] * n for _ in range(n)]" : "column, up, down = [False] * n, [False] * (2 * n), [False] * (2 * n)"}

`,
    shown: `def search(row):
    if row == n:
        solutions.append(queens.copy())
        return
    for col in range(n):
        if ${usesGrid ? "grid[row][col] > 0" : "column[col] or up[row + col] or down[n + row - col]"}:
            continue
        queens[row] = col
        ${usesGrid ? "attack(row, col, 1)" : `${ARRAYS} = True`}
        search(row + 1)
        ${usesGrid ? "attack(row, col, -1)" : `${ARRAYS} = False`}${
          usesGrid
            ? `

def attack(row, col, change):
    for d in range(1, n - row):
        for c in (col - d, col, col + d):
            if 0 <= c < n:
                grid[row + d][c] += change`
            : ""
        }`,
    after: `

search(0)
for solution in solutions:
    for col in solution:
        print("." * col + "Q" + "." * (n - 1 - col))
    print()
`,
  }),
};
