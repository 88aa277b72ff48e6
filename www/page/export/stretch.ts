import { readSetting } from "../../element/settings.js";
import { badValue, quote } from "../../engine/problem.js";
import type { Moment } from "../../engine/types.js";
import { Refusal, type Work } from "./work.js";

/** Step numbers. The events of a stretch are those after `first`, up to and with `last`. */
export interface Stretch {
  first: number;
  last: number;
}

/** Moves the run to `moment`, and returns its step. `passing` hears of steps on the way. */
export async function goTo(
  { run, signal, report, t }: Work,
  moment: Moment,
  passing?: (step: number) => void,
): Promise<number> {
  await run.travel(
    moment,
    signal,
    ({ share, step }) => {
      passing?.(step);
      report(t.progress.jumping(step), share);
    },
    () => {},
  );
  return run.snapshot().step;
}

/** Finds the stretch between two typed moments, and leaves the run at its first step. */
export async function findStretch(
  work: Work,
  typed: { from: string; to: string },
  mostSteps: number,
  tooLong: string,
): Promise<Stretch> {
  const [from, to] = [readSetting("from", typed.from), readSetting("to", typed.to)];
  const check = (steps: number) => {
    if (steps > mostSteps) throw new Refusal(tooLong);
  };
  const first = await goTo(work, from);
  // Refusing on the way spares counting a run that could take years.
  const last = await goTo(work, to, (step) => check(step - first));
  check(last - first);
  if (last <= first) throw badValue(work.words.to, to, (words) => words.after(quote(from)));
  await goTo(work, first);
  return { first, last };
}
