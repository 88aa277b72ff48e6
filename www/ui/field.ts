import { h, type Tag } from "./dom.js";
import { focusShell } from "./focus.js";

const beingEdited = new WeakSet<EventTarget>();

/** Shows a live number that the viewer can type over. Enter or leaving commits; Escape gives up. */
export function field(
  shown: string,
  label: string,
  commit: (typed: string) => void,
  widest = "00",
): Tag {
  const widthFor = (text: string) => `${Math.max(widest.length, text.length) + 1}ch`;
  const fill = (input: HTMLInputElement, text: string) => {
    if (input.value !== text) input.value = text;
    input.style.width = widthFor(text);
  };
  const finish = (event: Event, keep: boolean) => {
    const input = event.target as HTMLInputElement;
    const typed = input.value;
    const wasEdited = beingEdited.delete(input);
    fill(input, shown);
    if (wasEdited && keep && typed.trim()) commit(typed);
  };
  return h("input.field", {
    "aria-label": label,
    title: label,
    style: { width: widthFor(shown) },
    inputmode: "numeric",
    autocomplete: "off",
    onfocus: (event) => (event.target as HTMLInputElement).select(),
    oninput(event) {
      const input = event.target as HTMLInputElement;
      beingEdited.add(input);
      fill(input, input.value);
    },
    onblur: (event) => finish(event, true),
    onkeydown(event) {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      event.preventDefault();
      finish(event, event.key === "Enter");
      // Back to the element, so that the next arrow key steps.
      focusShell(event.target as Node);
    },
    after(element) {
      const input = element as HTMLInputElement;
      if (input.value === shown || beingEdited.has(input)) return;
      if (!input.matches(":focus")) return fill(input, shown);
      // A caret is about to edit these digits. A selection must outlast them, for typing over.
      if (input.selectionStart === input.selectionEnd) return;
      fill(input, shown);
      input.select();
    },
  });
}
