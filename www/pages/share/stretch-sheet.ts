import type { Work } from "../../model/job.js";
import { type Child, h, type Tag } from "../../ui/dom.js";
import { momentOf } from "../common/link.js";
import type { Exporting } from "./export/exporting.js";
import { findStretch, type Stretch } from "./export/stretch.js";
import { type ShareDialog, type Sheet, textField } from "./form.js";
import { type Download, Task } from "./task.js";

const SUGGESTED_STEPS = 60;

/** An export of a stretch. Its functions find the source at the stretch's first step. */
export interface StretchExport {
  mostSteps: number;
  tooLong: string;
  /** Whether to suggest the whole run. */
  takesAll: boolean;
  hint: string;
  options(refresh: () => void): Child;
  format(): { name: string; extension: string };
  preview(exporting: Exporting, stretch: Stretch): Work<Tag>;
  write(exporting: Exporting, stretch: Stretch): Work<Blob>;
}

/** A stretch that is sure to fit: the page's range if it does, or else a short piece of that. */
function* suggest(
  { element }: ShareDialog,
  { source }: Exporting,
  mostSteps: number,
): Work<{ from: string; to: string }> {
  const first = (yield* source.sceneAt(element.from)).step;
  let last = yield* source.sceneAt(element.to === "end" ? element.snapshot().step : element.to);
  if (last.step <= first) {
    yield* source.seek(first);
    source.play(SUGGESTED_STEPS, {
      byPlacements: false,
      pauseAtSolutions: true,
      lastStep: Infinity,
    });
    last = source.scene();
  }
  const hasRange = element.from !== "start" || element.to !== "end";
  const fits = last.step - first <= (hasRange ? mostSteps : SUGGESTED_STEPS);
  return { from: `${fits ? element.from : last.step - SUGGESTED_STEPS}`, to: `${momentOf(last)}` };
}

/** A tab that exports the run between two moments. */
export function createStretchSheet(dialog: ShareDialog, kind: StretchExport): Sheet {
  const { element } = dialog;
  const words = dialog.words.export;
  const task = new Task(dialog);
  const typed = { from: `${element.from}`, to: `${element.to}` };
  let preview: Tag | undefined;

  const find = (exporting: Exporting) =>
    findStretch(exporting, typed, kind.mostSteps, kind.tooLong);
  function* show(exporting: Exporting): Work<undefined> {
    preview = undefined;
    preview = yield* kind.preview(exporting, yield* find(exporting));
  }
  function* download(exporting: Exporting): Work<Download> {
    const stretch = yield* find(exporting);
    const name = `n-queens-${element.n}-steps-${stretch.first}-${stretch.last}.${kind.format().extension}`;
    return { name, file: yield* kind.write(exporting, stretch) };
  }
  const refresh = () => task.start(show);
  void task.start(function* (exporting): Work<undefined> {
    if (!kind.takesAll) Object.assign(typed, yield* suggest(dialog, exporting, kind.mostSteps));
    yield* show(exporting);
  });

  const field = (end: keyof typeof typed) =>
    textField(words[end], typed[end], (text) => {
      typed[end] = text;
    });
  return () => ({
    form: [
      h("div.moments", { onchange: refresh }, field("from"), field("to")),
      h("p.hint", {}, words.moments),
      kind.options(refresh),
      h("div.actions", {}, task.button("button.primary", kind.format().name, download)),
      h("p.hint", {}, kind.hint),
      task.describe(),
    ],
    preview,
  });
}
