import { coordinates } from "../model/lines.js";
import type { Square } from "../model/search.js";
import { picture } from "../ui/canvas.js";
import { clamp, h } from "../ui/dom.js";
import { cursorKeys, pointing } from "../ui/widgets.js";
import { drawBoard, type Geometry } from "./board-picture.js";
import type { Content, Panel, View } from "./panel.js";

function create(): (view: View) => Content {
  let geometry: Geometry = { left: 0, top: 0, cell: 1 };
  let cursor: Square = { row: 0, col: 0 };

  return (view) => {
    const { scene, t } = view;
    const { n } = scene;
    const queens = scene.queens.map(coordinates);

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
        geometry = drawBoard(pen, view);
      },
    );
    const keys = cursorKeys(view.send, t.board.explore, moveCursor);
    return { body: h("div.picture", {}, canvas, keys) };
  };
}

export const panel: Panel = { create };
