// For tests and the benchmark.

export { checkRules } from "./rules.js";
export { isFirstOfClass, Run } from "./run.js";
export { init, memoryBytes } from "./wasm.js";
