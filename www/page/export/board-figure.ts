import type { Snapshot } from "../../engine/types.js";
import { drawBoard } from "../../panels/board-picture.js";
import { clamp } from "../../view/dom.js";
import { coordinates, standingQueens } from "../../view/lines.js";
import type { Pace } from "../../view/view.js";
import { drawAt, EM, type Figure, type Picture } from "./figure.js";
import type { Work } from "./work.js";

/** Room on each side for the numbers and the banner. */
const MARGIN = 2 * EM;

/** A board whose squares span about `side`. */
export function boardFigure(work: Work, snapshot: Snapshot, side: number, pace: Pace): Figure {
  const { run, t, settings } = work;
  const scene = { snapshot, rules: run.rules, t, pace, settings };
  const board: Figure = {
    width: side + 2 * MARGIN,
    height: side + 3 * EM,
    draw: (pen) => drawBoard(pen, scene),
  };
  // The board fills its pen from top to bottom, and a file needs some air there.
  return { ...board, height: side + 2 * MARGIN, draw: (pen) => drawAt(pen, board, 0, EM / 2) };
}

export function boardPicture(work: Work): Picture {
  const snapshot = work.run.snapshot();
  const { n } = snapshot;
  const figure = boardFigure(work, snapshot, clamp(64 * n, 480, 1024), "calm");
  const standing = standingQueens(snapshot).map(coordinates);
  const title = work.t.board.describe(n, standing);
  return { title, png: figure, svg: figure, note: work.words.board };
}
