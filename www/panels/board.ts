import { picture } from "../view/canvas.js";
import { h } from "../view/dom.js";
import { coordinates } from "../view/lines.js";
import type { Panel } from "../view/view.js";
import { drawBoard } from "./board-picture.js";

export function createBoard(): Panel {
  return (view) => {
    const { snapshot, t } = view;
    const queens = snapshot.queens.flatMap((col, row) =>
      col === null ? [] : [coordinates({ row, col })],
    );
    return h(
      "div.picture",
      {},
      picture({ role: "img", "aria-label": t.board.describe(snapshot.n, queens) }, (pen) =>
        drawBoard(pen, { ...view, rules: view.player.run.rules }),
      ),
    );
  };
}
