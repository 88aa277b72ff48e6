import { render } from "../view/dom.js";
import { PAGE_STRINGS, pageLanguage } from "./strings.js";

/** Says which parts of a link were left out. The element itself reports bad values. */
export function showUnknownParts(element: HTMLElement, unknown: string[]): void {
  const message = unknown.length > 0 && PAGE_STRINGS[pageLanguage(element)].unknownInLink(unknown);
  render(document.querySelector(".notice") as HTMLElement, message);
}
