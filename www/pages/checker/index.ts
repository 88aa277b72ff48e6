import { checkerStrings } from "../../strings/checker.js";
import { h } from "../../ui/dom.js";
import { openDialog } from "../common/dialog.js";
import { offer } from "../common/leaf.js";
import { ORIGINAL, PLAIN } from "../common/plain.js";
import type { Context, Setup } from "./context.js";
import { Draft } from "./draft.js";
import { input } from "./input.js";
import { outcome } from "./outcome.js";
import { reading } from "./reading.js";

const draft = new Draft();

offer(({ element }) => {
  openDialog(element, ({ node, t, signal, redraw }) => {
    const words = checkerStrings(element);
    const show = (setup: Setup) => {
      node.close();
      Object.assign(element, PLAIN, ORIGINAL, setup, {
        // An empty list would put "none" in the link.
        given: setup.given?.length ? setup.given : null,
        blocked: setup.blocked?.length ? setup.blocked : null,
      });
      element.focus();
    };
    const context: Context = { draft, t, words, redraw, show };
    draft.onchange = redraw;
    addEventListener("resize", redraw, { signal });
    takeDroppedFiles(node);
    // On a phone, the keyboard would cover the examples.
    if (!draft.text && matchMedia("(pointer: fine)").matches)
      queueMicrotask(() => node.querySelector("textarea")?.focus());

    return {
      title: words.title,
      describe() {
        const [headline, ...details] = outcome(context);
        return h(
          "div.checker",
          {},
          h("div.source", {}, input(context)),
          h("div.outcome", { "aria-busy": draft.isChecking }, headline, reading(context), details),
        );
      },
    };
  });
});

function takeDroppedFiles(node: HTMLElement): void {
  node.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  node.addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    void draft.open(file);
  });
}
