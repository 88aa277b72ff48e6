import { LINES } from "../engine/rules.js";
import type { Line, Square } from "../engine/types.js";
import { clamp, h, type Tag } from "../view/dom.js";
import { icon } from "../view/icons.js";
import { indexOf, isStale, sumFor } from "../view/lines.js";
import type { Panel, View } from "../view/view.js";
import { cursorKeys, pointing, tabs } from "../view/widgets.js";
import { gridTab } from "./grid.js";

const FORMULAS = { column: "col", up: "row + col", difference: "row − col", down: "n + row − col" };

/** The square whose three cells are of interest: the one pointed at, else the one under test. */
function squareInFocus({ probe, snapshot: { event }, pace, question }: View): Square | undefined {
  if (question) return undefined;
  if (probe) return "row" in probe ? probe : undefined;
  return pace !== "blur" && event && "col" in event ? event : undefined;
}

export function createArrays(): Panel {
  const cursors = { column: 0, up: 0, down: 0 };

  function array(view: View, line: Line): Tag {
    const { snapshot, probe, question, player, t } = view;
    const cells = snapshot[line];
    const square = squareInFocus(view);
    const probed = probe && "line" in probe && probe.line === line ? probe.index : undefined;
    const active = square ? indexOf(line, snapshot.n, square) : probed;
    const arithmetic =
      square && line !== "column" ? `${sumFor(line, snapshot.n, square)} = ${active}` : active;
    // Where cells are too narrow for a number each, every fourth carries one.
    const labelEvery = cells.length > (view.width < 1000 ? 18 : 26) ? 4 : 1;

    const stale = snapshot.marks
      .filter((mark) => mark.line === line && isStale(mark, snapshot))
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
      { "data-line": line, "data-unchecked": !player.run.rules.checks.includes(line) },
      h(
        "div.formula",
        {},
        icon(line),
        h("code", {}, question?.kind === "index" ? line : `${line}[${FORMULAS[line]}]`),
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
        cursorKeys(view, t.arrays.explore(line), moveCursor),
      ),
    );
  }

  return (view) => {
    const { settings, t, send } = view;
    const labels = h(
      "select",
      {
        "aria-label": t.arrays.labels,
        title: t.arrays.labels,
        value: settings.labels,
        onchange: ({ target }) => send.set("labels", (target as HTMLSelectElement).value),
      },
      h("option", { value: "none" }, t.arrays.noLabels),
      (["up", "difference", "down"] as const).map((value) =>
        h("option", { value }, FORMULAS[value]),
      ),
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
