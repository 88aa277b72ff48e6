// What a search is asked and what it reports. The types of its reports are generated from Rust.

import type { Line } from "./generated/search.js";

export type {
  Error as Refusal,
  Estimate,
  Event as SearchEvent,
  Frame,
  Line,
  Mark,
  Snapshot,
  Square,
} from "./generated/search.js";

export const MAX_N = 32;
export const LINES: readonly Line[] = ["column", "up", "down"];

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

/** Options with the defaults filled in. */
export type Rules = Readonly<Required<SearchOptions>>;
export type Slips = Pick<Rules, "checks" | "undo">;

/** Whether a check or an undo is left out. */
export const isExperiment = ({ checks, undo }: Slips): boolean =>
  checks.length + undo.length < 2 * LINES.length;

/** Whether this is the correct search on an empty board. */
export const isStandard = (rules: Rules): boolean =>
  !rules.given.length && !rules.blocked.length && !isExperiment(rules);

/** The arrays that are marked and never cleared. A run with none is reversible. */
export const neverCleared = ({ checks, undo }: Slips): Line[] =>
  checks.filter((line) => !undo.includes(line));

/** The rows that the search fills, from the top. */
export const openRows = ({ n, given }: Rules): number[] =>
  [...Array(n).keys()].filter((row) => !given.some((queen) => queen[0] === row));
