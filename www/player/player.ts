import { isExperiment, LINES } from "../engine/rules.js";
import { type Destination, Run } from "../engine/run.js";
import type { Rules, SearchEvent, Snapshot } from "../engine/types.js";
import { Job, unlessCancelled } from "./job.js";
import { asksAt } from "./quiz.js";
import { Survey } from "./survey.js";

export interface Pacing {
  /** Moves a second. */
  speed: number;
  byPlacements: boolean;
  pauseAtSolutions: boolean;
  /** Whether playing only rests where it would stop, and starts again at the end. */
  loop: boolean;
  /** Whether playing stops wherever there is something to predict. */
  predict: boolean;
}

/** The one event between the last two snapshots, for the board to animate. */
export interface Motion {
  event: SearchEvent;
  backward: boolean;
  started: number;
  duration: number;
}

export interface Listener {
  changed(): void;
  /** A forward move that was made on its own, or the solution that stopped a batch. */
  moved(event: SearchEvent): void;
}

/** Up to this speed moves are made one by one. Above it, a frame makes a batch. */
export const FASTEST_SINGLE_MOVES = 60;
/** A longer gap between ticks is a hidden tab or a stall, and is not made up for. */
const LONGEST_TICK_MS = 250;
const LONGEST_MOTION_MS = 320;
const REST_MS = 1400;
const WORK_PER_TICK_MS = 10;

/** Time and commands. It knows no DOM: its owner calls `tick` once a frame while it plays. */
export class Player {
  readonly run: Run;
  readonly survey: Survey;
  /** In an experiment, the totals of the correct search on the same board. */
  readonly correct: Survey | undefined;
  snapshot: Snapshot;
  pacing: Pacing;
  /** The stretch of steps that playing covers. */
  range = { first: 0, last: Infinity };
  playing = false;
  motion: Motion | undefined;
  /** A jump that is still on its way, and the step that it has got to. */
  trip: { job: Job; step: number } | undefined;

  readonly #listener: Listener;
  readonly #lifetime = new AbortController();
  #lastTick = 0;
  #movesOwed = 0;
  #restUntil = 0;

  constructor(rules: Rules, pacing: Pacing, listener: Listener) {
    this.run = new Run(rules);
    this.survey = new Survey(this.run, listener.changed);
    if (isExperiment(rules)) {
      this.correct = new Survey(
        new Run({ ...rules, checks: LINES, undo: LINES }),
        listener.changed,
      );
    }
    this.snapshot = this.run.snapshot();
    this.pacing = pacing;
    this.#listener = listener;
  }

  /** Aborted when the player is disposed of, for jobs that read from its run. */
  get signal(): AbortSignal {
    return this.#lifetime.signal;
  }

  dispose(): void {
    this.#lifetime.abort();
    this.pause();
    for (const survey of [this.survey, this.correct]) {
      survey?.cancel();
      survey?.run.free();
    }
  }

  play(): void {
    const rewinds = this.#isOutOfRange && !this.trip;
    if (rewinds) this.seek(this.range.first).catch(unlessCancelled);
    this.playing = true;
    this.#lastTick = performance.now();
    // A first move at once answers the button, but would hide the start of a stretch.
    this.#movesOwed = rewinds ? 0 : 1;
    this.#restUntil = 0;
    this.#listener.changed();
  }

  /** Stops playing, and gives up a jump that is on its way. */
  pause(): void {
    this.playing = false;
    this.trip?.job.cancel();
    this.trip = undefined;
    this.#listener.changed();
  }

  step(byPlacements = this.pacing.byPlacements): void {
    this.pause();
    this.#move(byPlacements);
  }

  back(): void {
    this.pause();
    const undone = this.snapshot.event;
    this.run.playBack(this.pacing.byPlacements);
    this.#land(undone, true);
  }

  /** Rejects with an `AbortError` if another command overtakes it. */
  async seek(destination: Destination): Promise<void> {
    this.pause();
    const trip = { job: new Job(), step: 0 };
    this.trip = trip;
    const finish = () => {
      if (this.trip === trip) this.trip = undefined;
    };
    try {
      await this.run.travel(
        destination,
        trip.job.signal,
        ({ share, step }) => {
          trip.job.share = share;
          trip.step = step;
          this.#listener.changed();
        },
        () => {
          finish();
          this.#land(null);
        },
      );
    } finally {
      finish();
      this.#listener.changed();
    }
  }

  tick(): void {
    const now = performance.now();
    const elapsed = Math.min(now - this.#lastTick, LONGEST_TICK_MS);
    this.#lastTick = now;
    if (!this.playing || this.trip || now < this.#restUntil) return;
    if (this.#isOutOfRange) {
      this.play();
      return;
    }

    const { speed } = this.pacing;
    // Top speed is infinite, and would make the sum NaN.
    this.#movesOwed += (Math.min(speed, 1e12) * elapsed) / 1000;
    let moves = Math.floor(this.#movesOwed);
    this.#movesOwed -= moves;
    if (speed <= FASTEST_SINGLE_MOVES || this.pacing.predict) {
      while (moves-- > 0 && this.playing && now >= this.#restUntil) this.#move();
    } else if (moves > 0) {
      const hasStopped = this.#advance(moves);
      this.#land(null);
      const { event } = this.snapshot;
      if (hasStopped && event?.type === "solution") this.#listener.moved(event);
    }
  }

  get #isOutOfRange(): boolean {
    const { step, done } = this.snapshot;
    return done || step < this.range.first || step >= this.range.last;
  }

  /** Returns whether it came to a stop. A single step is free to leave the range. */
  #advance(moves: number, byPlacements = this.pacing.byPlacements): boolean {
    const playback = {
      ...this.pacing,
      byPlacements,
      lastStep: this.playing ? this.range.last : Infinity,
    };
    if (!this.run.play(moves, playback, WORK_PER_TICK_MS)) return false;
    if (this.pacing.loop) this.#restUntil = performance.now() + REST_MS;
    else this.pause();
    return true;
  }

  #move(byPlacements = this.pacing.byPlacements): void {
    const before = this.snapshot.step;
    this.#advance(1, byPlacements);
    const snapshot = this.run.snapshot();
    if (snapshot.step === before) return;
    this.#land(snapshot.event, false, snapshot);
    if (this.pacing.predict && asksAt(snapshot)) this.pause();
    if (snapshot.event) this.#listener.moved(snapshot.event);
  }

  #land(event: SearchEvent | null, backward = false, snapshot = this.run.snapshot()): void {
    this.snapshot = snapshot;
    if (snapshot.done) this.survey.reached(snapshot);
    const duration = Math.min(LONGEST_MOTION_MS, this.playing ? 800 / this.pacing.speed : Infinity);
    this.motion = event ? { event, backward, started: performance.now(), duration } : undefined;
    this.#listener.changed();
  }
}
