import type { Square } from "../engine/types.js";
import { picture } from "../view/canvas.js";
import { clamp, h } from "../view/dom.js";
import { coordinates } from "../view/lines.js";
import type { Panel } from "../view/view.js";
import { arrowOf, explorer, pointing } from "../view/widgets.js";
import { drawBoard, type Geometry } from "./board-picture.js";

export function createBoard(): Panel {
  let geometry: Geometry = { left: 0, top: 0, cell: 1 };
  let cursor: Square = { row: 0, col: 0 };

  return (view) => {
    const { snapshot, t, send } = view;
    const { n } = snapshot;
    const queens = snapshot.queens.flatMap((col, row) =>
      col === null ? [] : [coordinates({ row, col })],
    );

    // Offsets, unlike client coordinates, hold under any CSS transform.
    const squareAt = ({ offsetX, offsetY }: MouseEvent) => {
      const row = Math.floor((offsetY - geometry.top) / geometry.cell);
      const col = Math.floor((offsetX - geometry.left) / geometry.cell);
      return Math.min(row, col) >= 0 && Math.max(row, col) < n ? { row, col } : undefined;
    };
    const moveCursor = ([dx, dy] = [0, 0]) => {
      cursor = { row: clamp(cursor.row + dy, 0, n - 1), col: clamp(cursor.col + dx, 0, n - 1) };
      send.point(cursor);
    };

    const canvas = picture(
      { role: "img", "aria-label": t.board.describe(n, queens), ...pointing(view, squareAt) },
      (pen) => {
        geometry = drawBoard(pen, { ...view, rules: view.player.run.rules });
      },
    );
    const keys = explorer(t.board.explore, {
      onfocus: () => moveCursor(),
      onblur: () => send.point(undefined),
      onkeydown(event) {
        const arrow = arrowOf(event);
        if (arrow) moveCursor(arrow);
      },
    });
    return { body: h("div.picture", {}, canvas, keys) };
  };
}
