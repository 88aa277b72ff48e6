import { type Child, h, type Tag } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

const ICONS = { good: "check", bad: "close", open: "target" } as const;

/** The outcome in a line, which screen readers announce. */
export function headline(tone: keyof typeof ICONS, title: string, ...details: Child[]): Tag {
  return h(
    "div.headline",
    { role: "status", "data-tone": tone },
    icon(ICONS[tone]),
    h("div", {}, h("h3", {}, title), details),
  );
}
