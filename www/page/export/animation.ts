import { Slices } from "../../engine/slices.js";
import { narrate } from "../../panels/narration.js";
import { clamp } from "../../view/dom.js";
import { segment } from "../../view/pen.js";
import { boardFigure } from "./board-figure.js";
import { captionFigure } from "./caption-figure.js";
import { drawAt, EM, type Figure, paint } from "./figure.js";
import { GifWriter } from "./gif.js";
import type { Stretch } from "./stretch.js";
import type { Work } from "./work.js";

export const MOST_ANIMATED_STEPS = 500;
/** Steps a second. */
export const SPEEDS = [1, 2, 3, 5, 10];
/** WCAG allows three flashes a second, and a GIF has no pause button. */
const FASTEST_WITH_WASHES = 3;
const LAST_FRAME_MS = 2500;

/** The run's present step: the board, how far along the stretch it is, and the caption. */
export function frameFigure(work: Work, { first, last }: Stretch, speed: number): Figure {
  const { run, t, words } = work;
  const snapshot = run.snapshot();
  const pace = speed > FASTEST_WITH_WASHES ? "brisk" : "calm";
  const board = boardFigure(work, snapshot, clamp(20 * snapshot.n, 360, 640), pace);
  const said = narrate(snapshot, run.rules, t);
  // The caption of step 0 speaks of buttons.
  if (!snapshot.event) said.text = words.opening;
  const caption = captionFigure(said, board.width - 2 * EM);
  const share = (snapshot.step - first) / (last - first);
  const bar = (length: number) => segment(EM, board.height, EM + length, board.height);
  return {
    width: board.width,
    height: board.height + caption.height + 1.25 * EM,
    draw(pen) {
      board.draw(pen);
      pen.path(bar(caption.width), { stroke: "border", width: 4 });
      pen.path(bar(caption.width * share), { stroke: "accent", width: 4 });
      drawAt(pen, caption, EM, board.height + 0.75 * EM);
    },
  };
}

/** A frame for each step of the stretch, both ends included. The run must be at its first. */
export async function writeAnimation(work: Work, stretch: Stretch, speed: number): Promise<Blob> {
  const { run, signal, report, words, palette } = work;
  const { first, last } = stretch;
  const slices = new Slices(signal);
  const gif = new GifWriter();
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  // A GIF counts time in hundredths of a second. Rounding up keeps within the limit on flashes.
  const delay = 10 * Math.ceil(100 / speed);
  for (let step = first; step <= last; step++) {
    report(words.drawing, (step - first) / (last - first + 1));
    paint(canvas, frameFigure(work, stretch, speed), palette, 1);
    const image = context.getImageData(0, 0, canvas.width, canvas.height);
    await gif.add(image, step === last ? LAST_FRAME_MS : delay);
    await slices.next();
    run.step();
  }
  return gif.finish();
}
