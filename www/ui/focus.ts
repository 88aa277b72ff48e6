import type { Props } from "./dom.js";

/** Gives the keys back to the element as a whole, from anywhere in its shadow root. */
export function focusShell(inside: Node): void {
  const root = inside.getRootNode() as ShadowRoot;
  root.querySelector<HTMLElement>(".shell")?.focus({ preventScroll: true });
}

let isUsingPointer = false;

/**
 * For the shell. A control that is clicked does not keep focus, so Space still plays and the arrows
 * still step. One that is reached by keyboard keeps it.
 */
export const returnsFocusAfterPointer: Props = {
  onpointerdown() {
    isUsingPointer = true;
  },
  onkeyup() {
    isUsingPointer = false;
  },
  onclick({ target, currentTarget, detail }) {
    const keepsFocus = (target as Element).closest("dialog, select, .typed");
    if (detail > 0 && !keepsFocus) focusShell(currentTarget as Node);
  },
  onchange({ target }) {
    if (isUsingPointer && target instanceof HTMLSelectElement) focusShell(target);
  },
};
