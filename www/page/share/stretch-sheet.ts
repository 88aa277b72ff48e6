import { type Child, h, type Tag } from "../../view/dom.js";
import type { Dialog } from "../dialog.js";
import { findStretch, type Stretch } from "../export/stretch.js";
import type { Work } from "../export/work.js";
import { momentOf } from "../link.js";
import { momentField, type Sheet } from "./form.js";
import { Task } from "./task.js";

const SUGGESTED_STEPS = 60;

/** An export of a stretch. Its functions find the run at the stretch's first step. */
export interface StretchExport {
  mostSteps: number;
  tooLong: string;
  /** Whether to suggest the whole run. */
  takesAll: boolean;
  hint: string;
  options(refresh: () => void): Child;
  format(): { name: string; extension: string };
  preview(work: Work, stretch: Stretch): Promise<Tag>;
  write(work: Work, stretch: Stretch): Promise<Blob>;
}

/** A stretch that is sure to fit: the page's range if it does, or else a short piece of that. */
async function suggest(
  { element }: Dialog,
  { run, signal }: Work,
  mostSteps: number,
): Promise<{ from: string; to: string }> {
  const first = (await run.lookAt(element.from, signal)).step;
  let last = element.to === "end" ? element.snapshot() : await run.lookAt(element.to, signal);
  if (last.step <= first) {
    run.seek(first, Infinity);
    run.play(
      SUGGESTED_STEPS,
      { byPlacements: false, pauseAtSolutions: true, lastStep: Infinity },
      Infinity,
    );
    last = run.snapshot();
  }
  const hasRange = element.from !== "start" || element.to !== "end";
  const fits = last.step - first <= (hasRange ? mostSteps : SUGGESTED_STEPS);
  return { from: `${fits ? element.from : last.step - SUGGESTED_STEPS}`, to: `${momentOf(last)}` };
}

/** A tab that exports the run between two moments. */
export function createStretchSheet(dialog: Dialog, kind: StretchExport): Sheet {
  const { element } = dialog;
  const words = dialog.page.export;
  const task = new Task(dialog);
  const typed = { from: `${element.from}`, to: `${element.to}` };
  let preview: Tag | undefined;

  const find = (work: Work) => findStretch(work, typed, kind.mostSteps, kind.tooLong);
  const show = async (work: Work) => {
    preview = undefined;
    preview = await kind.preview(work, await find(work));
  };
  const refresh = () => task.start(show);
  const download = () =>
    task.start(async (work) => {
      const { extension } = kind.format();
      const stretch = await find(work);
      const file = await kind.write(work, stretch);
      const { first, last } = stretch;
      task.save(file, `n-queens-${work.run.rules.n}-steps-${first}-${last}.${extension}`);
    });
  void task.start(async (work) => {
    if (!kind.takesAll) Object.assign(typed, await suggest(dialog, work, kind.mostSteps));
    return show(work);
  });

  const field = (end: keyof typeof typed) =>
    momentField(words[end], typed[end], (text) => {
      typed[end] = text;
    });
  return () => ({
    form: [
      h("div.moments", { onchange: refresh }, field("from"), field("to")),
      h("p.hint", {}, words.moments),
      kind.options(refresh),
      h(
        "div.actions",
        {},
        h("button.primary", { onclick: download }, words.download(kind.format().name)),
      ),
      h("p.hint", {}, kind.hint),
      task.describe(),
    ],
    preview,
  });
}
