// The second wasm file, which reads and checks boards. The element must not import this.

import type { Board, Cause, Form, ParseError } from "../model/generated/checker.js";
import type { ParseOptions } from "../model/parse-options.js";
import { MAX_N } from "../model/search.js";
import { enChecker } from "../strings/en/checker.js";
import { badValue, Problem } from "../strings/problem.js";
import bind from "./generated/checker/bind.js";
import deflated from "./generated/checker/deflated-wasm.js";
import type { Review } from "./generated/checker/nqueens.js";
import { inflate } from "./inflate.js";
import { checkKeys, checkWhole } from "./rules.js";

export type {
  Board,
  Cause,
  Count,
  Finding,
  Reading,
  Report,
  Slip,
  Verdict,
} from "../model/generated/checker.js";

export type { ParseOptions };

export const MAX_BYTES = 20e6;
/** In the order that the bindings expect. */
const FORMS: readonly Form[] = ["grid", "list", "pairs", "digits", "chess", "fen", "csplib"];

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
let loaded: { bytes: ArrayBuffer; bindings: ReturnType<typeof bind> } | undefined;

export function initChecker(): Promise<void> {
  loading ??= (async () => {
    const [bytes, bindings] = [await inflate(deflated), bind()];
    await bindings.default({ module_or_path: bytes });
    loaded = { bytes, bindings };
  })();
  return loading;
}

export function loadedChecker(): NonNullable<typeof loaded> {
  if (!loaded) throw new Problem((words) => words.notReady("init()"));
  return loaded;
}

function checkChoice(name: string, value: unknown, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value as string))
    throw badValue(name, value, (words) => words.oneOf(choices));
}

export type TextArguments = ConstructorParameters<typeof Review>;

export function textArguments(text: string, options: ParseOptions): TextArguments {
  if (typeof text !== "string") throw badValue("text", text, (words) => words.ofType("string"));
  checkKeys(options, ["base", "by", "n", "form"]);
  const { base, by, n, form } = options;
  if (base !== undefined) checkWhole("base", base, 0, 1);
  if (n !== undefined) checkWhole("n", n, 1, MAX_N);
  checkChoice("by", by, ["rows", "columns"]);
  checkChoice("form", form, FORMS);
  // Before it is copied into wasm, whose memory never shrinks.
  if (text.length > MAX_BYTES) throw new Unreadable({ line: null, cause: { kind: "tooLong" } });
  return [text, base, by === "columns", n, form && FORMS.indexOf(form)];
}

/** Runs `read`, and makes an `Error` of the facts that wasm throws. */
export function orUnreadable<T>(read: () => T): T {
  try {
    return read();
  } catch (thrown) {
    throw thrown instanceof Error ? thrown : new Unreadable(thrown as ParseError);
  }
}

export function readBoards(text: string, options: ParseOptions): Board[] {
  const input = textArguments(text, options);
  const read = orUnreadable(() => new (loadedChecker().bindings.Boards)(...input));
  // The bindings grow their arrays, which leaves each with room for many more items.
  const tight = (squares: Board["queens"]): Board["queens"] =>
    squares.map(([row, col]) => [row, col]);
  const boards: Board[] = [];
  for (let board = read.take(); board; board = read.take())
    boards.push({ ...board, queens: tight(board.queens), blocked: tight(board.blocked) });
  read.free();
  return boards;
}
