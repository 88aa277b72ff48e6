export interface Change {
  /** The indices of the item that changed, as `[1][2]`, or nothing for the whole value. */
  place: string;
  before: string;
  after: string;
}

const LONGEST = 30;
const pieces = (text: string) => text.match(/[[\],]|[^[\],\s][^[\],]*/g) ?? [];

/** A short account of how a printed value changed, or nothing if there is none. */
export function changeBetween(before: string, after: string): Change | undefined {
  if (Math.max(before.length, after.length) <= LONGEST) return { place: "", before, after };
  const [old, now] = [pieces(before), pieces(after)];
  if (old[0] !== "[" || old.length !== now.length) return undefined;
  const path: number[] = [];
  for (const [at, piece] of old.entries()) {
    if (piece !== now[at])
      return { place: `[${path.join("][")}]`, before: piece, after: now[at] ?? "" };
    if (piece === "[") path.push(0);
    else if (piece === "]") path.pop();
    else if (piece === ",") path.push((path.pop() ?? 0) + 1);
  }
  return undefined;
}
