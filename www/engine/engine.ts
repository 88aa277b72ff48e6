import { LINES, type Line, type Rules } from "../model/search.js";
import { asSearched } from "../model/transpose.js";
import bind from "./generated/bind.js";
import type { Engine } from "./generated/nqueens.js";

export const bindings = bind();
export const STRATEGIES = ["plain", "forward", "fewest"] as const;

export type EngineArguments = ConstructorParameters<typeof Engine>;

export function engineArguments(rules: Rules): EngineArguments {
  const { n, given, blocked, checks, undo, goal, strategy } = asSearched(rules);
  const bits = (lines: readonly Line[]) =>
    lines.reduce((set, line) => set | (1 << LINES.indexOf(line)), 0);
  return [
    n,
    given.flat(),
    blocked.flat(),
    bits(checks),
    bits(undo),
    goal === "first",
    STRATEGIES.indexOf(strategy),
  ];
}
