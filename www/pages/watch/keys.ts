import type { NQueensElement } from "../../element/element.js";

/** The page is the element, so its keys work wherever focus is, and so does a clicker. */
export function takeKeys(element: NQueensElement): void {
  const focus = () => element.focus({ preventScroll: true });
  focus();
  addEventListener("keydown", (event) => {
    const [target] = event.composedPath() as HTMLElement[];
    const isPaging = event.key === "PageDown" || event.key === "PageUp";
    if (isPaging && !target?.closest("dialog")) {
      event.preventDefault();
      event.key === "PageDown" ? element.step() : element.back();
    } else if (target === document.body && event.key !== "Tab") {
      focus();
      const forwarded = new KeyboardEvent(event.type, event);
      if (element.shadowRoot?.activeElement?.dispatchEvent(forwarded) === false)
        event.preventDefault();
    }
  });
}
