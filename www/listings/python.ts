import {
  about,
  cell,
  type ProgrammingLanguage,
  reach,
  series,
  undoHelper,
  type Variant,
} from "./template.js";

function search(variant: Variant): string {
  const { usesGrid, checks, clears, marksWholeLines, helpers } = variant;
  const helper = ([name, lines]: Variant["helpers"][number]) => `

def ${name}(row, col, change):
    for d in range(${marksWholeLines ? "-row" : 1}, n - row):
        for c in [${series(lines, reach, ", ")}]:
            if 0 <= c < n:
                grid[row + d][c] += change`;
  return `def search(row): @start
    if row == n: §full
        solutions.append(queens.copy()) @solution
        return
    for col in range(n): @loop
        ${about(checks, `if ${usesGrid ? "grid[row][col] > 0" : series(checks, cell, " or ")}:`)} @test
            ${about(checks, "continue")} §reject
        queens[row] = col §place
        ${about(checks, usesGrid ? "attack(row, col, 1)" : `${series(checks, cell, " = ")} = True`)} @place
        search(row + 1) @call §deeper
        §undo
        ${about(clears, usesGrid ? `${undoHelper(variant)}(row, col, -1)` : `${series(clears, cell, " = ")} = False`)} @unplace${helpers.map(helper).join("")}`;
}

export const python: ProgrammingLanguage = {
  name: "Python",
  commentSign: "#",
  write: (variant) => ({
    before: `import sys

n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
queens, solutions = [0] * n, []
${variant.usesGrid ? "grid = [[0] * n for _ in range(n)]" : "column, up, down = [False] * n, [False] * (2 * n), [False] * (2 * n)"}

`,
    shown: search(variant),
    after: `

search(0)
for solution in solutions:
    for col in solution:
        print("." * col + "Q" + "." * (n - 1 - col))
    print()
`,
  }),
};
