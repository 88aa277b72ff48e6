import { Job } from "../../../model/job.js";
import {
  type ParseOptions,
  type Reading,
  type Report,
  reviewAnswer,
  Unreadable,
} from "../../../sources/answers.js";

/** A longer text takes long enough to check that the page says so. */
export const LONGEST_QUICK = 10_000;

export type FindingKind = "wrong" | "repeated" | "missing";

/** The learner's text and what became of it. */
export class Draft {
  text = "";
  options: ParseOptions = {};
  report: Report | undefined;
  error: Error | undefined;
  /** The forms that were last offered, which stay on offer once one is chosen. */
  forms: Reading["form"][] = [];
  isChecking = false;
  /** How far the check has got, from 0 to 1. Unknown while the text is being read. */
  progress: number | undefined;
  /** Where the learner is among the findings, and the number of the wrong board that is open. */
  shown: { kind?: FindingKind; page: number; picked?: number } = { page: 0 };
  onchange = () => {};
  #job: Job | undefined;

  /** Answers about one text would be guesses about another, so only an edit keeps `options`. */
  setText(text: string, options: ParseOptions = {}): void {
    void this.#check(text, options);
  }

  choose(options: ParseOptions): void {
    this.setText(this.text, { ...this.options, ...options });
  }

  get cause(): Unreadable["cause"] | undefined {
    return this.error instanceof Unreadable ? this.error.cause : undefined;
  }

  /** Unknown for a question, an unreadable text or an unfinished board. None while checking or empty. */
  get verdict(): "right" | "wrong" | "unknown" | undefined {
    const { report, error } = this;
    if (this.isChecking) return undefined;
    if (error) return this.cause?.kind === "emptyBoards" ? "wrong" : "unknown";
    if (!report) return undefined;
    const { n, count, lone, first, wrong, repeated, missing, boards } = report;
    if (!n || count?.expected === null) return "unknown";
    if (count) return count.given === count.expected ? "right" : "wrong";
    if (lone) return first?.pairs ? "wrong" : wrong.count ? "unknown" : "right";
    // A size that is too big to compare still has solutions.
    const isShort = missing.count > 0 || (boards === 0 && report.solutions === null);
    return wrong.count || repeated.count || isShort ? "wrong" : "right";
  }

  async #check(text: string, options: ParseOptions): Promise<void> {
    this.#job?.cancel();
    const job = new Job();
    this.#job = job;
    // How the last text was read says nothing of this one. Typing keeps it, so as not to flicker.
    if (text !== this.text && text.length > LONGEST_QUICK)
      Object.assign(this, { report: undefined, error: undefined });
    Object.assign(this, {
      text,
      options,
      isChecking: true,
      progress: undefined,
    });
    this.onchange();
    let [report, error]: [Report?, Error?] = [];
    try {
      if (text.trim())
        report = await reviewAnswer(text, options, job, (share) => {
          const progress = Math.floor(share * 100) / 100;
          if (job.signal.aborted || progress === this.progress) return;
          this.progress = progress;
          this.onchange();
        });
    } catch (thrown) {
      error = thrown as Error;
    }
    if (job.signal.aborted) return;
    Object.assign(this, { report, error, isChecking: false, shown: { page: 0 } });
    if (this.cause?.kind === "unknownForm") this.forms = this.cause.forms;
    this.onchange();
  }
}
