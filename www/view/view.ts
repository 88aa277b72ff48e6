import type { CommandName } from "../element/commands.js";
import type { Settings } from "../element/settings.js";
import type { Destination } from "../engine/run.js";
import type { Line, Snapshot, Square } from "../engine/types.js";
import type { Motion, Player } from "../player/player.js";
import type { Answer, Question, Quiz } from "../player/quiz.js";
import type { Strings } from "../strings/index.js";
import type { Child } from "./dom.js";

/**
 * How fast the picture changes. From `brisk` on, nothing large changes colour, so nothing flashes.
 * At `blur` single events cannot be followed, and are not shown.
 */
export type Pace = "calm" | "brisk" | "blur";

/** What the viewer points at: a square of the board, or a cell of an array. */
export type Probe = Square | { line: Line; index: number };

/** What a panel may ask for. It changes nothing itself. */
export interface Intents {
  command(name: CommandName): void;
  seek(destination: Destination): void;
  /** Takes text as the viewer typed it, and shows the error if it is bad. */
  set(name: keyof Settings, value: unknown): void;
  /** It lasts until the next step. */
  point(probe: Probe | undefined): void;
  /** Chooses a square or a cell, as an answer or as an edit of the puzzle. */
  pick(answer: Answer): void;
  redraw(): void;
}

/** Everything that a panel draws from. */
export interface View {
  snapshot: Snapshot;
  /** For reading only: the rules, the totals and the state of play. */
  player: Readonly<Player>;
  settings: Settings;
  t: Strings;
  /** Of the whole element, in pixels. */
  width: number;
  pace: Pace;
  /** The motion under way, and how far it is, from 0 to 1. */
  motion: (Motion & { progress: number }) | undefined;
  probe: Probe | undefined;
  /** While there is one, nothing on show may give its answer away. */
  question: Question | undefined;
  quiz: Readonly<Quiz>;
  send: Intents;
}

/** What the controls draw from. They are there before the wasm is, so nothing moves when it comes. */
export interface Chrome extends Pick<View, "settings" | "t" | "send"> {
  view: View | undefined;
}

/** A piece of the frame around the panels. */
export type Part = (view: View) => Child;

export type Panel = (view: View) => {
  /** The panel's own tabs. They stand in for its title. */
  tabs?: Child;
  tools?: Child;
  body: Child;
};
