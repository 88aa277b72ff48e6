/** Work in the background that the viewer can watch and cancel. */
export class Job {
  /** From 0 to 1. */
  share = 0;
  readonly #controller = new AbortController();
  readonly #started = performance.now();

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Whether it has lasted long enough to be worth a progress bar. */
  get isNoticeable(): boolean {
    return performance.now() - this.#started > 150;
  }

  /** Unknown until it has made some headway. */
  get secondsLeft(): number | undefined {
    const seconds = (performance.now() - this.#started) / 1000;
    return seconds > 0.5 && this.share > 0 ? (seconds * (1 - this.share)) / this.share : undefined;
  }

  cancel(): void {
    this.#controller.abort();
  }
}

/** For `catch`: a cancelled job is no failure. */
export function unlessCancelled(error: unknown): void {
  if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}
