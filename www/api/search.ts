import { checkKeys, checkRules } from "../engine/rules.js";
import { Run } from "../engine/run.js";
import type { Moment, SearchEvent, SearchOptions, Snapshot } from "../model/search.js";
import { badValue } from "../strings/problem.js";

export interface SeekOptions {
  /**
   * The nodes of the search tree after which it gives up, give or take the few million that are
   * counted in one go. The default, 1.2 billion, is a
   * few seconds of work and covers every moment of n = 16. `Infinity` lifts the limit.
   */
  workLimit?: number;
}

const DEFAULT_WORK_LIMIT = 1.2e9;

/** A position in one run of the search. Call `init()` first, and `free()` when done. */
export class Search implements Iterable<SearchEvent> {
  readonly #run: Run;

  constructor(options: SearchOptions) {
    this.#run = new Run(checkRules(options));
  }

  /** Takes one step and returns its event, or `undefined` at the end. */
  step(): SearchEvent | undefined {
    return this.#run.step();
  }

  /** Undoes the last event and returns it, or `undefined` at step 0. */
  back(): SearchEvent | undefined {
    return this.#run.back();
  }

  /** Goes to `moment` and returns the snapshot there. If it throws, the position is unchanged. */
  seek(moment: Moment, options: SeekOptions = {}): Snapshot {
    const { workLimit = DEFAULT_WORK_LIMIT } = checkKeys(options, ["workLimit"]);
    if (typeof workLimit !== "number" || !(workLimit >= 1)) {
      throw badValue("workLimit", workLimit, (words) => words.atLeast(1));
    }
    this.#run.seekNow(moment, workLimit);
    return this.snapshot();
  }

  snapshot(): Snapshot {
    return this.#run.snapshot();
  }

  /** The remaining events. Iterating moves the search. */
  *[Symbol.iterator](): Iterator<SearchEvent> {
    for (let event = this.step(); event; event = this.step()) yield event;
  }

  /** Releases the wasm memory now, without waiting for the garbage collector. */
  free(): void {
    this.#run.free();
  }
}
