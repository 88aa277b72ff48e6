// Lines such as `place 2 3`, and our own event exports, as the recording of a program with one variable.

import { MAX_N } from "../../model/search.js";
import { OPS } from "./sandbox/protocol.js";
import type { Recording } from "./sandbox/sandbox.js";

const MOVE = /\b(un)?place\b(?:\W|row|col)+(\d+)(?:\W|col)+(\d+)/i;

export interface Log extends Recording {
  n: number;
  /** Whether it cannot be held against the empty board's solutions, as a part of an export cannot. */
  isPartial: boolean;
}

export function readLog(text: string, offered: number): Log {
  const lines = text.split(/\r\n|[\r\n]/);
  const moves = lines.map((line) => MOVE.exec(line));
  let [least, most] = [Infinity, 0];
  for (const move of moves)
    for (const number of move?.slice(2) ?? [])
      [least, most] = [Math.min(least, +number), Math.max(most, +number)];
  const base = Math.min(least, 1);
  const stated = /^\W*n\s*=\s*(\d+)/im.exec(text)?.[1];
  const shown = most + 1 - base;

  const texts = new Map([["queens", 0]]);
  const numbers: number[] = [];
  let queens: string[] = [];
  let [hasGaps, mostQueens] = [false, 0];
  const note = () => {
    const value = `[${queens.join(", ")}]`;
    if (!texts.has(value)) texts.set(value, texts.size);
    numbers.push(OPS.write, 0, texts.get(value) ?? 0);
  };
  note();
  numbers.push(OPS.share, 0, -1);
  moves.forEach((move, index) => {
    if (!move) return;
    const [, isUndone, row = 0, col = 0] = move;
    const square = `(${+row - base}, ${+col - base})`;
    hasGaps ||= !!isUndone && !queens.includes(square);
    queens = queens.filter((other) => other !== square).concat(isUndone ? [] : square);
    mostQueens = Math.max(mostQueens, queens.length);
    numbers.push(index + 1);
    note();
  });
  // The board is read when the next line starts.
  numbers.push(moves.findLastIndex(Boolean) + 1);
  const hasFullBoard = mostQueens >= shown;
  const n = Math.min(MAX_N, stated ? +stated : hasFullBoard ? shown : Math.max(offered, shown));
  const isCutShort = queens.length > 0 && queens.length < n && /unplace/i.test(text);
  const isExport = /^\d+,place|"step":/m.test(text);
  return {
    ...{ n, numbers: Int32Array.from(numbers), texts: [...texts.keys()] },
    ...{ ending: { kind: "done" }, start: { takesN: "no" } },
    isPartial: hasGaps || isExport || isCutShort,
  };
}
