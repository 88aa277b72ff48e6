/** Half a frame, so that a page still draws and listens between two slices of work. */
export const SLICE_MS = 8;

declare const setImmediate: ((task: () => void) => void) | undefined;

let channel: MessageChannel | undefined;
const waiting: (() => void)[] = [];

/** Lets other tasks run. Timers would do, but are slowed to one a second in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resume) => {
    if (typeof setImmediate === "function") return setImmediate(resume);
    channel ??= new MessageChannel();
    channel.port1.onmessage = () => waiting.shift()?.();
    waiting.push(resume);
    channel.port2.postMessage(0);
  });
}

/** The clock of one long job. The job works until `deadline`, then awaits `next()`. */
export class Slices {
  deadline = performance.now() + SLICE_MS;
  readonly #signal: AbortSignal | undefined;

  constructor(signal: AbortSignal | undefined) {
    signal?.throwIfAborted();
    this.#signal = signal;
  }

  get isSpent(): boolean {
    return performance.now() >= this.deadline;
  }

  /** Throws if the job was aborted meanwhile, so a stale job never takes another step. */
  async next(): Promise<void> {
    await nextTask();
    this.#signal?.throwIfAborted();
    this.deadline = performance.now() + SLICE_MS;
  }
}
