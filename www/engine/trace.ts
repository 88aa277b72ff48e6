// The third wasm file, which reads and judges a recorded run. Only run.html has it.

import deflated from "./generated/trace/deflated-wasm.js";
import instantiate from "./generated/trace/nqueens.js";
import { inflate } from "./inflate.js";

export type { Fault, Glimpse, Judgement, ReadingName } from "../model/generated/trace.js";
export { Trace } from "./generated/trace/nqueens.js";

let loading: Promise<unknown> | undefined;

export function initTrace(): Promise<unknown> {
  loading ??= inflate(deflated).then((bytes) => instantiate({ module_or_path: bytes }));
  return loading;
}
