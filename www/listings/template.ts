// A program is written as text, in which `~…~` is left out by an experiment, and a line may end
// in `@role` and in `§comment`.

import { formula, slopeOf } from "../model/lines.js";
import type { Names } from "../model/listing.js";
import { LINES, type Line } from "../model/search.js";

export const NAMES: Names = {
  ...{ column: "column", up: "up", down: "down", grid: "grid", queens: "queens" },
  ...{ search: "search", n: "n", row: "row", col: "col" },
};

export type Comments = Record<"full" | "reject" | "place" | "deeper" | "undo", string>;

/** Which program to write. */
export interface Variant {
  usesGrid: boolean;
  checks: readonly Line[];
  clears: readonly Line[];
  /** Whether marks outlive their queen, so that a grid needs them on the rows above her too. */
  marksWholeLines: boolean;
  /** The functions that change the grid, with the lines that each follows. The last is the undo's. */
  helpers: [name: string, lines: readonly Line[]][];
}

/** It takes n as its argument, and prints each board and an empty line. */
export interface Program {
  before: string;
  /** The search, which is what the code panel shows. */
  shown: string;
  after: string;
}

export interface ProgrammingLanguage {
  name: string;
  commentSign: string;
  write(variant: Variant): Program;
}

export const cell = (line: Line): string => `${line}[${formula(line, NAMES, "-")}]`;

/** The column that a line reaches `d` rows down. */
export const reach = (line: Line): string => ["col - d", "col", "col + d"][slopeOf(line) + 1] ?? "";

/** A statement that has nothing to do without one of `lines`. */
export const about = (lines: readonly Line[], statement: string): string =>
  lines.length ? statement : `~${statement.replaceAll("~", "")}~`;

/** A term for each of the three lines, of which only `kept` stay in the program. */
export function series(kept: readonly Line[], term: (line: Line) => string, glue: string): string {
  const first = Math.max(0, LINES.indexOf(kept[0] as Line));
  const glued = (line: Line, place: number) =>
    (place > first ? glue : "") + term(line) + (place < first ? glue : "");
  return LINES.map((line, place) =>
    about(kept.includes(line) ? kept : [], glued(line, place)),
  ).join("");
}

export const undoHelper = ({ helpers }: Variant): string => helpers.at(-1)?.[0] ?? "attack";
