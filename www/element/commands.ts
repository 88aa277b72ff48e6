// Every command, with its keys and when it has something to do. Buttons, keys and the help list
// all read this one table.

import { MAX_N } from "../engine/rules.js";
import { END_OF_CALL } from "../engine/run.js";
import type { Snapshot } from "../engine/types.js";
import type { Player } from "../player/player.js";
import type { Question } from "../player/quiz.js";
import type { Strings } from "../strings/index.js";
import type { Intents } from "../view/view.js";
import type { Settings } from "./settings.js";

export type CommandName = keyof Strings["commands"];

export const SPEEDS = [0.5, 1, 2, 3, 5, 8, 15, 30, 60, 250, 1e3, 1e4, 1e5, 1e6, 1e7, Infinity];

export function speedNotch(speed: number): number {
  return SPEEDS.findIndex((notch) => notch >= speed);
}

interface State {
  snapshot: Snapshot;
  player: Readonly<Player>;
  settings: Settings;
  question: Question | undefined;
}

export interface Context extends State {
  send: Intents;
  toggleHelp(): void;
}

interface Command {
  /** Values of `KeyboardEvent.key`. The first is the one that is shown. */
  keys: string[];
  run(context: Context): void;
  isPossible?(state: State): boolean;
}

/** The command that goes to the nearest solution or dead end in one direction. */
function landmark(key: string, kind: "solution" | "dead-end", forward: boolean): Command {
  const tally = kind === "solution" ? "solutions" : "deadEnds";
  const number = ({ event, [tally]: passed }: Snapshot) => {
    const isOnOne =
      kind === "solution" ? event?.type === kind : event?.type === "exhausted" && event.deadEnd;
    return forward ? passed + 1 : passed - Number(isOnOne);
  };
  return {
    keys: [key],
    run: ({ snapshot, send }) => send.seek(`${kind}:${number(snapshot)}`),
    isPossible: ({ snapshot, player }) =>
      number(snapshot) > 0 && number(snapshot) <= (player.survey.end?.[tally] ?? Infinity),
  };
}

const hasStarted = ({ snapshot }: State) => snapshot.step > 0;
const hasMore = ({ snapshot }: State) => !snapshot.done;

export const COMMANDS: Record<CommandName, Command> = {
  playOrPause: {
    keys: [" "],
    run: ({ player }) => (player.playing || player.trip ? player.pause() : player.play()),
  },
  cancel: {
    keys: ["Escape"],
    run: ({ player }) => (player.trip ? player.pause() : player.survey.cancel()),
    isPossible: ({ player: { trip, survey } }) => !!(trip || (survey.canBeCounted && survey.job)),
  },
  step: { keys: ["ArrowRight"], run: ({ player }) => player.step(), isPossible: hasMore },
  back: { keys: ["ArrowLeft"], run: ({ player }) => player.back(), isPossible: hasStarted },
  restart: {
    keys: ["Home"],
    run: ({ player, send }) => send.seek(player.range.first),
    isPossible: ({ snapshot, player }) => snapshot.step !== player.range.first,
  },
  end: { keys: ["End"], run: ({ send }) => send.seek("end"), isPossible: hasMore },
  nextSolution: landmark("s", "solution", true),
  previousSolution: landmark("S", "solution", false),
  nextDeadEnd: landmark("d", "dead-end", true),
  previousDeadEnd: landmark("D", "dead-end", false),
  skip: { keys: ["b"], run: ({ send }) => send.seek(END_OF_CALL), isPossible: hasMore },
  count: {
    keys: ["c"],
    run: ({ player }) => player.survey.count(),
    isPossible: ({ player }) => player.survey.canBeCounted,
  },
  faster: {
    keys: ["]"],
    run: ({ settings, send }) =>
      send.set("speed", SPEEDS.find((speed) => speed > settings.speed) ?? Infinity),
  },
  slower: {
    keys: ["["],
    run: ({ settings, send }) =>
      send.set("speed", SPEEDS[Math.max(0, speedNotch(settings.speed) - 1)]),
  },
  larger: {
    keys: ["+", "="],
    run: ({ snapshot, send }) => send.set("n", snapshot.n + 1),
    isPossible: ({ snapshot }) => snapshot.n < MAX_N,
  },
  smaller: {
    keys: ["-"],
    run: ({ snapshot, send }) => send.set("n", snapshot.n - 1),
    isPossible: ({ snapshot }) => snapshot.n > 1,
  },
  stride: {
    keys: ["t"],
    run: ({ settings, send }) =>
      send.set("stride", settings.stride === "tests" ? "placements" : "tests"),
  },
  pauseAt: {
    keys: ["p"],
    run: ({ settings, send }) =>
      send.set("pauseAt", settings.pauseAt === "none" ? "solutions" : "none"),
  },
  none: {
    keys: ["x"],
    run: ({ send }) => send.pick(null),
    isPossible: ({ question }) => question?.kind === "next" || question?.kind === "resume",
  },
  help: { keys: ["?"], run: ({ toggleHelp }) => toggleHelp() },
};

/** The key of a command, as it is printed on a keyboard. */
export function keyOf(name: CommandName, t: Strings): string {
  const key = COMMANDS[name].keys[0] ?? "";
  const symbol = { " ": t.spaceKey, ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" }[key];
  return (
    symbol ??
    key.replace(/^[A-Z]$/, "Shift $&").replace(/^[a-z]$/, (letter) => letter.toUpperCase())
  );
}
