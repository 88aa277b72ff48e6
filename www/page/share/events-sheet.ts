import { h } from "../../view/dom.js";
import type { Dialog } from "../dialog.js";
import { type EventFormat, MOST_EVENTS, writeEvents } from "../export/events.js";
import { choices, type Sheet } from "./form.js";
import { createStretchSheet } from "./stretch-sheet.js";

const NAMES: Record<EventFormat, string> = { csv: "CSV", jsonl: "JSON Lines" };
const LARGEST_N_EXPORTED_WHOLE = 10;
const PREVIEWED_EVENTS = 24;

export function createEventsSheet(dialog: Dialog): Sheet {
  const words = dialog.page.export;
  let format: EventFormat = "csv";

  return createStretchSheet(dialog, {
    mostSteps: MOST_EVENTS,
    tooLong: words.eventsTooMany(MOST_EVENTS),
    takesAll: dialog.element.n <= LARGEST_N_EXPORTED_WHOLE,
    hint: words.events(MOST_EVENTS),
    options: (refresh) =>
      choices(words.format, Object.entries(NAMES) as [EventFormat, string][], format, (chosen) => {
        format = chosen;
        refresh();
      }),
    format: () => ({ name: NAMES[format], extension: format }),
    async preview(work, { first, last }) {
      const end = Math.min(last, first + PREVIEWED_EVENTS);
      const file = await writeEvents(work, { first, last: end }, format);
      const text = await file.text();
      work.signal.throwIfAborted();
      return h("pre", { tabindex: 0 }, text, end < last && words.more(last - end));
    },
    write: (work, stretch) => writeEvents(work, stretch, format),
  });
}
