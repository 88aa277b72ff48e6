// The draft, which survives a reload, and the link: `run.html#n=5&at=120&code=…`.

import { readSetting } from "../../model/settings.js";
import { writeLink } from "../common/link.js";

const KEY = "nqueens-visualizer-draft";
const VERSION = 1;
/** Storage holds a few megabytes, and a long output is no draft. */
const LONGEST_SAVED = 500_000;

export function loadDraft(): string {
  try {
    const { text } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return typeof text === "string" ? text : "";
  } catch {
    return "";
  }
}

export function saveDraft(text: string): void {
  try {
    if (text.length <= LONGEST_SAVED)
      localStorage.setItem(KEY, JSON.stringify({ version: VERSION, text }));
  } catch {
    // Some frames have no storage.
  }
}

export interface Link {
  n: number | undefined;
  code: string | undefined;
  at: string | undefined;
  unknown: string[];
}

export function readRunLink(hash: string): Link {
  const link: Link = { n: undefined, code: undefined, at: undefined, unknown: [] };
  for (const [name, text] of new URLSearchParams(hash.slice(1))) {
    if (name === "n") link.n = readSetting(name, text) as number | undefined;
    if (name === "code" || name === "at") link[name] = text;
    else if (name === "n" ? !link.n : name !== "lang" && name !== "theme")
      link.unknown.push(`${name}=${text}`.slice(0, 40));
  }
  return link;
}

export function runLink(code: string, n: number, step: number | undefined): string {
  const moment: Record<string, string> = step === undefined ? {} : { at: `${step}` };
  return new URL(writeLink({ n: `${n}`, ...moment, code }), location.href).href;
}
