import type { Dialog } from "../dialog.js";
import { frameFigure, MOST_ANIMATED_STEPS, SPEEDS, writeAnimation } from "../export/animation.js";
import { goTo } from "../export/stretch.js";
import { figurePreview } from "./figure-preview.js";
import { choices, type Sheet } from "./form.js";
import { createStretchSheet } from "./stretch-sheet.js";

export function createAnimationSheet(dialog: Dialog): Sheet {
  const { element, t } = dialog;
  const words = dialog.page.export;
  let speed = SPEEDS.findLast((speed) => speed <= element.speed) ?? 1;

  return createStretchSheet(dialog, {
    mostSteps: MOST_ANIMATED_STEPS,
    tooLong: words.animationTooLong(MOST_ANIMATED_STEPS),
    takesAll: false,
    hint: words.animation(MOST_ANIMATED_STEPS),
    options: (refresh) =>
      choices(
        t.controls.speed,
        SPEEDS.map((speed) => [speed, t.controls.perSecond(speed)]),
        speed,
        (chosen) => {
          speed = chosen;
          refresh();
        },
      ),
    format: () => ({ name: "GIF", extension: "gif" }),
    async preview(work, stretch) {
      await goTo(work, stretch.last);
      return figurePreview(work, frameFigure(work, stretch, speed), words.lastFrame);
    },
    write: (work, stretch) => writeAnimation(work, stretch, speed),
  });
}
