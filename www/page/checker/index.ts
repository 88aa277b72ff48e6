import type { NQueensElement } from "../../element/element.js";
import { h } from "../../view/dom.js";
import { openDialog } from "../dialog.js";
import { PLAIN } from "../plain.js";
import { pageLanguage } from "../strings.js";
import type { Context, Scene } from "./context.js";
import { Draft } from "./draft.js";
import { input } from "./input.js";
import { outcome } from "./outcome.js";
import { reading } from "./reading.js";
import { CHECKER_STRINGS } from "./strings.js";

const draft = new Draft();

export function openChecker(element: NQueensElement): void {
  element.pause();
  openDialog(element, ({ node, t, signal, redraw }) => {
    const words = CHECKER_STRINGS[pageLanguage(element)];
    const show = (scene: Scene) => {
      node.close();
      Object.assign(element, PLAIN, scene, {
        // An empty list would put "none" in the link.
        given: scene.given?.length ? scene.given : null,
        blocked: scene.blocked?.length ? scene.blocked : null,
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
}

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
