import styleSheet from "../engine/generated/style-sheet.js";
import type { Snapshot } from "../engine/types.js";
import { FASTEST_SINGLE_MOVES, type Player } from "../player/player.js";
import { stringsFor } from "../strings/index.js";
import { render } from "../view/dom.js";
import { focusShell } from "../view/focus.js";
import type { Intents, Pace, Probe, View } from "../view/view.js";
import { Activities } from "./activities.js";
import { COMMANDS, type CommandName } from "./commands.js";
import { handleKey } from "./keys.js";
import type { Session } from "./session.js";
import type { SettingName } from "./settings.js";
import { Shell } from "./shell.js";

/** WCAG allows three flashes a second. */
const FASTEST_CALM = 3;

let sharedSheet: CSSStyleSheet | undefined;

function paceOf({ playing, pacing }: Player): Pace {
  if (!playing || pacing.speed <= FASTEST_CALM) return "calm";
  return pacing.speed < FASTEST_SINGLE_MOVES / 2 ? "brisk" : "blur";
}

function motionOf(player: Player): View["motion"] {
  const { motion } = player;
  if (
    !motion ||
    paceOf(player) === "blur" ||
    matchMedia("(prefers-reduced-motion: reduce)").matches
  )
    return undefined;
  const progress = (performance.now() - motion.started) / motion.duration;
  return progress < 1 ? { ...motion, progress } : undefined;
}

/** Draws a session into a shadow root, and turns what the viewer does there into commands. */
export class Presenter {
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #session: Session;
  readonly #shell = new Shell();
  readonly #send: Intents;
  readonly #activities: Activities;
  #pointedAt: { probe: Probe | undefined; snapshot: Snapshot | undefined } | undefined;

  constructor(
    host: HTMLElement,
    session: Session,
    set: (name: SettingName, value: unknown) => void,
    redraw: () => void,
  ) {
    this.#host = host;
    this.#session = session;
    this.#activities = new Activities(session, set);
    this.#send = {
      command: (name) => this.#run(name),
      // The session shows what went wrong.
      seek: (destination) => session.seek(destination).catch(() => {}),
      set,
      pick: (answer) => {
        this.#activities.pick(answer);
        redraw();
      },
      point: (probe) => {
        this.#pointedAt = { probe, snapshot: session.player?.snapshot };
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
    const { player, settings, problems } = this.#session;
    const t = stringsFor(this.#host);
    const send = this.#send;
    const width = this.#host.clientWidth;
    const view = player && {
      snapshot: player.snapshot,
      player,
      settings,
      t,
      send,
      width,
      question: this.#activities.question,
      quiz: this.#activities.quiz,
      pace: paceOf(player),
      motion: motionOf(player),
      probe: this.#pointedAt?.snapshot === player.snapshot ? this.#pointedAt.probe : undefined,
    };
    const description = this.#shell.describe({
      view,
      settings,
      t,
      send,
      canRun: !problems.has("wasm"),
      width,
      problems: [...problems.values()],
      dismissProblems: () => {
        problems.clear();
        send.redraw();
      },
      onkeydown: (event) => handleKey(event, (name) => this.#run(name)),
    });
    const focused = this.#root.activeElement;
    render(this.#root, description);
    if (focused?.isConnected === false) focusShell(this.#root);
    if (view?.motion) send.redraw();
  }

  /** Returns whether the command had anything to do. */
  #run(name: CommandName): boolean {
    const { player, settings } = this.#session;
    if (!player) return false;
    const toggleHelp = () => {
      this.#shell.isHelpOpen = !this.#shell.isHelpOpen;
    };
    const context = {
      snapshot: player.snapshot,
      player,
      settings,
      question: this.#activities.question,
      send: this.#send,
      toggleHelp,
    };
    const command = COMMANDS[name];
    if (command.isPossible?.(context) === false) return false;
    this.#session.forgetCommandProblems();
    command.run(context);
    this.#send.redraw();
    return true;
  }
}
