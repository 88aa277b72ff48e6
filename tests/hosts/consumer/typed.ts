import { Search, type Snapshot } from "nqueens-visualizer";
import "nqueens-visualizer/element";

const element = document.createElement("n-queens");
element.panels = ["board", "tree"];
element.addEventListener("solution", ({ detail }) => detail.queens satisfies number[]);
element.addEventListener("change", ({ detail }) => detail satisfies Snapshot);
element.addEventListener("click", (event) => event.clientX);
element.seek("solution:1") satisfies Promise<Snapshot>;
new Search({ n: 8 }).snapshot().step satisfies number;

// Code that passes none of the later options keeps its types.
const plain: Search = new Search({ n: 8, given: [[0, 0]] });
plain.step()?.type satisfies "place" | "reject" | "solution" | "exhausted" | "unplace" | undefined;
element.version satisfies "arrays" | "grid";
element.version = "sets";
new Search({ n: 8, strategy: "fewest" }).step()?.type === "wipeout";
new Search({ n: 8, by: "columns" }).snapshot().row satisfies boolean[];

// These fail if a type has decayed to `any`.
// @ts-expect-error
element.panels = ["chart"];
// @ts-expect-error
element.addEventListener("place", ({ detail }) => detail.queens);
// @ts-expect-error
element.snapshot().step satisfies string;
// @ts-expect-error
new Search({ n: "8" });
