import type { Rules, Snapshot } from "../engine/types.js";
import type { Strings } from "../strings/index.js";
import type { Icon } from "../view/icons.js";
import { coordinates, indexOf, lookup } from "../view/lines.js";

/** One step in words: a short title, and the rest of the sentence. */
export interface Narration {
  title: string;
  text: string;
  icon?: Icon;
  tone?: "reject" | "solution";
}

export function narrate(
  snapshot: Snapshot,
  rules: Rules,
  { events, captions }: Strings,
): Narration {
  const { n, event, stack } = snapshot;
  if (!event) return { title: events.start(n), text: captions.start };
  if (snapshot.done && event.type !== "solution") {
    return { title: events.end, text: captions.end(n, snapshot.solutions, snapshot.tests) };
  }
  if (event.type === "solution") {
    const text = captions.solution(event.queens, event.valid);
    return event.valid
      ? { title: events.solution(event.number), text, icon: "check", tone: "solution" }
      : { title: events.wrong, text, icon: "close", tone: "reject" };
  }
  if (event.type === "exhausted") {
    const text = captions.exhausted(event.row, event.deadEnd, stack.at(-2)?.row);
    return event.deadEnd
      ? { title: events.deadEnd, text, icon: "return", tone: "reject" }
      : { title: events.exhausted, text, icon: "return" };
  }

  const square = coordinates(event);
  const cells = rules.checks.map((line) => `${line}[${indexOf(line, n, event)}]`);
  if (event.type === "place") {
    return { title: events.place, text: captions.place(square, cells), icon: "drop" };
  }
  if (event.type === "unplace") {
    const next = event.col + 1 < n ? event.col + 1 : undefined;
    return { title: events.unplace, text: captions.unplace(square, event.row, next), icon: "lift" };
  }
  const [first, second] = event.conflicts;
  let text = captions.blocked(square);
  if (second) {
    const attacks = event.conflicts.map((mark) => ({
      queen: coordinates(mark),
      cell: `${mark.line}[${mark.index}]`,
    }));
    text = captions.attackedByMany(square, attacks);
  } else if (first) {
    text = captions.attacked(square, coordinates(first), first.line, lookup(first.line, n, event));
  }
  return { title: events.reject, text, icon: "close", tone: "reject" };
}
