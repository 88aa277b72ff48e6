import type { Settings } from "../../element/settings.js";
import type { Run } from "../../engine/run.js";
import type { Strings } from "../../strings/index.js";
import type { Palette } from "../../view/pen.js";
import type { PageStrings } from "../strings.js";

/** What one export works with. */
export interface Work {
  /** Its own, so that the viewer's position is never disturbed. */
  run: Run;
  settings: Pick<Settings, "labels" | "version" | "pruned">;
  palette: Palette;
  t: Strings;
  words: PageStrings["export"];
  signal: AbortSignal;
  /** Says what it is doing, and how much of that is done, from 0 to 1. */
  report(label: string, share: number): void;
}

/** Why an export will not be made, in the viewer's language. */
export class Refusal extends Error {}
