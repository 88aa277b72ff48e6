import type { Viewing } from "../model/view.js";
import type { Strings } from "../strings/index.js";
import type { CommandName } from "./commands.js";

export type View = Viewing<Strings>;

/** What the controls draw from. They are there before the wasm is, so nothing moves when it comes. */
export interface Chrome extends Pick<View, "settings" | "t" | "send" | "width"> {
  view: View | undefined;
  command(name: CommandName): void;
}
