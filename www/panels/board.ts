import type { Square } from "../engine/types.js";
import { picture } from "../view/canvas.js";
import { clamp, h } from "../view/dom.js";
import { coordinates, standingQueens } from "../view/lines.js";
import type { Panel } from "../view/view.js";
import { cursorKeys, pointing } from "../view/widgets.js";
import { drawBoard, type Geometry } from "./board-picture.js";

export function createBoard(): Panel {
  let geometry: Geometry = { left: 0, top: 0, cell: 1 };
  let cursor: Square = { row: 0, col: 0 };

  return (view) => {
    const { snapshot, t } = view;
    const { n } = snapshot;
    const queens = standingQueens(snapshot).map(coordinates);

    // Offsets, unlike client coordinates, hold under any CSS transform.
    const squareAt = ({ offsetX, offsetY }: MouseEvent) => {
      const row = Math.floor((offsetY - geometry.top) / geometry.cell);
      const col = Math.floor((offsetX - geometry.left) / geometry.cell);
      return Math.min(row, col) >= 0 && Math.max(row, col) < n ? { row, col } : undefined;
    };
    const moveCursor = (dx: number, dy: number) => {
      cursor = { row: clamp(cursor.row + dy, 0, n - 1), col: clamp(cursor.col + dx, 0, n - 1) };
      return cursor;
    };

    const canvas = picture(
      { role: "img", "aria-label": t.board.describe(n, queens), ...pointing(view, squareAt) },
      (pen) => {
        geometry = drawBoard(pen, { ...view, rules: view.player.run.rules });
      },
    );
    const keys = cursorKeys(view, t.board.explore, moveCursor);
    return { body: h("div.picture", {}, canvas, keys) };
  };
}
