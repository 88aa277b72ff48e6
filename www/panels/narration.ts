import { isExperiment } from "../engine/rules.js";
import type { Mark, Rules, Snapshot, Square } from "../engine/types.js";
import type { Question } from "../player/quiz.js";
import type { Strings } from "../strings/index.js";
import type { Icon } from "../view/icons.js";
import { coordinates, indexOf, isStale, lookup, squaresOn } from "../view/lines.js";
import type { Probe } from "../view/view.js";

/** One step in words: a short title, and the rest of the sentence. */
export interface Narration {
  title: string;
  text: string;
  icon?: Icon;
  tone?: "reject" | "solution";
}

const attack = (mark: Mark) => ({ queen: coordinates(mark), cell: `${mark.line}[${mark.index}]` });

const gridCell = ({ row, col }: Square) => `grid[${row}][${col}]`;

export function narrate(
  snapshot: Snapshot,
  rules: Rules,
  { events, captions }: Strings,
  usesGrid = false,
): Narration {
  const { n, event, stack } = snapshot;
  if (!event && rules.given.length === n) {
    return {
      title: events.complete,
      text: captions.solution(snapshot.queens as number[]),
      icon: "check",
      tone: "solution",
    };
  }
  if (!event) return { title: events.start(n - rules.given.length), text: captions.start };
  if (snapshot.done && event.type !== "solution") {
    return {
      title: events.end,
      text: (isExperiment(rules) ? captions.brokenEnd : captions.end)(
        n,
        snapshot.solutions,
        snapshot.tests,
      ),
    };
  }
  if (event.type === "solution") {
    const text = snapshot.clash
      ? captions.wrong(snapshot.clash.map(coordinates))
      : captions.solution(event.queens);
    return event.valid
      ? { title: events.solution(event.number), text, icon: "check", tone: "solution" }
      : { title: events.wrong, text, icon: "close", tone: "reject" };
  }
  if (event.type === "exhausted") {
    const text = captions.exhausted(event.row, event.deadEnd, stack.at(-2)?.row);
    return event.deadEnd
      ? { title: events.deadEnd, text, icon: "return", tone: "reject" }
      : { title: events.exhausted, text, icon: "return" };
  }

  const square = coordinates(event);
  const cells = rules.checks.map((line) => `${line}[${indexOf(line, n, event)}]`);
  if (event.type === "place") {
    return {
      title: events.place,
      text: captions.place(square, usesGrid ? [gridCell(event)] : cells),
      icon: "drop",
    };
  }
  if (event.type === "unplace") {
    const next = event.col + 1 < n ? event.col + 1 : undefined;
    const left = cells.filter((cell) => !rules.undo.some((line) => cell.startsWith(line)));
    const text = left.length
      ? captions.forgot(square, left)
      : captions.unplace(square, event.row, next);
    return { title: events.unplace, text, icon: "lift" };
  }
  const [first, second] = event.conflicts;
  let text = captions.blocked(square);
  const stale = event.conflicts.every((mark) => isStale(mark, snapshot)) && first;
  if (stale) {
    text = captions.stale(square, attack(stale));
  } else if (first && usesGrid) {
    text = captions.counted(square, event.conflicts.map(coordinates), gridCell(event));
  } else if (second) {
    text = captions.attackedByMany(square, event.conflicts.map(attack));
  } else if (first) {
    text = captions.attacked(square, coordinates(first), first.line, lookup(first.line, n, event));
  }
  return { title: events.reject, text, icon: "close", tone: "reject" };
}

/** Who holds the cell, or attacks the square, that the viewer points at. */
export function describeProbe(
  probe: Probe,
  snapshot: Snapshot,
  rules: Rules,
  { probes }: Strings,
): Narration & { isFree?: boolean } {
  const { n, marks, queens } = snapshot;
  if ("line" in probe) {
    const { line, index } = probe;
    const mark = marks.find((mark) => mark.line === line && mark.index === index);
    const isUsed = squaresOn(line, n, index).length > 0;
    return {
      title: `${line}[${index}]`,
      text: isUsed ? probes.cell(line, mark && coordinates(mark)) : probes.unused,
    };
  }
  const cells = rules.checks.map((line) => `${line}[${indexOf(line, n, probe)}]`);
  const attacks = marks.filter(({ line, index }) => index === indexOf(line, n, probe));
  const standing = attacks.filter((mark) => !isStale(mark, snapshot));
  let text = probes.free(cells);
  if (attacks[0])
    text = standing.length
      ? probes.attacked(standing.map(attack))
      : probes.stale(attack(attacks[0]));
  if (queens[probe.row] === probe.col) text = probes.queen(cells);
  const isBlocked = rules.blocked.some(([row, col]) => row === probe.row && col === probe.col);
  return {
    title: coordinates(probe),
    text: isBlocked ? probes.blocked : text,
    isFree: !isBlocked && !attacks.length,
  };
}

export function ask(question: Question, { predict }: Strings): Narration {
  const { questions } = predict;
  let text = questions.back;
  if (question.kind === "next") text = questions.next(question.row);
  if (question.kind === "resume")
    text = questions.resume(question.lifted.row, coordinates(question.lifted));
  if (question.kind === "index")
    text = questions.index(question.line, coordinates(question.square));
  return { title: predict.title, text };
}
