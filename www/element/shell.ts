import type { Problem } from "../engine/problem.js";
import { createCaption } from "../panels/caption.js";
import { helpButton, jumps, pacing, sizeControl, transport } from "../panels/controls.js";
import { counters, workDone } from "../panels/counters.js";
import { help } from "../panels/help.js";
import { createTimeline } from "../panels/timeline.js";
import type { Strings } from "../strings/index.js";
import { h, type Tag } from "../view/dom.js";
import { returnsFocusAfterPointer } from "../view/focus.js";
import { icon } from "../view/icons.js";
import type { View } from "../view/view.js";
import { Cards } from "./cards.js";
import { arrange, sizeOf } from "./layout.js";
import type { Settings } from "./settings.js";

export interface ShellState {
  /** Absent while the wasm loads. The frame is drawn without it, so nothing moves when it comes. */
  view: View | undefined;
  settings: Settings;
  t: Strings;
  width: number;
  problems: Problem[];
  dismissProblems(): void;
  onkeydown(event: KeyboardEvent): void;
}

/** Puts the panels and the controls together. */
export class Shell {
  isHelpOpen = false;
  readonly #cards = new Cards();
  readonly #caption = createCaption();
  readonly #timeline = createTimeline();

  describe(state: ShellState): Tag {
    const { view, settings, t, width, problems } = state;
    const isDark =
      settings.theme === "auto"
        ? matchMedia("(prefers-color-scheme: dark)").matches
        : settings.theme === "dark";
    const size = sizeOf(width, settings.present);
    const { left, right, below } = arrange(settings.panels, size, settings.present);
    const columns = [left, right].filter((rows) => rows.length);
    return h(
      "div.shell",
      {
        part: "frame",
        role: "group",
        "aria-label": t.title,
        tabindex: 0,
        lang: t.tag,
        "data-theme": isDark ? "dark" : "light",
        "data-width": size,
        "data-present": settings.present,
        onkeydown: state.onkeydown,
        ...returnsFocusAfterPointer,
      },
      h(
        "div.bar",
        {},
        h("slot", { name: "title" }),
        view && sizeControl(view),
        view && size === "wide" ? workDone(view) : h("div.spacer"),
        h("slot", { name: "tools" }),
        view && helpButton(view),
      ),
      h(
        "div.problems",
        { role: "alert", part: "alert" },
        problems.length > 0 && [
          h(
            "div",
            {},
            problems.map(({ wording }) => h("p", {}, wording(t.problems))),
          ),
          h("button", { "aria-label": t.close, onclick: state.dismissProblems }, icon("close")),
        ],
      ),
      h(
        "div.stage",
        {},
        columns.map((rows) => h("div.column", {}, this.#cards.rows(rows, view))),
      ),
      h(
        "div.card.dock",
        { part: "dock" },
        view && [
          this.#caption(view),
          h("div.position", {}, this.#timeline(view), counters(view)),
          h("div.controls", { part: "controls" }, transport(view), jumps(view), pacing(view)),
          size !== "wide" && workDone(view),
        ],
      ),
      view && help(view, this.isHelpOpen),
      this.#cards.rows(below, view),
    );
  }
}
