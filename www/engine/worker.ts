// Counts the parts that it is sent. It is bundled into a string, and started from a blob.

import type { Rules } from "../model/search.js";
import { createEngine } from "./engine.js";
import { type Engine, initSync } from "./generated/nqueens.js";

export interface PartRequest {
  part: number[];
  /** Sent with the first part only. */
  setup?: { wasm: ArrayBuffer; rules: Rules };
}

let engine: Engine;

self.onmessage = ({ data: { part, setup } }: MessageEvent<PartRequest>) => {
  if (setup) {
    initSync({ module: setup.wasm });
    engine = createEngine(setup.rules);
  }
  const seek = engine.seekBelow(part);
  seek.run(engine, Infinity, Infinity);
  postMessage(seek.counters());
  seek.free();
};
