import { readSetting } from "../../element/settings.js";
import { h, type Tag } from "../../view/dom.js";
import type { Dialog } from "../dialog.js";
import { boardPicture } from "../export/board-figure.js";
import { toPng, toSvg } from "../export/figure.js";
import { goTo } from "../export/stretch.js";
import { treePicture } from "../export/tree-figure.js";
import type { Work } from "../export/work.js";
import { momentOf } from "../link.js";
import { figurePreview } from "./figure-preview.js";
import { choices, momentField, type Sheet } from "./form.js";
import { Task } from "./task.js";

const SUBJECTS = ["board", "tree"] as const;

/** The board or the tree at one moment, as PNG or SVG. */
export function createPictureSheet(dialog: Dialog): Sheet {
  const { element, t } = dialog;
  const words = dialog.page.export;
  const task = new Task(dialog);
  let subject: (typeof SUBJECTS)[number] = "board";
  let at = `${momentOf(element.snapshot())}`;
  let shown: { note: string; preview: Tag } | undefined;

  const compose = async (work: Work) => {
    shown = undefined;
    await goTo(work, readSetting("at", at));
    const picture = subject === "board" ? boardPicture(work) : await treePicture(work);
    shown = { note: picture.note, preview: figurePreview(work, picture.png, picture.title) };
    return picture;
  };
  const refresh = () => task.start(async (work) => void (await compose(work)));
  const download = (format: "png" | "svg") =>
    task.start(async (work) => {
      const { png, svg, title } = await compose(work);
      const { n, step } = work.run.snapshot();
      const file =
        format === "png" ? await toPng(png, work.palette) : toSvg(svg, work.palette, title);
      work.signal.throwIfAborted();
      task.save(file, `n-queens-${n}-${subject}-step-${step}.${format}`);
    });
  void refresh();

  return () => ({
    form: [
      choices(
        words.subject,
        SUBJECTS.map((name) => [name, t.panels[name]]),
        subject,
        (chosen) => {
          subject = chosen;
          void refresh();
        },
      ),
      h(
        "div.moments",
        { onchange: refresh },
        momentField(words.at, at, (text) => {
          at = text;
        }),
      ),
      h("p.hint", {}, words.moments),
      h(
        "div.actions",
        {},
        h("button.primary", { onclick: () => download("png") }, words.download("PNG")),
        h("button", { onclick: () => download("svg") }, words.download("SVG")),
      ),
      h("p.hint", { "aria-live": "polite" }, shown?.note),
      task.describe(),
    ],
    preview: shown?.preview,
  });
}
