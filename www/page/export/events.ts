import { Slices } from "../../engine/slices.js";
import type { SearchEvent } from "../../engine/types.js";
import type { Stretch } from "./stretch.js";
import type { Work } from "./work.js";

/** Enough for all of n = 10. */
export const MOST_EVENTS = 500_000;

const COLUMNS = [
  "step",
  "type",
  "row",
  "col",
  "blocked",
  "conflicts",
  "deadEnd",
  "number",
  "queens",
  "valid",
];

/** Lists are separated by spaces, so no field needs quotes. */
function csvLine(step: number, event: SearchEvent): string {
  const fields: Record<string, unknown> = { step, ...event };
  if (event.type === "solution") fields.queens = event.queens.join(" ");
  if (event.type === "reject") {
    fields.conflicts = event.conflicts
      .map(({ line, index, row, col }) => `${line}:${index}:${row}:${col}`)
      .join(" ");
  }
  return `${COLUMNS.map((name) => fields[name] ?? "").join()}\n`;
}

const FORMATS = {
  csv: { type: "text/csv", header: `${COLUMNS.join()}\n`, line: csvLine },
  jsonl: {
    type: "application/jsonl",
    header: "",
    line: (step: number, event: SearchEvent) => `${JSON.stringify({ step, ...event })}\n`,
  },
};
export type EventFormat = keyof typeof FORMATS;

/** The run must be at the stretch's first step. */
export async function writeEvents(
  { run, signal, report, words }: Work,
  { first, last }: Stretch,
  format: EventFormat,
): Promise<Blob> {
  const { type, header, line } = FORMATS[format];
  const slices = new Slices(signal);
  const parts: Blob[] = [];
  let text = header;
  for (let step = first + 1; step <= last; step++) {
    text += line(step, run.step() as SearchEvent);
    if (!slices.isSpent) continue;
    parts.push(new Blob([text]));
    text = "";
    report(words.writing, (step - first) / (last - first));
    await slices.next();
  }
  return new Blob([...parts, text], { type });
}
