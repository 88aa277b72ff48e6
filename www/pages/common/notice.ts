import { pageStrings } from "../../strings/page.js";
import { render } from "../../ui/dom.js";

/** The page's own message. The element has its own, for bad values. */
export function showNotice(message: string | false): void {
  render(document.querySelector(".notice") as HTMLElement, message);
}

export function showUnknownParts(element: HTMLElement, unknown: string[]): void {
  showNotice(unknown.length > 0 && pageStrings(element).unknownInLink(unknown));
}
