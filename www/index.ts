export { type CountOptions, type CountProgress, type CountResult, count } from "./api/count.js";
export { Search, type SeekOptions } from "./api/search.js";
export { solveNQueens } from "./api/solve.js";
export type {
  Frame,
  Line,
  Mark,
  Moment,
  SearchEvent,
  SearchOptions,
  Snapshot,
  Square,
} from "./engine/types.js";
export { init } from "./engine/wasm.js";
