import type { Work } from "../../model/job.js";
import { typedMoment } from "../../model/settings.js";
import { h, type Tag } from "../../ui/dom.js";
import { choices } from "../../ui/widgets.js";
import { momentOf } from "../common/link.js";
import { boardPicture } from "./export/board-figure.js";
import type { Exporting } from "./export/exporting.js";
import { type Picture, toPng, toSvg } from "./export/figure.js";
import { treePicture } from "./export/tree-figure.js";
import { figurePreview } from "./figure-preview.js";
import { type ShareDialog, type Sheet, textField } from "./form.js";
import { type Download, Task } from "./task.js";

const SUBJECTS = ["board", "tree"] as const;

/** The board or the tree at one moment, as PNG or SVG. */
export function createPictureSheet(dialog: ShareDialog): Sheet {
  const { element, t } = dialog;
  const words = dialog.words.export;
  const task = new Task(dialog);
  let subject: (typeof SUBJECTS)[number] = "board";
  let at = `${momentOf(element.snapshot())}`;
  let shown: { note: string; preview: Tag } | undefined;

  function* compose(exporting: Exporting): Work<Picture> {
    shown = undefined;
    yield* exporting.source.seek(typedMoment(at) || 0);
    const picture = subject === "board" ? boardPicture(exporting) : yield* treePicture(exporting);
    shown = { note: picture.note, preview: figurePreview(exporting, picture.png, picture.title) };
    return picture;
  }
  const refresh = () =>
    task.start(function* (exporting): Work<undefined> {
      yield* compose(exporting);
    });
  const download = (format: "png" | "svg") =>
    function* (exporting: Exporting): Work<Download> {
      const { png, svg, title } = yield* compose(exporting);
      const [{ n, step }, { palette }] = [exporting.source.scene(), exporting];
      const file = format === "png" ? toPng(png, palette) : toSvg(svg, palette, title);
      return { file, name: `n-queens-${n}-${subject}-step-${step}.${format}` };
    };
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
        textField(words.at, at, (text) => {
          at = text;
        }),
      ),
      h("p.hint", {}, words.moments),
      h(
        "div.actions",
        {},
        task.button("button.primary", "PNG", download("png")),
        task.button("button", "SVG", download("svg")),
      ),
      h("p.hint", { "aria-live": "polite" }, shown?.note),
      task.describe(),
    ],
    preview: shown?.preview,
  });
}
