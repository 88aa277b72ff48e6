import type { Work } from "../../../model/job.js";
import { typedMoment } from "../../../model/settings.js";
import { badValue, quote } from "../../../strings/problem.js";
import { Declined, type Exporting } from "./exporting.js";

/** Step numbers. The events of a stretch are those after `first`, up to and with `last`. */
export interface Stretch {
  first: number;
  last: number;
}

/** Finds the stretch between two typed moments, and leaves the source at its first step. */
export function* findStretch(
  { source, words }: Exporting,
  typed: { from: string; to: string },
  mostSteps: number,
  tooLong: string,
): Work<Stretch> {
  const [from, to] = [typedMoment(typed.from) || "start", typedMoment(typed.to.trim() || "end")];
  const { step: first } = yield* source.sceneAt(from);
  const check = (step = 0) => {
    if (step - first > mostSteps) throw new Declined(tooLong);
  };
  for (const progress of source.seek(to)) {
    // Refusing on the way spares counting a run that could take years.
    check(progress?.step);
    yield progress;
  }
  const { step: last } = source.scene();
  check(last);
  if (last <= first) throw badValue(words.to, to, (words) => words.after(quote(from)));
  yield* source.seek(first);
  return { first, last };
}
