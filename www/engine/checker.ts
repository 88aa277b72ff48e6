// The second wasm file, which reads and checks boards. The element must not import this.

import type { Board, By, Cause, Form, ParseError, Report } from "../model/generated/checker.js";
import type { Job, Work } from "../model/job.js";
import { MAX_N } from "../model/search.js";
import { enChecker } from "../strings/en/checker.js";
import { badValue, Problem } from "../strings/problem.js";
import deflated from "./generated/checker/deflated-wasm.js";
import instantiate, { Answer } from "./generated/checker/nqueens.js";
import { inflate } from "./inflate.js";
import { checkKeys, checkWhole } from "./rules.js";

export type {
  Board,
  Cause,
  Finding,
  Reading,
  Report,
  Slip,
  Verdict,
} from "../model/generated/checker.js";

/** How to read a text. Each option applies only to the forms that leave it open. */
export interface ParseOptions {
  /** The number of the first row and column. By default a 0 in the text means 0, and an n means 1. */
  base?: 0 | 1;
  /** What the places of a list, or the first numbers of pairs, stand for. Rows by default. */
  by?: By;
  /** The size of the board, for squares and for lists that stop early. */
  n?: number;
  /** The form to read, where a text fits or mixes several. */
  form?: Form;
}

export const MAX_BYTES = 20e6;
/** In the order that the bindings expect. */
const FORMS: readonly Form[] = ["grid", "list", "pairs", "digits", "chess", "fen", "csplib"];
const STEPS_PER_GLANCE = 100_000;

/** A text that cannot be read. Its `message` is English. */
export class Unreadable extends Error {
  readonly line: number | null;
  declare readonly cause: Cause;

  constructor({ line, cause }: ParseError) {
    const fix = enChecker.optionFor(cause);
    super(`${enChecker.unreadable(cause, line ?? 1)}${fix && ` ${fix}`}`, { cause });
    this.line = line;
  }
}

let loading: Promise<void> | undefined;
let isLoaded = false;

export function initChecker(): Promise<void> {
  loading ??= (async () => {
    await instantiate({ module_or_path: await inflate(deflated) });
    isLoaded = true;
  })();
  return loading;
}

function checkChoice(name: string, value: unknown, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value as string))
    throw badValue(name, value, (words) => words.oneOf(choices));
}

function withAnswer<T>(text: string, options: ParseOptions, use: (answer: Answer) => T): T {
  if (typeof text !== "string") throw badValue("text", text, (words) => words.ofType("string"));
  checkKeys(options, ["base", "by", "n", "form"]);
  const { base, by, n, form } = options;
  if (base !== undefined) checkWhole("base", base, 0, 1);
  if (n !== undefined) checkWhole("n", n, 1, MAX_N);
  checkChoice("by", by, ["rows", "columns"]);
  checkChoice("form", form, FORMS);
  if (!isLoaded) throw new Problem((words) => words.notReady("init()"));
  // Before it is copied into wasm, whose memory never shrinks.
  if (text.length > MAX_BYTES) throw new Unreadable({ line: null, cause: { kind: "tooLong" } });

  let answer: Answer | undefined;
  try {
    answer = new Answer(text, base, by === "columns", n, form && FORMS.indexOf(form));
    return use(answer);
  } catch (thrown) {
    throw thrown instanceof Error ? thrown : new Unreadable(thrown as ParseError);
  } finally {
    answer?.free();
  }
}

export function readBoards(text: string, options: ParseOptions): Board[] {
  return withAnswer(text, options, (answer) => answer.boards());
}

/** Reads `text`, and then compares it with the search in slices. */
export async function reviewAnswer(text: string, options: ParseOptions, job: Job): Promise<Report> {
  await initChecker();
  function* compare(): Work<Report> {
    const review = withAnswer(text, options, (answer) => answer.review(options.n ?? 1));
    try {
      while (!review.run(STEPS_PER_GLANCE)) yield;
      return review.report();
    } finally {
      review.free();
    }
  }
  return job.run(compare());
}
