// The words for a viewer who sees no arrays and no code. They point at the board, and name no index.

import { attacksOn, hasQueen, isBlocked } from "../model/scene.js";
import { type Mark, neverCleared, type Square } from "../model/search.js";
import type { Attempt } from "../model/view.js";
import type { Narration, Telling } from "./narration.js";

/** What differs from the step's full narration. */
export function plainStep({ scene, t }: Telling): Partial<Narration> {
  const { n, event, rules, done, clash } = scene;
  const { plain } = t;
  if (done && event?.type !== "solution") return {};
  switch (event?.type) {
    case "place":
      return { text: plain.place(attacksOn(scene, event).length > 0) };
    case "reject": {
      const lines = event.conflicts.filter((mark) => hasQueen(scene, mark)).map(({ line }) => line);
      if (event.blocked) return { text: plain.blocked };
      return { text: lines.length ? plain.attacked(lines) : plain.stale };
    }
    case "exhausted": {
      const isAllAttacks =
        !neverCleared(rules).length && !rules.blocked.some(([row]) => row === event.row);
      const { deadEnd } = event;
      return deadEnd
        ? { title: plain.stuck, text: plain.deadEnd(isAllAttacks) }
        : { text: plain.exhausted };
    }
    case "unplace":
      return { text: neverCleared(rules).length ? plain.forgot : plain.unplace(event.col + 1 < n) };
    case "solution":
      return { text: clash ? plain.wrong : plain.solution };
    default:
      return scene.queens.length === n ? { text: plain.solution } : {};
  }
}

/** `marks` are those that the program has on the square's lines. */
export function plainProbe(square: Square, marks: Mark[], { scene, t }: Telling): Narration {
  const lines = attacksOn(scene, square).map(({ line }) => line);
  let text = t.probes.free([], false);
  if (isBlocked(scene, square)) text = t.probes.blocked;
  else if (hasQueen(scene, square)) text = t.probes.queen([]);
  else if (lines.length) text = t.plain.isAttacked(lines);
  else if (marks.length) text = t.plain.isStale;
  return { title: t.plain.square, text };
}

export function judgeAttempt(attempt: Attempt, { scene: { n }, t: { game } }: Telling): Narration {
  const { queens, clashes, attacked, isSolved } = attempt;
  const [, newest] = clashes.at(-1) ?? [];
  const say = ([title = "", text = ""]: string[]) => ({ title, text });
  if (isSolved) return { ...say(game.solved(n)), icon: "check", tone: "solution" };
  if (newest)
    return { ...say(game.clash(newest.line, clashes.length)), icon: "close", tone: "reject" };
  if (queens.length + attacked.length === n * n) return { ...say(game.stuck), tone: "reject" };
  return say(queens.length ? game.safe(queens.length, n) : game.start);
}
