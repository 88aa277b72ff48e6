import { type Board, type ParseOptions, readBoards } from "../engine/checker.js";

/**
 * Every board in `text`, right or wrong. Call `init()` first. Text that is faulty or ambiguous
 * throws an `Error` with a `line` (or `null`) and a `cause` that has a `kind`.
 */
export function parseBoards(text: string, options: ParseOptions = {}): Board[] {
  return readBoards(text, options);
}
