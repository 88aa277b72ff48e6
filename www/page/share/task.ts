import { Problem } from "../../engine/problem.js";
import { checkRules } from "../../engine/rules.js";
import { Run } from "../../engine/run.js";
import { progress } from "../../panels/progress.js";
import { Job } from "../../player/job.js";
import { readPalette } from "../../view/canvas.js";
import { type Child, h } from "../../view/dom.js";
import type { Dialog } from "../dialog.js";
import { Refusal, type Work } from "../export/work.js";
import { widgetView } from "./form.js";

const REDRAW_EVERY_MS = 100;
/** Long enough for any browser to have begun the download. */
const KEEP_FILE_MS = 60_000;

/** Runs a tab's exports, one at a time and each on a run of its own, and shows how they go. */
export class Task {
  readonly #dialog: Dialog;
  #job: Job | undefined;
  #label = "";
  #problem = "";
  #outcome = "";

  constructor(dialog: Dialog) {
    this.#dialog = dialog;
    dialog.signal.addEventListener("abort", () => this.#job?.cancel());
  }

  /** Takes over from whatever is under way. */
  async start(task: (work: Work) => Promise<void>): Promise<void> {
    const { element, node, t, page, redraw } = this.#dialog;
    this.#job?.cancel();
    const job = new Job();
    this.#job = job;
    this.#problem = this.#outcome = "";
    const timer = setInterval(redraw, REDRAW_EVERY_MS);
    const report = (label: string, share: number) => {
      this.#label = label;
      job.share = share;
    };
    let run: Run | undefined;
    try {
      const { n, given, blocked, checks, undo } = element;
      run = new Run(checkRules({ n, given, blocked, checks, undo }));
      const look = { t, settings: element, palette: readPalette(node) };
      await task({ ...look, run, words: page.export, signal: job.signal, report });
    } catch (error) {
      if (!job.signal.aborted) this.#problem = this.#explain(error);
    } finally {
      run?.free();
      clearInterval(timer);
      if (this.#job === job) this.#job = undefined;
      redraw();
    }
  }

  save(file: Blob, name: string): void {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
    this.#outcome = this.#dialog.page.export.saved(name, Math.ceil(file.size / 1000));
  }

  describe(): Child {
    const job = this.#job;
    const cancel = () => {
      job?.cancel();
      this.#outcome = this.#dialog.page.export.cancelled;
    };
    return h(
      "div",
      {},
      job?.isNoticeable && progress(widgetView(this.#dialog, cancel), job, this.#label),
      h("p.problem", { role: "alert" }, this.#problem),
      h("p.saved", { role: "status" }, this.#outcome),
    );
  }

  #explain(error: unknown): string {
    const { t, page } = this.#dialog;
    if (error instanceof Problem) return error.wording(t.problems);
    return error instanceof Refusal ? error.message : page.export.failed(`${error}`);
  }
}
