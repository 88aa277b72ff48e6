export { countRun } from "./count.js";
export { checkRules } from "./rules.js";
export { isFirstOfClass, Run } from "./run.js";
export { init, memoryBytes } from "./wasm.js";
