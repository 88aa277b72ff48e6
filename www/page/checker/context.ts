import type { Settings } from "../../element/settings.js";
import type { Strings } from "../../strings/index.js";
import type { Draft } from "./draft.js";
import type { CheckerStrings } from "./strings.js";

export type Scene = Pick<Settings, "n"> &
  Partial<Pick<Settings, "at" | "given" | "blocked" | "checks" | "undo">>;

/** What each part of the dialog is drawn from. */
export interface Context {
  draft: Draft;
  t: Strings;
  words: CheckerStrings;
  redraw(): void;
  /** Closes the dialog, and sets the element to the correct search but for what `scene` says. */
  show(scene: Scene): void;
}
