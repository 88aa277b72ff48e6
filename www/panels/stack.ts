import { h } from "../view/dom.js";
import type { Panel } from "../view/view.js";
import { revealCurrent } from "../view/widgets.js";

/** One frame a call, outermost first, so that they line up with the rows of the board. */
export function createStack(): Panel {
  let revealed: unknown;

  return ({ snapshot, t, pace }) => {
    const { n, stack, event } = snapshot;
    const { called, testing, resumed, returns } = t.stack;
    const doing = {
      place: called,
      reject: testing,
      unplace: resumed,
      solution: returns,
      exhausted: returns,
    };
    const frames = stack.map(({ row, col }, depth) => {
      const isInnermost = depth === stack.length - 1;
      const next = (col ?? -1) + 1;
      const waiting = next < n ? t.stack.resumesAt(next) : t.stack.lastColumn;
      const note = isInnermost ? doing[event?.type ?? "place"] : waiting;
      return h(
        "li",
        {
          "aria-current": isInnermost && pace !== "blur" ? "step" : undefined,
          "data-returns": isInnermost && note === returns,
        },
        h("code", {}, `row=${row}`, col !== null && ` col=${col}`),
        h("span", {}, note),
      );
    });
    const after = (list: HTMLElement) => {
      if (revealed !== snapshot) revealCurrent(list);
      revealed = snapshot;
    };
    return {
      tools: h("code.note", {}, "search(row)"),
      body: h(
        "ol",
        {
          tabindex: 0,
          "aria-label": t.panels.stack,
          style: { "--frame-padding": n < 7 ? "0.5em" : "" },
          after,
        },
        frames,
      ),
    };
  };
}
