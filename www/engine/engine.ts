import type { Line, Rules } from "../model/search.js";
import { Engine } from "./generated/nqueens.js";

const BITS = { column: 1, up: 2, down: 4 };

export function createEngine({ n, given, blocked, checks, undo }: Rules): Engine {
  const bits = (lines: readonly Line[]) => lines.reduce((set, line) => set | BITS[line], 0);
  return new Engine(n, given.flat(), blocked.flat(), bits(checks), bits(undo));
}
