// What passes between the page and the worker that runs a program.

export type Language = "python" | "javascript";

/** The tracers' ops are those of `Recording::new` in src/trace/recording.rs. */
export const OPS = { call: -1, return: -2, bind: -3, share: -4, write: -5, print: -6, aliased: -7 };

export const LIMITS = {
  lines: 2_500_000,
  depth: 300,
  /** Characters that are printed. */
  output: 1_000_000,
  /** Characters in the different values that are recorded. */
  values: 60_000_000,
  /** Megabytes. */
  memory: 512,
  /** Seconds in which no line ends. */
  stall: 5,
};
export type Limit = keyof typeof LIMITS;

export interface Request {
  source: string;
  n: number;
  /** For the benchmark's baseline. */
  isLinesOnly?: boolean;
}

export type Ending =
  | { kind: "done" }
  | { kind: "error"; message: string; line: number | null }
  | { kind: "limit"; limit: Limit }
  | { kind: "stopped" };

/** How the program was started. */
export interface Start {
  /** The function that the tracer called, if the program called none itself. Empty if it found none. */
  entry?: string;
  returned?: string;
  /** Whether it was called with n, or can read it. */
  takesN: "argument" | "input" | "no";
}

export type Report =
  | { type: "ready" }
  | { type: "chunk"; numbers: Int32Array; texts: string[] }
  | { type: "end"; ending: Ending; start: Start };
