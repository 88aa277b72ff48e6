// How the three kinds of line are written and drawn, the same way in every panel.

import type { Line, Mark, Rules, Snapshot, Square } from "../engine/types.js";

/** Columns moved for each row down. */
export const SLOPE: Record<Line, number> = { column: 0, up: -1, down: 1 };

export function indexOf(line: Line, n: number, { row, col }: Square): number {
  return { column: col, up: row + col, down: n + row - col }[line];
}

/** The squares that share one cell of an array, from the top. */
export function squaresOn(line: Line, n: number, index: number): Square[] {
  const colInTopRow = line === "down" ? n - index : index;
  const squares = Array.from({ length: n }, (_, row) => ({
    row,
    col: colInTopRow + SLOPE[line] * row,
  }));
  return squares.filter(({ col }) => col >= 0 && col < n);
}

/** The arithmetic of a diagonal's index, as in `3 + 2`. */
export function sumFor(line: Line, n: number, { row, col }: Square): string {
  return line === "up" ? `${row} + ${col}` : `${n} + ${row} − ${col}`;
}

/** The lookup with its arithmetic written out, as in `up[3 + 2] = up[5]`. */
export function lookup(line: Line, n: number, square: Square): string {
  const cell = `${line}[${indexOf(line, n, square)}]`;
  if (line === "column") return cell;
  return `${line}[${sumFor(line, n, square)}] = ${cell}`;
}

export function coordinates({ row, col }: Square): string {
  return `(${row},\u00a0${col})`;
}

/** The n×n grid of attack counts, in which a queen adds one to each square that it attacks below. */
export function attackCounts({ n, marks }: Snapshot, { given }: Rules): number[][] {
  const grid = Array.from({ length: n }, () => Array<number>(n).fill(0));
  for (const mark of marks) {
    // A given queen has rows to be searched above it too.
    const isGiven = given.some(([row]) => row === mark.row);
    for (const { row, col } of squaresOn(mark.line, n, mark.index)) {
      const counts = grid[row] as number[];
      if (isGiven ? row !== mark.row : row > mark.row) counts[col] = (counts[col] ?? 0) + 1;
    }
  }
  return grid;
}

/** Whether the queen that set a mark has gone and left it behind. */
export function isStale({ row, col }: Mark, { queens }: Snapshot): boolean {
  return queens[row] !== col;
}

/** The squares of the queens on the board, from the top. */
export function standingQueens({ queens }: Snapshot): Square[] {
  return queens.flatMap((col, row) => (col === null ? [] : [{ row, col }]));
}
