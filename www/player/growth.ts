import { countRun } from "../engine/count.js";
import { checkRules } from "../engine/rules.js";
import { Run } from "../engine/run.js";
import { Slices } from "../engine/slices.js";

export interface TreeSize {
  nodes: number;
  isExact: boolean;
}

const LARGEST_COUNTED = 16;

/** The tree of the correct search for n = 1, 2, 3 and so on, as far as any element has needed it. */
export const treeSizes: TreeSize[] = [];

export async function measureTreesUpTo(
  largest: number,
  signal: AbortSignal,
  onProgress: () => void,
): Promise<void> {
  const slices = new Slices(signal);
  while (treeSizes.length < largest) {
    await slices.next();
    const n = treeSizes.length + 1;
    const run = new Run(checkRules({ n }));
    try {
      const isExact = n <= LARGEST_COUNTED;
      const end = isExact && (await countRun(run, { signal, workers: 0, onProgress() {} }));
      treeSizes[n - 1] = { nodes: end ? end.placements + 1 : run.estimate().nodes, isExact };
    } finally {
      run.free();
    }
    onProgress();
  }
}
