import { checkRules } from "../engine/rules.js";
import { Run } from "../engine/run.js";
import type { Pair, Square } from "../engine/types.js";
import type { Player } from "../player/player.js";
import { type Answer, asksAt, type Question, Quiz } from "../player/quiz.js";
import type { Intents } from "../view/view.js";
import type { Session } from "./session.js";

/** What choosing a square or a cell does: it edits the puzzle, or answers a question. */
export class Activities {
  readonly quiz = new Quiz();
  readonly #session: Session;
  readonly #set: Intents["set"];

  constructor(session: Session, set: Intents["set"]) {
    this.#session = session;
    this.#set = set;
  }

  get question(): Question | undefined {
    const { player, settings } = this.#session;
    if (!player || !settings.predict || settings.edit !== "none" || player.trip) return undefined;
    const showsArrays = settings.panels.includes("arrays") && settings.version === "arrays";
    return this.quiz.question(player.run, player.snapshot, showsArrays);
  }

  pick(answer: Answer): void {
    const { player, settings } = this.#session;
    if (!player) return;
    if (settings.edit !== "none") {
      if (answer && "row" in answer) this.#toggle(player, answer, settings.edit);
      return;
    }
    const { question } = this;
    // A square is no answer to a question about a cell, nor the other way round.
    if (!question || (question.kind === "index") !== (!!answer && "line" in answer)) return;
    const steps = this.quiz.answer(answer);
    for (let step = 0; step < steps; step++) player.step(false);
    // The last queen of a board leaves nothing to ask until its solution has been reported.
    if (steps && !asksAt(player.snapshot)) player.step(false);
  }

  /** Clears a square that is given or blocked, and makes any other square one of `kind`. */
  #toggle({ run: { rules } }: Player, { row, col }: Square, kind: "given" | "blocked"): void {
    const isHere = (square: Pair) => square[0] === row && square[1] === col;
    const name = rules.given.some(isHere) ? "given" : rules.blocked.some(isHere) ? "blocked" : kind;
    const squares = rules[name].some(isHere)
      ? rules[name].filter((square) => !isHere(square))
      : [...rules[name], [row, col]];
    this.#session.attempt("command", () => {
      // A clash is refused here, so that it never reaches the attribute or a link.
      new Run(checkRules({ ...rules, [name]: squares })).free();
      this.#set(name, squares);
    });
  }
}
