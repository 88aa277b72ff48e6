import type { Names, Notation } from "./notation.js";
import { LINES } from "./search.js";
import type { Settings } from "./settings.js";

/** What a line of a program does in the search. */
export const ROLES = ["start", "solution", "loop", "test", "place", "call", "unplace"] as const;
export type Role = (typeof ROLES)[number];

export interface ListedLine {
  roles: Role[];
  /** Its text. Every second piece is left out by an experiment. */
  pieces: string[];
  /** What follows the text, with its sign. */
  comment?: string | undefined;
}

/** The words in which a listing says what it could not make of the settings. */
export interface Faults {
  noBlock(selector: string): string;
  noListing: string;
  badPart(attribute: string, part: string, keys: readonly string[], example: string): string;
  pastLastLine(part: string, lines: number): string;
  notConstant(part: string, isRising: boolean, isFlat: boolean): string;
  unfitName(name: string): string;
  unusedVersion(version: string, isLookingAhead: boolean): string;
}
export type Fault = (words: Faults) => string;

/** The program on show. */
export interface Listing {
  /** How it remembers attacks. A search that looks ahead keeps the `free` squares. */
  version: Settings["version"] | "free";
  notation: Notation;
  lines: ListedLine[];
  /** Whether its text is the host page's. */
  isAuthored: boolean;
  /** The whole of it. Ours are ready to run. */
  program: string;
  faults: Fault[];
}

/** The arrays in which a program can remember attacks, in the order in which ours test them. */
export const MEMORIES = [...LINES, "grid"] as const;
export type Memory = (typeof MEMORIES)[number];

/** Which array a lookup such as `self.up[5]` is in. */
export const memoryIn = (lookup: string, names: Names): Memory =>
  MEMORIES.find((memory) => `.${lookup.split("[")[0]}`.endsWith(`.${names[memory]}`)) ?? "grid";
