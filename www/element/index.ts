import { NQueensElement } from "./element.js";

export type { NQueensEventMap } from "./element.js";
export { NQueensElement };

declare global {
  interface HTMLElementTagNameMap {
    "n-queens": NQueensElement;
  }
}

// A server has no registry, and a page may include the script twice.
if (globalThis.customElements && !customElements.get("n-queens")) {
  customElements.define("n-queens", NQueensElement);
}
