import { activities } from "../controls/activity.js";
import {
  commandButton,
  jumps,
  pacing,
  playButton,
  sizeControl,
  transport,
} from "../controls/buttons.js";
import { createCaption } from "../controls/caption.js";
import type { Chrome } from "../controls/chrome.js";
import { counters, workDone } from "../controls/counters.js";
import { help } from "../controls/help.js";
import { createTimeline } from "../controls/timeline.js";
import type { ControlName, Settings } from "../model/settings.js";
import type { Problem } from "../strings/problem.js";
import { type Child, h, type Tag } from "../ui/dom.js";
import { returnsFocusAfterPointer } from "../ui/focus.js";
import { icon } from "../ui/icons.js";
import { Cards } from "./cards.js";
import { arrange, sizeOf } from "./layout.js";
import { Rota } from "./rota.js";
import type { Topic } from "./session.js";

export interface ShellState extends Chrome {
  problems: Map<Topic, Problem>;
  onkeydown(event: KeyboardEvent): void;
}

export function isDark(theme: Settings["theme"]): boolean {
  return theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
}

/** Puts the panels and the controls together. */
export class Shell {
  isHelpOpen = false;
  readonly rota = new Rota();
  readonly #cards = new Cards(this.rota);
  readonly #caption = createCaption();
  /** Whether a pointer is dragging the timeline. */
  isScrubbing = false;
  readonly #timeline = createTimeline((isScrubbing) => {
    this.isScrubbing = isScrubbing;
  });

  describe(state: ShellState): Tag {
    const { view, settings, t, width, problems, send } = state;
    const canRun = !problems.has("wasm");
    const size = sizeOf(width, settings.present);
    const { left, right, below } = arrange(settings.panels, size, settings.present);
    const columns = [left, right].filter((rows) => rows.length);
    const shows = (name: ControlName) => settings.controls.includes(name);
    // While squares are being clicked, a refusal must not move the board.
    const isEditing = settings.edit !== "none" && canRun;
    // A number that was typed is refused beside its field, which may be far below the top.
    const isAtFields = !isEditing && problems.has("seek") && shows("counters");
    const dismiss = () => {
      problems.clear();
      send.redraw();
    };
    const hasBar = shows("size") || shows("help");
    const isWorkInBar = hasBar && size === "wide";

    const bar = () =>
      h(
        "div.bar",
        { part: "bar" },
        h("slot", { name: "title" }),
        shows("size") && sizeControl(state),
        isWorkInBar && shows("counters") ? workDone(state) : h("div.spacer"),
        h("slot", { name: "tools" }),
        shows("help") && commandButton(state, "help", "?"),
      );
    const alert = h(
      "div.problems",
      { role: "alert", part: "alert" },
      problems.size > 0 &&
        h(
          "div",
          {},
          [...problems.values()].map(({ wording }) => h("p", {}, wording(t.problems))),
        ),
      problems.size > 0 &&
        canRun &&
        h("button", { "aria-label": t.close, onclick: dismiss }, icon("close")),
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
      canRun && hasBar && this.rota.part("bar", bar),
      !isEditing && !isAtFields && alert,
      canRun
        ? [
            columns.length > 0 &&
              h(
                "div.stage",
                {},
                columns.map((rows) => h("div.column", {}, this.#cards.rows(rows, view))),
              ),
            this.#dock(state, alert, isAtFields, shows, isWorkInBar, size === "narrow"),
            view && help(view, this.isHelpOpen),
            this.#cards.rows(below, view),
          ]
        : h("slot"),
    );
  }

  #dock(
    chrome: Chrome,
    alert: Tag,
    isAtFields: boolean,
    shows: (name: ControlName) => boolean,
    isWorkInBar: boolean,
    isNarrow: boolean,
  ): Child {
    const { view, settings } = chrome;
    const figures =
      shows("counters") &&
      this.rota.part("counters", () => (view ? counters(view) : h("div.counters")));
    const group = (name: string, ...parts: Child[]) =>
      parts.some(Boolean) && h(`div.${name}`, { part: name }, parts);
    return group(
      "dock",
      shows("caption") && (view ? this.#caption(view) : h("div.caption")),
      ...activities(chrome, alert),
      isAtFields && !isNarrow && alert,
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
      isAtFields && isNarrow && alert,
      isNarrow && figures,
      shows("counters") && !isWorkInBar && this.rota.part("work", () => workDone(chrome)),
    );
  }
}
