// How the three kinds of line are written and drawn, the same way in every panel.

import type { Line, Square } from "../engine/types.js";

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

/** The lookup with its arithmetic written out, as in `up[3 + 2] = up[5]`. */
export function lookup(line: Line, n: number, square: Square): string {
  const { row, col } = square;
  const cell = `${line}[${indexOf(line, n, square)}]`;
  if (line === "column") return cell;
  return `${line}[${line === "up" ? `${row} + ${col}` : `${n} + ${row} − ${col}`}] = ${cell}`;
}

export function coordinates({ row, col }: Square): string {
  return `(${row},\u00a0${col})`;
}
