import { checkRules } from "../engine/rules.js";
import { isFirstOfClass, Run } from "../engine/run.js";
import { Job, unlessCancelled, type Work } from "../model/job.js";
import type { Role } from "../model/listing.js";
import type { Scene } from "../model/scene.js";
import {
  isExperiment,
  isStandard,
  LINES,
  type Moment,
  type RowEvent,
  type RowSnapshot,
  type Rules,
  type SnapshotOf,
} from "../model/search.js";
import type { Goal, OpenSource, Playback, Solution, Source, TreeSize } from "../model/source.js";
import { asSearched, realEvent, realQueens, realSnapshot } from "../model/transpose.js";
import { measureTreesUpTo, treeSizes } from "./growth.js";
import { Survey } from "./survey.js";

/** Nodes to count for the sizes of a tree's folded subtrees, each time: a few milliseconds. */
const FOLDING_BUDGET = 3e5;

const ROLES: Record<RowEvent["type"], Role> = {
  place: "place",
  reject: "test",
  wipeout: "test",
  solution: "solution",
  exhausted: "loop",
  unplace: "unplace",
};

function sceneOf(snapshot: RowSnapshot, rules: Rules): Scene {
  const given = rules.given.map(([row, col]) => ({ row, col, isGiven: true }));
  const placed = snapshot.stack
    .filter(({ row }) => typeof snapshot.queens[row] === "number")
    .map(({ row, col }) => ({ row, col: col as number, isGiven: false }));
  const role = snapshot.event ? ROLES[snapshot.event.type] : "start";
  return { ...snapshot, rules, queens: [...given, ...placed], role };
}

/** The search that runs in wasm. */
class LiveSource implements Source {
  readonly rules: Rules;
  readonly totals: Survey;
  readonly correctTotals: Survey | undefined;
  readonly #run: Run;
  readonly #changed: () => void;
  /** Runs what the overview has been asked, until the source is freed. */
  readonly #errands = new Job();
  #isMeasuring = false;

  constructor(rules: Rules, changed: () => void) {
    this.rules = checkRules(rules);
    this.#run = new Run(this.rules);
    this.#changed = changed;
    this.totals = new Survey(this.#run, changed);
    if (isExperiment(rules))
      this.correctTotals = new Survey(new Run({ ...rules, checks: LINES, undo: LINES }), changed);
  }

  scene = () => sceneOf(this.#snapshot(), asSearched(this.rules));
  snapshot = (): SnapshotOf => realSnapshot(this.#snapshot(), this.rules);
  play = (moves: number, playback: Playback) => this.#run.play(moves, playback);
  back = (byPlacements: boolean) => this.#run.playBack(byPlacements);
  seek = (goal: Goal) => this.#run.seek(goal);
  upcoming = () => this.#run.upcoming();
  tree = (mostNodes: number) => this.#run.tree(mostNodes, FOLDING_BUDGET);
  stopCounting = () => this.totals.cancel();

  step() {
    const event = this.#run.step();
    return event && realEvent(event, this.rules);
  }

  #snapshot(): RowSnapshot {
    const snapshot = this.#run.snapshot();
    if (snapshot.done) this.totals.reached(snapshot);
    return snapshot;
  }

  *sceneAt(moment: Moment): Work<Scene> {
    return sceneOf(yield* this.#run.snapshotAt(moment), asSearched(this.rules));
  }

  async solutions(numbers: number[]): Promise<Solution[]> {
    const found: Solution[] = [];
    const see = ({ event }: RowSnapshot) => {
      const solution = event as RowEvent & { type: "solution" };
      const isFirst = isStandard(this.rules) && isFirstOfClass(solution.queens);
      found.push({
        ...solution,
        queens: realQueens(solution.queens, this.rules),
        isFirstOfClass: isFirst,
      });
    };
    const moments = numbers.map((number) => `solution:${number}` as const);
    await this.#errands.run(this.#run.visit(moments, see));
    return found;
  }

  treeSizes(largest: number): TreeSize[] {
    if (!this.#isMeasuring)
      this.#errands.run(measureTreesUpTo(largest, this.#changed)).catch(unlessCancelled);
    this.#isMeasuring = true;
    return treeSizes.slice(0, largest);
  }

  count(isAsked: boolean): void {
    this.totals.count(isAsked);
    this.correctTotals?.count(false);
  }

  free(): void {
    this.#errands.cancel();
    for (const survey of [this.totals, this.correctTotals]) {
      survey?.cancel();
      survey?.run.free();
    }
  }
}

export const openLiveSource: OpenSource = (rules, changed) => new LiveSource(rules, changed);

/** No live source opens until this has resolved. */
export { init as loadLiveSources } from "../engine/wasm.js";
