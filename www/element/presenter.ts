import type { View } from "../controls/chrome.js";
import { runCommand } from "../controls/commands.js";
import { listingFor } from "../listings/index.js";
import { isSameSquare } from "../model/lines.js";
import type { Scene } from "../model/scene.js";
import type { Pair } from "../model/search.js";
import type { Answer, Intents, Probe } from "../model/view.js";
import type { Player } from "../player/player.js";
import type { Quiz } from "../player/quiz.js";
import { stringsFor } from "../strings/index.js";
import { render } from "../ui/dom.js";
import { focusShell } from "../ui/focus.js";
import styleSheet from "./generated/style-sheet.js";
import { handleKey } from "./keys.js";
import type { Session } from "./session.js";
import { Shell } from "./shell.js";

let sharedSheet: CSSStyleSheet | undefined;

/** Draws a session into a shadow root, and turns what the viewer does there into commands. */
export class Presenter {
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #session: Session;
  readonly #shell = new Shell();
  readonly #send: Intents;
  #pointedAt: { probe: Probe | undefined; scene: Scene | undefined } | undefined;

  constructor(host: HTMLElement, session: Session, set: Intents["set"], redraw: () => void) {
    this.#host = host;
    this.#session = session;
    const command = (run: (player: Player) => void) => () => {
      session.forgetCommandProblems();
      if (session.player) run(session.apply());
    };
    this.#send = {
      play: command((player) => player.play()),
      pause: command((player) => player.pause()),
      step: command((player) => player.step()),
      back: command((player) => player.back()),
      count: command(({ source }) => source.count(true)),
      stopCounting: command(({ source }) => source.stopCounting()),
      // The session shows what went wrong.
      seek: (goal) => session.seek(goal).catch(() => {}),
      set,
      pick: (answer) => this.#pick(answer),
      point: (probe) => {
        this.#pointedAt = { probe, scene: session.player?.scene };
        redraw();
      },
      toggleHelp: () => {
        this.#shell.isHelpOpen = !this.#shell.isHelpOpen;
        redraw();
      },
      redraw,
    };
    this.#root = host.attachShadow({ mode: "open", delegatesFocus: true });
    if (!sharedSheet) {
      // A strict security policy forbids style elements, but not this.
      sharedSheet = new CSSStyleSheet();
      sharedSheet.replaceSync(styleSheet);
    }
    this.#root.adoptedStyleSheets = [sharedSheet];
  }

  draw(): void {
    const { pace, seeking } = this.#session.player ?? {};
    const { rota, isScrubbing } = this.#shell;
    rota.frame(pace === "blur" || !!seeking || isScrubbing, () => this.#draw());
    // Whatever was left behind catches up, also under a finger that has stopped.
    if (rota.isInForce) this.#send.redraw();
  }

  #draw(): void {
    const { settings, problems } = this.#session;
    const [view, send] = [this.#view(), this.#send];
    const description = this.#shell.describe({
      view,
      settings,
      t: view?.t ?? stringsFor(this.#host),
      send,
      // Two clicks or keys can come within one frame, so a command asks how things stand.
      command: (name) => {
        const now = this.#view();
        if (now) runCommand(name, now);
      },
      width: view?.width ?? this.#host.clientWidth,
      problems,
      onkeydown: (event) => handleKey(event, this.#view()),
    });
    const focused = this.#root.activeElement;
    render(this.#root, description);
    if (focused?.isConnected === false) focusShell(this.#root);
    if (view?.motion || view?.prediction?.verdict?.isRight) send.redraw();
  }

  #view(): View | undefined {
    const { player, settings } = this.#session;
    if (!player) return undefined;
    const { scene, source, motion, playing, seeking, pace, range } = player;
    return {
      ...{ scene, settings, playing, seeking, pace },
      overview: source,
      listing: listingFor(settings),
      t: stringsFor(this.#host),
      send: this.#send,
      width: this.#host.clientWidth,
      firstStep: range.first,
      motion:
        motion && !matchMedia("(prefers-reduced-motion: reduce)").matches ? motion : undefined,
      probe: this.#pointedAt?.scene === scene ? this.#pointedAt.probe : undefined,
      prediction: this.#quiz?.prediction(this.#hasCells),
    };
  }

  get #quiz(): Quiz | undefined {
    const { settings, quiz } = this.#session;
    return settings.predict && settings.edit === "none" ? quiz : undefined;
  }

  get #hasCells(): boolean {
    const { panels, version } = this.#session.settings;
    return panels.includes("arrays") && version === "arrays";
  }

  #pick(answer: Answer): void {
    const { settings, player } = this.#session;
    if (!player?.seeking) this.#quiz?.answer(answer, this.#hasCells);
    this.#send.redraw();
    if (settings.edit === "none" || !answer || !("row" in answer)) return;
    // A square that is given or blocked is cleared, whichever kind is being set.
    const isHere = ([row, col]: Pair) => isSameSquare({ row, col }, answer);
    const name = (["given", "blocked"] as const).find((name) => settings[name].some(isHere));
    if (name)
      this.#send.set(
        name,
        settings[name].filter((square) => !isHere(square)),
      );
    else this.#send.set(settings.edit, [...settings[settings.edit], [answer.row, answer.col]]);
  }
}
