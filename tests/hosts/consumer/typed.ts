import { Search, type Snapshot } from "nqueens-visualizer";
import "nqueens-visualizer/element";

const element = document.createElement("n-queens");
element.panels = ["board", "tree"];
element.addEventListener("solution", ({ detail }) => detail.queens satisfies number[]);
element.addEventListener("change", ({ detail }) => detail satisfies Snapshot);
element.addEventListener("click", (event) => event.clientX);
element.seek("solution:1") satisfies Promise<Snapshot>;
new Search({ n: 8 }).snapshot().step satisfies number;

// These fail if a type has decayed to `any`.
// @ts-expect-error
element.panels = ["chart"];
// @ts-expect-error
element.addEventListener("place", ({ detail }) => detail.queens);
// @ts-expect-error
element.snapshot().step satisfies string;
// @ts-expect-error
new Search({ n: "8" });
