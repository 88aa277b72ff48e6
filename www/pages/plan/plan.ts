import { attributeOf, readSetting, SETTING_NAMES, writeSetting } from "../../model/settings.js";
import type { Trunk } from "../common/leaf.js";
import { momentOf, readLink } from "../common/link.js";
import { STOPS, type Stop } from "./stops.js";

/** What may differ between a stop and the page that shows it. */
const FREE = ["at", "theme", "code", "present", "game", "tab", "pruned", "future", "speed"];

/** Where the class is in the lesson plan. The teacher may wander from a stop, and go on from it. */
export class Plan {
  /** Of the current stop, or −1 outside the plan. */
  index = -1;
  readonly #trunk: Trunk;

  constructor(trunk: Trunk) {
    this.#trunk = trunk;
  }

  /** Finds the stop that is on screen, as after a reload. */
  locate(): void {
    this.index = STOPS.findIndex((stop) => this.#isShowing(stop));
  }

  open(index: number, atItsEnd = false): void {
    const stop = STOPS[index];
    if (!stop) return;
    const { element, follow } = this.#trunk;
    const lang = element.lang && `&lang=${element.lang}`;
    this.index = index;
    follow(
      `#${stop.link}&at=${(atItsEnd && stop.until) || stop.at}&theme=${element.theme}&code=${element.code}${lang}`,
    );
  }

  /** Goes to the next or the last stop, unless this one has a step left that way. Returns whether it did. */
  turn(by: 1 | -1): boolean {
    const stop = STOPS[this.index];
    if (!stop || !STOPS[this.index + by]) return false;
    const { step } = this.#trunk.element.snapshot();
    if (covers(stop, step) && covers(stop, step + by)) return false;
    this.open(this.index + by, by < 0);
    return true;
  }

  #isShowing(stop: Stop): boolean {
    const { element } = this.#trunk;
    const { attributes } = readLink(stop.link);
    const hasSettings = SETTING_NAMES.filter((name) => !FREE.includes(name)).every(
      (name) =>
        writeSetting(element[name]) ===
        writeSetting(readSetting(name, attributes[attributeOf(name)] ?? null)),
    );
    const now = element.snapshot();
    const path = `path:${now.queens.filter((col) => col !== null)}`;
    return (
      hasSettings && (covers(stop, now.step) || [now.step, momentOf(now), path].includes(stop.at))
    );
  }
}

const covers = ({ at, until = -1 }: Stop, step: number) => step >= Number(at) && step <= until;
