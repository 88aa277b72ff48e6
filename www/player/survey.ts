import { countRun, defaultWorkers } from "../engine/count.js";
import type { Run } from "../engine/run.js";
import type { Estimate, Moment, Snapshot } from "../engine/types.js";
import { Job, unlessCancelled } from "./job.js";

/** Between the trees of n = 16 and n = 17: a second or two. */
const NODES_COUNTED_UNASKED = 3e9;
/** Between the trees of n = 20 and n = 21: an hour or so. */
const NODES_COUNTED_ON_REQUEST = 1e13;
const NODES_COUNTED_AT_ONCE = 1e6;
const MOST_MARKS = 100;
export const DENSITY_BINS = 120;

/** What is known of the run as a whole. It fills in behind the viewer. */
export class Survey {
  readonly estimate: Estimate;
  /** The last snapshot, once the run has been counted. */
  end: Snapshot | undefined;
  /** The step of each solution, where they are few. */
  readonly marks: number[] = [];
  /** Solutions in each equal stretch of the run, where they are many. */
  readonly density: number[] = [];
  job: Job | undefined;
  /** Whether the total is an estimate until the viewer asks for a count. */
  readonly isHuge: boolean;

  readonly run: Run;
  readonly #onChange: () => void;

  constructor(run: Run, onChange: () => void) {
    this.run = run;
    this.#onChange = onChange;
    this.estimate = run.estimate();
    const { checks, undo } = run.rules;
    // The estimate supposes that marks are cleared. A run that leaves them is always short.
    const clearsMarks = checks.every((line) => undo.includes(line));
    this.isHuge = clearsMarks && this.estimate.nodes > NODES_COUNTED_UNASKED;
    // So that a small run is never seen with an estimate. Others wait until they are on screen.
    if (this.estimate.nodes < NODES_COUNTED_AT_ONCE) this.count();
  }

  get canBeCounted(): boolean {
    return !this.end && this.isHuge && this.estimate.nodes < NODES_COUNTED_ON_REQUEST;
  }

  /** Counts the run if that is cheap. Calling it again does nothing. */
  begin(): void {
    if (!this.isHuge) this.count();
  }

  count(): void {
    if (this.job || this.end) return;
    this.job = new Job();
    this.#count(this.job).catch(unlessCancelled);
    this.#onChange();
  }

  /** The viewer has got to the end, so there is nothing left to count. */
  reached(end: Snapshot): void {
    if (this.end) return;
    this.job?.cancel();
    this.job = new Job();
    this.#mark(end, this.job.signal).catch(unlessCancelled);
  }

  cancel(): void {
    this.job?.cancel();
    this.job = undefined;
    this.#onChange();
  }

  async #count(job: Job): Promise<void> {
    const { signal } = job;
    const end = await countRun(this.run, {
      signal,
      workers: this.isHuge ? defaultWorkers() : 0,
      onProgress: (share) => {
        job.share = share;
        if (this.isHuge) this.#onChange();
      },
    });
    await this.#mark(end, signal);
  }

  async #mark(end: Snapshot, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    this.end = end;
    this.#onChange();

    const areFew = end.solutions <= MOST_MARKS;
    const moments = Array.from(
      { length: areFew ? end.solutions : DENSITY_BINS },
      (_, index): Moment =>
        areFew ? `solution:${index + 1}` : Math.round(end.step * ((index + 1) / DENSITY_BINS)),
    );
    let before = 0;
    await this.run.visit(moments, signal, ({ step, solutions }) => {
      if (areFew) this.marks.push(step);
      else this.density.push(solutions - before);
      before = solutions;
      this.#onChange();
    });
  }
}
