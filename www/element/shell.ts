import type { Problem } from "../engine/problem.js";
import { activities } from "../panels/activity.js";
import { createCaption } from "../panels/caption.js";
import {
  helpButton,
  jumps,
  pacing,
  playButton,
  sizeControl,
  transport,
} from "../panels/controls.js";
import { counters, workDone } from "../panels/counters.js";
import { help } from "../panels/help.js";
import { createTimeline } from "../panels/timeline.js";
import { type Child, h, type Tag } from "../view/dom.js";
import { returnsFocusAfterPointer } from "../view/focus.js";
import { icon } from "../view/icons.js";
import type { Chrome } from "../view/view.js";
import { Cards } from "./cards.js";
import { arrange, sizeOf } from "./layout.js";
import type { ControlName, Settings } from "./settings.js";

export interface ShellState extends Chrome {
  width: number;
  canRun: boolean;
  problems: Problem[];
  dismissProblems(): void;
  onkeydown(event: KeyboardEvent): void;
}

export function isDark(theme: Settings["theme"]): boolean {
  return theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
}

/** Puts the panels and the controls together. */
export class Shell {
  isHelpOpen = false;
  readonly #cards = new Cards();
  readonly #caption = createCaption();
  readonly #timeline = createTimeline();

  describe(state: ShellState): Tag {
    const { view, settings, t, width, problems } = state;
    const size = sizeOf(width, settings.present);
    const { left, right, below } = arrange(settings.panels, size, settings.present);
    const columns = [left, right].filter((rows) => rows.length);
    const shows = (name: ControlName) => settings.controls.includes(name);
    // While squares are being clicked, a refusal must not move the board.
    const isEditing = settings.edit !== "none" && state.canRun;
    const hasBar = shows("size") || shows("help");
    const isWorkInBar = hasBar && size === "wide";

    const bar = h(
      "div.bar",
      { part: "bar" },
      h("slot", { name: "title" }),
      shows("size") && sizeControl(state),
      isWorkInBar && shows("counters") ? workDone(state) : h("div.spacer"),
      h("slot", { name: "tools" }),
      shows("help") && helpButton(state),
    );
    const alert = h(
      "div.problems",
      { role: "alert", part: "alert" },
      problems.length > 0 &&
        h(
          "div",
          {},
          problems.map(({ wording }) => h("p", {}, wording(t.problems))),
        ),
      problems.length > 0 &&
        state.canRun &&
        h("button", { "aria-label": t.close, onclick: state.dismissProblems }, icon("close")),
    );
    return h(
      "div.shell",
      {
        part: "frame",
        role: "group",
        "aria-label": t.title,
        tabindex: 0,
        lang: t.tag,
        "data-theme": isDark(settings.theme) ? "dark" : "light",
        "data-width": size,
        "data-tiny": width < 356,
        "data-figures":
          settings.n > 16
            ? "huge"
            : settings.n > Math.min(8, width / 50) || width < 330
              ? "long"
              : "short",
        "data-present": settings.present,
        "data-picking": settings.predict || settings.edit !== "none",
        onkeydown: state.onkeydown,
        ...returnsFocusAfterPointer,
      },
      state.canRun && hasBar && bar,
      !isEditing && alert,
      state.canRun
        ? [
            columns.length > 0 &&
              h(
                "div.stage",
                {},
                columns.map((rows) => h("div.column", {}, this.#cards.rows(rows, view))),
              ),
            this.#dock(state, alert, shows, isWorkInBar, size === "narrow"),
            view && help(view, this.isHelpOpen),
            this.#cards.rows(below, view),
          ]
        : h("slot"),
    );
  }

  #dock(
    chrome: Chrome,
    alert: Tag,
    shows: (name: ControlName) => boolean,
    isWorkInBar: boolean,
    isNarrow: boolean,
  ): Child {
    const { view, settings } = chrome;
    const figures = shows("counters") && (view ? counters(view) : h("div.counters"));
    const group = (name: string, ...parts: Child[]) =>
      parts.some(Boolean) && h(`div.${name}`, { part: name }, parts);
    return group(
      "dock",
      shows("caption") && (view ? this.#caption(view) : h("div.caption")),
      ...activities(chrome, alert),
      group(
        "position",
        shows("timeline") && (view ? this.#timeline(view) : h("div.timeline")),
        !isNarrow && figures,
      ),
      group(
        "controls",
        // Whatever moves on its own must have a way to stop it.
        shows("buttons") ? transport(chrome) : settings.autoplay && playButton(chrome),
        shows("jumps") && jumps(chrome),
        shows("speed") && pacing(chrome),
      ),
      // On a phone the buttons come first, to be on the first screen.
      isNarrow && figures,
      shows("counters") && !isWorkInBar && workDone(chrome),
    );
  }
}
