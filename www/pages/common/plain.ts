/** Properties that end every activity and go back to the start, for a new one to begin from. */
export const PLAIN = {
  at: "start",
  from: null,
  to: null,
  autoplay: null,
  predict: null,
  edit: null,
  checks: null,
  undo: null,
};

/** Properties that bring back the search of LeetCode 51, which experiments and the checker are about. */
export const ORIGINAL = { by: null, goal: null, strategy: null };
