import { badValue, Problem, quote } from "../engine/problem.js";
import { checkRules } from "../engine/rules.js";
import type { Destination } from "../engine/run.js";
import type { Moment, Rules } from "../engine/types.js";
import { Job, unlessCancelled } from "../player/job.js";
import { type Listener, type Pacing, Player } from "../player/player.js";
import { defaultSettings, readSetting, type SettingName, type Settings } from "./settings.js";

/** What a problem is about, so that it goes away once that is put right. */
type Topic = SettingName | "rules" | "command" | "wasm";

/** Keeps a player in line with the settings. Whatever is wrong with them, there is a working board. */
export class Session {
  readonly settings: Settings = defaultSettings();
  readonly problems = new Map<Topic, Problem>();
  player: Player | undefined;
  /** Settles when the jump that the settings asked for has ended, one way or another. */
  settled: Promise<void> = Promise.resolve();

  readonly #listener: Listener;
  readonly #pending = new Set<SettingName>();
  #positioning: Job | undefined;
  /** Where the viewer was when the player was put away. */
  #bookmark: { rules: Rules; step: number } | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  /** Takes an attribute's new text, to be acted on by `apply`. A bad value changes nothing. */
  read(name: SettingName, text: string | null): void {
    this.attempt(name, () => {
      Object.assign(this.settings, { [name]: readSetting(name, text) });
      this.#pending.add(name);
    });
  }

  /** Acts on all changes together, so that `n` and `at` can be set in either order. */
  apply(): Player {
    const pending = new Set(this.#pending);
    this.#pending.clear();
    const before = this.player;
    if (before && !pending.size) return before;

    const player = this.#playerForSettings();
    this.player = player;
    player.pacing = this.#pacing;
    if (player !== before) {
      before?.dispose();
      this.problems.delete("command");
    }
    const bookmark = this.#bookmark;
    this.#bookmark = undefined;
    const resumes = bookmark && !pending.has("at") && isSame(bookmark.rules, player.run.rules);
    const isNew = player !== before;
    if (isNew || pending.has("at") || pending.has("from") || pending.has("to")) {
      this.settled = this.#position(
        player,
        resumes ? bookmark.step : undefined,
        isNew || pending.has("at"),
        isNew || pending.has("autoplay"),
      );
    } else if (pending.has("autoplay") && this.settings.autoplay) {
      player.play();
    }
    this.#listener.changed();
    return player;
  }

  /** Finds the range, and goes to the first moment. With no range to find, it starts at once. */
  async #position(
    player: Player,
    resumeAt: number | undefined,
    shouldJump: boolean,
    mayAutoplay: boolean,
  ): Promise<void> {
    this.#positioning?.cancel();
    this.#positioning = new Job();
    const { signal } = this.#positioning;
    const { at, from, to, autoplay } = this.settings;
    const range = { first: 0, last: Infinity };
    const find = (topic: Topic, moment: Moment, otherwise: number) =>
      player.run.lookAt(moment, signal).then(
        ({ step }) => step,
        (error) => {
          if (!(error instanceof Problem)) throw error;
          this.#report(topic, error);
          return otherwise;
        },
      );
    try {
      this.problems.delete("from");
      this.problems.delete("to");
      if (from !== "start") range.first = await find("from", from, range.first);
      if (to !== "end") range.last = await find("to", to, range.last);
      signal.throwIfAborted();
      if (range.first >= range.last) {
        this.#report(
          "to",
          badValue("to", to, (words) => words.after(quote(from))),
        );
        range.last = Infinity;
      }
      player.range = range;
      const isBeforeRange = player.snapshot.step < range.first;
      const jump = shouldJump
        ? (resumeAt ?? (at === "start" ? range.first : at))
        : isBeforeRange && range.first;
      const arrival = jump === false ? undefined : this.seek(jump, "at");
      if (autoplay && mayAutoplay) player.play();
      await arrival;
    } catch (error) {
      // A problem is on show by now.
      if (!(error instanceof Problem)) unlessCancelled(error);
    }
  }

  /** Frees the wasm, and remembers the place for the next `apply`. */
  putAway(): void {
    if (!this.player) return;
    const { run, snapshot, trip } = this.player;
    if (!trip) this.#bookmark = { rules: run.rules, step: snapshot.step };
    this.#positioning?.cancel();
    this.player.dispose();
    this.player = undefined;
  }

  /** Shows why a jump failed, and rejects too. */
  async seek(destination: Destination, topic: Topic = "command"): Promise<void> {
    this.forgetCommandProblems();
    const { player } = this;
    try {
      await player?.seek(destination);
    } catch (error) {
      if (error instanceof Problem && player === this.player) this.#report(topic, error);
      throw error;
    }
  }

  /** A refused command is old news once the viewer has moved on. */
  forgetCommandProblems(): void {
    this.problems.delete("at");
    this.problems.delete("command");
  }

  /** Runs `task`, and shows its `Problem` under `topic` until a later attempt succeeds. */
  attempt<T>(topic: Topic, task: () => T): T | undefined {
    this.problems.delete(topic);
    try {
      return task();
    } catch (error) {
      if (error instanceof Problem) this.#report(topic, error);
      else unlessCancelled(error);
      return undefined;
    }
  }

  #report(topic: Topic, problem: Problem): void {
    this.problems.set(topic, problem);
    this.#listener.changed();
  }

  get #pacing(): Pacing {
    const { speed, stride, pauseAt, loop, predict } = this.settings;
    return {
      speed,
      loop,
      predict,
      byPlacements: stride === "placements",
      pauseAtSolutions: pauseAt === "solutions",
    };
  }

  #playerForSettings(): Player {
    const { n, given, blocked, checks, undo } = this.settings;
    const current = this.player;
    const playerFor = (options: object) => {
      const rules = checkRules(options);
      return current && isSame(current.run.rules, rules)
        ? current
        : new Player(rules, this.#pacing, this.#listener);
    };
    return (
      this.attempt("rules", () => playerFor({ n, given, blocked, checks, undo })) ??
      (current?.snapshot.n === n ? current : playerFor({ n, checks, undo }))
    );
  }
}

function isSame(first: Rules, second: Rules): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}
