import type { NQueensElement } from "../../element/element.js";
import { insideOf } from "../../element/insides.js";
import type { Moment } from "../../model/search.js";
import { MAX_BYTES } from "../../sources/answers.js";
import { openLiveSource } from "../../sources/live.js";
import { type Glimpse, RecordedSource } from "../../sources/recorded.js";
import { readTextFile } from "./file.js";
import { type Kind, kindOf } from "./kind.js";
import { Draft } from "./output/draft.js";
import { type Trial, tryLog, tryProgram } from "./trial.js";

export type Phase =
  | { name: "idle" | "running" | "stoppedEarly" | "fromFile" | "cannotLoad" }
  | { name: "loading"; share: number };

/** The state of the page, and all that changes it. */
export class Workbench {
  text = "";
  kind: Kind = "output";
  n = 4;
  /** Whether the viewer or a link has said what n is. */
  isSizeChosen = false;
  phase: Phase = { name: "idle" };
  trial: Trial | undefined;
  /** Printed boards are checked as they are typed. */
  readonly output = new Draft();
  /** The moment of a link, until its program has been run. */
  linkedMoment: string | undefined;
  isFromLink = false;
  refusal: "tooLong" | "fileFailed" | undefined;
  readonly element: NQueensElement;
  readonly #changed: () => void;
  #run: AbortController | undefined;

  constructor(element: NQueensElement, changed: () => void) {
    [this.element, this.#changed] = [element, changed];
    this.output.onchange = changed;
  }

  get isBusy(): boolean {
    return this.phase.name === "running" || this.phase.name === "loading";
  }

  get step(): number | undefined {
    return this.trial && insideOf(this.element).session.player?.scene.step;
  }

  get glimpse(): Glimpse | undefined {
    return this.trial?.trace.glimpse(this.step ?? 0);
  }

  /** A verdict is about one text, so any change of the text ends it. */
  setText(text: string): void {
    if (text === this.text) return;
    const isEdit = Math.abs(text.length - this.text.length) === 1;
    // The size that a program was run at says nothing about the next output.
    if (this.kind === "python" || this.kind === "javascript") this.isSizeChosen = false;
    [this.text, this.kind] = [text, kindOf(text)];
    [this.isFromLink, this.linkedMoment, this.refusal] = [false, undefined, undefined];
    this.clear();
    const size = this.isSizeChosen ? { n: this.n } : {};
    if (text.length > MAX_BYTES) this.refusal = "tooLong";
    this.output.setText(
      this.kind === "output" && !this.refusal ? text : "",
      isEdit ? this.output.options : size,
    );
  }

  setSize(n: number): void {
    [this.n, this.isSizeChosen, this.linkedMoment] = [n, true, undefined];
    this.clear();
    if (this.kind === "output") this.output.choose({ n });
  }

  /** The file's text, or nothing if it is refused. */
  async read(file: File): Promise<string | undefined> {
    this.refusal = file.size > MAX_BYTES ? "tooLong" : undefined;
    const text = this.refusal ? undefined : await readTextFile(file).catch(() => undefined);
    if (text === undefined) this.refusal ??= "fileFailed";
    else this.clear();
    this.#changed();
    return text;
  }

  clear(): void {
    this.#run?.abort();
    this.#run = undefined;
    this.#show(undefined);
    this.#enter({ name: "idle" });
  }

  stop(): void {
    this.#run?.abort();
  }

  async run(): Promise<void> {
    const { kind, text, n } = this;
    if (kind === "output" || kind === "otherCode") return;
    this.clear();
    if (kind !== "log" && location.protocol === "file:") return this.#enter({ name: "fromFile" });
    const run = new AbortController();
    const enter = (phase: Phase) => this.#run === run && this.#enter(phase);
    const loading = (share: number | undefined) =>
      enter(share === undefined ? { name: "running" } : { name: "loading", share });
    [this.#run, this.isFromLink] = [run, false];
    enter({ name: "running" });
    try {
      const trial = await (kind === "log"
        ? tryLog(text, this.isSizeChosen ? n : 1)
        : tryProgram(kind, text, n, run.signal, loading));
      await this.element.ready;
      if (this.#run !== run) return trial.trace.free();
      this.#show(trial, this.linkedMoment);
      this.linkedMoment = undefined;
      enter({ name: "idle" });
    } catch {
      enter({ name: run.signal.aborted ? "stoppedEarly" : "cannotLoad" });
    }
  }

  readAs(reading: number, isTurned: boolean): void {
    this.trial?.readAs(reading, isTurned);
    this.#show(this.trial);
    this.#changed();
  }

  seek(moment: Moment): void {
    // The element says why it cannot.
    this.element.seek(moment).catch(() => {});
  }

  #enter(phase: Phase): void {
    this.phase = phase;
    this.#changed();
  }

  #show(trial: Trial | undefined, moment?: string): void {
    const { element } = this;
    const { session } = insideOf(element);
    const before = this.trial;
    const source = trial && new RecordedSource(trial.trace, trial.judgement.fault);
    if (trial || before) session.useSources(source ? () => source : openLiveSource);
    if (before !== trial) before?.trace.free();
    this.trial = trial;
    Object.assign(element, {
      n: source?.rules.n ?? this.n,
      by: source?.rules.by,
      at: moment ?? trial?.highlight ?? "start",
      // With no queens to follow, every step is a line.
      stride: trial?.readings.length ? "placements" : "tests",
    });
    if (trial) session.apply();
  }
}
