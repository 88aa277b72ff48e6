import { h } from "../ui/dom.js";
import { revealCurrent } from "../ui/widgets.js";
import type { Content, Panel, View } from "./panel.js";

/** One frame a call, outermost first, so that they line up with the rows of the board. */
function create(): (view: View) => Content {
  let revealed: unknown;

  return ({ scene, listing: { names }, t, pace }) => {
    const { n, stack, event } = scene;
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
        h("code", {}, `${names.row}=${row}`, col !== null && ` ${names.col}=${col}`),
        h("span", {}, note),
      );
    });
    const after = (list: HTMLElement) => {
      if (revealed !== scene) revealCurrent(list);
      revealed = scene;
    };
    return {
      tools: h("code.note", {}, `${names.search}(${names.row})`),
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

export const panel: Panel = { givesAway: ["back", "resume"], create };
