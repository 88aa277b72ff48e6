// The element's attributes: how each is read from text, and what it is when absent.

import { badValue } from "../engine/problem.js";
import { LINES, MAX_N } from "../engine/rules.js";
import type { Line, Moment, Pair } from "../engine/types.js";
import { tidy } from "../view/text.js";

export const PANELS = ["board", "arrays", "code", "stack", "tree", "solutions", "growth"] as const;
export type PanelName = (typeof PANELS)[number];

export const CONTROLS = [
  "size",
  "caption",
  "timeline",
  "counters",
  "buttons",
  "jumps",
  "speed",
  "help",
] as const;
export type ControlName = (typeof CONTROLS)[number];

export interface Settings {
  /** The size of the board, from 1 to 32. */
  n: number;
  /** The moment to show. Setting it goes there; it does not follow the viewer. */
  at: Moment;
  /** The panels to show. */
  panels: readonly PanelName[];
  /** Which of the panels that share a card is in front. */
  tab: PanelName;
  /** Whether the tree shows rejected squares too. */
  pruned: boolean;
  /** The controls to show. */
  controls: readonly ControlName[];
  /** Where the stretch to play begins. Restart goes there, and so does an `at` of `start`. */
  from: Moment;
  /** Where playing stops. */
  to: Moment;
  /** Whether playing starts again at `from`. */
  loop: boolean;
  /** Whether to start playing on its own. */
  autoplay: boolean;
  /** Steps a second. `Infinity`, or `max` in the attribute, is as fast as the machine goes. */
  speed: number;
  /** Whether a step is every test, or passes over the rejected squares. */
  stride: "tests" | "placements";
  /** Where playing pauses. */
  pauseAt: "solutions" | "none";
  /** The programming language of the code panel. */
  code: "python" | "cpp" | "java" | "javascript" | "rust";
  /** How the search remembers attacks: in three arrays, or in an n×n grid of counts. */
  version: "arrays" | "grid";
  /** The number on every square: `up` is row + col, `difference` row − col, `down` n + row − col. */
  labels: "none" | "up" | "difference" | "down";
  /** A layout for a projector, with fewer panels at a time. */
  present: boolean;
  /** The colours. `auto` follows the viewer's system. */
  theme: "auto" | "light" | "dark";
  /** Whether to stop and ask what happens next. */
  predict: boolean;
  /** Whether a click on a square makes it a given queen, or a blocked square. */
  edit: "none" | "given" | "blocked";
  /** Queens on the board before step 0. */
  given: readonly Pair[];
  /** Squares that are always rejected. */
  blocked: readonly Pair[];
  /** The arrays that are marked and tested. */
  checks: readonly Line[];
  /** The arrays that are cleared when a queen comes off. */
  undo: readonly Line[];
}
export type SettingName = keyof Settings;

interface Reader<T> {
  absent: T;
  /** Takes tidied text, and returns `undefined` if it is bad. */
  read(text: string): T | undefined;
  allowed: Parameters<typeof badValue>[2];
}

function oneOf<const T extends string>(absent: T, ...others: T[]): Reader<T> {
  const choices = [absent, ...others];
  return {
    absent,
    read: (text) => choices.find((choice) => choice === text),
    allowed: (words) => words.oneOf(choices),
  };
}

function listOf<T extends string>(
  choices: readonly T[],
  absent: readonly T[],
): Reader<readonly T[]> {
  return {
    absent,
    read(text) {
      const names = text === "none" ? [] : text.split(/[\s,]+/);
      const known = names.every((name) => choices.includes(name as T));
      return known ? choices.filter((choice) => names.includes(choice)) : undefined;
    },
    allowed: (words) => words.listOrNone(choices),
  };
}

const flag: Reader<boolean> = {
  absent: false,
  // As in HTML, presence means yes. Frameworks and links write "false" or "0" for no.
  read: (text) => text !== "false" && text !== "0",
  allowed: () => "",
};

const moment = (absent: Moment): Reader<Moment> => ({
  absent,
  // Rust parses moments, when the element goes there.
  read: (text) => (/^\d{1,15}$/.test(text) ? Number(text) : (text as Moment)),
  allowed: () => "",
});

const squares: Reader<readonly Pair[]> = {
  absent: [],
  read(text) {
    const pairs =
      text === "none" ? [] : text.split(/[\s;]+/).map((pair) => /^\(?(\d+),(\d+)\)?$/.exec(pair));
    return pairs.every(Boolean)
      ? pairs.map((pair): Pair => [Number(pair?.[1]), Number(pair?.[2])])
      : undefined;
  },
  allowed: (words) => words.squaresAsText,
};

const READERS: { [Name in SettingName]: Reader<Settings[Name]> } = {
  n: {
    absent: 4,
    read: (text) => (/^\d+$/.test(text) && +text >= 1 && +text <= MAX_N ? +text : undefined),
    allowed: (words) => words.whole(1, MAX_N),
  },
  at: moment("start"),
  panels: listOf(PANELS, ["board", "arrays"]),
  tab: oneOf(...PANELS),
  pruned: flag,
  controls: listOf(CONTROLS, CONTROLS),
  from: moment("start"),
  to: moment("end"),
  loop: flag,
  autoplay: flag,
  speed: {
    absent: 2,
    read: (text) => (text === "max" ? Infinity : +text > 0 ? +text : undefined),
    allowed: (words) => words.speed,
  },
  stride: oneOf("tests", "placements"),
  pauseAt: oneOf("solutions", "none"),
  code: oneOf("python", "cpp", "java", "javascript", "rust"),
  version: oneOf("arrays", "grid"),
  labels: oneOf("none", "up", "difference", "down"),
  present: flag,
  theme: oneOf("auto", "light", "dark"),
  predict: flag,
  edit: oneOf("none", "given", "blocked"),
  given: squares,
  blocked: squares,
  checks: listOf(LINES, LINES),
  undo: listOf(LINES, LINES),
};

export const SETTING_NAMES = Object.keys(READERS) as SettingName[];

export function attributeOf(name: SettingName): string {
  return name.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);
}

export function defaultSettings(): Settings {
  return Object.fromEntries(
    SETTING_NAMES.map((name) => [name, READERS[name].absent]),
  ) as unknown as Settings;
}

/** The value of an attribute. An empty one, unless it is a flag, counts as absent. */
export function readSetting<Name extends SettingName>(
  name: Name,
  text: string | null,
): Settings[Name] {
  const { absent, read, allowed } = READERS[name];
  if (text === null || (typeof absent !== "boolean" && !text.trim())) return absent;
  const value = read(tidy(text));
  if (value === undefined) throw badValue(attributeOf(name), text, allowed);
  return value;
}

/** The attribute text for a property's value, which may be typed or be text already. */
export function writeSetting(value: unknown): string | null {
  if (value === null || value === undefined || value === false) return null;
  if (value === true) return "";
  if (value === Infinity) return "max";
  if (Array.isArray(value)) return value.join(Array.isArray(value[0]) ? " " : ",") || "none";
  return String(value);
}
