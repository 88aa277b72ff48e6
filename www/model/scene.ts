import { indexOf, isSameSquare, squaresOn } from "./lines.js";
import type { Role } from "./listing.js";
import {
  LINES,
  type Line,
  neverCleared,
  type Rules,
  type Snapshot,
  type Square,
} from "./search.js";

export interface Queen extends Square {
  isGiven: boolean;
}

/** All that is true at one step, as plain data. */
export interface Scene extends Omit<Snapshot, "queens"> {
  rules: Rules;
  /** In the order in which they were placed. Two may share a row. */
  queens: Queen[];
  /** The place in the listing. */
  role: Role;
}

/** The line along which a queen attacks. The search needs no array for rows. */
export interface Attack extends Square {
  line: Line | "row";
}

export const hasQueen = ({ queens }: Scene, square: Square): boolean =>
  queens.some((queen) => isSameSquare(queen, square));

export const isBlocked = ({ rules }: Scene, square: Square): boolean =>
  rules.blocked.some(([row, col]) => isSameSquare({ row, col }, square));

/** The queens that attack `square`, whether or not the program knows it. */
export function attacksOn(
  { n, queens }: { n: number; queens: Square[] },
  square: Square,
): Attack[] {
  return queens.flatMap(({ row, col }): Attack[] => {
    const isShared = (line: Line) => indexOf(line, n, { row, col }) === indexOf(line, n, square);
    const line = row === square.row ? col !== square.col && "row" : LINES.find(isShared);
    return line ? [{ row, col, line }] : [];
  });
}

export const isDeadEnd = ({ event }: Pick<Scene, "event">): boolean =>
  event?.type === "exhausted" && event.deadEnd;

/** The n×n grid to which a queen adds one for each square that she attacks below her. */
export function attackCounts({ n, marks, queens, rules }: Scene): number[][] {
  const grid = Array.from({ length: n }, () => Array<number>(n).fill(0));
  // A mark that outlives its queen is met by the rows above her too.
  const marksWholeLines = neverCleared(rules).length > 0;
  for (const mark of marks) {
    const isGiven = queens.some((queen) => queen.isGiven && queen.row === mark.row);
    for (const { row, col } of squaresOn(mark.line, n, mark.index)) {
      const counts = grid[row] as number[];
      if (marksWholeLines || row > mark.row || (isGiven && row < mark.row))
        counts[col] = (counts[col] ?? 0) + 1;
    }
  }
  return grid;
}
