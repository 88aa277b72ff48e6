import { Job } from "../../model/job.js";
import {
  MAX_BYTES,
  type ParseOptions,
  type Reading,
  type Report,
  reviewAnswer,
  Unreadable,
} from "../../sources/answers.js";
import { readTextFile } from "./file.js";

export type FindingKind = "wrong" | "repeated" | "missing";

/** The learner's text and what became of it. It outlives the dialog, which closes to show a moment. */
export class Draft {
  text = "";
  options: ParseOptions = {};
  report: Report | undefined;
  error: Error | undefined;
  /** Why the last file or paste was not taken. The text is then as it was. */
  refusal: "tooLong" | "fileFailed" | undefined;
  /** The forms that were last offered, which stay on offer once one is chosen. */
  forms: Reading["form"][] = [];
  isChecking = false;
  /** Where the learner is among the findings. */
  shown: { kind?: FindingKind; page: number } = { page: 0 };
  onchange = () => {};
  #job: Job | undefined;

  /** Answers about one text would be guesses about another, so only an edit keeps `options`. */
  setText(text: string, options: ParseOptions = {}): void {
    if (text.length > MAX_BYTES) this.#refuse("tooLong");
    else void this.#check(text, options);
  }

  choose(options: ParseOptions): void {
    this.setText(this.text, { ...this.options, ...options });
  }

  async open(file: File): Promise<void> {
    if (file.size > MAX_BYTES) return this.#refuse("tooLong");
    await readTextFile(file).then(
      (text) => this.setText(text),
      () => this.#refuse("fileFailed"),
    );
  }

  get cause(): Unreadable["cause"] | undefined {
    return this.error instanceof Unreadable ? this.error.cause : undefined;
  }

  #refuse(refusal: Draft["refusal"]): void {
    this.refusal = refusal;
    this.onchange();
  }

  async #check(text: string, options: ParseOptions): Promise<void> {
    this.#job?.cancel();
    const job = new Job();
    this.#job = job;
    Object.assign(this, { text, options, refusal: undefined, isChecking: true });
    this.onchange();
    let [report, error]: [Report?, Error?] = [];
    try {
      // Reading blocks, so a long text waits until "Checking" is on screen.
      if (text.length > 1e6) await new Promise((resume) => setTimeout(resume, 30));
      if (text.trim()) report = await reviewAnswer(text, options, job);
    } catch (thrown) {
      error = thrown as Error;
    }
    if (job.signal.aborted) return;
    Object.assign(this, { report, error, isChecking: false, shown: { page: 0 } });
    if (this.cause?.kind === "unknownForm") this.forms = this.cause.forms;
    this.onchange();
  }
}
