import { formula, indexOf } from "../model/lines.js";
import { hasQueen } from "../model/scene.js";
import { LINES, type Line, type Square } from "../model/search.js";
import { clamp, h, type Tag } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { cursorKeys, menu, pointing, tabs } from "../ui/widgets.js";
import { gridTab } from "./grid.js";
import type { Content, Panel, View } from "./panel.js";

/** The square whose three cells are of interest: the one pointed at, else the one under test. */
function squareInFocus({ probe, scene: { event }, pace, prediction }: View): Square | undefined {
  if (prediction) return undefined;
  if (probe) return "row" in probe ? probe : undefined;
  return pace !== "blur" && event && "col" in event ? event : undefined;
}

function create(): (view: View) => Content {
  const cursors = { column: 0, up: 0, down: 0 };

  function array(view: View, line: Line): Tag {
    const { scene, probe, prediction, listing, t } = view;
    const { n } = scene;
    const cells = scene[line];
    const square = squareInFocus(view);
    const probed = probe && "line" in probe && probe.line === line ? probe.index : undefined;
    const active = square ? indexOf(line, n, square) : probed;
    const arithmetic =
      square && line !== "column" ? `${formula(line, { n, ...square })} = ${active}` : active;
    // Where cells are too narrow for a number each, every fourth carries one.
    const labelEvery = cells.length > (view.width < 1000 ? 18 : 26) ? 4 : 1;

    const stale = scene.marks
      .filter((mark) => mark.line === line && !hasQueen(scene, mark))
      .map(({ index }) => index);

    const moveCursor = (dx: number, dy: number) => {
      cursors[line] = clamp(cursors[line] + dx + dy, 0, cells.length - 1);
      return { line, index: cursors[line] };
    };
    const cellAt = ({ target }: Event) => {
      const index = (target as HTMLElement).dataset.index;
      return index ? { line, index: +index } : undefined;
    };
    return h(
      "div.array",
      { "data-line": line, "data-unchecked": !scene.rules.checks.includes(line) },
      h(
        "div.formula",
        {},
        icon(line),
        h(
          "code",
          {},
          listing.names[line],
          prediction?.question?.kind !== "index" && `[${formula(line, listing.names)}]`,
        ),
        active !== undefined &&
          h("code.worked", {}, `${arithmetic} → `, h("b", {}, `${cells[active]}`)),
      ),
      h(
        "div.cells",
        {
          "data-dense": cells.length > 16,
          "data-sparse-labels": labelEvery > 1,
          style: { "--cells": cells.length },
          ...pointing(view, cellAt),
        },
        cells.map((value, index) =>
          h(
            "span",
            {
              "data-index": index,
              "data-true": value,
              "data-stale": stale.includes(index),
              "data-active": index === active,
              "aria-hidden": true,
            },
            index % labelEvery === 0 && h("i", {}, index),
          ),
        ),
        cursorKeys(view, t.arrays.explore(listing.names[line]), moveCursor),
      ),
    );
  }

  return (view) => {
    const {
      settings,
      listing: { names },
      t,
      send,
    } = view;
    const formulas = {
      up: formula("up", names),
      difference: `${names.row} − ${names.col}`,
      down: formula("down", names),
    };
    const labels = menu(
      t.arrays.labels,
      Object.entries({ none: t.arrays.noLabels, ...formulas }),
      settings.labels,
      (labels) => send.set("labels", labels),
    );
    return {
      tabs: tabs(
        [
          ["arrays", t.arrays.three],
          ["grid", t.arrays.grid],
        ],
        settings.version,
        (version) => send.set("version", version),
      ),
      tools: labels,
      body:
        settings.version === "grid"
          ? gridTab(view, squareInFocus(view))
          : h(
              "div.three",
              {},
              LINES.map((line) => array(view, line)),
            ),
    };
  };
}

export const panel: Panel = { create };
