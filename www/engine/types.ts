import type { Line } from "./generated/data.js";

export type {
  Error as Refusal,
  Estimate,
  Event as SearchEvent,
  Frame,
  Line,
  Mark,
  Snapshot,
  Square,
} from "./generated/data.js";

/** A square as `[row, col]`, counted from 0 and from the top left. */
export type Pair = readonly [row: number, col: number];

/** A step number, or a name for a step. Solutions and dead ends count from 1. */
export type Moment =
  | number
  | `${number}`
  | "start"
  | "end"
  | `solution:${number}`
  | `dead-end:${number}`
  | `path:${string}`;

export interface SearchOptions {
  /** The size of the board: a whole number from 1 to 32. */
  n: number;
  /** Queens on the board before step 0. Their rows are skipped. */
  given?: readonly Pair[];
  /** Squares that are tested and always rejected. */
  blocked?: readonly Pair[];
  /** The arrays that are marked and tested. All three by default. */
  checks?: readonly Line[];
  /** The arrays that `unplace` clears. All three by default. */
  undo?: readonly Line[];
}

/** Checked options, with the defaults filled in. */
export type Rules = Readonly<Required<SearchOptions>>;
