import { createEngine } from "./engine.js";
import type { Engine, Journey } from "./generated/nqueens.js";
import { explained, Problem, quote } from "./problem.js";
import { momentText } from "./rules.js";
import { SLICE_MS, Slices } from "./slices.js";
import { readTree, type TreeNode } from "./tree.js";
import type { Estimate, Moment, Rules, SearchEvent, Snapshot } from "./types.js";
import { loadedWasm } from "./wasm.js";

export { isFirstOfClass } from "./generated/nqueens.js";

/** The return of the innermost call, as somewhere to travel to. */
export const END_OF_CALL = Symbol();
export type Destination = Moment | typeof END_OF_CALL;

export interface TravelProgress {
  /** From 0 to 1. It stays 0 while nothing tells how far the goal is. */
  share: number;
  step: number;
}

export interface Playback {
  byPlacements: boolean;
  pauseAtSolutions: boolean;
  lastStep: number;
}

/** Enough for any jump that is short or already counted, which need no forecast. */
const WORK_BEFORE_FORECAST = 2e6;
/** The mirror can halve the work, and a forecast can be half as much again too high. */
const FORECAST_SLACK = 3;

/**
 * One run in wasm: a position in it, and what has been counted of it. Abort the jobs that were
 * given a signal before freeing it.
 */
export class Run {
  readonly rules: Rules;
  #engineUntilFreed: Engine | undefined;

  constructor(rules: Rules) {
    loadedWasm();
    this.rules = rules;
    this.#engineUntilFreed = explained("given", () => createEngine(rules));
  }

  get #engine(): Engine {
    if (!this.#engineUntilFreed) throw new Problem((words) => words.freed);
    return this.#engineUntilFreed;
  }

  free(): void {
    this.#engineUntilFreed?.free();
    this.#engineUntilFreed = undefined;
  }

  step(): SearchEvent | undefined {
    return this.#engine.step() ?? undefined;
  }

  back(): SearchEvent | undefined {
    return this.#engine.back() ?? undefined;
  }

  snapshot(): Snapshot {
    return this.#engine.snapshot();
  }

  /** Makes `moves` moves, or as many as fit in `ms`. Returns whether `playback` stopped it. */
  play(moves: number, playback: Playback, ms = SLICE_MS): boolean {
    const { byPlacements, pauseAtSolutions, lastStep } = playback;
    return this.#engine.play(
      moves,
      byPlacements,
      pauseAtSolutions,
      lastStep,
      performance.now() + ms,
    );
  }

  playBack(byPlacements: boolean): void {
    this.#engine.playBack(byPlacements);
  }

  /** Plays to the end, and returns the queens of each solution on the way, n bytes each. */
  remainingSolutions(): Uint8Array {
    return this.#engine.remainingSolutions();
  }

  estimate(): Estimate {
    return this.#engine.estimate();
  }

  /** Goes to `moment` without yielding, unless that means visiting over `workLimit` nodes. */
  seek(moment: Moment, workLimit: number): void {
    const engine = this.#engine;
    const journey = this.#setOut(moment);
    const run = (limit: number) =>
      explained(quote(moment), () => journey.run(engine, Infinity, limit));
    const looksNear = () =>
      journey.forecast(engine) - journey.nodes() <= FORECAST_SLACK * workLimit;
    try {
      const arrived =
        run(Math.min(WORK_BEFORE_FORECAST, workLimit)) || (looksNear() && run(workLimit));
      if (!arrived) throw new Problem((words) => words.tooFar(quote(moment), workLimit));
      engine.follow(journey);
    } finally {
      journey.free();
    }
  }

  /**
   * Goes to `destination` in slices, and moves only on arrival. The first slice runs at once, so
   * a near destination is reached before this returns.
   */
  async travel(
    destination: Destination,
    signal: AbortSignal,
    onProgress: (progress: TravelProgress) => void,
    onArrival: () => void,
  ): Promise<void> {
    const slices = new Slices(signal);
    const journey = this.#setOut(destination);
    let forecast: number | undefined;
    try {
      while (!this.#runSlice(journey, destination, slices)) {
        await slices.next();
        forecast ??= journey.forecast(this.#engine);
        onProgress({ share: journey.progress(forecast), step: journey.step() });
      }
      this.#engine.follow(journey);
      onArrival();
    } finally {
      journey.free();
    }
  }

  /** The snapshot at each of `moments`, which must be in order. The position stays where it is. */
  async visit(
    moments: Iterable<Moment>,
    signal: AbortSignal | undefined,
    see: (snapshot: Snapshot) => void,
  ): Promise<void> {
    const slices = new Slices(signal);
    const journey = this.#setOut("start");
    try {
      for (const moment of moments) {
        explained(quote(moment), () => journey.continueTo(momentText(moment)));
        while (slices.isSpent || !this.#runSlice(journey, moment, slices)) await slices.next();
        see(journey.snapshot());
      }
    } finally {
      journey.free();
    }
  }

  async lookAt(moment: Moment, signal: AbortSignal | undefined): Promise<Snapshot> {
    let seen!: Snapshot;
    await this.visit([moment], signal, (snapshot) => {
      seen = snapshot;
    });
    return seen;
  }

  /** The whole tree if it has at most `mostNodes`, else a window around the current path. */
  tree(mostNodes: number, budget: number): TreeNode {
    return readTree(this.#engine.tree(mostNodes, budget), this.rules);
  }

  /** The subtrees that a whole count splits into, each named by the queens above it. */
  parts(): number[][] {
    return this.#engine.parts();
  }

  /** Counts one part here, and returns its counters in the form that `learn` takes. */
  async countPart(part: number[], slices: Slices): Promise<Float64Array> {
    const journey = this.#engine.setOutToCount(part);
    try {
      while (slices.isSpent || !journey.run(this.#engine, slices.deadline, Infinity))
        await slices.next();
      return journey.counters();
    } finally {
      journey.free();
    }
  }

  learn(part: number[], counters: Float64Array): void {
    this.#engine.learn(part, counters);
  }

  #setOut(destination: Destination): Journey {
    if (destination === END_OF_CALL) return this.#engine.setOutToFinishCall();
    return explained(quote(destination), () => this.#engine.setOutFor(momentText(destination)));
  }

  #runSlice(journey: Journey, destination: Destination, slices: Slices): boolean {
    return explained(quote(destination), () =>
      journey.run(this.#engine, slices.deadline, Infinity),
    );
  }
}
