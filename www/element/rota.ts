import type { Child } from "../ui/dom.js";

/** A drawing that takes longer than this leaves a frame too little time for the browser's share. */
const SLOW_DRAWING_MS = 8;
const REST_MS = 70;

/**
 * Keeps a slow machine's board moving. While the search races and drawing is slow, the parts around
 * the board take turns, with a rest after each. The rest of the time, every part is drawn.
 */
export class Rota {
  /** Whether the last frame may have left some parts behind. */
  isInForce = false;
  #isSlow = false;
  /** The longest waiting comes first. */
  readonly #drawn = new Map<string, Child>();
  readonly #wanted = new Set<string>();
  #turn: string | undefined;
  #restUntil = 0;

  frame(isRacing: boolean, draw: () => void): void {
    const started = performance.now();
    const next = [...this.#drawn.keys()].find((name) => this.#wanted.has(name));
    this.isInForce = isRacing && this.#isSlow;
    this.#turn = started > this.#restUntil ? next : undefined;
    this.#wanted.clear();
    draw();
    if (this.#turn) this.#restUntil = performance.now() + REST_MS;
    if (!this.isInForce) this.#isSlow = performance.now() - started > SLOW_DRAWING_MS;
  }

  /** The patcher passes over a tag that it has drawn already. */
  part(name: string, describe: () => Child): Child {
    this.#wanted.add(name);
    if (!this.isInForce || name === this.#turn) this.#drawn.delete(name);
    if (!this.#drawn.has(name)) this.#drawn.set(name, describe());
    return this.#drawn.get(name);
  }
}
