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
