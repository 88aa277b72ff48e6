// A learner's boards, read and held against the search. It brings the second wasm file with it.

export * from "../engine/checker.js";
export { reviewAnswer } from "../engine/checker-review.js";
