import { Problem } from "../engine/problem.js";
import type { Moment, SearchEvent, Snapshot } from "../engine/types.js";
import { init } from "../engine/wasm.js";
import type { Player } from "../player/player.js";
import { tidy } from "../view/text.js";
import { Presenter } from "./presenter.js";
import { Screen } from "./screen.js";
import { Session } from "./session.js";
import {
  attributeOf,
  readSetting,
  SETTING_NAMES,
  type SettingName,
  type Settings,
  writeSetting,
} from "./settings.js";

type Detail<Type> = CustomEvent<SearchEvent & { type: Type }>;

export interface NQueensEventMap extends Omit<HTMLElementEventMap, "change"> {
  /** A queen went down. */
  place: Detail<"place">;
  /** A queen came off. */
  unplace: Detail<"unplace">;
  /** Every row has a queen. */
  solution: Detail<"solution">;
  /** The step changed, or playing began or ended. */
  change: CustomEvent<Snapshot>;
}

interface TypedEvents {
  addEventListener<Type extends keyof NQueensEventMap>(
    type: Type,
    listener: (event: NQueensEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof NQueensEventMap>(
    type: Type,
    listener: (event: NQueensEventMap[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

const RULES = ["n", "given", "blocked", "checks", "undo"];
const HOST_EVENTS = ["place", "unplace", "solution"];

// A server has no HTMLElement, and importing this there must not throw.
const Base = (globalThis.HTMLElement ?? Object) as new () => TypedEvents & HTMLElement & Settings;

/** `<n-queens>`. Each setting is a property that reads and writes its attribute. */
export class NQueensElement extends Base {
  static readonly observedAttributes: string[] = [...SETTING_NAMES.map(attributeOf), "lang"];

  static {
    for (const name of SETTING_NAMES) {
      Object.defineProperty(NQueensElement.prototype, name, {
        configurable: true,
        get(this: NQueensElement) {
          return structuredClone(this.#session.settings[name]);
        },
        set(this: NQueensElement, value: unknown) {
          const text = writeSetting(value);
          if (text === null) this.removeAttribute(attributeOf(name));
          else this.setAttribute(attributeOf(name), text);
        },
      });
    }
  }

  /** Resolves once the jump to `at` has ended, however it went. Rejects where wasm cannot run. */
  readonly ready: Promise<void>;

  readonly #screen: Screen = new Screen(this, {
    tick: () => this.#tick(),
    draw: () => this.#presenter.draw(),
  });
  readonly #session: Session = new Session({
    changed: () => this.#changed(),
    moved: (event) => {
      if (HOST_EVENTS.includes(event.type))
        this.dispatchEvent(new CustomEvent(event.type, { detail: structuredClone(event) }));
    },
  });
  readonly #presenter: Presenter = new Presenter(
    this,
    this.#session,
    (name, value) => this.#setForViewer(name, value),
    this.#screen.redraw,
  );
  #resolveReady!: (outcome: Promise<void>) => void;
  #isLoaded = false;
  /** What the last `change` event reported. */
  #announced: { snapshot?: Snapshot; playing?: boolean } = {};

  constructor() {
    super();
    this.ready = new Promise((resolve) => {
      this.#resolveReady = resolve;
    });
    // The failure is on screen, so a host that does not await it need not hear of it.
    this.ready.catch(() => {});
  }

  connectedCallback(): void {
    // A property that was set before this class was defined hides the accessor of its name.
    for (const name of SETTING_NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#screen.watch();
    this.#presenter.draw();
    init().then(
      () => {
        this.#isLoaded = true;
        if (!this.#player) return;
        this.#presenter.draw();
        this.#resolveReady(this.#session.settled.then(() => this.#presenter.draw()));
      },
      (problem) => {
        this.#session.problems.set("wasm", problem);
        this.#presenter.draw();
        this.#resolveReady(Promise.reject(problem));
      },
    );
  }

  disconnectedCallback(): void {
    this.#screen.unwatch();
    // An element that is only being moved is back by then, and carries on.
    queueMicrotask(() => this.isConnected || this.#session.putAway());
  }

  attributeChangedCallback(attribute: string, _before: string | null, text: string | null): void {
    const name = SETTING_NAMES.find((name) => attributeOf(name) === attribute);
    if (name) this.#session.read(name, text);
    queueMicrotask(() => this.#player);
    this.#screen.redraw();
  }

  /** Whether it is playing. */
  get playing(): boolean {
    return !!this.#session.player?.playing;
  }

  /** Plays on, or from the start of the range if it is at its end. */
  play(): void {
    this.#whenLoaded((player) => player.play());
  }

  /** Stops playing, and cancels a jump that is on its way. */
  pause(): void {
    this.#whenLoaded((player) => player.pause());
  }

  /** Pauses and takes one step, by the current `stride`. */
  step(): void {
    this.#whenLoaded((player) => player.step());
  }

  /** Pauses and takes one step back. */
  back(): void {
    this.#whenLoaded((player) => player.back());
  }

  /**
   * Pauses and goes to `moment`, without blocking. It rejects, and the position is unchanged, if
   * the run has no such moment or if another command overtakes it (an `AbortError`).
   */
  async seek(moment: Moment): Promise<Snapshot> {
    if (!this.#player) await this.ready;
    await this.#session.seek(typeof moment === "string" ? (tidy(moment) as Moment) : moment);
    return this.snapshot();
  }

  /** The state at the current step. Await `ready` first. */
  snapshot(): Snapshot {
    const player = this.#player;
    if (!player)
      throw new Problem((words) => (this.isConnected ? words.notReady("ready") : words.detached));
    return player.run.snapshot();
  }

  /** The player, with every change of settings applied. There is one only while on a page. */
  get #player(): Player | undefined {
    return this.#isLoaded && this.isConnected ? this.#session.apply() : undefined;
  }

  #whenLoaded(command: (player: Player) => void): void {
    const run = () => {
      const player = this.#player;
      if (player) command(player);
    };
    if (this.#player) run();
    else this.ready.then(run, () => {});
  }

  /** Unlike a host's, a viewer's bad value never reaches the attribute, and a new run starts afresh. */
  #setForViewer(name: SettingName, value: unknown): void {
    this.#session.problems.delete(name);
    this.#session.attempt("command", () => {
      const setting = readSetting(name, writeSetting(value));
      const isNewRun = RULES.includes(name) && writeSetting(setting) !== writeSetting(this[name]);
      if (isNewRun) Object.assign(this, { at: null, from: null, to: null });
      if (isNewRun && name === "n") Object.assign(this, { given: null, blocked: null });
      Reflect.set(this, name, setting);
    });
    void this.#player;
  }

  #changed(): void {
    this.#screen.redraw();
    // After the command that caused it, so that a listener finds everything in order.
    queueMicrotask(() => {
      const { snapshot, playing } = this.#session.player ?? {};
      if (
        !snapshot ||
        (snapshot === this.#announced.snapshot && playing === this.#announced.playing)
      )
        return;
      this.#announced = { snapshot, playing };
      this.dispatchEvent(new CustomEvent("change", { detail: structuredClone(snapshot) }));
    });
  }

  #tick(): boolean {
    const player = this.#player;
    player?.survey.begin();
    player?.correct?.begin();
    player?.tick();
    return !!player?.playing;
  }
}
