import type { NQueensElement } from "../../element/element.js";

export const PRESENT_KEY = "F";

export function togglePresenting(element: NQueensElement): void {
  element.present = !element.present;
  // Where full screen is refused, the layout alone still serves.
  if (element.present) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) void document.exitFullscreen();
}

/** Leaving full screen ends Present, and each beginning of it brings the lesson plan. */
export function followPresenting(element: NQueensElement, openPlan: () => void): void {
  let wasOn = false;
  const update = () => {
    if (element.present && !wasOn) openPlan();
    wasOn = element.present;
  };
  new MutationObserver(update).observe(element, { attributeFilter: ["present"] });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) element.present = false;
  });
  update();
}
