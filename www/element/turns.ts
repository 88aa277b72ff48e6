import { systemClock } from "../model/job.js";

/** Enough for a few figures to have their size before the page is first painted. */
const TURN_MS = 25;

const queue: (() => void)[] = [];
let deadline: number | undefined;

/** Runs `task` now, unless elements have already held the page up: then in a later task, in order. */
export function inTurn(task: () => void): void {
  if (deadline === undefined) {
    deadline = systemClock.now() + TURN_MS;
    void systemClock.nextTask().then(() => {
      deadline = undefined;
      for (const waiting of queue.splice(0)) inTurn(waiting);
    });
  }
  if (queue.length || systemClock.now() > deadline) queue.push(task);
  else {
    try {
      task();
    } catch (error) {
      // One element's failure must not cost the others their turn.
      reportError(error);
    }
  }
}
