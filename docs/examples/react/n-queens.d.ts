// Teaches JSX the tag, with its properties and events.

import type { NQueensElement, NQueensEventMap } from "nqueens-visualizer/element";
import type { DetailedHTMLProps, HTMLAttributes } from "react";

type Properties = Partial<Omit<NQueensElement, keyof HTMLElement>>;
type Listeners = {
  [Type in "place" | "unplace" | "solution" | "change" as `on${Type}`]?: (
    event: NQueensEventMap[Type],
  ) => void;
};

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "n-queens": DetailedHTMLProps<HTMLAttributes<NQueensElement>, NQueensElement> &
        Properties &
        Listeners;
    }
  }
}
