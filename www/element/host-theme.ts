import { h, type Tag } from "../ui/dom.js";

/** In Oklab, between the palest text of common light themes and the dimmest of dark ones. */
const PALEST_INK = 0.6;

/**
 * Tells a dark host from a light one by the colour of its text. Hosts switch by a class, an
 * attribute or `color-scheme`, but every one of them keeps its text legible.
 */
export function createHostTheme(root: ShadowRoot, changed: () => void) {
  // Its colour has a transition, because nothing else reports that an inherited style has changed.
  // While it is hidden no transition runs, so an animation reports that it is shown again.
  const probe: Tag = h("div.probe", { ontransitionend: changed, onanimationend: changed });
  const isDark = (): boolean => {
    const { color } = getComputedStyle(root.lastChild as Element);
    return Number.parseFloat(color.replace("oklab(", "")) > PALEST_INK;
  };
  return { probe, isDark };
}
