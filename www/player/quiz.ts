import type { Run } from "../engine/run.js";
import type { Line, SearchEvent, Snapshot, Square } from "../engine/types.js";
import { indexOf } from "../view/lines.js";
import type { Probe } from "../view/view.js";

/** A square or a cell, or `null` for "there is none". */
export type Answer = Probe | null;

export type Question = {
  answer: Answer;
  /** The steps that a right answer plays. */
  steps: number;
} & (
  | { kind: "next"; row: number; firstCol: number }
  | { kind: "back" }
  | { kind: "resume"; lifted: Square }
  | { kind: "index"; square: Square; line: Line }
);

/** Whether there is something to predict: the search is about to choose a square or to backtrack. */
export function asksAt({ n, done, event, stack }: Snapshot): boolean {
  const isAboutToFinishBoard = stack.at(-1)?.row === n && event?.type !== "solution";
  return !done && event?.type !== "reject" && !isAboutToFinishBoard;
}

/** The events up to the next one that is no rejection. The run is left where it was. */
function lookAhead(run: Run): SearchEvent[] {
  const events: SearchEvent[] = [];
  for (let event = run.step(); event; event = event.type === "reject" ? run.step() : undefined)
    events.push(event);
  for (const _ of events) run.back();
  return events;
}

function questionsAt(run: Run, snapshot: Snapshot, asksIndexes: boolean): Question[] {
  if (!asksAt(snapshot)) return [];
  const { n, event, stack, placements } = snapshot;
  const ahead = lookAhead(run);
  const squareOf = (event: SearchEvent | undefined) =>
    event && "col" in event ? { row: event.row, col: event.col } : null;
  const outcome = { answer: squareOf(ahead.at(-1)), steps: ahead.length };
  if (ahead[0]?.type === "unplace") return [{ kind: "back", ...outcome }];

  const row = stack.at(-1)?.row ?? 0;
  const first = squareOf(ahead[0]);
  const next: Question = { kind: "next", row, firstCol: first?.col ?? n, ...outcome };
  if (event?.type === "unplace") {
    const resume: Question = { kind: "resume", lifted: event, answer: first, steps: first ? 0 : 1 };
    return first ? [resume, next] : [resume];
  }
  const line = placements % 2 ? "down" : "up";
  if (!asksIndexes || placements % 3 !== 2 || !run.rules.checks.includes(line)) return [next];
  const square = { row, col: snapshot.step % n };
  return [
    { kind: "index", square, line, answer: { line, index: indexOf(line, n, square) }, steps: 0 },
    next,
  ];
}

/** Asks about the live state, and keeps the score. Only a first try counts. */
export class Quiz {
  right = 0;
  asked = 0;
  /** The last answer, with the state that it was about. */
  verdict: { question: Question; answer: Answer; isRight: boolean; snapshot: Snapshot } | undefined;
  #snapshot: Snapshot | undefined;
  #open: Question[] = [];

  question(run: Run, snapshot: Snapshot, asksIndexes: boolean): Question | undefined {
    if (snapshot !== this.#snapshot) {
      if (!this.verdict?.isRight) this.verdict = undefined;
      this.#open = questionsAt(run, snapshot, asksIndexes);
    }
    this.#snapshot = snapshot;
    return this.#open[0];
  }

  /** Returns the steps to play. */
  answer(answer: Answer): number {
    const [question] = this.#open;
    if (!question || !this.#snapshot) return 0;
    const isRight = JSON.stringify(answer) === JSON.stringify(question.answer);
    if (this.verdict?.question !== question) {
      this.asked++;
      this.right += Number(isRight);
    }
    this.verdict = { question, answer, isRight, snapshot: this.#snapshot };
    if (isRight) this.#open.shift();
    return isRight ? question.steps : 0;
  }
}
