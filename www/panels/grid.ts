import type { Square } from "../engine/types.js";
import { picture } from "../view/canvas.js";
import { h, type Tag } from "../view/dom.js";
import { attackCounts } from "../view/lines.js";
import { box, type Pen } from "../view/pen.js";
import type { View } from "../view/view.js";

function drawGrid(pen: Pen, grid: number[][], active: Square | undefined): void {
  const cell = (Math.min(pen.width, pen.height) - 2) / grid.length;
  const top = (pen.height - cell * grid.length) / 2;
  const area = (row: number, col: number) =>
    box(1 + col * cell, top + row * cell, cell * 0.92, cell * 0.92);
  const byCount = ["", "", "", ""];
  grid.forEach((counts, row) => {
    counts.forEach((count, col) => {
      byCount[count] += area(row, col);
      const lettering = {
        size: Math.min(pen.em * 1.2, cell * 0.68),
        fill: count ? "text" : "muted",
        bold: count > 0,
      } as const;
      if (cell >= 12)
        pen.text(count, 1 + (col + 0.46) * cell, top + (row + 0.46) * cell, lettering);
    });
  });
  for (const [count, data] of byCount.entries())
    pen.path(data, { fill: "accent", alpha: 0.06 + 0.14 * count });
  if (active) pen.path(area(active.row, active.col), { stroke: "text", width: 2 });
}

/** The learner's first version, on the same search, and what each version costs. */
export function gridTab({ snapshot, player, t }: View, active: Square | undefined): Tag {
  const { n, column, up, down } = snapshot;
  const grid = attackCounts(snapshot, player.run.rules);
  const description = t.arrays.describeGrid(grid.map((counts) => counts.join(" ")));
  const row = (name: string, ...figures: number[]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      figures.map((figure) => h("td", {}, t.number(figure))),
    );
  return h(
    "div.grid",
    {},
    h(
      "div.picture",
      {},
      picture({ role: "img", "aria-label": description }, (pen) => drawGrid(pen, grid, active)),
    ),
    h(
      "table",
      {},
      h(
        "tr",
        {},
        h("td"),
        h("th", { scope: "col" }, t.arrays.stored),
        h("th", { scope: "col" }, t.arrays.written),
      ),
      row(t.arrays.grid, n * n, snapshot.gridWrites),
      row(t.arrays.three, column.length + up.length + down.length, snapshot.arrayWrites),
    ),
  );
}
