import type { Job } from "./job.js";
import type { Listing } from "./listing.js";
import type { Scene } from "./scene.js";
import type { Line, SearchEvent, Square } from "./search.js";
import type { SettingName, Settings } from "./settings.js";
import type { Goal, Overview } from "./source.js";

/**
 * How fast the picture changes. From `brisk` on, nothing large changes colour, so nothing flashes.
 * At `blur` single events cannot be followed, and are not shown.
 */
export type Pace = "calm" | "brisk" | "blur";

/** The one event between the last two scenes, and how far its animation is, from 0 to 1. */
export interface Motion {
  event: SearchEvent;
  backward: boolean;
  progress: number;
}

/** What the viewer points at: a square of the board, or a cell of an array. */
export type Probe = Square | { line: Line; index: number };

/** A square or a cell, or `null` for "there is none". */
export type Answer = Probe | null;

export type Question =
  | { kind: "next"; row: number; firstCol: number }
  | { kind: "back" }
  | { kind: "resume"; lifted: Square }
  | { kind: "index"; square: Square; line: Line };

export interface Prediction {
  question: Question | undefined;
  /** The last answer: a wrong one while its question is open, a right one for a moment. */
  verdict: { answer: Answer; isRight: boolean } | undefined;
  right: number;
  asked: number;
}

/** What a panel or a control may ask for. It changes nothing itself. */
export interface Intents {
  play(): void;
  /** Cancels a seek too. */
  pause(): void;
  step(): void;
  back(): void;
  seek(goal: Goal): void;
  count(): void;
  stopCounting(): void;
  /** Takes text as the viewer typed it, and shows the error if it is bad. */
  set(name: SettingName, value: unknown): void;
  /** It lasts until the next step. */
  point(probe: Probe | undefined): void;
  /** Chooses a square or a cell, as an answer or as an edit of the puzzle. */
  pick(answer: Answer): void;
  toggleHelp(): void;
  redraw(): void;
}

/** Everything that panels and controls draw from. */
export interface Viewing<Words> {
  scene: Scene;
  overview: Overview;
  listing: Listing;
  settings: Settings;
  t: Words;
  /** Of the whole element, in pixels. */
  width: number;
  playing: boolean;
  /** The step that Restart goes to, once it is known. */
  firstStep: number | undefined;
  seeking: { job: Job; goal: Goal | undefined } | undefined;
  pace: Pace;
  motion: Motion | undefined;
  probe: Probe | undefined;
  /** While Predict is on, nothing on show may give an answer away. */
  prediction: Prediction | undefined;
  send: Intents;
}
