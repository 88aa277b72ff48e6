import { en } from "./en.js";

/** Every language has exactly the strings that English has. */
export type Strings = typeof en;

export function stringsFor(_element: Element): Strings {
  return en;
}
