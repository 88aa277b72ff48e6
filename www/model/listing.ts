import { LINES, type Line } from "./search.js";

/** What a line of a program does in the search. */
export type Role = "start" | "solution" | "loop" | "test" | "place" | "call" | "unplace";

/** What a program calls things. Panels and captions use these words. */
export type Names = Record<Line | "grid" | "queens" | "search" | "n" | "row" | "col", string>;

export interface ListedLine {
  role?: Role | undefined;
  /** Its text. Every second piece is left out by an experiment. */
  pieces: string[];
  /** What follows the text, with its sign. */
  comment?: string | undefined;
}

/** The program on show. */
export interface Listing {
  language: string;
  lines: ListedLine[];
  names: Names;
  /** The whole of it, ready to run. */
  program: string;
}

/** The arrays in which a program can remember attacks, in the order in which it tests them. */
export const MEMORIES = [...LINES, "grid"] as const;
export type Memory = (typeof MEMORIES)[number];

/** Which array a lookup such as `self.up[5]` is in. */
export const memoryIn = (lookup: string, names: Names): Memory =>
  MEMORIES.find((memory) => names[memory] === /(\w+)\[/.exec(lookup)?.[1]) ?? "grid";
